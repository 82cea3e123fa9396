"""At the end of a turn, a tile of The Court may be bought."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among, tile_piece
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.expansions.court import CourtRules, court_tiles, tile_name
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.moves import Buy, Take
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.kind import Outcome, StepKind
from kingdom_gui.games.kingdomino.rules.variant.decks import not_in_pile


class Ware(NamedTuple):
    """A tile that is for sale. It costs `price` tokens of different kinds."""

    tile: str
    price: int
    from_pile: bool


def wares(state: State) -> list[Ware]:
    """The face-up tiles and then the pile's, each once, whether or not they can be paid for."""
    court, market = _court(state), state.market
    return [
        *(Ware(tile, court.price, False) for tile in dict.fromkeys(market.face_up)),
        *(Ware(tile, court.pile_price, True) for tile in dict.fromkeys(market.pile)),
    ]


def purse(kingdom: Kingdom) -> dict[str, list[Cell]]:
    """The squares with a token, by their terrain, which is the token's kind."""
    tokens: dict[str, list[Cell]] = {}
    for cell in kingdom.cells_with(TOKEN):
        tokens.setdefault(kingdom.squares[cell].terrain, []).append(cell)
    return tokens


def payments(kingdom: Kingdom, price: int) -> Iterator[tuple[Cell, ...]]:
    for kinds in combinations(purse(kingdom).values(), price):
        yield from product(*kinds)


def sites(kingdom: Kingdom, tile: str) -> list[Cell]:
    """The squares that take the tile, in reading order. One with a token must pay that token."""
    own = court_tiles()[tile].terrain
    cells = (
        cell
        for cell, square in kingdom.squares.items()
        if not square.crowns and own in (None, square.terrain)
        if not tile_among(kingdom.pieces.get(cell, ()))
    )
    return in_reading_order(cells)


def paid(kingdom: Kingdom, pay: Sequence[Cell]) -> Kingdom:
    for cell in pay:
        kingdom = kingdom.without_piece(cell, TOKEN)
    return kingdom


def bought(kingdom: Kingdom, move: Buy) -> Kingdom:
    """With no check."""
    return paid(kingdom, move.pay).with_piece(move.cell, tile_piece(move.tile))


def _why_not_with(kingdom: Kingdom, pay: Sequence[Cell]) -> str | None:
    for x, y in pay:
        if TOKEN not in kingdom.pieces.get((x, y), ()):
            return tr("there is no token on {x},{y}", x=x, y=y)
    if len({kingdom.squares[cell].terrain for cell in pay}) < len(pay):
        return tr("the tokens paid must all be of different kinds")
    return None


def _court(state: State) -> CourtRules:
    return state.rules.court or CourtRules.usual()


def _moves(state: State) -> Iterator[Buy | Take]:
    if not state.new_line and not state.rules.all_readings.buys_in_last_round:
        return
    if not state.set_up.is_followed(state.seat):
        if state.round:
            yield from (Take(ware.tile, ware.from_pile) for ware in wares(state))
        return
    kingdom = state.holding.kingdom
    tokens, kinds = set(kingdom.cells_with(TOKEN)), len(purse(kingdom))
    for tile, price, _ in wares(state):
        if price <= kinds and (cells := sites(kingdom, tile)):
            for pay in payments(kingdom, price):
                yield from (Buy(tile, at, pay) for at in cells if at in pay or at not in tokens)


def _make(state: State, move: Buy | Take) -> Outcome:
    is_followed = state.set_up.is_followed(state.seat)
    if isinstance(move, Take):
        if is_followed:
            raise IllegalMove(
                tr("name the square and the tokens, like 'buy farmer 1,0 pay 0,1 2,2'")
            )
        return _sold(state, move.tile, from_pile=move.from_pile), ()
    court, kingdom = _court(state), state.holding.kingdom
    if len(move.pay) not in (court.price, court.pile_price):
        raise IllegalMove(
            tr_plural(
                "a face-up tile costs {count} token, and one from the pile {more}",
                "a face-up tile costs {count} tokens, and one from the pile {more}",
                court.price,
                more=court.pile_price,
            )
        )
    state = _sold(state, move.tile, from_pile=len(move.pay) == court.pile_price)
    if not is_followed:
        return state, ()
    if fault := _why_not_with(kingdom, move.pay):
        raise IllegalMove(fault)
    kingdom, piece = paid(kingdom, move.pay), tile_piece(move.tile)
    if fault := kingdom.objection_to(move.cell, piece):
        raise IllegalMove(fault)
    return state.with_kingdom(kingdom.with_piece(move.cell, piece)), ()


def _sold(state: State, tile: str, *, from_pile: bool) -> State:
    market = state.market
    if from_pile:
        if tile not in market.pile:
            raise IllegalMove(not_in_pile(tile))
        return replace(state, market=market._replace(pile=without(market.pile, tile)))
    if tile not in market.face_up:
        raise IllegalMove(tr("the tile “{tile}” is not face up", tile=tile_name(tile)))
    return replace(state, market=market._replace(face_up=without(market.face_up, tile)))


def without(tiles: tuple[str, ...], tile: str) -> tuple[str, ...]:
    at = tiles.index(tile)
    return tiles[:at] + tiles[at + 1 :]


def _tell(state: State, move: Buy | Take) -> str:
    facts = {"name": state.seats[state.seat].title, "tile": tile_name(move.tile)}
    if move.from_pile if isinstance(move, Take) else len(move.pay) == _court(state).pile_price:
        return tr("{name} bought the tile “{tile}” from the pile.", **facts)
    return tr("{name} bought the tile “{tile}”.", **facts)


STEP = StepKind(
    Phase.BUY,
    COURT,
    (Buy, Take),
    _moves,
    _make,
    _tell,
    lambda name: tr("{name} must first buy a tile, or pass", name=name),
    lambda name: tr("{name} bought nothing.", name=name),
)
