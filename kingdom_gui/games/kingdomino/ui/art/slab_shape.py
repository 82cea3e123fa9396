"""The card that faces are printed on: shadow, edge, rim and seam, at 100 units to a square."""

from dataclasses import dataclass
from functools import cache, cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from kingdom_gui.games.kingdomino.ui.art.faces import UNITS
from kingdom_gui.ui.look.colours import faded
from kingdom_gui.ui.look.painting import rounded_box, soft_shadow

_RADIUS = 11
_EDGE, _RIM = QColor("#B48E5C"), QColor("#FFF8E7")
_LIT_EDGE, _LIT_RIM = QColor("#E08E0B"), QColor("#FFD23E")
_INK = QColor("#1B1420")
_SHEEN = faded(QColor("white"), 0.16)


@dataclass(frozen=True)
class SlabShape:
    """A slab of one square or two, lying or standing."""

    squares: int
    vertical: bool

    @property
    def rect(self) -> QRectF:
        """The squares that it covers."""
        length = UNITS * self.squares
        return QRectF(0, 0, UNITS, length) if self.vertical else QRectF(0, 0, length, UNITS)

    def origin(self, half: int) -> QPointF:
        """The top left of a half."""
        return QPointF(0, UNITS * half) if self.vertical else QPointF(UNITS * half, 0)

    @cached_property
    def windows(self) -> tuple[QPainterPath, ...]:
        """Where each half's face shows: inside the rim, on its side of the seam."""
        if self.squares == 1:
            return (self._inside(),)
        # The first half runs on under the second, so that no gap shows between them.
        sides = (self._side_of_seam(-10).translated(3, 0), self._side_of_seam(2 * UNITS + 10))
        return tuple(overlap(self._inside(), self._turned(side)) for side in sides)

    def draw_shadow(self, painter: QPainter, colour: QColor, lift: float) -> None:
        """The shadow of the slab held `lift` units above the table."""
        box = self.rect.adjusted(2.5, 2.5, -2.5, -0.5).translated(lift * 0.4, 3.5 + lift)
        soft_shadow(painter, box, _RADIUS, 4 + lift * 0.6, colour)

    def draw_card(self, painter: QPainter, lit: frozenset[int]) -> None:
        """The edge and the rim, in gold round the halves that are lit."""
        edge, rim = self.rect.adjusted(2, 6, -2, -0.5), self.rect.adjusted(2, 1, -2, -6)
        rounded_box(painter, edge, _RADIUS, _EDGE)
        rounded_box(painter, rim, _RADIUS, _RIM)
        if not lit:
            return
        reach = QRectF()
        for half in lit:
            reach |= QRectF(0, 0, UNITS, UNITS).translated(self.origin(half))
        for box, colour in ((edge, _LIT_EDGE), (rim.adjusted(-0.8, -0.8, 0.8, 0.8), _LIT_RIM)):
            painter.fillPath(overlap(_rounded(box, _RADIUS), _rounded(reach, 0)), colour)

    def draw_grooves(self, painter: QPainter) -> None:
        """The fine lines over the faces: along the seam and inside the rim."""
        if self.squares > 1:
            seam = self._turned(self._seam())
            beside = QPointF(0, 1.7) if self.vertical else QPointF(1.7, 0)
            painter.strokePath(seam, QPen(faded(_INK, 0.2), 1.8))
            painter.strokePath(seam.translated(beside), QPen(_SHEEN, 1.2))
        painter.strokePath(self._inside(0.4), QPen(faded(_INK, 0.14), 0.8))

    def _inside(self, inset: float = 0) -> QPainterPath:
        box = self.rect.adjusted(4.4 + inset, 3.4 + inset, -4.4 - inset, -8.4 - inset)
        return _rounded(box, 8.8 - inset)

    def _seam(self) -> QPainterPath:
        top, bottom = (5.2, 94.8) if self.vertical else (4.2, 90.8)
        third = (bottom - top) / 3
        path = QPainterPath(QPointF(UNITS, top))
        for wave, bulge in enumerate((4.5, -4.5, 4.5)):
            x, y = UNITS + bulge, top + wave * third
            path.cubicTo(x, y + third * 0.36, x, y + third * 0.64, UNITS, y + third)
        return path

    def _side_of_seam(self, far: float) -> QPainterPath:
        side = self._seam()
        for x, y in ((UNITS, UNITS), (far, UNITS), (far, 0), (UNITS, 0)):
            side.lineTo(x, y)
        side.closeSubpath()
        return side

    def _turned(self, lying: QPainterPath) -> QPainterPath:
        return QTransform(0, 1, 1, 0, 0, -3).map(lying) if self.vertical else lying


@cache
def slab_shape(squares: int, vertical: bool) -> SlabShape:
    """The one shared shape of its kind, whose outlines are worked out once."""
    return SlabShape(squares, vertical)


def overlap(first: QPainterPath, second: QPainterPath) -> QPainterPath:
    """What two shapes share; worked out enlarged, as Qt flattens curves coarsely."""
    larger = QTransform.fromScale(8, 8)
    return larger.inverted()[0].map(larger.map(first).intersected(larger.map(second)))


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path
