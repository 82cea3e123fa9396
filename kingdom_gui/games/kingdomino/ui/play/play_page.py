"""The play page: it wires the panels to the session, and shows one scene at a time."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.record import YOU
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.aids import Aids
from kingdom_gui.games.kingdomino.ui.coach.computer_seats import ComputerSeats
from kingdom_gui.games.kingdomino.ui.coach.forced_picks import ForcedPicks
from kingdom_gui.games.kingdomino.ui.coach.hints import Hints
from kingdom_gui.games.kingdomino.ui.draft.picker import Picker
from kingdom_gui.games.kingdomino.ui.expansions.steps import Steps, all_keys
from kingdom_gui.games.kingdomino.ui.play.columns import Columns
from kingdom_gui.games.kingdomino.ui.play.gestures import Gestures
from kingdom_gui.games.kingdomino.ui.play.kingdoms_page import KingdomsPage
from kingdom_gui.games.kingdomino.ui.play.news import News
from kingdom_gui.games.kingdomino.ui.play.prompter import Prompter
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn import foresight, prompts
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.turn.trial import Trial
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.scrolled import scrolled


class PlayPage(KingdomsPage):
    #: This Scene is on show.
    scene_shown = Signal(object)

    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        self._answer: foresight.Answer | None = None
        self._carrier = Carrier(self)
        self.mat = Board(self, self._carrier)
        self._trial = Trial(self.mat, self._carrier)
        self._columns = Columns(self.board, session.state.set_up, self.mat, self.moves_widget())
        self._draft, self.side = self._columns.draft, self._columns.side
        self.centre, self.middle = self._columns.centre, self._columns.middle
        self._picker = Picker(self._draft, self._carrier)
        self.gestures = Gestures(session, self.mat, self._picker, self.prompt)
        self.scene = self.gestures.turn.scene()
        self._hints = Hints(self, session)
        self._computers = ComputerSeats(self, session)
        self.forced_picks = ForcedPicks(self, session)
        self.steps = Steps(self.mat, self._carrier, self._columns.stage)
        self.steps.seat_at = self._columns.rivals.seat_at
        self.middle.insertWidget(0, self.steps.shelf)
        self._prompter = Prompter(self.prompt, self.mat, self._trial, self._hints, self.steps)
        self.add_goals(self.gauge)
        self._connect()

    @property
    def busy(self) -> bool:
        return self._hints.busy

    @property
    def aids(self) -> Aids:
        return self.mat.aids

    def add_goals(self, widget: QWidget) -> None:
        """Gives it a place above the score."""
        self._columns.goals.addWidget(widget)

    def face_up(self) -> Sequence[Domino] | None:
        """The dominoes still to come in the order of the stack, if the player may know it."""
        return None

    def moves_widget(self) -> QWidget | None:
        """What tells of the moves that no person makes. Called once, while the page is built."""
        if all(seat.is_human for seat in self.state.seats):
            return None
        news = News()
        self.scene_shown.connect(lambda: news.follow(self.session.timeline))
        return scrolled(news)

    def centre_widget(self) -> QWidget:
        return self.mat.view

    def rivals_state(self) -> State:
        """The state that the rivals’ cards show."""
        return self.scene.state

    def marked_cells(self, seat: int) -> Collection[Cell]:
        """Those to ring in a rival's kingdom."""
        is_due = self.aids.last_moves and (seat != self.scene.seat or self.scene.task is Task.WAIT)
        return foresight.last_laid(self.session.timeline, self.scene.state, seat) if is_due else ()

    def refresh(self) -> None:
        self.gestures.turn.follow()
        self.gestures.watched = None
        self.show_scene()

    def show_scene(self) -> None:
        scene = self.scene = self.gestures.turn.scene()
        rival = self.gestures.watched
        watched = scene if rival is None else Scene(scene.state, Task.WAIT, rival)
        self.centre.setCurrentWidget(self.centre_widget())
        self._hints.follow(scene.question)
        hint, tried = self._hints.shown, self._trial.follow(watched)
        self.mat.show_scene(watched, hint, () if rival is None else self.marked_cells(rival))
        self.steps.show_scene(scene, hint.advice.best if hint else None, is_on_mat=rival is None)
        self._picker.show_scene(scene, hint.position if hint else None)
        self.show_rivals()
        self._columns.show_scene(scene, self.face_up(), counts=self.aids.supply)
        self.resume()
        self.say()
        if tried is not None:
            self.mat.hand.aim_at(tried)
        self.scene_shown.emit(scene)

    def show_rivals(self) -> None:
        seat = self.scene.seat if self.gestures.watched is None else self.gestures.watched
        on_the_mat = seat if self.centre.currentWidget() is self.mat.view else None
        self._columns.rivals.show_state(self.rivals_state(), on_the_mat, self.marked_cells)

    def act(self) -> None:
        """Does what the scene's one button says."""
        self.gestures.go_on()

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            **({Command.UNDO: self.gestures.take_back} if self.gestures.turn.half_made else {}),
            **({Command.UNDO: self.steps.take_back} if self.steps.is_half_made else {}),
            **({} if self.scene.task is Task.OVER else {Command.HINT: self._give_hint}),
        }

    def keys(self) -> Sequence[tuple[str, str]]:
        return [*prompts.all_keys(self.state.set_up), *all_keys(self.state)]

    def interrupt(self) -> None:
        self._carrier.cancel()

    def resume(self) -> None:
        if not self.isVisible():
            self._pause()
            return
        self._hints.resume()
        if self.scene.task is Task.WAIT:
            self._computers.move(self.aids.pause_ms)
        else:
            self._computers.stop()
        if self.at_table or self.aids.forced_picks:
            self.forced_picks.follow(self.scene, 0 if self.at_table else self.aids.pause_ms)

    def follow_settings(self) -> None:
        self.mat.aids = Aids.chosen()
        self.forced_picks.stop()
        self.show_scene()

    def leave(self) -> None:
        self._hints.stop()
        self._pause()
        super().leave()

    def _give_hint(self) -> None:
        if self.scene.question is not None:
            self._hints.ask()
        elif self.scene.task is Task.WAIT:
            self.shell.inform(tr("Hints are for your own turn."))
        else:
            self.shell.inform(f"{tr('There is no move to suggest.')} {self.words()[0]}")

    def words(self) -> tuple[str, str]:
        """What to do next, and what follows more quietly."""
        if self.gestures.watched is not None:
            seat = self.state.seats[self.gestures.watched]
            looking = tr("You are looking at {name}’s kingdom.", name=seat.title)
            looking = tr("You are looking at your kingdom.") if seat.name == YOU else looking
            return looking, tr("Click the other one, or press Esc, to go back.")
        return self._prompter.words(self.scene, self._answer)

    def prompt_keys(self) -> prompts.Keys:
        task = self.steps.task
        return task.keys() if task else prompts.keys(self.scene, can_try=self.aids.trying)

    def say(self) -> None:
        self._prompter.say(self.scene, self.words(), self.prompt_keys())

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.gestures.watched is not None:
            self.gestures.watch(self.scene.seat)
        elif (
            event.key() in ENTER and self._prompter.action.isVisible() and not event.isAutoRepeat()
        ):
            self.act()
        elif not any(
            each.take_key(event) for each in (self.steps, self.mat, self._trial, self._picker)
        ):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._columns.fit(self.size())
        self.steps.shelf.fit(self.height())

    def _connect(self) -> None:
        self.gestures.stepped.connect(self.show_change)
        self.gestures.shifted.connect(self.show_scene)
        self.mat.aimed.connect(self._say_aim)
        self.mat.hand.carrying_changed.connect(self._show_draft)
        self._trial.changed.connect(self._say_aim)
        self._hints.changed.connect(self._show_hint)
        self._hints.looked_ahead.connect(self._show_draft)
        self._hints.looked_ahead.connect(self.changed)
        self._hints.failed.connect(self._say_no_hint)
        self._computers.told.connect(self.shell.inform)
        self._carrier.returned.connect(self.gestures.put_back)
        self._picker.pointed.connect(self._consider)
        self._draft.view.grabbed.connect(self.gestures.grab)
        self._draft.view.pulled.connect(self._trial.pull)
        self.steps.chosen.connect(self.session.play)
        self.steps.refused.connect(self.prompt.refuse)
        self.steps.touched.connect(self.say)
        self.steps.changed.connect(self._show_step)
        self._columns.rivals.chosen.connect(self._choose_rival)
        self._columns.rivals.chosen.connect(lambda: self.setFocus())
        self._prompter.action.clicked.connect(self.act)

    def _pause(self) -> None:
        self._computers.stop()
        self.forced_picks.stop()

    def _choose_rival(self, seat: int) -> None:
        if not self.steps.take_seat(seat):
            self.gestures.watch(seat)

    def _show_step(self) -> None:
        self._columns.rivals.show_targets(self.steps.targets)
        if self.prompt.is_refusing:
            self._prompter.show_keys(self.scene, self.prompt_keys())
        else:
            self.say()
        self.update_large_type()
        self.changed.emit()

    def _say_aim(self) -> None:
        self._prompter.say_aim(self.scene, self.words())

    def _consider(self, position: int | None) -> None:
        """The player points at this position of the new line."""
        before, self._answer = self._answer, None
        if position is not None and self.aids.dorothys_answer and self.scene.task is Task.PICK:
            self._answer = foresight.dorothys_answer(self.scene.state, position)
        self._trial.point(position)
        self._show_draft()
        if self._answer != before:
            self._say_aim()

    def _show_draft(self) -> None:
        is_lifted = self.mat.hand.is_carried
        self._draft.show_scene(
            self.scene, self._hints.on_picking, self._answer, is_lifted=is_lifted
        )

    def _show_hint(self) -> None:
        self.show_scene()
        self.mat.aim_at_hint()
        self.update_large_type()
        self.changed.emit()

    def _say_no_hint(self, refusal: str) -> None:
        self._show_hint()
        self.prompt.refuse(refusal)
