"""The resource token. Its kind is that of the terrain under it."""

from collections.abc import Sequence

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.board.piece import Piece
from kingdom_gui.games.kingdomino.rules.expansions.court import resources

TOKEN = Piece("token", "+", printed=True)


def brings_token(terrain: str, printed: int) -> bool:
    return not printed and terrain in resources()


def objection(terrain: str, printed: int, pieces: Sequence[Piece]) -> str | None:
    if TOKEN not in pieces or brings_token(terrain, printed):
        return None
    if printed:
        return tr("a resource token lies only on a square with no crown")
    return tr("there is no resource token for {terrain}", terrain=translated(terrain))
