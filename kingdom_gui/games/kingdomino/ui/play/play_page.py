"""The play page: it wires the panels to the session, and shows one scene at a time."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_text
from kingdom_gui.games.kingdomino.rules.moves import Discard, Move, Place
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.art.pieces import seat_picture
from kingdom_gui.games.kingdomino.ui.coach.computer_seats import ComputerSeats
from kingdom_gui.games.kingdomino.ui.coach.hints import Hints
from kingdom_gui.games.kingdomino.ui.corrections.move_list_page import MoveListPage
from kingdom_gui.games.kingdomino.ui.draft.draft_panel import DraftPanel
from kingdom_gui.games.kingdomino.ui.draft.picker import Picker
from kingdom_gui.games.kingdomino.ui.play import breakdown, news
from kingdom_gui.games.kingdomino.ui.play.news import Item
from kingdom_gui.games.kingdomino.ui.play.rivals import Rivals
from kingdom_gui.games.kingdomino.ui.play.side_panel import SidePanel
from kingdom_gui.games.kingdomino.ui.turn import hint_words, prompts
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.scene import KingdominoSession, Pauses, Scene, Task
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, Shell
from kingdom_gui.ui.play.end_screen import BreakdownRow
from kingdom_gui.ui.play.match_page import MatchPage
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.layouts import column, row


class PlayPage(MatchPage[KingdominoRecord, State, Move]):
    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        table = session.state.table
        self._director = Pauses(session.timeline, resumes_tax=not session.record.finished)
        self._laying: Place | None = None
        self._watched: int | None = None
        self.scene = self._director.scene()
        self.news: Sequence[Item] = ()
        self.carrier = Carrier(self)
        self.mat = Board(self, self.carrier)
        self.draft = DraftPanel(table)
        self.picker = Picker(self.draft, self.carrier)
        self.rivals = Rivals(table)
        self.side = SidePanel(table)
        self.hints = Hints(self, session)
        self.computers = ComputerSeats(self, session)
        self.centre = QStackedLayout()
        self.middle = column((self.centre, 1), spacing=0)
        self._turn = Button(tr("Turn"), icon="turn")
        self._action = Button(kind="primary")
        self._lay_out()
        self._connect()

    @property
    def has_result(self) -> bool:
        return self.scene.task is Task.OVER

    @property
    def busy(self) -> bool:
        return self.hints.busy

    def refresh(self) -> None:
        self._director.follow(self.session.timeline, by_laying=self._laying is not None)
        self._watched = None
        self.news = news.latest(self.session.timeline)
        self.show_scene()

    def show_scene(self) -> None:
        scene = self.scene = self._director.scene()
        watched = scene if self._watched is None else Scene(scene.state, Task.WAIT, self._watched)
        self.centre.setCurrentWidget(self.centre_widget())
        self.hints.follow(scene.question)
        hint = self.hints.shown
        self.mat.show_scene(watched, hint)
        self._show_draft()
        self.picker.show_scene(scene, hint.position if hint else None)
        new_rows = [item.row for item in self.news if item.row is not None]
        on_the_mat = watched.seat if self.centre.currentWidget() is self.mat.view else None
        self.rivals.show_state(scene.state, on_the_mat, new_rows[-1] if new_rows else None)
        self.side.show_state(scene.state, self.news, at_table=self.at_table)
        self.resume()
        self.say()

    def centre_widget(self) -> QWidget:
        return self.mat.view

    def act(self) -> None:
        """Does what the scene's one button says."""
        if self.scene.task is Task.DISCARD:
            self.session.play(Discard(self.state.in_hand.number))
        elif self.scene.task is Task.ENTER:
            from kingdom_gui.games.kingdomino.ui.editor.opening import enter_kingdoms

            enter_kingdoms(self.shell, self.session)
        elif self.scene.task in (Task.TAX, Task.KINGDOM_DONE):
            self._director.go_on(self.scene)
            self.show_change()

    def breakdown(self) -> Sequence[BreakdownRow]:
        return breakdown.rows(self.state)

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            Command.HINT: self.give_hint,
            Command.COPY: self._copy_kingdom,
            Command.OPEN_IN_EDITOR: self._open_in_editor,
            Command.MOVE_LIST: self.open_move_list,
        }

    def keys(self) -> Sequence[tuple[str, str]]:
        return prompts.all_keys()

    def interrupt(self) -> None:
        self.carrier.cancel()

    def resume(self) -> None:
        if self.scene.task is Task.WAIT and self.isVisible():
            self.computers.move()
        else:
            self.computers.stop()

    def leave(self) -> None:
        self.hints.stop()
        self.computers.stop()
        super().leave()

    def give_hint(self) -> None:
        if self.scene.question is not None:
            self.hints.ask()
        elif self.scene.task is Task.WAIT:
            self.shell.inform(tr("Hints are for your own turn."))
        else:
            self.shell.inform(f"{tr('There is no move to suggest.')} {self.words()[0]}")

    def open_move_list(self, index: int | None = None) -> None:
        self.shell.push_page(MoveListPage(self.shell, self.session, index))

    def words(self) -> tuple[str, str]:
        """What to do next, and what follows more quietly."""
        if (hint := self.hints.shown) and (advice := hint_words.words(hint, self.scene)):
            return advice
        lead, rest = prompts.words(self.scene)
        return lead, tr("Thinking about a hint…") if self.hints.busy else rest

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.computers.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._watched is not None:
            self._watch(self.scene.seat)
        elif event.key() in ENTER and self._action.isVisible() and not event.isAutoRepeat():
            self.act()
        elif not (self.mat.take_key(event) or self.picker.take_key(event)):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width()
        self.draft.fit(self.height())
        self.draft.setFixedWidth(round(min(max(width * 0.25, 272), 440)))
        self.rivals.set_width(round(min(max(width * 0.14 - 24, 124), 240)))
        for panel in (self.mat.scores, self.side):
            panel.setFixedWidth(round(min(max(width * 0.215, 244), 380)))
        if not self.state.rules.draft.enabled:
            self.side.setFixedWidth(self.draft.width())

    def _lay_out(self) -> None:
        # At a real table, Dorothy's instructions matter more than the list of regions.
        instructs = self.at_table and not all(seat.is_human for seat in self.state.seats)
        right = column((self.mat.scores, 3 if instructs else 6), spacing=GAP)
        if self.state.rules.draft.enabled:
            right.addWidget(self.side, 5)
            left = column(self.draft)
        else:
            left = column(self.draft, (self.side, 1), spacing=GAP)
        row(left, (self.middle, 1), self.rivals, right, spacing=GAP, on=self.board)
        self.centre.addWidget(self.mat.view)
        self.rivals.setVisible(len(self.state.seats) > 1)
        self.prompt.add_button(self._turn)
        self.prompt.add_button(self._action)

    def _connect(self) -> None:
        self.mat.placed.connect(self._place)
        self.mat.moving.connect(self._move_again)
        self.mat.aimed.connect(self._say_aim)
        self.mat.hand.carrying_changed.connect(self._show_draft)
        self.hints.changed.connect(self._show_hint)
        self.hints.looked_ahead.connect(self._show_draft)
        self.hints.looked_ahead.connect(self.changed)
        self.hints.failed.connect(self._say_no_hint)
        self.computers.told.connect(self.shell.inform)
        self.carrier.returned.connect(self._put_back)
        self.picker.picked.connect(self._pick)
        self.draft.view.grabbed.connect(self._grab)
        self.rivals.chosen.connect(self._watch)
        self._turn.clicked.connect(lambda: self.mat.hand.turn(1))
        self._action.clicked.connect(self.act)

    def say(self) -> None:
        scene, state = self.scene, self.scene.state
        self.prompt.say(*self.words())
        if self._watched is not None:
            name = state.seats[self._watched].name
            looking = tr("You are looking at {name}'s kingdom.", name=name)
            self.prompt.say(looking, tr("Click the other one, or press Esc, to go back."))
        is_on_offer = self.hints.shown is not None and scene.task in (Task.PLACE, Task.PICK)
        self.prompt.set_keys([(tr("Enter"), tr("take it"))] * is_on_offer + prompts.keys(scene))
        actor = state.actor
        self.prompt.set_picture(
            seat_picture(state.table, actor if isinstance(actor, int) else scene.seat)
        )
        self._turn.setVisible(scene.task is Task.PLACE)
        self._action.setText(prompts.action(scene))
        self._action.setVisible(bool(self._action.text()))

    def _say_aim(self, points: int | None) -> None:
        hint, placement = self.hints.shown, self.mat.hand.placement
        if points is not None and placement and not (hint and hint.advises(placement)):
            lead, rest = prompts.aiming(self.scene, points, is_carried=self.mat.hand.is_carried)
            self.prompt.say(lead, (hint and hint_words.cost(hint, placement)) or rest)
        elif points is not None or not self.prompt.is_refusing:
            self.prompt.say(*self.words())

    def _show_draft(self) -> None:
        self.draft.show_scene(self.scene, self.hints.on_picking, is_lifted=self.mat.hand.is_carried)

    def _show_hint(self) -> None:
        self.show_scene()
        self.mat.aim_at_hint()
        self.update_large_type()
        self.changed.emit()

    def _say_no_hint(self, cause: str) -> None:
        self._show_hint()
        self.prompt.refuse(tr("There is no hint: {cause}.", cause=cause))

    def _copy_kingdom(self) -> None:
        QApplication.clipboard().setText(kingdom_text(self.scene.kingdom, self.state.rules.tiles))
        self.shell.inform(tr("The kingdom is copied as text."))

    def _open_in_editor(self) -> None:
        from kingdom_gui.games.kingdomino.ui.editor.opening import open_kingdoms

        state = self.scene.state
        named = [(seat.name, state.holdings[at].kingdom) for at, seat in enumerate(state.seats)]
        open_kingdoms(self.shell, state.rules, named)

    def _put_back(self) -> None:
        if self.scene.task is Task.PLACE and self.scene.just_laid:
            refusal = self.prompt.text() if self.prompt.is_refusing else ""
            self._move_again(False)
            if refusal:
                self.prompt.refuse(refusal)

    def _grab(self, pointer: QPoint) -> None:
        if self._watched is not None:
            self._watch(self.scene.seat)
        if self.scene.task is Task.PLACE:
            self.mat.hand.lift(pointer)
        elif self.scene.task is Task.PICK:
            self.picker.lift_king(pointer)

    def _place(self, move: Place) -> None:
        """The move in hand when the session signals is how `refresh` knows of a laying."""
        self._laying = move
        (self.session.amend if self.scene.just_laid else self.session.play)(move)
        self._laying = None

    def _pick(self, move: Move) -> None:
        if self.scene.task is Task.PLACE and self.scene.just_laid:
            self.prompt.refuse(tr("Lay the domino again first, or press Esc to leave it."))
        elif self.scene.task in (Task.PICK, Task.PLACE, Task.DISCARD):
            self.session.play(move)

    def _move_again(self, is_moving: bool) -> None:
        self._director.set_moving(is_moving)
        self.show_scene()

    def _watch(self, seat: int) -> None:
        self._watched = None if seat == self.scene.seat else seat
        self.show_scene()
        self.setFocus()
