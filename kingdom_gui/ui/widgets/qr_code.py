"""A QR code for a phone to scan from the screen."""

import segno
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.look.theme import LIGHT

_SMALLEST_MODULE = 3  # pixels
_USUAL = 260


class QrCode(QWidget):
    """Dark on white in both themes, as not every scanner reads the reverse."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.text = ""
        self._modules = QImage()

    def set_text(self, text: str) -> None:
        """At most 2,900 bytes."""
        self.text = text
        rows = [
            bytes(255 * (not dark) for dark in row) for row in segno.make_qr(text).matrix_iter()
        ]
        side, pixels = len(rows), b"".join(rows)
        self._modules = QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.setMinimumSize(self._modules.size() * _SMALLEST_MODULE)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_USUAL, _USUAL).expandedTo(self.minimumSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._modules.isNull():
            return
        room, modules = min(self.width(), self.height()), self._modules.width()
        card = QRectF((self.width() - room) // 2, (self.height() - room) // 2, room, room)
        # Whole pixels to a module keep its edges sharp.
        side = room // modules * modules
        inset = (room - side) // 2
        code = QRectF(card.left() + inset, card.top() + inset, side, side)
        with QPainter(self) as painter:
            rounded_box(painter, card, 10, LIGHT.on_accent)
            painter.setClipRect(card.adjusted(4, 4, -4, -4), Qt.ClipOperation.ReplaceClip)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawImage(code, self._modules)
