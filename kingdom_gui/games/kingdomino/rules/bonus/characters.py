"""The characters of The Court, who score for what is around them."""

from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules.board.areas import around
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt, Bonus
from kingdom_gui.games.kingdomino.rules.expansions.court import (
    CourtTile,
    court_tiles,
    resources,
    tile_name,
)
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT, EXPANSIONS


def character_points(attempt: Attempt) -> dict[Cell, int]:
    """What each character scores, by the cell that it stands on."""
    kingdom, points = attempt.kingdom, {}
    for cell, pieces in kingdom.pieces.items():
        if (name := tile_among(pieces)) and (tile := court_tiles()[name]).is_character:
            found = sum(_counted(tile, at, attempt) for at in around(cell) if at in kingdom.squares)
            points[cell] = tile.points + tile.each * found
    return points


def _counted(tile: CourtTile, cell: Cell, attempt: Attempt) -> int:
    kingdom = attempt.kingdom
    pieces = kingdom.pieces.get(cell, ())
    match tile.counts:
        case "token" if TOKEN in pieces:
            return tile.resource in (None, resources()[kingdom.squares[cell].terrain].id)
        case "crown":
            hidden = pieces.count(GIANT) if attempt.readings.king_counts_hidden else 0
            return kingdom.crowns_at(cell) + hidden
        case "character" if other := tile_among(pieces):
            return court_tiles()[other].is_character
        case "warrior" if other := tile_among(pieces):
            return court_tiles()[other].warrior
    return 0


def tile_rule(name: str) -> str:
    """What a building or a character is worth, as a sentence."""
    tile = court_tiles()[name]
    facts = {"tile": tile_name(name), "points": tile.points, "each": tile.each}
    if tile.terrain:
        return tr_plural(
            "{tile}: {count} crown on {terrain}.",
            "{tile}: {count} crowns on {terrain}.",
            tile.crowns,
            tile=tile_name(name),
            terrain=translated(tile.terrain),
        )
    match tile.counts:
        case "token" if tile.resource:
            kind = next(each.name for each in resources().values() if each.id == tile.resource)
            return tr(
                "{tile}: {points}, and {each} for each {resource} token around.",
                resource=translated(kind),
                **facts,
            )
        case "token":
            return tr("{tile}: {points}, and {each} for each token around.", **facts)
        case "crown":
            return tr("{tile}: {each} for each crown around.", **facts)
        case "character":
            return tr("{tile}: {points}, and {each} for each character around.", **facts)
        case "warrior":
            return tr("{tile}: {points}, and {each} for each warrior around.", **facts)
    return tr("{tile}: {points}, and is a warrior.", **facts)


BONUS = Bonus(
    COURT,
    EXPANSIONS[COURT],
    lambda _: tr("Each character scores for itself and for what is on the 8 squares around it"),
    lambda attempt: sum(character_points(attempt).values()),
    points=1,
    repeats=True,
    by_pieces=True,
)
