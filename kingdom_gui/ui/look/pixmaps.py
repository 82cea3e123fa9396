"""One bounded store of painted pixmaps, and how to put them on a screen without blurring."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QPaintEngine, QPainter, QPixmap

_LEAST_BUDGET = 16 * 2**20
_VECTOR_ENGINES = (QPaintEngine.Type.SVG, QPaintEngine.Type.Pdf)


class PixmapStore:
    """Keeps the most recently used pixmaps that fit in two screens' worth of memory."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self.bytes_held = 0

    def get(self, key: Hashable, make: Callable[[], QPixmap]) -> QPixmap:
        """The pixmap kept under `key`, made first if need be. It is shared: don't paint on it."""
        pixmap = self._kept.get(key)
        if pixmap is not None:
            self._kept.move_to_end(key)
            return pixmap
        pixmap = self._kept[key] = make()
        self.bytes_held += _bytes(pixmap)
        while self.bytes_held > _LEAST_BUDGET and self.bytes_held > self.budget():
            self.bytes_held -= _bytes(self._kept.popitem(last=False)[1])
        return pixmap

    @staticmethod
    def budget() -> float:
        """The most bytes that the store holds."""
        screens = (
            4 * screen.size().width() * screen.size().height() * screen.devicePixelRatio() ** 2
            for screen in QGuiApplication.screens()
        )
        return max(_LEAST_BUDGET, 2 * max(screens, default=0))


cached = PixmapStore().get


def _bytes(pixmap: QPixmap) -> int:
    return 4 * pixmap.width() * pixmap.height()


def blank(width: float, height: float, ratio: float = 1.0) -> QPixmap:
    """A transparent pixmap, with `ratio` device pixels to a unit."""
    pixmap = QPixmap(max(1, round(width * ratio)), max(1, round(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting_on(pixmap: QPixmap) -> Iterator[QPainter]:
    """An antialiasing painter that ends with the block."""
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def is_vector(painter: QPainter) -> bool:
    """Whether the painter writes shapes to a file, where pixmaps would look coarse."""
    return painter.paintEngine().type() in _VECTOR_ENGINES


def ratio_of(painter: QPainter) -> float:
    """Device pixels to one of the painter's units: the screen's density times any zoom."""
    return round(math.sqrt(abs(painter.deviceTransform().determinant())), 4) or 1.0


def blit(painter: QPainter, top_left: QPointF, pixmap: QPixmap) -> None:
    """Draw a pixmap made for `ratio_of(painter)`: on whole pixels, or smoothly when tilted."""
    to_device = painter.deviceTransform()
    tilted = to_device.isRotating()
    if not tilted:
        top_left = to_device.inverted()[0].map(QPointF(to_device.map(top_left).toPoint()))
    smooth = QPainter.RenderHint.SmoothPixmapTransform
    was_smooth = painter.testRenderHint(smooth)
    painter.setRenderHint(smooth, tilted)
    painter.drawPixmap(top_left, pixmap)
    painter.setRenderHint(smooth, was_smooth)
