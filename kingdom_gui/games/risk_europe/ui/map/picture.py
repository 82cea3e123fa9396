"""The whole map as one picture, in layers that are made again only when they change."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms, map_colours
from kingdom_gui.games.risk_europe.ui.map import ground
from kingdom_gui.games.risk_europe.ui.map.arrows import draw_arrow
from kingdom_gui.games.risk_europe.ui.map.camera import Camera
from kingdom_gui.games.risk_europe.ui.map.chart import Chart
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks
from kingdom_gui.games.risk_europe.ui.map.spacing import spaced
from kingdom_gui.games.risk_europe.ui.map.tokens import Token, token_scale
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, pill_rect, saved
from kingdom_gui.ui.look.pixmaps import blank, painting_on

T = TypeVar("T")


class _Layer(Generic[T]):
    """One thing, kept for as long as what it shows stays equal."""

    def __init__(self) -> None:
        self._kept: tuple[object, T] | None = None

    def get(self, shows: object, make: Callable[[], T]) -> T:
        if self._kept is None or shows != self._kept[0]:
            self._kept = shows, make()
        return self._kept[1]


class MapPicture:
    """Set `state`, `marks` and `camera`, then ask for the pixmap."""

    def __init__(self, state: State) -> None:
        self.chart = Chart(state.board)
        self.camera = Camera(self.chart.frame, self.chart.frame.size())
        self.marks = Marks()
        self._state = state
        self._scenery, self._position = _Layer[QPixmap](), _Layer[QPixmap]()
        self._tokens = _Layer[dict[str, Token]]()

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
        """Where its token stands, in pixels."""
        home = self.camera.to_screen(self.chart.centres[territory])
        return home + self.tokens()[territory].shift

    def tokens(self) -> dict[str, Token]:
        """In the order of painting, so that armies lie on top."""
        return self._tokens.get((self.chart, self.camera.scale, self._pieces()), self._new_tokens)

    def box(self, territory: str) -> QRectF:
        return self.tokens()[territory].rect(self.centre(territory))

    def parts(self, territory: str) -> list[QRectF]:
        """What its token covers, in pixels."""
        centre = self.centre(territory)
        return [box.translated(centre) for box in self.tokens()[territory].parts()]

    def territory_at(self, pixel: QPointF) -> str | None:
        """An army counts as its territory even where it stands out over the edge."""
        for name, token in reversed(self.tokens().items()):
            if name in self._state.holders and token.rect(self.centre(name)).contains(pixel):
                return name
        return self.chart.territory_at(self.camera.to_map(pixel))

    def pixmap(self, ratio: float) -> QPixmap:
        """All but the present order's arrows and the badges, which `draw_notes` adds."""
        view = self.chart, self.camera, ratio, theme.current().is_dark
        lit = self.marks.targets, self.marks.present, self.marks.earlier_arrows
        return self._position.get(
            (view, self._pieces(), lit),
            lambda: self._with_position(self._scenery.get(view, lambda: self._new_scenery(ratio))),
        )

    def draw_notes(self, painter: QPainter, grown: float = 1.0) -> None:
        for arrow in self.marks.arrows:
            self._draw_arrow(painter, arrow, 9, grown)
        if not self.marks.badges:
            return
        px = 12 * token_scale(self.camera.scale)
        taken = [box for name in self._state.board for box in self.parts(name)]
        for name, text in self.marks.badges.items():
            spot = self._badge_spot(name, pill_rect(QPointF(), text, px), taken)
            taken.append(pill(painter, spot, text, px=px, halo=True))

    def _badge_spot(self, territory: str, badge: QRectF, taken: list[QRectF]) -> QPointF:
        """Beside the token, where it hides least and cannot be taken for a neighbour's."""
        box, room = self.box(territory), QRectF(QPointF(), self.camera.room)
        across = QPointF((box.width() + badge.width()) / 2 + 3, 0)
        down = QPointF(0, (box.height() + badge.height()) / 2 + 2)
        level = QPointF(box.center().x(), self.parts(territory)[-1].center().y())
        spots = level + across, level - across, box.center() + down, box.center() - down

        def cost(spot: QPointF) -> float:
            placed = badge.translated(spot)
            hidden = sum(_area(placed & other) for other in taken)
            is_astray = not self.chart.regions[territory].contains(self.camera.to_map(spot))
            return hidden - _area(placed & room) + is_astray * _area(badge) / 4

        return min(spots, key=cost)

    def _pieces(self) -> object:
        state = self._state
        return state.holders, state.disputes, state.castles, [camp.name for camp in state.camps]

    def _new_tokens(self) -> dict[str, Token]:
        state, scale, frame = self._state, self.camera.scale, self.chart.frame
        names = sorted(
            state.board, key=lambda name: (name in state.disputes, name in state.holders)
        )
        tokens = {name: Token(state, name, scale) for name in names}
        shifts = spaced(
            {name: self.chart.centres[name] * scale for name in names},
            {name: token.parts() for name, token in tokens.items()},
            QRectF(frame.topLeft() * scale, frame.size() * scale),
        )
        for name, token in tokens.items():
            token.shift = shifts[name]
        return tokens

    def _new_scenery(self, ratio: float) -> QPixmap:
        made = blank(self.camera.room.width(), self.camera.room.height(), ratio)
        made.fill(map_colours().sea)
        with painting_on(made) as painter:
            painter.setTransform(self.camera.transform)
            ground.draw_scenery(painter, self.chart)
        return made

    def _with_position(self, scenery: QPixmap) -> QPixmap:
        made = scenery.copy()
        with painting_on(made) as painter:
            with saved(painter):
                painter.setTransform(self.camera.transform)
                ground.draw_holdings(painter, self.chart, self._state)
                ground.draw_marks(painter, self.chart, self._state, self.marks)
                ground.draw_lines(painter, self.chart)
            for arrow in self.marks.earlier_arrows:
                self._draw_arrow(painter, arrow, 6)
            for name, token in self.tokens().items():
                token.draw(painter, self.centre(name))
        return made

    def _draw_arrow(self, painter: QPainter, arrow: Arrow, weight: float, grown: float = 1) -> None:
        stops = [self.box(name) for name in arrow.route]
        own = arms(self._state, arrow.camp)
        weight *= token_scale(self.camera.scale)
        draw_arrow(
            painter, stops, own.colour if theme.current().is_dark else own.deep, weight, grown
        )


def _area(box: QRectF) -> float:
    return box.width() * box.height()
