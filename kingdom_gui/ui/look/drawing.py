"""A picture that can be painted at any size: on a widget, into a PNG or into an SVG file."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import saved


class Drawing(NamedTuple):
    """`paint` fills any rectangle well; `size` is the one that a file gets."""

    size: QSize
    paint: Callable[[QPainter, QRectF], None]

    def png(self) -> bytes:
        buffer = QBuffer()
        self.image().save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())

    def image(self) -> QImage:
        image = QImage(self.size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self._paint_on_table(painter)
        return image

    def svg(self) -> bytes:
        from PySide6.QtSvg import QSvgGenerator

        buffer, generator = QBuffer(), QSvgGenerator()
        generator.setOutputDevice(buffer)
        generator.setSize(self.size)
        generator.setViewBox(QRect(0, 0, self.size.width(), self.size.height()))
        generator.setTitle("Kingdom GUI")
        generator.setDescription("")
        with QPainter(generator) as painter:
            self._paint_on_table(painter)
        return bytes(buffer.data().data())

    def _paint_on_table(self, painter: QPainter) -> None:
        rect = QRectF(0, 0, self.size.width(), self.size.height())
        with saved(painter):
            painter.fillRect(rect, theme.current().table)
            self.paint(painter, rect)


def fitted(size: QSizeF, room: QRectF) -> QRectF:
    """The largest rectangle of these proportions in the middle of `room`."""
    rect = QRectF(room.topLeft(), size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    rect.moveCenter(room.center())
    return rect


class DrawingView(QWidget):
    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawing: Drawing | None = None
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_drawing(self, drawing: Drawing | None) -> None:
        self._drawing = drawing
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing is not None:
            with QPainter(self) as painter, saved(painter):
                self._drawing.paint(painter, QRectF(self.rect()))
