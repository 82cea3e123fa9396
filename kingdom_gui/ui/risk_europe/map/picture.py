"""The whole map as one picture, in layers that are repainted only when they change."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from kingdom_gui.risk_europe.state import State
from kingdom_gui.ui import theme
from kingdom_gui.ui.drawing import fitted
from kingdom_gui.ui.painting import pill, saved
from kingdom_gui.ui.pixmaps import blank, is_vector, painting_on, ratio_of
from kingdom_gui.ui.risk_europe.heraldry import arms, map_colours
from kingdom_gui.ui.risk_europe.map import ground
from kingdom_gui.ui.risk_europe.map.arrows import draw_arrow
from kingdom_gui.ui.risk_europe.map.camera import Camera
from kingdom_gui.ui.risk_europe.map.chart import Chart
from kingdom_gui.ui.risk_europe.map.marks import Arrow, Marks
from kingdom_gui.ui.risk_europe.map.tokens import Token, token_scale
from kingdom_gui.ui.widgets.panel import RADIUS

_LEAST_WIDTH = 860  # pixels, for the tokens to keep clear of each other


class _Layer:
    """One pixmap, kept for as long as what it shows stays equal."""

    def __init__(self) -> None:
        self._shows: object = None
        self._pixmap = QPixmap()

    def get(self, shows: object, make: Callable[[], QPixmap]) -> QPixmap:
        if shows != self._shows:
            self._shows, self._pixmap = shows, make()
        return self._pixmap


class MapPicture:
    """Set `state`, `marks` and `camera`, then ask for the pixmap."""

    def __init__(self, state: State) -> None:
        self.chart = Chart(state.board)
        self.camera = Camera(self.chart.frame, self.chart.frame.size())
        self.marks = Marks()
        self._state = state
        self._scenery, self._position = _Layer(), _Layer()

    @property
    def state(self) -> State:
        return self._state

    @state.setter
    def state(self, state: State) -> None:
        if state.board is not self.chart.board:
            self.chart = Chart(state.board)
        if self.chart.frame != self.camera.frame:
            self.camera = Camera(self.chart.frame, self.camera.room)
        self._state = state

    def centre(self, territory: str) -> QPointF:
        return self.camera.to_screen(self.chart.centres[territory])

    def token(self, territory: str) -> Token:
        return Token(self._state, territory, self.camera.scale)

    def territory_at(self, pixel: QPointF) -> str | None:
        """A token counts as its territory even where it stands out over the edge."""
        for name in self._state.holders:
            if self.token(name).rect(self.centre(name)).contains(pixel):
                return name
        return self.chart.territory_at(self.camera.to_map(pixel))

    def pixmap(self, ratio: float) -> QPixmap:
        """All but the present order's arrows and the badges, which `draw_notes` adds."""
        state, marks = self._state, self.marks
        view = self.chart, self.camera, ratio, theme.current().is_dark
        pieces = state.holders, state.disputes, state.castles, [camp.name for camp in state.camps]
        lit = marks.targets, marks.present, marks.earlier_arrows
        return self._position.get(
            (view, pieces, lit),
            lambda: self._with_position(self._scenery.get(view, lambda: self._new_scenery(ratio))),
        )

    def draw_notes(self, painter: QPainter, grown: float = 1.0) -> None:
        for arrow in self.marks.arrows:
            self._draw_arrow(painter, arrow, 9, grown)
        room = QRectF(QPointF(), self.camera.room)
        for name, text in self.marks.badges.items():
            box = self.token(name).rect(self.centre(name))
            height = box.top() - 11 if box.top() > room.top() + 24 else box.bottom() + 13
            pill(painter, QPointF(box.center().x(), height), text, px=12, halo=True)

    def _new_scenery(self, ratio: float) -> QPixmap:
        made = blank(self.camera.room.width() * ratio, self.camera.room.height() * ratio)
        made.setDevicePixelRatio(ratio)
        made.fill(map_colours().sea)
        with painting_on(made) as painter:
            painter.setTransform(self.camera.transform)
            ground.draw_scenery(painter, self.chart)
        return made

    def _with_position(self, scenery: QPixmap) -> QPixmap:
        made, state = scenery.copy(), self._state
        with painting_on(made) as painter:
            with saved(painter):
                painter.setTransform(self.camera.transform)
                ground.draw_holdings(painter, self.chart, state)
                ground.draw_marks(painter, self.chart, self.marks)
                ground.draw_lines(painter, self.chart)
            for arrow in self.marks.earlier_arrows:
                self._draw_arrow(painter, arrow, 6)
            for name in sorted(
                state.board, key=lambda n: (n in state.disputes, n in state.holders)
            ):
                self.token(name).draw(painter, self.centre(name))
        return made

    def _draw_arrow(self, painter: QPainter, arrow: Arrow, weight: float, grown: float = 1) -> None:
        stops = [self.centre(name) for name in arrow.route]
        weight *= token_scale(self.camera.scale)
        draw_arrow(painter, stops, arms(self._state, arrow.camp).deep, weight, grown)


def draw_map(painter: QPainter, rect: QRectF, state: State) -> None:
    """The position as large as fits `rect`. A small map is a miniature, not a crowd of tokens."""
    picture = MapPicture(state)
    box = fitted(picture.chart.frame.size(), rect)
    if box.isEmpty():
        return
    room = box.size() * max(1, _LEAST_WIDTH / box.width())
    picture.camera = Camera(picture.chart.frame, room)
    density = 2 if is_vector(painter) else ratio_of(painter)
    pixmap = picture.pixmap(density * box.width() / room.width())
    pixmap.setDevicePixelRatio(1)
    rounded = blank(pixmap.width(), pixmap.height())
    with painting_on(rounded) as inner:
        inner.setPen(Qt.PenStyle.NoPen)
        inner.setBrush(pixmap)
        radius = min(RADIUS, box.width() / 20) * density
        inner.drawRoundedRect(rounded.rect(), radius, radius)
    painter.drawPixmap(box.toRect(), rounded)
