"""Runs the task of an added step: shows what it answers, and passes the gestures on to it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids.shares import character_shares
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid
from kingdom_gui.games.kingdomino.ui.expansions.buy_tile import BuyTile
from kingdom_gui.games.kingdomino.ui.expansions.cards import Paint, carried_picture
from kingdom_gui.games.kingdomino.ui.expansions.choose_card import ChooseCard
from kingdom_gui.games.kingdomino.ui.expansions.marks import Marks, cell_of, draw_marks, draw_shares
from kingdom_gui.games.kingdomino.ui.expansions.send_giant import SendGiant
from kingdom_gui.games.kingdomino.ui.expansions.shelf_panel import Shelf
from kingdom_gui.games.kingdomino.ui.expansions.stand_giant import StandGiant
from kingdom_gui.games.kingdomino.ui.expansions.task import Offer, StepTask
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.prompts import Keys
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.views.hand import place_words
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ENTER

_ON_THE_MAT: dict[Phase, type[StepTask]] = {
    Phase.GIANT: StandGiant,
    Phase.SEND: SendGiant,
    Phase.BUY: BuyTile,
}
_HARMLESS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


def task_for(state: State, *, shows_points: bool) -> StepTask:
    is_followed = state.phase in _ON_THE_MAT and state.set_up.is_followed(state.seat)
    kind = _ON_THE_MAT[state.phase] if is_followed else ChooseCard
    return kind(state, shows_points=shows_points)


def all_keys(state: State) -> Keys:
    """For the list of keys, where the game has such steps."""
    if not state.set_up.expansions:
        return []
    return [
        (tr("Arrows"), tr("Choose the square for a giant or a tile, a rival, or a token")),
        ("1–4", tr("After a pick, choose a face-up tile or open the pile")),
        (tr("Space"), tr("Pay with the token that the arrows have reached")),
        ("P", tr("Pass: send no giant, or buy nothing")),
    ]


class Steps(QObject):
    """Put `shelf` above the mat, and `buttons` in a bar. It is the Carrier's cargo."""

    #: A Move, legal or not.
    chosen = Signal(object)
    refused = Signal(str)
    #: The player has begun something new, so that a refusal is out of date.
    touched = Signal()
    #: The task would answer differently now.
    changed = Signal()

    def __init__(self, mat: Board, carrier: Carrier, over: QWidget) -> None:
        super().__init__(mat)
        self.task: StepTask | None = None
        self.shelf = Shelf(over)
        self.shelf.hide()
        self.buttons = (Button(), Button(kind="primary"))
        #: The rival at a global point.
        self.seat_at: Callable[[QPoint], int | None] = lambda _: None
        self._mat, self._carrier = mat, carrier
        self._marks = Marks()
        self._advised: Move | None = None
        self._is_on_mat = False
        self._rules: KingdominoRules | None = None
        self._pointed: Cell | None = None
        mat.view.overlays.append(self._paint_shares)
        mat.view.labels.append(self._paint)
        mat.view.pointed.connect(self._point)
        mat.view.left.connect(lambda: self._point(None))
        mat.pressed_for_step.connect(self._press)
        self.shelf.pressed.connect(self._take_card)
        for at, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._take_offer, at))
            button.hide()

    @property
    def is_half_made(self) -> bool:
        return self.task is not None and self.task.is_half_made

    @property
    def targets(self) -> Mapping[int, tuple[str, bool]]:
        return self._active.targets() if self._active else {}

    @property
    def _active(self) -> StepTask | None:
        """The task, unless it waits while a rival is on the mat."""
        return self.task if self._is_on_mat else None

    def show_scene(
        self, scene: Scene, advised: Move | None = None, *, is_on_mat: bool = True
    ) -> None:
        """A task lasts as long as its state."""
        if not scene.state.set_up.expansions:
            return
        if scene.task is not Task.STEP or self.task is None or self.task.state is not scene.state:
            self.task = self._advised = self._pointed = None
        if scene.task is Task.STEP and self.task is None:
            self.task = task_for(scene.state, shows_points=self._mat.aids.live_points)
            self.task.chosen.connect(self.chosen)
            self.task.refused.connect(self.refused)
            self.task.lifted.connect(self._lift)
        if self.task and advised is not None and advised != self._advised:
            self.task.start_from(advised)
        self._advised, self._is_on_mat = advised, is_on_mat
        self._rules = scene.state.rules
        self.shelf.show_state(scene.state)
        self._show()

    def start_from(self, move: Move) -> None:
        if self.task:
            self.task.start_from(move)
            self._show()

    def take_key(self, event: QKeyEvent) -> bool:
        task, key = self._active, Qt.Key(event.key())
        if key == Qt.Key.Key_Escape and self.shelf.close_pile():
            return True
        if task is None:
            return False
        if key in ENTER and event.isAutoRepeat():
            return True
        if event.modifiers() & ~_HARMLESS:
            return False
        task.across = self.shelf.across
        if is_taken := self._pass_on(lambda: task.take_key(key, event.text())):
            self._say_where()
        return is_taken

    def take_seat(self, seat: int) -> bool:
        task = self._active
        return bool(task and self._pass_on(lambda: task.take_seat(seat)))

    def take_back(self) -> None:
        self._carrier.cancel()
        if self.task:
            self._pass_on(self.task.take_back)

    def hover(self, point: QPoint) -> None:
        self._point(self._mat.view.mapFromGlobal(QPointF(point)))

    def drop(self, point: QPoint) -> bool:
        if (task := self.task) is None:
            return False
        if (seat := self.seat_at(point)) is not None:
            return self.take_seat(seat)
        cell = self._cell_at(self._mat.view.mapFromGlobal(QPointF(point)))
        return self._pass_on(lambda: task.drop(cell))

    def turn(self, quarters: int) -> None:
        """These pieces have no way round."""

    def put_back(self) -> None:
        if self.task:
            self.task.put_back()
            self._pointed = None
            self._show()

    def _pass_on(self, gesture: Callable[[], bool | None]) -> bool:
        """Shows what has come of it."""
        self.touched.emit()
        is_taken = bool(gesture())
        self._show()
        return is_taken

    def _show(self) -> None:
        task = self._active
        had_offers, self._marks = bool(self._marks.offers), task.marks() if task else Marks()
        if had_offers != bool(self._marks.offers):
            self._mat.view.redraw()
        if task:
            self._marks = replace(self._marks, best=cell_of(self._advised))
        self._mat.view.update()
        self.shelf.show_task(task)
        for button, offer in zip(self.buttons, self._offers(), strict=True):
            button.setText(offer.text if offer else "")
            button.setVisible(offer is not None)
        self.changed.emit()

    def _offers(self) -> tuple[Offer | None, Offer | None]:
        task = self._active
        return (task.other_offer(), task.main_offer()) if task else (None, None)

    def _take_offer(self, at: int, _checked: bool = False) -> None:
        offer = self._offers()[at]
        self._carrier.cancel()
        if offer:
            self._pass_on(lambda: bool(offer.do()))

    def _take_card(self, key: Hashable, pointer: QPoint | None) -> None:
        self._carrier.cancel()
        if task := self._active:
            self._pass_on(lambda: task.take_card(key, pointer))

    def _cell_at(self, point: QPointF | None) -> Cell | None:
        view = self._mat.view
        if point is None or self.task is None or not self.task.state.steps:
            return None
        cell = view.cell_at(point)
        return cell if cell in self.task.state.holding.kingdom else None

    def _point(self, point: QPointF | None) -> None:
        if (task := self._active) and (cell := self._cell_at(point)) != self._pointed:
            self._pointed = cell
            task.point(cell)
            self._show()

    def _press(self, point: QPointF) -> None:
        if (task := self._active) and (cell := self._cell_at(point)) is not None:
            pointer = self._mat.view.mapToGlobal(point).toPoint()
            self._pass_on(lambda: task.press(cell, pointer))

    def _lift(self, paint: Paint, pointer: QPoint) -> None:
        view = self._mat.view
        picture, grip = carried_picture(paint, view.grid.square, view.devicePixelRatioF())
        self._carrier.lift(self, picture, grip, pointer)

    def _say_where(self) -> None:
        cell = self._marks.cursor or cell_of(self._marks.move)
        if cell is not None:
            points = self._marks.offers.get(cell)
            where = place_words(cell, None)
            said = (
                where if points is None else tr("{place}: {points:+}", place=where, points=points)
            )
            announce(self._mat.view, said)

    def _paint_shares(self, painter: QPainter, grid: Grid) -> None:
        """Not beside a step's points, which they would be taken for."""
        if (display := self._mat.view.display) and self._rules and not self._marks.offers:
            shares = character_shares(display.kingdom, self._rules)
            draw_shares(painter, grid, {each.cell: each.points for each in shares})

    def _paint(self, painter: QPainter, grid: Grid) -> None:
        if self.task and self.task.state.steps:
            draw_marks(painter, grid, self.task.state, self._marks)
