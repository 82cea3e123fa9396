"""The moves that options add, in a few words that tell one from another."""

from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.expansions.court import resources, tile_name
from kingdom_gui.games.kingdomino.rules.moves import Buy, Giant, Move, Pass, Send
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.words import narration


def move_words(state: State, move: Move) -> str:
    """As advice, with no full stop."""
    kingdom = state.holding.kingdom
    match move:
        case Giant(cell):
            return tr("Stand the giant on the {terrain}", terrain=_terrain(kingdom, cell))
        case Send(cell, None) if cell:
            return tr("Send the giant on the {terrain} away", terrain=_terrain(kingdom, cell))
        case Send(cell, int(seat)) if cell:
            return tr(
                "Send the giant on the {terrain} to {name}",
                terrain=_terrain(kingdom, cell),
                name=state.seats[seat].title,
            )
        case Buy():
            tokens = token_names(kingdom, move.pay)
            return tr(
                "Buy the tile “{tile}” for {tokens}", tile=tile_name(move.tile), tokens=tokens
            )
        case Pass():
            return tr("Buy nothing") if state.phase is Phase.BUY else tr("Send no giant away")
    return narration.tell(state, move).removesuffix(".")


def token_names(kingdom: Kingdom, cells: tuple[Cell, ...]) -> str:
    return listed(translated(resources()[kingdom.squares[at].terrain].name) for at in cells)


def _terrain(kingdom: Kingdom, cell: Cell) -> str:
    return narration.terrain_name(kingdom.squares[cell].terrain)
