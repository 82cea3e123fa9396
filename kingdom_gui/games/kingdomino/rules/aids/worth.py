"""What a giant or a tile would gain or lose on each square, and how best to pay for a tile.

Points are those of the kingdom as it stands, with its quests and characters.
"""

from collections.abc import Iterator

from kingdom_gui.games.kingdomino.rules.board.areas import around
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.expansions.court import court_tiles, resources
from kingdom_gui.games.kingdomino.rules.moves import Buy, Giant, Move, Pass, Send
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps import buy
from kingdom_gui.games.kingdomino.rules.steps.giant import free_crowns
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


def worth(kingdom: Kingdom, rules: KingdominoRules) -> int:
    """For comparing two kingdoms that have the same discards."""
    return final_score(kingdom, rules, 0).total


def giant_changes(kingdom: Kingdom, rules: KingdominoRules) -> dict[Cell, int]:
    """For each square that can take a giant. Mostly a loss, but a quest can make it a gain."""
    now = worth(kingdom, rules)
    return {at: worth(kingdom.with_piece(at, GIANT), rules) - now for at in free_crowns(kingdom)}


def send_changes(kingdom: Kingdom, rules: KingdominoRules) -> dict[Cell, int]:
    """For each square with a giant, if one leaves."""
    now, giants = worth(kingdom, rules), kingdom.cells_with(GIANT)
    return {at: worth(kingdom.without_piece(at, GIANT), rules) - now for at in giants}


def sensible_payment(
    kingdom: Kingdom, tile: str, cell: Cell, price: int
) -> tuple[Cell, ...] | None:
    """Any token on the tile's own square, and then those that are missed least.

    Among equals it takes from the most plentiful kind. None if there is no way to pay.
    """
    purse = buy.purse(kingdom)
    pay = [cell] if TOKEN in kingdom.pieces.get(cell, ()) else []
    if len(purse) < price:
        return None
    missed = _token_worths(kingdom, tile, cell)
    taken = {kingdom.squares[at].terrain for at in pay}
    cheapest = sorted(
        min((missed.get(at, 0), -len(cells), at) for at in cells)
        for kind, cells in purse.items()
        if kind not in taken
    )
    return (*pay, *(at for *_, at in cheapest[: price - len(pay)]))


def _token_worths(kingdom: Kingdom, bought: str, cell: Cell) -> dict[Cell, int]:
    """What the characters, the new one too, get from each token."""
    tiles = {at: tile_among(pieces) for at, pieces in kingdom.pieces.items()} | {cell: bought}
    worths: dict[Cell, int] = {}
    for stands, name in tiles.items():
        if name and (tile := court_tiles()[name]).counts == "token":
            for at in around(stands):
                if TOKEN in kingdom.pieces.get(at, ()):
                    kind = resources()[kingdom.squares[at].terrain].id
                    worths[at] = worths.get(at, 0) + tile.each * (tile.resource in (None, kind))
    return worths


def purchases(
    kingdom: Kingdom, rules: KingdominoRules, tile: str, price: int
) -> dict[Cell, tuple[Buy, int]]:
    """For each square that can take the tile, the move with a sensible payment, and its points."""
    now, found = worth(kingdom, rules), {}
    for cell in buy.sites(kingdom, tile):
        if pay := sensible_payment(kingdom, tile, cell, price):
            move = Buy(tile, cell, pay)
            found[cell] = move, worth(buy.bought(kingdom, move), rules) - now
    return found


def step_changes(state: State) -> dict[Move, int]:
    """The moves of a giant's, footprints' or buying step, with the points for the seat to move.

    Of all the ways to pay for a tile on a square, it has only the sensible one.
    """
    passing: dict[Move, int] = {Pass(): 0} if STEPS[state.phase].tell_pass else {}
    return passing | (dict(_changes(state)) if state.set_up.is_followed(state.seat) else {})


def _changes(state: State) -> Iterator[tuple[Move, int]]:
    kingdom, rules = state.holding.kingdom, state.rules
    if state.phase is Phase.BUY:
        for tile, price, _ in buy.wares(state):
            if price <= len(buy.purse(kingdom)):
                yield from purchases(kingdom, rules, tile, price).values()
        return
    changes = (giant_changes if state.phase is Phase.GIANT else send_changes)(kingdom, rules)
    for move in STEPS[state.phase].moves(state):
        if isinstance(move, Giant | Send) and move.cell is not None:
            yield move, changes[move.cell]
