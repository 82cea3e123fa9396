"""A building or a character of The Court, as a piece."""

from collections.abc import Iterable, Sequence
from functools import cache

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.board.piece import Piece
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.expansions.court import court_tiles, tile_name

SIGN = ":"


@cache
def tile_piece(tile: str) -> Piece:
    return Piece(tile, SIGN + tile, court_tiles()[tile].crowns)


def tile_among(pieces: Iterable[Piece]) -> str | None:
    """The id of the tile among a square's pieces."""
    return next((piece.id for piece in pieces if piece.sign.startswith(SIGN)), None)


def objection(terrain: str, printed: int, pieces: Sequence[Piece]) -> str | None:
    tiles = [piece.id for piece in pieces if piece.sign.startswith(SIGN)]
    if not tiles:
        return None
    name, own = tile_name(tiles[-1]), court_tiles()[tiles[-1]].terrain
    if len(tiles) > 1:
        return tr("the tile “{tile}” cannot go on another tile", tile=name)
    if printed:
        return tr("the tile “{tile}” cannot go on a square with a printed crown", tile=name)
    if own is not None and own != terrain:
        return tr("the tile “{tile}” goes only on {terrain}", tile=name, terrain=translated(own))
    if TOKEN in pieces:
        return tr("the tile “{tile}” cannot go on a square with a token", tile=name)
    return None
