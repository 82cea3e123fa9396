"""Fills the play page's prompt bar: whose turn it is, what to do, and what a ghost would do."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.ui.art.pieces import seat_picture
from kingdom_gui.games.kingdomino.ui.coach.hints import Hints
from kingdom_gui.games.kingdomino.ui.expansions.steps import Steps
from kingdom_gui.games.kingdomino.ui.turn import hint_words, prompts
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.foresight import Answer
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.turn.trial import Trial
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar


class Prompter:
    def __init__(
        self, bar: PromptBar, mat: Board, trial: Trial, hints: Hints, steps: Steps
    ) -> None:
        self._bar, self._mat, self._trial, self._hints = bar, mat, trial, hints
        self._steps = steps
        self._turn = Button(tr("Turn"), icon="turn")
        self._turn.clicked.connect(lambda: mat.hand.turn(1))
        take_quick_clicks(self._turn)
        self.action = Button(kind="primary")
        for button in (self._turn, self.action, *steps.buttons):
            bar.add_button(button)

    @property
    def _hint(self) -> Hint | None:
        """None once the player has gone another way in a step, and needs its instructions."""
        hint, task = self._hints.shown, self._steps.task
        has_left = hint and task and task.is_half_made and task.marks().move != hint.advice.best
        return None if has_left else hint

    def words(self, scene: Scene, answer: Answer | None) -> tuple[str, str]:
        """A hint comes before Dorothy's `answer` to a pick, and that before the usual words."""
        hint, task = self._hint, self._steps.task
        if hint and (advice := hint_words.words(hint, scene)):
            return advice
        lead, rest = prompts.addressed(scene, *task.prompt()) if task else prompts.words(scene)
        if self._hints.busy:
            return lead, tr("Thinking about a hint…")
        return lead, prompts.leaving(scene.state, answer) if answer else rest

    def say(self, scene: Scene, words: tuple[str, str], keys: prompts.Keys) -> None:
        self._bar.say(*words)
        self.show_keys(scene, keys)
        actor = scene.state.actor
        seat = actor if isinstance(actor, int) else scene.seat
        self._bar.set_picture(seat_picture(scene.state.set_up, seat))
        self._turn.setVisible(scene.task is Task.PLACE)
        self.action.setText(prompts.action(scene))
        self.action.setVisible(bool(self.action.text()))

    def show_keys(self, scene: Scene, keys: prompts.Keys) -> None:
        if self._hint is not None and scene.task in (Task.PLACE, Task.PICK, Task.STEP):
            keys = [(tr("Enter"), tr("take it")), *(key for key in keys if key[0] != tr("Enter"))]
        self._bar.set_keys(keys)

    def say_aim(self, scene: Scene, usual: tuple[str, str]) -> None:
        """A refusal stays until there is a ghost to speak of."""
        mat, hint, placement = self._mat, self._hints.shown, self._mat.hand.placement
        if tried := self._trial.laid:
            self._bar.say(*prompts.trying(mat.points_at(tried.placement)))
        elif placement and not (hint and hint.advises(placement)):
            points = mat.points_at(placement)
            lead, rest = prompts.aiming(scene, points, is_carried=mat.hand.is_carried)
            cost = hint_words.cost(hint, placement) if hint else ""
            self._bar.say(lead, cost or prompts.forfeiting(mat.forfeited_at(placement)) or rest)
        elif placement or not self._bar.is_refusing:
            self._bar.say(*usual)
