"""The map as a widget that shows a position, and zooms and pans."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QNativeGestureEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import map_colours
from kingdom_gui.games.risk_europe.ui.map.camera import MOST_ZOOM, Camera
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks
from kingdom_gui.games.risk_europe.ui.map.picture import MapPicture
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import saved
from kingdom_gui.ui.widgets.button import IconButton
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.layouts import row
from kingdom_gui.ui.widgets.panel import RADIUS

ZOOM_STEP = 1.4
_WHEEL_NOTCH = 120
# While the map moves, the last picture is stretched, and a sharp one made only this often.
_SHARPEN_MS = 120


class MapCanvas(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.picture = MapPicture(state)
        self._last: tuple[QPixmap, Camera] | None = None
        self._moving = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._moving.timeout.connect(self._sharpen)
        self._arrows: tuple[Arrow, ...] = ()  # the last to have grown
        self._grown = 1.0
        self._growth = Motion(self, self._grow, milliseconds=320)
        self.setAccessibleName(tr("Map of Europe"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._add_zoom_buttons()

    @property
    def camera(self) -> Camera:
        return self.picture.camera

    def show_position(self, state: State, marks: Marks) -> None:
        """A new arrow grows, and comes into view if the map is zoomed."""
        self.picture.state, self.picture.marks = state, marks
        if marks.arrows and marks.arrows != self._arrows:
            self._arrows = marks.arrows
            self.bring_into_view(marks.arrows[-1].route[-1])
            self._growth.play()
        self._sharpen()

    def look(self, camera: Camera) -> None:
        if camera != self.camera:
            self.picture.camera = camera
            if not self._moving.isActive():
                self._moving.start()
            self.update()

    def bring_into_view(self, territory: str) -> None:
        self.look(self.camera.showing(self.picture.chart.centres[territory]))

    def zoom(self, factor: float, pixel: QPointF | None = None) -> None:
        self.look(self.camera.zoomed(factor, pixel))

    def draw_over(self, painter: QPainter) -> None:
        """What lies over the position: the present order's arrows and the badges."""
        self.picture.draw_notes(painter, self._grown)

    def minimumSizeHint(self) -> QSize:
        return QSize(420, 300)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.camera = replace(self.camera, room=QSizeF(self.size()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.2 ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._last is None or not self._moving.isActive():
            self._last = self.picture.pixmap(self.devicePixelRatioF()), self.camera
        pixmap, camera = self._last
        with QPainter(self) as painter:
            with saved(painter):
                if camera != self.camera:
                    painter.fillRect(self.rect(), map_colours().sea)
                    painter.setTransform(camera.transform.inverted()[0] * self.camera.transform)
                painter.drawPixmap(0, 0, pixmap)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw_over(painter)
            corners = QPainterPath()
            corners.addRect(self.rect())
            corners.addRoundedRect(QRectF(self.rect()), RADIUS, RADIUS)
            painter.fillPath(corners, theme.current().table)

    def _sharpen(self) -> None:
        self._last = None
        self.update()

    def _grow(self, share: float) -> None:
        self._grown = share
        self.update()

    def _add_zoom_buttons(self) -> None:
        corner = row(None, spacing=4, on=self)
        corner.setContentsMargins(10, 10, 10, 10)
        for icon, name, factor in (
            ("minus", tr("Zoom out"), 1 / ZOOM_STEP),
            ("plus", tr("Zoom in"), ZOOM_STEP),
            ("fit", tr("Show the whole map"), 1 / MOST_ZOOM),
        ):
            button = IconButton(icon, name)
            take_quick_clicks(button)
            button.clicked.connect(lambda _=False, factor=factor: self.zoom(factor))
            corner.addWidget(button, 0, Qt.AlignmentFlag.AlignBottom)
