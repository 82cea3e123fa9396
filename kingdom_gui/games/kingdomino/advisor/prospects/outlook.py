"""What a seat can expect of the rest of the game, from what is on the table and not yet seen."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from kingdom_gui.games.kingdomino.rules.board.areas import around
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.expansions.court import court_tiles, resources
from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol
from kingdom_gui.games.kingdomino.rules.state import Phase, State

# A tile's points, for each square of the frame's side, to a buyer who can wait for the right one.
_TILE = 1.55
_TILE_A_TURN = 3.0  # and at most so many points for each turn left to wait
_ALONE = 0.85  # of that, where no rival clears away the tiles that the seat does not want
_SHARE_OF_TILES = 1.5  # a seat's chances to buy, as a multiple of its even share of the tiles
_GLUT = 1.0  # how fast a kind of token loses worth with its share of the purse
_GIANT = 2.5  # points


@dataclass(frozen=True)
class Outlook:
    """The rates are for one domino to come. With none given, only what has been earned counts."""

    squares: Mapping[str, float] = field(default_factory=dict)  # by terrain
    bare: Mapping[str, float] = field(default_factory=dict)  # those with no crown
    crowned: float = 0.0
    purchases: int = 0  # turns that may still end in one
    warriors: int = 0  # unsold
    prices: Mapping[str, float] = field(default_factory=dict)  # what a token will buy, in points
    each_domino: float = 0.0  # the tokens that it brings, less its giant
    bargains: float = 0.0  # what purchases will gain beyond their tokens' prices

    @classmethod
    def of(cls, state: State) -> "Outlook":
        """For the seat to move."""
        pool = _pool(state)
        halves = [half for domino in pool for half in (domino.a, domino.b)]
        squares = _rates(Counter(half.terrain for half in halves), len(pool))
        bare = _rates(Counter(half.terrain for half in halves if not half.crowns), len(pool))
        giants = sum(domino.symbol is Symbol.GIANT for domino in pool) / len(pool)
        purchases = purchases_left(state)
        prices, bargains = _prices(state, bare, purchases)
        unsold = (*state.market.face_up, *state.market.pile)
        return cls(
            squares,
            bare,
            sum(squares.values()) - sum(bare.values()),
            purchases,
            sum(court_tiles()[tile].warrior for tile in unsold),
            prices,
            sum(price * bare.get(kind, 0) for kind, price in prices.items()) - _GIANT * giants,
            bargains,
        )


def dominoes_left(state: State) -> int:
    return state.set_up.dominoes_left(state.seat, state.holding.kingdom, state.holding.discards)


def purchases_left(state: State) -> int:
    """The turns of the seat to move that may end in a purchase, not counting one it is making."""
    if not state.rules.court:
        return 0
    is_own_turn = (Phase.BUY, state.seat) in state.steps[1:]
    turns = dominoes_left(state) + (is_own_turn and state.phase is not Phase.PLACE)
    if not state.rules.all_readings.buys_in_last_round:
        turns -= state.set_up.seating.kings
    return max(turns, 0)


def filled(room: float, supply: float) -> float:
    """How much of the room a random supply can be expected to fill: never more than either."""
    return room * (1 - math.exp(-supply / room)) if room > 0 else 0.0


def _pool(state: State) -> list[Domino]:
    box = state.rules.tiles.box
    on_offer = [slot.domino for slot in state.new_line if slot.king is None]
    return [*on_offer, *(box[number] for number in sorted(state.unseen))] or list(box.values())


def _rates(counts: Counter[str], dominoes: int) -> dict[str, float]:
    return {terrain: count / dominoes for terrain, count in counts.items()}


def _prices(
    state: State, bare: Mapping[str, float], purchases: int
) -> tuple[dict[str, float], float]:
    """A token is worth less the more there are for each chance to buy, and of its own kind.

    The last purchase is searched for, so it needs no guess.
    """
    court, left = state.rules.court, dominoes_left(state)
    unsold = len(state.market.face_up) + len(state.market.pile)
    is_last = purchases == 1 and left == (state.phase is Phase.PLACE)
    if not court or not purchases or not unsold or is_last:
        return {}, 0.0
    held = _spare_tokens(state.holding.kingdom)
    tokens = {kind: held[kind] + left * bare.get(kind, 0) for kind in resources()}
    total = max(sum(tokens.values()), 1)
    chances = min(purchases, _SHARE_OF_TILES * unsold / len(state.seats))
    tile = filled(_TILE * state.frame.size, _TILE_A_TURN * purchases)
    tile *= _ALONE if len(state.seats) == 1 else 1
    price = tile * math.exp(-total / court.price / chances) / court.price
    prices = {
        kind: price * (1 + _GLUT * (1 / len(tokens) - count / total))
        for kind, count in tokens.items()
    }
    spent = sum(prices[kind] * count for kind, count in tokens.items())
    return prices, tile * filled(chances, sum(tokens.values()) / court.price) - spent


def _spare_tokens(kingdom: Kingdom) -> Counter[str]:
    """How many of each kind no character counts."""
    kept = {
        cell
        for stands, pieces in kingdom.pieces.items()
        if (name := tile_among(pieces)) and (tile := court_tiles()[name]).counts == "token"
        for cell in around(stands)
        if TOKEN in kingdom.pieces.get(cell, ())
        if tile.resource in (None, resources()[kingdom.squares[cell].terrain].id)
    }
    return Counter(
        kingdom.squares[at].terrain for at in kingdom.cells_with(TOKEN) if at not in kept
    )


def tokens_on(domino: Domino) -> int:
    return sum(TOKEN in marks for marks in domino.marks)
