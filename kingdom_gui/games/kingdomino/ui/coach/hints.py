"""Asks for a hint, keeps it while its position is on show, and lets Enter or a click take it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from kingdom_gui.core.thinking.jobs import Answer, advise
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.moves import Move, Place
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.ui.coach.hint import Hint
from kingdom_gui.games.kingdomino.ui.coach.hint_marks import HintMarks
from kingdom_gui.games.kingdomino.ui.coach.hint_prompts import HintPrompts
from kingdom_gui.games.kingdomino.ui.play.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.views.aim import facing
from kingdom_gui.ui.page.thinker import Thinker
from kingdom_gui.ui.widgets.keys import ENTER

if TYPE_CHECKING:
    from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage


class Hints(QObject):
    """A hint on a placement is followed by one on the pick that would come after it."""

    def __init__(self, page: "PlayPage") -> None:
        super().__init__(page)
        self._page = page
        self._thinker = Thinker(self._say_none)
        self._marks = HintMarks(page.mat.view, page.draft.view)
        self._prompts = page.prompts = HintPrompts(page, page.mat.hand)
        self._known: list[Hint] = []
        self._awaited: State | None = None
        page.installEventFilter(self)
        page.mat.view.installEventFilter(self)

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    @property
    def shown(self) -> Hint | None:
        question = _question(self._page.scene)
        return next((hint for hint in self._known if hint.state == question), None)

    def ask(self) -> None:
        question, shown = _question(self._page.scene), self.shown
        if question is None:
            self._page.shell.inform(self._prompts.why_no_hint(self._page.scene))
            return
        if shown is None or shown.is_simple:
            self._known = []
            self._think(question)
        self._show()

    def follow(self) -> None:
        page, hint = self._page, self.shown
        if hint is None:
            self._known = []
            if self._awaited != _question(page.scene):
                self.stop()
        self._prompts.show_hint(hint, is_thinking=self.busy)
        is_placing = page.scene.task is Task.PLACE
        picks = next((each for each in self._known if each.position is not None), None)
        self._marks.show_hints(hint if is_placing and not page.is_watching else None, picks)
        if hint is not None and hint.position is not None:
            page.draft.view.pointed.emit(hint.position)

    def stop(self) -> None:
        self._thinker.cancel()
        self._awaited = None

    def completed(self, move: Place) -> Place:
        """The advised placement brings the advised collector with it."""
        hint = self.shown
        if hint is None or hint.place is None or self._page.scene.task is not Task.PLACE:
            return move
        return replace(move, tax=hint.place.tax) if hint.advises(move.placement) else move

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and watched is self._page.mat.view:
            return self._take_pointer(event)
        if isinstance(event, QKeyEvent) and event.key() in ENTER:
            place = self._place_on_offer()
            if place is not None and self._page.mat.hand.placement is None:
                self._page.mat.hand.aim_at(place.placement)
        return False

    def _take_pointer(self, event: QMouseEvent) -> bool:
        """On the hint's squares the ghost keeps to the hint, until the player turns it."""
        place, hand, view = self._place_on_offer(), self._page.mat.hand, self._page.mat.view
        if place is None or hand.facing != facing(place.placement):
            return False
        if view.cell_at(event.position()) not in place.placement:
            return False
        hand.aim_at(place.placement)
        is_press = event.type() == QEvent.Type.MouseButtonPress
        if is_press and event.button() == Qt.MouseButton.LeftButton:
            return hand.lay()
        return event.type() == QEvent.Type.MouseMove

    def _place_on_offer(self) -> Place | None:
        hint, hand = self.shown, self._page.mat.hand
        return hint.place if hint and hand.domino is not None and not hand.is_carried else None

    def _think(self, state: State) -> None:
        self._awaited = state
        job = partial(advise, KingdominoAdvisor, state, "expert")
        self._thinker.ask(job, partial(self._take, state))

    def _take(self, state: State, answer: Answer[Move]) -> None:
        hint = Hint(state, answer.advice, answer.is_stand_in)
        self._known.append(hint)
        self._awaited = None
        self._page.session.mark_assisted("hint")
        if self._page.scene.is_placing and (pick := _pick_after(hint)):
            self._think(pick)
        if hint is self.shown:
            self._show()
        else:
            self.follow()
            self._page.changed.emit()

    def _show(self) -> None:
        page = self._page
        self.follow()
        page.say()
        if place := self._place_on_offer():
            page.mat.hand.aim_at(place.placement)
        page.update_large_type()
        page.changed.emit()

    def _say_none(self, cause: str) -> None:
        self._show()
        self._page.prompt.refuse(tr("There is no hint: {cause}.", cause=cause))


def _question(scene: Scene) -> State | None:
    """The position in which the player is choosing, if any."""
    if scene.task is Task.TAX and scene.just_laid is not None:
        return scene.just_laid.before
    return scene.state if scene.is_placing or scene.task is Task.PICK else None


def _pick_after(hint: Hint) -> State | None:
    if hint.state.phase is not Phase.PLACE or not hint.state.new_line:
        return None
    return judge.apply(hint.state, hint.advice.best)
