"""The map as a still picture: for files, thumbnails and the large-type view."""

from functools import reduce
from operator import or_

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.map.camera import Camera
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.map.picture import MapPicture
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.drawing import Drawing, fitted
from kingdom_gui.ui.look.pixmaps import blank, is_vector, painting_on, ratio_of
from kingdom_gui.ui.widgets.panel import RADIUS

_LEAST_WIDTH = 860  # pixels, for the tokens to keep clear of each other
_SURROUNDINGS = QPointF(115, 85)  # of a place in a close-up, in the map's units
_MOST_CROPS = 4
_GAP = 6
_MOST_SCALE = 0.9  # past it, a close-up is magnified with its tokens, to be read from afar


def draw_map(painter: QPainter, rect: QRectF, state: State) -> None:
    """The whole position. A small map is a miniature, not a crowd of tokens."""
    picture = MapPicture(state)
    _draw(painter, fitted(picture.chart.frame.size(), rect), picture, picture.chart.frame)


def close_ups(state: State, marks: Marks, *, apart: bool = False) -> Drawing:
    """What the marks point out; if `apart`, in a crop for each of a few distant places."""
    made: dict[object, QPixmap] = {}

    def paint(painter: QPainter, rect: QRectF) -> None:
        ratio = ratio_of(painter)
        key = rect.width(), rect.height(), ratio, theme.current().is_dark
        if key not in made:
            made.clear()
            made[key] = blank(rect.width(), rect.height(), ratio)
            picture = MapPicture(state)
            picture.marks = marks
            parts = _parts_to_show(picture, apart)
            with painting_on(made[key]) as inner:
                for seen, cell in zip(parts, _cells(rect.size(), len(parts)), strict=True):
                    _draw_part(inner, cell, picture, seen)
        painter.drawPixmap(rect.topLeft(), made[key])

    return Drawing(QSize(600, 600), paint)


def _parts_to_show(picture: MapPicture, apart: bool) -> list[QRectF]:
    marks, chart = picture.marks, picture.chart
    parts: list[QRectF] = []
    for names in [*(arrow.route for arrow in marks.arrows), *zip(sorted(marks.present))]:
        centres = [chart.centres[name] for name in names]
        part = reduce(or_, (QRectF(c - _SURROUNDINGS, c + _SURROUNDINGS) for c in centres))
        while near := [other for other in parts if other.intersects(part)]:
            part = reduce(or_, near, part)
            parts = [other for other in parts if other not in near]
        parts.append(part)
    if parts and (not apart or len(parts) > _MOST_CROPS):
        parts = [reduce(or_, parts)]
    return sorted((part & chart.frame for part in parts), key=QRectF.x) or [chart.frame]


def _cells(room: QSizeF, count: int) -> list[QRectF]:
    """In the grid whose cells come nearest to the proportions of a territory with its name."""

    def cell(columns: int) -> QSizeF:
        rows = -(-count // columns)
        return QSizeF((room.width() + _GAP) / columns, (room.height() + _GAP) / rows)

    columns = max(range(1, count + 1), key=lambda n: min(cell(n).width(), 1.3 * cell(n).height()))
    size = cell(columns)
    corners = (
        QPointF(n % columns * size.width(), n // columns * size.height()) for n in range(count)
    )
    return [QRectF(corner, size).adjusted(0, 0, -_GAP, -_GAP) for corner in corners]


def _draw_part(painter: QPainter, rect: QRectF, picture: MapPicture, seen: QRectF) -> None:
    frame = picture.chart.frame
    view = QRectF(
        QPointF(), rect.size().scaled(seen.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    )
    view.setSize(view.size().boundedTo(frame.size()))
    view.moveCenter(seen.center())
    _draw(painter, fitted(view.size(), rect), picture, view)


def _draw(painter: QPainter, box: QRectF, picture: MapPicture, view: QRectF) -> None:
    """Paints the `view` of the map, which has the proportions of `box`."""
    if box.isEmpty():
        return
    frame = picture.chart.frame
    zoom = max(frame.width() / view.width(), frame.height() / view.height())
    scale = max(box.width() / view.width(), _LEAST_WIDTH / frame.width())
    scale = min(scale, _MOST_SCALE) if view != frame else scale
    picture.camera = Camera(frame, view.size() * scale, zoom, view.center())
    density = 2 if is_vector(painter) else ratio_of(painter)
    pixmap = picture.pixmap(density * box.width() / picture.camera.room.width()).copy()
    with painting_on(pixmap) as inner:
        picture.draw_notes(inner)
    pixmap.setDevicePixelRatio(1)
    rounded = blank(pixmap.width(), pixmap.height())
    with painting_on(rounded) as inner:
        inner.setPen(Qt.PenStyle.NoPen)
        inner.setBrush(pixmap)
        radius = min(RADIUS, box.width() / 20) * density
        inner.drawRoundedRect(rounded.rect(), radius, radius)
    painter.drawPixmap(box.toRect(), rounded)
