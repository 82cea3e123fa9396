"""Setting the program right where it and the real table have drifted apart."""

from collections.abc import Iterable
from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import listed
from kingdom_gui.games.le_havre.rules import moves, words
from kingdom_gui.games.le_havre.rules.harbour import Harbour, Owner
from kingdom_gui.games.le_havre.rules.ruleset import MAX_COUNT, unknown
from kingdom_gui.games.le_havre.rules.state import Notice, Outcome, State, Topic
from kingdom_gui.games.le_havre.rules.table import DUMMY

_PLACES = {
    Owner.TOWN: "the town’s",
    Owner.PLAYER: "yours",
    Owner.DUMMY: "the dummy’s",
    Owner.PROPOSAL: "a proposal",
    Owner.BOX: "in the box",
}


def correct(state: State, move: moves.Correction) -> Outcome:
    state, what = _corrected(state, move)
    return state, [Notice(f"Corrected: {what}.", Topic.NOTE)]


def _corrected(state: State, move: moves.Correction) -> tuple[State, str]:
    match move:
        case moves.SetOffer(good, count):
            if count > MAX_COUNT:
                raise IllegalMove(f"an offer can be set to {MAX_COUNT} at most")
            offers = {**state.offers, good: count}
            return replace(state, offers=offers), f"{words.tokens(count, good)} on offer"
        case moves.SetOwner(building, owner):
            return _set_owner(state, building, owner)
        case moves.SetDisc(seat, building):
            return _set_disc(state, seat, building)
        case moves.SetShips(ship, values):
            _check_ships(state, [ship])
            harbour = state.harbour.with_ship_pile(ship, values)
            return _with(state, harbour), f"the {state.table.rules.ships[ship].name} pile"
        case moves.SetFleet(fleet):
            _check_ships(state, (each.ship for each in fleet))
            return _with(state, replace(state.harbour, fleet=fleet)), "your ships"
        case moves.SetPiles(piles):
            return replace(state, piles=state.table.sorted_piles(piles)), "the proposal piles"
        case moves.SetSupply(tiles):
            return _set_supply(state, tiles), "the order of the supply tiles"
        case moves.SetTurn(round_number, turn):
            return _set_turn(state, round_number, turn)


def _set_owner(state: State, building: str, owner: Owner) -> tuple[State, str]:
    table = state.table
    card = table.check_building(building)
    if owner is Owner.PROPOSAL and card.number not in table.length.proposals:
        raise IllegalMove(f"the {card.name} is not a proposal in this game")
    what = f"the {table.name(building)} is {_PLACES[owner]}"
    harbour = state.harbour.handed(building, owner)
    if building in harbour.built:
        harbour = replace(harbour, discs=state.harbour.discs)
    return _with(state, harbour), what


def _set_disc(state: State, seat: int, building: str | None) -> tuple[State, str]:
    where = "at home"
    if building is not None:
        state.check_open(building)
        where = f"in the {state.table.name(building)}"
    whose = "the dummy’s" if seat == DUMMY else "your"
    return _with(state, state.harbour.with_disc(seat, building)), f"{whose} disc is {where}"


def _set_supply(state: State, tiles: tuple[int, ...]) -> State:
    """Only once all are face up, so that it cannot clash with those that the record turns up."""
    every = sorted(state.table.rules.supply_tiles)
    if state.unseen_tiles:
        raise IllegalMove("until every supply tile is face up, mend a wrong one with undo")
    if sorted(tiles) != every:
        raise IllegalMove(f"give each of the supply tiles {listed(every)} once")
    return replace(state, tiles=tiles)


def _set_turn(state: State, round_number: int, turn: int) -> tuple[State, str]:
    table = state.table
    if not (1 <= round_number <= table.rounds and 1 <= turn <= table.turns_per_round):
        raise IllegalMove(f"this game has {table.rounds} rounds of {table.turns_per_round} turns")
    index = (round_number - 1) * table.turns_per_round + turn - 1
    moved = replace(state, turn=index, open_turn=None, face=None, awaits_choice=False, sheet={})
    return moved, f"it is turn {turn} of round {round_number}"


def _check_ships(state: State, kinds: Iterable[str]) -> None:
    for kind in kinds:
        if kind not in state.table.rules.ships:
            raise IllegalMove(unknown("ship", kind, state.table.rules.ships))


def _with(state: State, harbour: Harbour) -> State:
    """A corrected harbour is the truth, so a round that has just ended stays ended."""
    turn = state.open_turn and replace(state.open_turn, before_round_end=None)
    return replace(state, harbour=harbour, open_turn=turn)
