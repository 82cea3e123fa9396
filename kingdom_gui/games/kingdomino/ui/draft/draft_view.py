"""The draft: the line to place from, the line to pick from, and a phase's earlier lines."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.state import Line, State
from kingdom_gui.games.kingdomino.ui.art.pieces import faces_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.games.kingdomino.ui.draft.slot_button import (
    HEADROOM,
    RIM,
    Look,
    SlotButton,
    SlotFace,
)
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text, rounded_box, saved

_HEADING = 22
_ARROWS = 22
_OLD_SHARE = 0.74  # of the new line's squares
_EARLIER_WIDTH = 40


class DraftView(QWidget):
    """With no draft it shows the one domino that is turned up."""

    picked = Signal(int)
    #: The acting king's slot was pressed at this global point.
    grabbed = Signal(QPoint)
    #: The domino at this position of the new line is being dragged from this global point.
    pulled = Signal(int, QPoint)
    #: The position of the new line under the pointer, or None.
    pointed = Signal(object)

    def __init__(self, line: int, *, has_draft: bool, has_phases: bool) -> None:
        super().__init__()
        self._has_draft = has_draft
        self._earlier_width = _EARLIER_WIDTH if has_phases and line > 2 else 0
        self._earlier: Sequence[Line] = ()
        self._tiles: Tiles | None = None
        self._old = [SlotButton(self) for _ in range(line)]
        self.new = [SlotButton(self) for _ in range(line if has_draft else 0)]
        for button in self._old:
            button.grabbed.connect(self.grabbed)
        for at, button in enumerate(self.new):
            button.clicked.connect(partial(self._click, at))
            button.pulled.connect(partial(self.pulled.emit, at))
            button.pointed.connect(partial(self._point, at))
        for button in (*self._old, *self.new):
            button.hide()
        self.setAccessibleName(tr("The draft"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(_HEADING + line * (HEADROOM + 24))

    def show_lines(self, state: State, old: Sequence[SlotFace], new: Sequence[SlotFace]) -> None:
        self._tiles, line = state.rules.tiles, state.set_up.line
        phase_start = state.round - state.round % line
        is_phased = self._earlier_width and state.new_line
        self._earlier = state.lines[phase_start : max(0, state.round - 1)] if is_phased else ()
        for buttons, faces in ((self._old, old), (self.new, new)):
            for at, button in enumerate(buttons):
                button.show_face(faces[at] if at < len(faces) else None, self._tiles)
        self.update()

    def show_cursor(self, position: int | None) -> None:
        for at, button in enumerate(self.new):
            button.set_cursor_here(at == position)

    def position_at(self, point: QPoint) -> int | None:
        """The position of the new line at this global point."""
        here = self.mapFromGlobal(point)
        hits = (
            at for at, each in enumerate(self.new) if each.face and each.geometry().contains(here)
        )
        return next(hits, None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        pitch = (self.height() - _HEADING) / len(self._old)
        tallest = pitch - HEADROOM - 2
        if not self._has_draft:
            square = int(min((self.width() - 2 * RIM) / 2, tallest, 120))
            self._lay_out(
                self._old, (self.width() - 2 * (square + RIM)) // 2, square, square + HEADROOM + 2
            )
            return
        room = self.width() - self._earlier_width - _ARROWS - 4 * RIM
        square = int(min(room / (2 + 2 * _OLD_SHARE), tallest))
        old_square = int(min((room - 2 * square) / 2, square))
        pitch = min(pitch, square * 1.5 + HEADROOM)
        self._lay_out(self._old, self._earlier_width, old_square, pitch)
        self._lay_out(self.new, self.width() - 2 * (square + RIM), square, pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            placing = tr("Place") if self._has_draft else tr("Turned up")
            if self._old[0].face and self._old[0].face.domino is None:
                placing = tr("Kings")
            for buttons, text in ((self._old, placing), (self.new, tr("Pick next"))):
                if buttons and buttons[0].face:
                    width = buttons[0].width() if self._has_draft else self.width()
                    line = QRectF(buttons[0].x() + RIM + 1, 0, width, _HEADING - 4)
                    elided_text(painter, line, text, fonts.caption(), theme.current().quiet)
            self._paint_arrows(painter)
            self._paint_earlier(painter)

    def _lay_out(self, buttons: Sequence[SlotButton], left: int, square: int, pitch: float) -> None:
        for at, button in enumerate(buttons):
            top = round(_HEADING + at * pitch)
            button.setGeometry(QRect(left, top, 2 * (square + RIM), int(pitch)))

    def _click(self, at: int, _checked: bool = False) -> None:
        self.picked.emit(at)

    def _point(self, at: int, is_inside: bool) -> None:
        self.pointed.emit(at if is_inside else None)

    def _paint_arrows(self, painter: QPainter) -> None:
        """From the acting king to each domino that it may take."""
        acting = (Look.IN_HAND, Look.LIFTED)
        source = next((each for each in self._old if each.face and each.face.look in acting), None)
        if source is None:
            return
        start = QPointF(source.x() + source.width(), source.y() + source.slab.center().y())
        path = QPainterPath()
        for target in self.new:
            if target.face and target.face.look is Look.OPEN:
                _add_arrow(path, start, QPointF(target.x(), target.y() + target.slab.center().y()))
        pen = QPen(
            theme.current().accent, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
        )
        painter.strokePath(path, pen)

    def _paint_earlier(self, painter: QPainter) -> None:
        """Upright and small; a hole with a tick is a position that is spent."""
        if not self._earlier or self._tiles is None:
            return
        colours = theme.current()
        square = self._earlier_width // (len(self._old) - 2)
        for index, line in enumerate(self._earlier):
            left = self._earlier_width - (len(self._earlier) - index) * square
            for slot, button in zip(line, self._old, strict=True):
                box = QRectF(
                    left, button.y() + button.slab.center().y() - square, square, 2 * square
                )
                if slot.king is None:
                    faces = faces_of(slot.domino, self._tiles)
                    draw_slab(
                        painter, box.topLeft(), square, faces, True, shadow=False, dimmed=True
                    )
                else:
                    box.adjust(1, 1, -1, -1)
                    rounded_box(painter, box, 4, colours.lit, colours.frame, 1.2, dashed=True)
                    art.draw_icon(painter, "check", box.adjusted(2, 0, -2, 0), colours.text)


def _add_arrow(path: QPainterPath, start: QPointF, end: QPointF) -> None:
    spine, rise = (start.x() + end.x()) / 2 - 2, end.y() - start.y()
    path.moveTo(start)
    if abs(rise) < 24:
        path.cubicTo(QPointF(spine, start.y()), QPointF(spine - 4, end.y()), end)
    else:
        bend = 11 if rise > 0 else -11
        path.quadTo(spine, start.y(), spine, start.y() + bend)
        path.lineTo(spine, end.y() - bend)
        path.quadTo(spine, end.y(), end.x(), end.y())
    path.moveTo(end + QPointF(-4.5, -4.5))
    path.lineTo(end)
    path.lineTo(end + QPointF(-4.5, 4.5))
