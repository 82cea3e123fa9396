"""Small shapes that custom-painted widgets share."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from kingdom_gui.ui.look import fonts, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    """Antialias within the block, and put the painter's state back after it."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    try:
        yield
    finally:
        painter.restore()


def rounded_box(
    painter: QPainter,
    rect: QRect | QRectF,
    radius: float,
    fill: QColor | None = None,
    outline: QColor | None = None,
    width: float = 1.5,
    *,
    dashed: bool = False,
) -> None:
    """A filled or outlined box; the outline stays inside `rect`."""
    box = QRectF(rect)
    pen = QPen(Qt.PenStyle.NoPen)
    if outline is not None:
        pen = QPen(outline, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        if dashed:
            pen.setDashPattern([3.5, 3.5])
        box.adjust(width / 2, width / 2, -width / 2, -width / 2)
    with saved(painter):
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
        painter.drawRoundedRect(box, radius, radius)


def soft_shadow(
    painter: QPainter, rect: QRectF, radius: float, blur: float, colour: QColor
) -> None:
    """A shadow that reaches `blur` beyond `rect`; its middle is about as dense as `colour`."""
    layers = max(6, round(blur * 1.5))
    layer = theme.faded(colour, colour.alphaF() / layers)
    for step in range(layers):
        grown = blur * (1 - 1.6 * step / layers)
        box = rect.adjusted(-grown, -grown, grown, grown)
        rounded_box(painter, box, max(1, radius + grown), layer)


def elided_text(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line of text, cut short with … where `rect` is too narrow; returns the width drawn."""
    if (width := fonts.width(text, font)) > rect.width() + 0.5:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        width = fonts.width(text, font)
    flags = align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
    with saved(painter):
        painter.setFont(font)
        painter.setPen(colour)
        painter.drawText(QRectF(rect), flags, text)
    return width


def pill_rect(centre: QPointF, text: str, px: float = 13) -> QRectF:
    """The room that `pill` takes."""
    height = round(px * 1.7)
    width = fonts.width(text, fonts.body(px, fonts.BLACK)) + px * 1.3
    rect = QRectF(0, 0, max(height, width), height)
    rect.moveCenter(centre)
    return rect


def pill(
    painter: QPainter,
    centre: QPointF,
    text: str,
    fill: QColor | None = None,
    ink: QColor | None = None,
    px: float = 13,
    *,
    halo: bool = False,
) -> QRectF:
    """A badge such as "+7", by default in the accent; a halo lifts it off a busy ground."""
    colours = theme.current()
    rect = pill_rect(centre, text, px)
    radius = rect.height() / 2
    if halo:
        ring = rect.adjusted(-2.5, -2.5, 2.5, 2.5)
        soft_shadow(painter, ring.translated(0, 2), radius, 4, theme.faded(colours.shadow, 0.45))
        rounded_box(painter, ring, radius + 2.5, theme.LIGHT.panel)
    rounded_box(painter, rect, radius, colours.accent if fill is None else fill)
    font = fonts.body(px, fonts.BLACK)
    elided_text(painter, rect, text, font, colours.on_accent if ink is None else ink, CENTRE)
    return rect


def focus_ring(painter: QPainter, rect: QRect | QRectF, radius: float) -> None:
    """The mark of the keyboard's focus, just inside `rect`."""
    rounded_box(painter, rect, radius, outline=theme.current().accent, width=2.5)
