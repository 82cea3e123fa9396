"""Paints the things on the table: building cards, ships, offers, supply tiles and the die."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from kingdom_gui.core.wording import capitalised, tr, translated
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.ruleset import Building, SupplyTile
from kingdom_gui.games.le_havre.rules.set_up import DUMMY
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui.plan import Piece, Sort
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, pill, rounded_box, saved

# Cardboard looks the same on a light table and on a dark one.
RIM, EDGE = QColor("#FFF8E7"), QColor("#B48E5C")
INK, QUIET_INK = theme.LIGHT.text, theme.LIGHT.quiet
DIE = QColor("#6A42A8")
RADIUS = 10
_LEAST_LINE = 12.0  # holds the smallest type, so that on a low card the picture gives way

_GROUNDS = {
    "craftsman": QColor("#CFE8B0"),
    "industrial": QColor("#C3CCDD"),
    "economic": QColor("#FBE39A"),
    "public": QColor("#A9D7F2"),
    None: QColor("#EAD9C4"),
}
_WATER = QColor("#7CC4EE")
# A word of a building's key, and the picture that it earns instead of its type's.
_PICTURES = {
    "firm": ("building", "construction"),
    "wharf": ("wharf", "dock"),
    "church": ("church",),
    "mound": ("mound",),
    "mine": ("colliery", "mine"),
    "market": ("marketplace", "market", "square"),
    "fishery": ("fishery", "fishpond", "smokehouse"),
    "farm": ("farm", "feedlot", "abattoir"),
    "kiln": ("kiln", "cokery", "smelter"),
}


def building_picture(key: str, card: Building) -> str:
    parts = set(key.split("-"))
    named = (name for name, marks in _PICTURES.items() if parts.intersection(marks))
    return f"le_havre/house-{next(named, card.type or 'plain')}"


def ship_picture(ship: str) -> str:
    name = f"le_havre/ship-{ship}"
    return name if art.exists(name) else "le_havre/ship-iron"


def disc_picture(seat: int) -> str:
    return "le_havre/disc-dummy" if seat == DUMMY else "le_havre/disc-player"


def draw_piece(painter: QPainter, rect: QRectF, state: State, piece: Piece) -> None:
    match piece.sort:
        case Sort.OFFER:
            _draw_offer(painter, rect, state, piece.key)
        case Sort.BUILDING:
            _draw_building(painter, rect, state, piece.key)
        case Sort.SHIP_PILE:
            _draw_ship_pile(painter, rect, state, piece.key)
        case Sort.OWN_SHIP:
            _draw_own_ship(painter, rect, state, piece.place)
        case Sort.UNKNOWN_PILE:
            colours = theme.current()
            rounded_box(painter, rect, RADIUS, colours.well, colours.accent, dashed=True)
            text = tr("Enter the piles…")
            _fitted_text(painter, rect.adjusted(6, 0, -6, 0), text, 13, colours.accent)
        case Sort.DISC:
            art.draw(painter, disc_picture(piece.place), rect)


def draw_tile(painter: QPainter, rect: QRectF, tile: SupplyTile | None) -> None:
    """A round supply tile; None is one that lies face down."""
    side = rect.width()
    rounded_box(painter, rect.translated(0, side * 0.06), side / 2, EDGE)
    rounded_box(painter, rect, side / 2, RIM)
    face = rect.adjusted(3, 3, -3, -3)
    rounded_box(painter, face, face.width() / 2, _GROUNDS[None] if tile else QColor("#2F6F9F"))
    if tile is None:
        return
    token, count = side * 0.47, len(tile.goods)
    for index, good in enumerate(tile.goods):
        along = (index - (count - 1) / 2) / max(1, count - 1)
        centre = rect.center() + QPointF(along * side * 0.4, along * side * 0.14)
        art.draw(painter, f"le_havre/{good}", square(centre, token))
    if tile.interest:
        foot = QPointF(rect.center().x(), rect.bottom() - 2)
        text = tr("Interest")
        pill(painter, foot, text, theme.LIGHT.danger, RIM, min(10, side / 5.6))


def draw_die(painter: QPainter, rect: QRectF, face: int | None) -> None:
    box = square(rect.center(), min(rect.width(), rect.height()))
    art.draw(painter, "le_havre/d10", box)
    text = "?" if face is None else str(face)
    elided_text(painter, box, text, fonts.body(box.height() * 0.33, fonts.BLACK), RIM, CENTRE)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def _draw_offer(painter: QPainter, rect: QRectF, state: State, good: str) -> None:
    count = {str(each): tokens for each, tokens in state.offers.items()}[good]
    rounded_box(painter, rect.translated(0, 2), RADIUS, theme.faded(INK, 0.25))
    rounded_box(painter, rect, RADIUS, RIM if count else theme.mix(RIM, EDGE, 0.4))
    side = min(44.0, rect.width() * 0.4, rect.height() * 0.62)
    heap = min(count, 4)
    with saved(painter):
        painter.setOpacity(painter.opacity() * (1 if count else 0.4))
        for level in range(max(heap, 1)):
            rise = (level - max(heap - 1, 0) / 2) * 5.5
            centre = QPointF(rect.left() + 9 + side / 2 + level % 2 * 3, rect.center().y() - rise)
            art.draw(painter, f"le_havre/{good}", square(centre, side))
    words_room = rect.adjusted(side + 12, 4, -4, -6)
    figure = words_room.adjusted(0, 2, 0, -16)
    elided_text(
        painter,
        figure,
        str(count),
        fonts.title(min(32, figure.height() * 1.1)),
        INK if count else QUIET_INK,
        CENTRE,
    )
    _fitted_text(
        painter, words_room.adjusted(0, words_room.height() - 18, 0, 0), words.good(good), 13, INK
    )
    faces = [face for face, result in state.set_up.rules.dummy.rolls.items() if result == good]
    if faces:
        badge = square(rect.topRight() + QPointF(-5, 4), 16)
        rounded_box(painter, badge, 8, DIE)
        elided_text(painter, badge, str(faces[0]), fonts.body(10, fonts.BLACK), RIM, CENTRE)


def _draw_building(painter: QPainter, rect: QRectF, state: State, key: str) -> None:
    card = state.set_up.buildings[key]
    note = "/".join(words.fees(card)) or tr("free entry")
    if not card.can_enter:
        note = tr("no entry")
    elif not state.set_up.knows_fee(key):
        note = tr("special")
    window = _draw_card(painter, rect, _GROUNDS[card.type], translated(card.name), note)
    art.draw(painter, building_picture(key, card), window.adjusted(0, 2, 0, 1))
    _draw_value(painter, window.topRight() + QPointF(-10, 10), card.value)
    if key in state.harbour.modernised:
        art.draw(painter, "le_havre/clay", square(window.bottomRight() - QPointF(11, 9), 18))
    if card.number is not None:
        corner = QRectF(window.left() + 4, window.top() + 1, 20, 15)
        elided_text(painter, corner, str(card.number), fonts.body(12, fonts.BLACK), INK)


def _draw_own_ship(painter: QPainter, rect: QRectF, state: State, place: int) -> None:
    ship = state.harbour.fleet[place]
    kind = state.set_up.rules.ships[ship.ship]
    name = capitalised(translated(kind.name))
    note = tr("brings {food} food", food=kind.food)
    window = _draw_card(painter, rect, _WATER, name, note if kind.food else "")
    art.draw(painter, ship_picture(ship.ship), window)
    _draw_value(painter, window.topRight() + QPointF(-10, 10), ship.value)


def _draw_ship_pile(painter: QPainter, rect: QRectF, state: State, ship: str) -> None:
    pile = state.harbour.ship_piles[ship]
    hull = rect.adjusted(2, 2, -2, -18)
    with saved(painter):
        painter.setOpacity(painter.opacity() * (1 if pile else 0.25))
        art.draw(painter, ship_picture(ship), hull)
    name = capitalised(words.ship_name(state.set_up.rules, ship))
    name += f" ×{len(pile)}" if len(pile) > 1 else ""
    _fitted_text(painter, rect.adjusted(2, hull.height(), -2, -2), name, 12, RIM)
    if pile:
        _draw_value(painter, hull.topRight() + QPointF(-11, 12), pile[-1])


def _draw_card(painter: QPainter, rect: QRectF, ground: QColor, name: str, note: str) -> QRectF:
    """A slab with its two lines of text; gives the window for its picture."""
    face = rect.adjusted(0, 0, 0, -3)
    rounded_box(painter, rect, RADIUS, EDGE)
    rounded_box(painter, face, RADIUS, RIM)
    line = max(_LEAST_LINE, min(15.0, face.height() * 0.19))
    window = face.adjusted(3, 3, -3, -2 * line - 2)
    rounded_box(painter, window, RADIUS - 3, ground)
    text = QRectF(window.left(), window.bottom() + 1, window.width(), line)
    _fitted_text(painter, text, name, min(13, line - 0.5), INK)
    below = text.translated(0, line - 1)
    _fitted_text(painter, below, note, min(11, line - 2), QUIET_INK, fonts.REGULAR)
    return window


def _draw_value(painter: QPainter, centre: QPointF, value: int) -> None:
    coin = square(centre, 21)
    rounded_box(painter, coin, 10.5, QColor("#FFD23E"), QColor("#B9791A"))
    font = fonts.body(12 if value < 100 else 9, fonts.BLACK)
    elided_text(painter, coin, str(value), font, INK, CENTRE)


def fitted_font(text: str, px: float, room: float, weight: int) -> QFont:
    """A little smaller, if that saves the text from being cut short."""
    width = fonts.width(text, fonts.body(px, weight))
    return fonts.body(max(9, min(px, int(round(px) * room / max(width, 1)))), weight)


def _fitted_text(
    painter: QPainter, rect: QRectF, text: str, px: float, ink: QColor, weight: int = fonts.BOLD
) -> None:
    elided_text(painter, rect, text, fitted_font(text, px, rect.width(), weight), ink, CENTRE)
