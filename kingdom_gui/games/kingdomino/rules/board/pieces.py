"""The kinds of piece, and their signs in text."""

import re
from collections.abc import Iterable, Sequence

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board import court_tile, giant, token
from kingdom_gui.games.kingdomino.rules.board.piece import Piece as Piece
from kingdom_gui.games.kingdomino.rules.board.piece import crowns_with as crowns_with
from kingdom_gui.games.kingdomino.rules.expansions.court import court_tiles, known_tile, tile_name

COLLECTOR = Piece("collector", "*")
PIECES = [COLLECTOR, giant.GIANT, token.TOKEN]
_OBJECTIONS = (court_tile.objection, giant.objection, token.objection)


def objection(terrain: str, printed: int, pieces: Sequence[Piece]) -> str | None:
    """Why a square with so many printed crowns cannot carry these pieces, if it cannot."""
    return next(filter(None, (each(terrain, printed, pieces) for each in _OBJECTIONS)), None)


def on_castle(piece: Piece) -> str:
    """The refusal: no piece goes there."""
    if tile := court_tile.tile_among([piece]):
        return tr("the tile “{tile}” cannot go on the castle", tile=tile_name(tile))
    return {
        COLLECTOR: tr("a tax collector cannot stand on the castle"),
        giant.GIANT: tr("a giant needs a free crown to stand on, and the castle has none"),
    }.get(piece, tr("nothing can lie on the castle"))


def read_signs(text: str) -> tuple[Piece, ...] | None:
    """The pieces written after a square's crowns; None if that is not what the text is.

    Raises ValueError for an unknown tile.
    """
    found: list[Piece] = []
    while text:
        if named := re.match(rf"{court_tile.SIGN}([\w-]+)", text):
            found.append(court_tile.tile_piece(_tile_in(named[1])))
            text = text[len(found[-1].sign) :]
            continue
        piece = next((piece for piece in PIECES if text.startswith(piece.sign)), None)
        if piece is None or found.count(piece) == piece.most:
            return None
        found.append(piece)
        text = text.removeprefix(piece.sign)
    return in_order(found)


def _tile_in(word: str) -> str:
    """Giants may be written after the tile's id too."""
    tiles = (t for t in court_tiles() if re.fullmatch(f"{t}{giant.GIANT.sign}+", word))
    return next(tiles, None) or known_tile(word)


def in_order(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """As in PIECES, and a tile last."""
    return tuple(sorted(pieces, key=lambda p: PIECES.index(p) if p in PIECES else len(PIECES)))


def signs(pieces: Iterable[Piece]) -> str:
    return "".join(piece.sign for piece in in_order(pieces))
