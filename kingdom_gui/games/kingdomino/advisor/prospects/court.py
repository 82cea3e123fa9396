"""What a kingdom's characters and tokens are worth, and what a domino would add to that."""

from collections import Counter

from kingdom_gui.games.kingdomino.advisor.prospects.outlook import Outlook, filled
from kingdom_gui.games.kingdomino.advisor.prospects.sketch import Sketch, mask, ring
from kingdom_gui.games.kingdomino.rules.board.areas import around
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Attempt
from kingdom_gui.games.kingdomino.rules.bonus.characters import character_points
from kingdom_gui.games.kingdomino.rules.expansions.court import CourtTile, court_tiles, resources

_TOKEN_CATCH, _CROWN_CATCH = 0.6, 0.5  # of those to come, the share that can be laid by a character
_ODDS_OF_A_CELL = 0.5
_CHARACTERS_A_TURN, _WARRIORS_A_TURN = 0.2, 0.08


class Court:
    """A token is worth what characters give for it, or what it will buy, whichever is more.

    A character's point counts `weight` times.
    """

    def __init__(self, attempt: Attempt, outlook: Outlook, left: int, weight: int) -> None:
        kingdom, points = attempt.kingdom, character_points(attempt)
        self._outlook, self._left = outlook, left
        self._for_token: Counter[tuple[Cell, str]] = Counter()
        self._for_crown: Counter[Cell] = Counter()
        self._wants: list[tuple[int, float, float]] = []  # cells around, supply, points for each
        self._sites = 0
        for cell in points:
            tile = court_tiles()[tile_among(kingdom.pieces[cell]) or ""]
            self._note(tile, cell, weight * tile.each)
            if tile.counts in ("character", "warrior"):
                bare = (at for at, square in kingdom.squares.items() if not square.crowns)
                self._sites |= ring(cell) & mask(
                    at for at in bare if not tile_among(kingdom.pieces.get(at, ()))
                )
        held = {
            cell: kingdom.squares[cell].terrain
            for cell, pieces in kingdom.pieces.items()
            if TOKEN in pieces
        }
        self.tokens = {cell: self._token(cell, terrain) for cell, terrain in held.items()}
        counted = sum(self._for_token[each] for each in held.items())
        self.worth = weight * sum(points.values()) - counted + sum(self.tokens.values())

    def gain(self, domino: Domino, placement: Placement) -> float:
        return sum(
            self._token(cell, half.terrain)
            if TOKEN in marks
            else half.crowns * self._for_crown.get(cell, 0)
            for half, marks, cell in zip((domino.a, domino.b), domino.marks, placement, strict=True)
        )

    def hopes(self, sketch: Sketch) -> float:
        """For what may yet come to lie around the characters."""
        if not self._wants:
            return 0.0
        room = (sketch.usable if self._left else 0) | self._sites
        return sum(
            points * filled(_ODDS_OF_A_CELL * (cells & room).bit_count(), supply)
            for cells, supply, points in self._wants
        )

    def _token(self, cell: Cell, terrain: str) -> float:
        return max(self._for_token.get((cell, terrain), 0), self._outlook.prices.get(terrain, 0))

    def _note(self, tile: CourtTile, cell: Cell, each: int) -> None:
        outlook, supply, points = self._outlook, 0.0, float(each)
        match tile.counts:
            case "token":
                kinds = [at for at, its in resources().items() if tile.resource in (None, its.id)]
                for other in around(cell):
                    for kind in kinds:
                        self._for_token[other, kind] += each
                supply = _TOKEN_CATCH * self._left * sum(outlook.bare.get(at, 0) for at in kinds)
                points -= sum(outlook.prices.get(kind, 0) for kind in kinds) / len(kinds)
            case "crown":
                self._for_crown.update(dict.fromkeys(around(cell), each))
                supply = _CROWN_CATCH * self._left * outlook.crowned
            case "character":
                supply = _CHARACTERS_A_TURN * outlook.purchases
            case "warrior":
                supply = filled(outlook.warriors, _WARRIORS_A_TURN * outlook.purchases)
        if supply and points > 0:
            self._wants.append((ring(cell), supply, points))
