"""The round, what its end will bring, and what to do on the real table just now."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import turns
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, State, Topic
from kingdom_gui.games.le_havre.rules.table import PLAYER
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.progress import ProgressDashes
from kingdom_gui.ui.widgets.scrolled import scrolled

_TALL, _LARGE_ZOOM = 780, 1.35  # in a tall window the notices grow with the harbour
_PICTURES = {
    Topic.INTEREST: "le_havre/franc",
    Topic.PLAYER: pieces.disc_picture(PLAYER),
    Topic.HARVEST: "le_havre/grain",
    Topic.FEEDING: "le_havre/food",
    Topic.TOWN: "le_havre/house-public",
}


class RoundPanel(Panel):
    """`asking` is a widget for its foot."""

    def __init__(self, asking: QWidget) -> None:
        super().__init__(padding=16)
        self.setMinimumWidth(290)
        self.setMaximumWidth(440)
        self._zoom = 1.0
        self._shown: list[tuple[State, Notice]] = []
        self._round = Label(role="title")
        self._of = Label(role="quiet", px=15)
        self._track = ProgressDashes()
        self._card = Label(role="quiet", wrap=True, px=13)
        notices = QWidget()
        notices.setAccessibleName(tr("On the table"))
        self._notices = column(spacing=8)
        column(self._notices, None, on=notices)
        heading = row(self._round, self._of, None)
        caption = Label(tr("On the table"), "caption")
        column(
            heading, self._track, self._card, 4, caption, (scrolled(notices), 1), asking, on=self
        )

    def show_state(self, state: State, notices: Sequence[Notice]) -> None:
        self._round.setText(tr("Round {number}", number=state.round))
        turn = (
            tr("of {rounds} · final action") if state.is_final else tr("of {rounds} · turn {turn}")
        )
        self._of.setText(turn.format(rounds=state.table.rounds, turn=state.position + 1))
        self._track.set_progress(state.round + state.is_final, state.table.rounds)
        self._card.setText("" if state.is_final else self._round_card(state))
        self._card.setVisible(not state.is_final)
        self._shown = [(state, notice) for notice in notices]
        self._list_notices()

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = _LARGE_ZOOM if self.height() > _TALL else 1.0
        if zoom != self._zoom:
            self._zoom = zoom
            self._list_notices()

    def _list_notices(self) -> None:
        clear(self._notices)
        self._notices.setSpacing(round(8 * self._zoom**2))
        self._card.setFont(fonts.body(13 * self._zoom))
        for state, notice in self._shown:
            self._notices.addWidget(_notice_row(state, notice, self._zoom))

    def _round_card(self, state: State) -> str:
        card = state.table.round_card(state.round)
        brought = 0 if state.table.is_light else turns.ships_food(state)
        food = tr("{food} food ({brought} from ships)") if brought else tr("{food} food")
        parts = [
            tr("harvest") if card.harvest else tr("no harvest"),
            food.format(food=card.food, brought=min(brought, card.food)),
        ]
        if card.town_builds is not None:
            is_special = card.town_builds == "special"
            parts.append(tr("a special building") if is_special else tr("the town builds"))
        parts.append(f"{state.table.rules.ships[card.ship].name}\u00a0({card.value})")
        return tr("At its end: {parts}.", parts=", ".join(parts))


def draw_notice(painter: QPainter, rect: QRectF, state: State, notice: Notice) -> None:
    """The picture that goes with a notice."""
    box = pieces.square(rect.center(), min(rect.width(), rect.height()))
    if notice.topic is Topic.DUMMY:
        pieces.draw_die(painter, box, state.face)
    elif notice.topic is Topic.SUPPLY:
        is_known = state.position < len(state.tiles)
        tile = state.table.rules.supply_tiles[state.tiles[state.position]] if is_known else None
        plain = tile and tile.model_copy(update={"interest": False})
        inset = box.width() * 0.05
        pieces.draw_tile(painter, box.adjusted(inset, 0, -inset, -2 * inset), plain)
    elif picture := _subject_picture(state, notice) or _PICTURES.get(notice.topic):
        inset = box.width() * (0 if "house" in picture or "ship" in picture else 0.12)
        art.draw(painter, picture, box.adjusted(inset, inset, -inset, -inset))
    else:
        art.draw_icon(painter, "info", pieces.square(box.center(), 20), theme.current().quiet)


def _subject_picture(state: State, notice: Notice) -> str | None:
    match notice.subject:
        case (Kind.OFFER, good):
            return f"le_havre/{good}"
        case (Kind.BUILDING, key):
            return pieces.building_picture(key, state.table.buildings[key])
        case (Kind.SHIP, ship):
            return pieces.ship_picture(ship)
    return None


def _notice_row(state: State, notice: Notice, zoom: float) -> QWidget:
    is_dummys = notice.topic is Topic.DUMMY
    picture = DrawingView(notice.text)
    picture.setFixedSize(QSize(46, 50 if is_dummys else 36) * zoom)
    picture.show_drawing(Drawing(QSize(), partial(draw_notice, state=state, notice=notice)))
    px = round((16 if is_dummys else 14) * zoom)
    words = column(Label(notice.text, "strong", wrap=True, px=px), spacing=1)
    if notice.why:
        words.addWidget(Label(notice.why, "quiet", wrap=True, px=round(13 * zoom)))
    line = QWidget()
    row(picture, (words, 1), on=line).setAlignment(picture, Qt.AlignmentFlag.AlignTop)
    return line
