"""A finished position beside the expert's."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import CENTRE, elided_text

_CAPTION = 30


def side_by_side(yours: Drawing, experts: Drawing) -> Drawing:
    def paint(painter: QPainter, rect: QRectF) -> None:
        half = QRectF(rect.left(), rect.top(), rect.width() / 2, rect.height())
        for name, drawing in ((tr("Your game"), yours), (tr("The expert’s game"), experts)):
            line = QRectF(half.left(), half.top(), half.width(), _CAPTION)
            elided_text(painter, line, name, fonts.caption(13), theme.current().quiet, CENTRE)
            drawing.paint(painter, half.adjusted(0, _CAPTION, 0, 0))
            half.translate(half.width(), 0)

    return Drawing(QSize(2 * yours.size.width(), yours.size.height() + _CAPTION), paint)
