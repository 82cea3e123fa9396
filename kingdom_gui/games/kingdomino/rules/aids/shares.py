"""What each character would bring if the game ended now."""

from typing import NamedTuple

from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.characters import character_points
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.scoring import attempt
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


class Share(NamedTuple):
    id: str
    name: str
    points: int
    cell: Cell


def character_shares(kingdom: Kingdom, rules: KingdominoRules) -> list[Share]:
    """Of any kingdom, in reading order. They add up to its bonus `the-court`."""
    points = character_points(attempt(kingdom, rules))
    tiles = {at: tile_among(kingdom.pieces[at]) or "" for at in in_reading_order(points)}
    return [Share(t, tile_name(t), points[at], at) for at, t in tiles.items()]
