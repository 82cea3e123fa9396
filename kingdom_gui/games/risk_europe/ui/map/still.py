"""The map as a still picture: for files, thumbnails and the large-type view."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.map.camera import Camera
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.map.picture import MapPicture
from kingdom_gui.ui.look.drawing import fitted
from kingdom_gui.ui.look.pixmaps import blank, is_vector, painting_on, ratio_of
from kingdom_gui.ui.widgets.panel import RADIUS

_LEAST_WIDTH = 860  # pixels, for the tokens to keep clear of each other
_SURROUNDINGS = 170  # of a close-up, in the map's units


def draw_map(painter: QPainter, rect: QRectF, state: State) -> None:
    """The whole position. A small map is a miniature, not a crowd of tokens."""
    picture = MapPicture(state)
    _draw(painter, fitted(picture.chart.frame.size(), rect), picture, picture.chart.frame)


def draw_close_up(painter: QPainter, rect: QRectF, state: State, marks: Marks) -> None:
    """The part of the map that the marks point out, filling `rect`."""
    picture = MapPicture(state)
    picture.marks = marks
    reach, seen = QPointF(_SURROUNDINGS, _SURROUNDINGS), QRectF()
    for name in marks.present.union(*(arrow.route for arrow in marks.arrows)):
        seen |= QRectF(picture.chart.centres[name] - reach, picture.chart.centres[name] + reach)
    frame = picture.chart.frame
    seen = frame if seen.isEmpty() else seen & frame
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
