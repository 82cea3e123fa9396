"""Which part of the map is on show, and how large."""

from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

MOST_ZOOM = 4.0
_MARGIN = 50  # pixels between the edge and a point that is brought into view


@dataclass(frozen=True)
class Camera:
    """At a zoom of 1 the whole `frame` fits the `room`. It never looks away from the frame."""

    frame: QRectF
    room: QSizeF
    zoom: float = 1.0
    aim: QPointF | None = None

    @property
    def scale(self) -> float:
        """Pixels to one of the map's units."""
        across, down = (
            max(1, self.room.width()) / self.frame.width(),
            max(1, self.room.height()) / self.frame.height(),
        )
        return min(across, down) * self.zoom

    @property
    def centre(self) -> QPointF:
        middle = self.frame.center()
        away = (middle if self.aim is None else self.aim) - middle
        play = ((self.frame.size() - self.room / self.scale) / 2).expandedTo(QSizeF(0, 0))
        return middle + QPointF(_within(away.x(), play.width()), _within(away.y(), play.height()))

    @property
    def transform(self) -> QTransform:
        shift = self._middle - self.centre * self.scale
        return QTransform(self.scale, 0, 0, self.scale, shift.x(), shift.y())

    def to_screen(self, point: QPointF) -> QPointF:
        return self._middle + (point - self.centre) * self.scale

    def to_map(self, pixel: QPointF) -> QPointF:
        return self.centre + (pixel - self._middle) / self.scale

    def zoomed(self, factor: float, pixel: QPointF | None = None) -> Self:
        """Nearer or further, with what is under the pixel staying there."""
        pixel = self._middle if pixel is None else pixel
        closer = replace(self, zoom=max(1.0, min(MOST_ZOOM, self.zoom * factor)))
        return replace(closer, aim=self.to_map(pixel) - (pixel - self._middle) / closer.scale)

    def panned(self, pixels: QPointF) -> Self:
        return replace(self, aim=self.centre - pixels / self.scale)

    def showing(self, point: QPointF) -> Self:
        """Moved no further than brings the point into view."""
        away = self.to_screen(point) - self._middle
        seen = QPointF(
            _within(away.x(), max(0, self._middle.x() - _MARGIN)),
            _within(away.y(), max(0, self._middle.y() - _MARGIN)),
        )
        return self if self.zoom == 1 or seen == away else self.panned(seen - away)

    @property
    def _middle(self) -> QPointF:
        return QPointF(self.room.width() / 2, self.room.height() / 2)


def _within(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))
