"""The giant, which hides one crown."""

from collections.abc import Sequence

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.piece import Piece

GIANT = Piece("giant", "g", crowns=-1, most=99)


def objection(_terrain: str, printed: int, pieces: Sequence[Piece]) -> str | None:
    if GIANT in pieces and printed + sum(piece.crowns for piece in pieces) < 0:
        return tr("a giant needs a free crown to stand on, and that square has none")
    return None
