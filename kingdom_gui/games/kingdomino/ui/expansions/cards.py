"""Quests, tiles and the like as cards: a picture, a name and a word on what it is worth."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from kingdom_gui.core.wording import tr, tr_as, tr_plural, translated
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_piece
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.bonus.characters import tile_rule
from kingdom_gui.games.kingdomino.rules.expansions.court import court_tiles, resources, tile_name
from kingdom_gui.games.kingdomino.rules.expansions.quests import quest_cards
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.ui.art.faces import piece_picture
from kingdom_gui.games.kingdomino.ui.art.pieces import face_of
from kingdom_gui.games.kingdomino.ui.art.quest_cards import draw_quest
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.look.pixmaps import blank, painting_on

Paint = Callable[[QPainter, QRectF], None]


@dataclass(frozen=True)
class Card:
    """`key` is what it stands for. The short `note` shows where there is no room for the `rule`."""

    key: Hashable
    name: str
    paint: Paint = field(compare=False)
    note: str = ""
    rule: str = ""
    badge: str = ""
    is_open: bool = False
    is_chosen: bool = False
    is_dim: bool = False
    #: Short of room, its picture alone will do.
    is_plain_to_see: bool = False


def quest_card(quest: str, rules: KingdominoRules) -> Card:
    bonus, tiles = BONUSES[quest], rules.tiles
    points = rules.scoring.bonus_points.get(quest, quest_cards()[quest].points)
    paint = partial(draw_quest, quest=quest, points=points, tiles=tiles)
    return Card(quest, bonus.name, paint, rule=bonus.label(points), is_plain_to_see=True)


def tile_card(key: Hashable, tile: str, tiles: Tiles) -> Card:
    paint = partial(draw_tile, tile=tile, tiles=tiles)
    return Card(key, tile_name(tile), paint, _worth(tile), tile_rule(tile))


def giant_card() -> Card:
    return Card("giant", tr("Giant"), draw_giant, tr("hides a crown"), is_open=True)


def pile_card(state: State) -> Card:
    assert state.rules.court is not None
    count, price = len(state.market.pile), state.rules.court.pile_price
    rule = tr_plural(
        "Any tile of the pile costs {count} token.",
        "Any tile of the pile costs {count} tokens of different kinds.",
        price,
    )
    note = tr_plural("{count} tile", "{count} tiles", count)
    return Card("pile", tr("The pile"), _draw_pile, note, rule)


def draw_giant(painter: QPainter, rect: QRectF) -> None:
    art.draw(painter, piece_picture("giant"), rect)


def draw_tile(painter: QPainter, rect: QRectF, tile: str, tiles: Tiles) -> None:
    """A building stands on its terrain, with its crowns."""
    terrain, side = court_tiles()[tile].terrain, int(min(rect.width(), rect.height()))
    if terrain is None or terrain not in tiles.terrains:
        art.draw(painter, piece_picture(tile), rect)
    else:
        face = face_of(Square(terrain), tiles, pieces=[tile_piece(tile)])
        draw_slab(painter, rect.center() - QPointF(side, side) / 2, side, (face,), shadow=False)


def carried_picture(paint: Paint, square: float, ratio: float) -> tuple[QPixmap, QPoint]:
    """For the Carrier, with its grip. Held by its foot, it leaves the square beneath in sight."""
    side = max(44, round(square * 0.8))
    picture = blank(side, side, ratio)
    with painting_on(picture) as painter:
        paint(painter, QRectF(0, 0, side, side))
    return picture, QPoint(side // 8, side * 7 // 8)


def _draw_pile(painter: QPainter, rect: QRectF) -> None:
    side = min(rect.width(), rect.height()) * 0.8
    box = QRectF(0, 0, side, side)
    for step in (1, 0, -1):
        box.moveCenter(rect.center() + QPointF(0.7, 1) * step * side * 0.1)
        rounded_box(painter, box, side * 0.14, theme.LIGHT.accent, theme.LIGHT.panel, side * 0.05)
    inset = side * 0.2
    art.draw(painter, "kingdomino/crown", box.adjusted(inset, inset, -inset, -inset))


def _worth(name: str) -> str:
    tile = court_tiles()[name]
    if tile.terrain:
        return tr_plural("{count} crown", "{count} crowns", tile.crowns)
    if not tile.counts:
        return tr("{points}, warrior", points=tile.points)
    counted = {
        "token": tr("token"),
        "crown": tr("crown"),
        "character": tr_as("short for character", "char."),
        "warrior": tr("warrior"),
    }[tile.counts]
    counted = next(
        (translated(r.name) for r in resources().values() if r.id == tile.resource), counted
    )
    if not tile.points:
        return tr("{each}/{counted}", each=tile.each, counted=counted)
    return tr("{points} + {each}/{counted}", points=tile.points, each=tile.each, counted=counted)
