"""Choosing another move, or another number, in place of one in the past."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.board.kingdom import Laid
from kingdom_gui.games.kingdomino.rules.moves import Draw, Move, Place, Send
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.table import DRAWS, STEPS
from kingdom_gui.games.kingdomino.rules.words import narration
from kingdom_gui.games.kingdomino.ui.art import pictures
from kingdom_gui.games.kingdomino.ui.expansions.steps import Steps
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.line_entry import LineEntry
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.turn.step_words import move_words
from kingdom_gui.games.kingdomino.ui.views.hand import place_words
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import Ghost
from kingdom_gui.ui.look.drawing import DrawingView
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.list_rows import SentenceList
from kingdom_gui.ui.widgets.panel import Panel


class MoveEditor(QWidget):
    """The box for a draw, the mat for a placement or a step, and a list for the other moves."""

    #: A legal Move, or any Draw, to stand in place of the one shown.
    chosen = Signal(object)
    refused = Signal(str)
    #: What to do next in an added step, and what follows.
    prompted = Signal(str, str)
    #: A refusal is out of date.
    touched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._state: State | None = None
        self._move: Move | None = None
        self._others: list[Move] = []
        self.box = LineEntry()
        self._carrier = Carrier(self)
        self.mat = Board(self, self._carrier)
        self.steps = Steps(self.mat, self._carrier, self.mat.view)
        self.mat.scores.setParent(self)
        self.mat.scores.hide()
        self.choices = SentenceList(tr("Other moves"))
        self._kingdom = DrawingView(tr("The kingdom after this move"))
        self._tax = Button(tr("Move the tax collector"))
        self._on_mat, self._listed = QWidget(), Panel(padding=10)
        buttons = row(None, self._tax, *self.steps.buttons, None)
        column(self.steps.shelf, (self.mat.view, 1), buttons, on=self._on_mat)
        row((self.choices, 3), (self._kingdom, 2), on=self._listed)
        self._views = QStackedLayout(self)
        for view in (self._listed, self._on_mat, self.box):
            self._views.addWidget(view)
        self.box.entered.connect(self._choose_number)
        self.mat.placed.connect(self._choose_place)
        self.steps.chosen.connect(self._choose_step)
        self.steps.refused.connect(self.refused)
        self.steps.touched.connect(self.touched)
        self.steps.changed.connect(self._prompt)
        self._tax.clicked.connect(self._move_collector)
        self.choices.itemClicked.connect(self._choose_listed)
        self.choices.itemActivated.connect(self._choose_listed)

    def show_move(self, state: State, move: Move) -> str:
        """Gives the words that say how to change it."""
        self._state, self._move = state, move
        self._carrier.cancel()
        # A giant is sent to a rival, and there are no rivals on this page to drop it on.
        has_task = state.phase in (*STEPS, *DRAWS) and state.phase is not Phase.SEND
        seat = state.seat if state.steps else 0
        self.steps.show_scene(Scene(state, Task.STEP if has_task else Task.WAIT, seat))
        if has_task:
            return self._show_step(Scene(state, Task.STEP, seat), move)
        self._others = judge.legal_moves(state)
        if isinstance(move, Draw):
            self.box.show_state(state)
            self._views.setCurrentWidget(self.box)
            return tr("Type or click the number that it should have been.")
        if self._others and isinstance(self._others[0], Place):
            self._show_mat(state, move)
            return tr("Click where the domino really lies; R turns it.")
        self._show_list(state, move)
        return tr("Choose the move that was made instead.") if self._others else ""

    def take_key(self, event: QKeyEvent) -> bool:
        view = self._views.currentWidget()
        if view is self.box:
            return self.box.typing.take_key(event)
        return view is self._on_mat and (self.steps.take_key(event) or self.mat.take_key(event))

    def _show_step(self, scene: Scene, move: Move) -> str:
        self.mat.show_scene(scene)
        self._tax.hide()
        self._views.setCurrentWidget(self._on_mat)
        if self._fault(move) is None:
            self.steps.start_from(move)
        assert self.steps.task is not None
        return " ".join(self.steps.task.prompt())

    def _prompt(self) -> None:
        if self.steps.task is not None:
            self.prompted.emit(*self.steps.task.prompt())

    def _fault(self, move: Move) -> str | None:
        assert self._state is not None
        try:
            judge.apply(self._state, move)
        except IllegalMove as fault:
            return str(fault)
        return None

    def _choose_step(self, move: Move) -> None:
        if fault := self._fault(move):
            self.refused.emit(fault)
        else:
            self.chosen.emit(move)

    def _show_mat(self, state: State, move: Move) -> None:
        self.mat.show_scene(Scene(state, Task.PLACE, state.seat))
        self._views.setCurrentWidget(self._on_mat)
        is_legal = self._objection(move) is None
        self._tax.setVisible(is_legal and state.collectors_left(state.seat) > 0)
        if isinstance(move, Place) and is_legal:
            self.mat.hand.aim_at(move.placement)
        elif isinstance(move, Place):
            self.mat.view.show_ghost(Ghost(Laid(state.in_hand, move.placement), is_legal=False))

    def _show_list(self, state: State, move: Move) -> None:
        self.choices.clear()
        self.choices.addItems([_told(state, other) for other in self._others])
        shown = state
        if move in self._others:
            self.choices.setCurrentRow(self._others.index(move))
            shown = judge.apply(state, move)
        exhibits = pictures.exhibits_of(shown)
        if isinstance(state.actor, int):
            exhibits = [each for each in exhibits if each.seat == state.actor][-1:]
        self._kingdom.show_drawing(pictures.kingdoms_drawing(exhibits, state.rules.tiles))
        self._views.setCurrentWidget(self._listed)

    def _objection(self, move: Move) -> str | None:
        state = self._state
        if state is None or not isinstance(move, Place) or move.number != state.in_hand.number:
            return tr("That is not this domino’s placement.")
        return state.holding.kingdom.objection(state.in_hand, move.placement, state.frame)

    def _choose_number(self, number: int) -> None:
        if self._state is not None and number in self._state.rules.tiles.box:
            self.chosen.emit(Draw(number))
        else:
            self.refused.emit(tr("There is no domino {n}.", n=number))

    def _choose_place(self, move: Place) -> None:
        """A collector moves with the half that he stood on."""
        old = self._move
        if objection := self._objection(move):
            self.refused.emit(objection)
        elif isinstance(old, Place) and old.tax is not None:
            self.chosen.emit(replace(move, tax=move.placement[old.placement.index(old.tax)]))
        else:
            self.chosen.emit(move)

    def _move_collector(self) -> None:
        if isinstance(self._move, Place):
            self.chosen.emit(self._move.with_next_tax())

    def _choose_listed(self) -> None:
        self.chosen.emit(self._others[self.choices.currentRow()])


def _told(state: State, move: Move) -> str:
    if isinstance(move, Send) and move.cell is not None:
        return tr(
            "{move} ({place})", move=move_words(state, move), place=place_words(move.cell, None)
        )
    return narration.tell(state, move)
