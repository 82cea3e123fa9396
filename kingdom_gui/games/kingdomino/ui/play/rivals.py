"""The kingdoms that are not on the mat, small, with their names and scores."""

import math
from collections.abc import Callable, Collection, Mapping

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from kingdom_gui.core.play.record import YOU
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.aids.shares import Share, character_shares
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_line
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.solo.rivals import rival_of
from kingdom_gui.games.kingdomino.ui.art import mat
from kingdom_gui.games.kingdomino.ui.art.faces import piece_picture
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_kingdom, seat_picture
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import (
    CENTRE,
    RIGHT,
    elided_text,
    focus_ring,
    pill,
    rounded_box,
    saved,
)
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import RADIUS, SHADOW, draw_panel

_HEAD = 36
_FOOT = 18
_LARGEST = 70
_LINE_WIDTH = 108
_LEGIBLE = 26  # the least side of a square on which a character can be made out
_PORTRAIT = 27


class Rivals(QWidget):
    #: The player wants this seat's kingdom on the mat.
    chosen = Signal(int)

    def __init__(self, set_up: SetUp) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rivals"))
        self._cards = [_Rival(seat) for seat in range(len(set_up.seats))]
        self._people = [card for card in self._cards if not set_up.is_dorothy(card.seat)]
        lines = [card for card in self._cards if card not in self._people]
        # Under several kingdoms, her line would leave them too little height.
        self._beside = lines if len(self._people) > 1 else []
        self._column = column(spacing=2)
        for card in self._cards:
            if card in self._beside:
                card.setFixedWidth(_LINE_WIDTH)
            else:
                self._column.addWidget(card, 100 if card in self._people else 200)
        self._column.addStretch(1)
        columns = row(self._column, spacing=2, on=self)
        if self._beside:
            columns.addLayout(column(*self._beside, spacing=2))
        for card in self._cards:
            card.clicked.connect(lambda _=False, seat=card.seat: self.chosen.emit(seat))

    @property
    def width_of_lines(self) -> int:
        """What Dorothy's own column takes, if she has one."""
        return _LINE_WIDTH + 2 if self._beside else 0

    def add_beneath(self, widget: QWidget) -> None:
        self._column.takeAt(self._column.count() - 1)
        self._column.addWidget(widget, 1)

    def set_width(self, width: int) -> None:
        """A kingdom is square, and only Dorothy's line can use more height."""
        self.setFixedWidth(width + self.width_of_lines)
        for card in self._people:
            card.setMaximumHeight(width + _HEAD + 8)

    def show_state(
        self, state: State, on_the_mat: int | None, marked: Callable[[int], Collection[Cell]]
    ) -> None:
        """`marked` gives the cells to ring in a seat's kingdom."""
        for card in self._cards:
            card.setVisible(card.seat != on_the_mat)
            card.show_state(state, marked(card.seat))

    def show_targets(self, targets: Mapping[int, tuple[str, bool]]) -> None:
        """The seats that take a piece: a badge for each, and whether it is the chosen one."""
        for card in self._cards:
            if card.target != targets.get(card.seat):
                card.target = targets.get(card.seat)
                card.update()

    def seat_at(self, point: QPoint) -> int | None:
        """At this global point."""
        card = self.childAt(self.mapFromGlobal(point))
        return card.seat if isinstance(card, _Rival) else None


class _Rival(QAbstractButton):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.target: tuple[str, bool] | None = None
        self._state: State | None = None
        self._score = ""
        self._in_all = ""
        self._marked: Collection[Cell] = ()
        self._characters: list[Share] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_state(self, state: State, marked: Collection[Cell]) -> None:
        """Its score is this kingdom's, as the large one beside the mat is."""
        holding, name = state.holdings[self.seat], state.seats[self.seat].title
        self._state, self._marked = state, marked
        self._score = str(live_score.score(state, self.seat).total) if holding.known else ""
        total = live_score.total(state, self.seat)
        self._in_all = tr("In all: {points}", points=total) if state.earlier else ""
        look = tr("Look at {name}’s kingdom", name=name)
        self._characters = character_shares(holding.kingdom, state.rules)
        lines = [tr("Look at your kingdom") if state.seats[self.seat].name == YOU else look]
        lines += (wording.named_score(each.name, each.points) for each in self._characters)
        self.setToolTip(plain_tooltip("\n".join(lines)))
        self.setAccessibleName(f"{name} {self._score}".strip())
        self.setAccessibleDescription(kingdom_line(holding.kingdom, state.rules.tiles))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._state is None:
            return
        card = QRectF(self.rect().marginsRemoved(SHADOW))
        with QPainter(self) as painter, saved(painter):
            draw_panel(painter, self.rect())
            self._paint_head(painter, self._state, card)
            room = card.adjusted(7, _HEAD, -7, -8 - _FOOT * bool(self._in_all))
            self._paint_kingdom(painter, self._state, room)
            foot = QRectF(room.left(), room.bottom() + 2, room.width() - 4, _FOOT)
            elided_text(painter, foot, self._in_all, fonts.body(13), theme.current().quiet, RIGHT)
            if self.target is not None:
                self._paint_target(painter, card, *self.target)
            if self.hasFocus():
                focus_ring(painter, card, RADIUS)

    def _paint_target(self, painter: QPainter, card: QRectF, badge: str, is_chosen: bool) -> None:
        colours = theme.current()
        rim = colours.accent if is_chosen else colours.gold
        rounded_box(painter, card, RADIUS, outline=rim, width=3.5 if is_chosen else 2.5)
        if badge:
            spot = card.bottomRight() - QPointF(25, 18)
            pill(painter, spot, badge, theme.LIGHT.danger, theme.LIGHT.panel, halo=True)

    def _paint_head(self, painter: QPainter, state: State, card: QRectF) -> None:
        ink = theme.current().text
        figure = QRectF(card.left() + 6, card.top() + 4, 22, _HEAD - 6)
        if rival := rival_of(state.seats[self.seat].player):
            figure.adjust(1, 1, 12, 3)
            art.draw(painter, rival.face, figure)
        else:
            art.draw(painter, seat_picture(state.set_up, self.seat), figure)
        line = QRectF(figure.right() + 3, card.top() + 2, card.right() - figure.right() - 12, _HEAD)
        taken = elided_text(painter, line, self._score, fonts.title(20), ink, RIGHT)
        name = state.seats[self.seat].title
        line.setRight(line.right() - taken - 6)
        if self.width() > _LINE_WIDTH:
            elided_text(painter, line, name, fonts.body(13, fonts.BOLD), ink)

    def _paint_kingdom(self, painter: QPainter, state: State, room: QRectF) -> None:
        holding, is_line = state.holdings[self.seat], state.set_up.is_dorothy(self.seat)
        if not holding.known:
            quiet = theme.current().quiet
            elided_text(painter, room, tr("on the table"), fonts.body(13), quiet, CENTRE)
            return
        bounds = holding.kingdom.bounds
        largest = min(_LARGEST, min(room.width(), room.height()) / state.frame.size)
        if self._characters and largest < _LEGIBLE:
            room = self._paint_characters(painter, room)
        if is_line:
            bounds, largest = Bounds(0, 0, 1, max(5, bounds.bottom)), _LARGEST
            room = room.adjusted(12, 0, 0, 0)
        grid = Grid.fitting(bounds, room, largest)
        if is_line:
            grid.origin.setY(round(room.top()))
            self._paint_row_numbers(painter, grid, len(holding.kingdom.laid))
        draw_kingdom(
            painter, grid, holding.kingdom, state.rules.tiles, state.set_up.colours[self.seat]
        )
        mat.draw_fresh(painter, grid, holding.kingdom, self._marked)

    def _paint_characters(self, painter: QPainter, room: QRectF) -> QRectF:
        """At the right, in one or two columns. Gives the room that is left."""
        count = len(self._characters)
        across = 1 if count * _PORTRAIT <= room.height() else 2
        side = min(_PORTRAIT, room.height() / math.ceil(count / across))
        left = room.right() - across * side
        for index, each in enumerate(self._characters):
            line, place = divmod(index, across)
            spot = QRectF(left + place * side, room.top() + line * side, side - 1, side - 1)
            art.draw(painter, piece_picture(each.id), spot)
        return room.adjusted(0, 0, left - room.right() - 3, 0)

    def _paint_row_numbers(self, painter: QPainter, grid: Grid, rows: int) -> None:
        font, quiet = fonts.body(min(12, grid.square - 1)), theme.current().quiet
        for y in range(rows):
            beside = grid.rect((0, y)).translated(-grid.square - 3, 0).adjusted(-20, 0, 0, 0)
            elided_text(painter, beside, str(y + 1), font, quiet, RIGHT)
