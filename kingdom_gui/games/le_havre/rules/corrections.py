"""Setting the program right where it and the real table have drifted apart."""

from collections.abc import Iterable
from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import listed, tr
from kingdom_gui.games.le_havre.rules import moves, nouns, words
from kingdom_gui.games.le_havre.rules.harbour import Harbour, Owner
from kingdom_gui.games.le_havre.rules.ruleset import MAX_COUNT
from kingdom_gui.games.le_havre.rules.state import Notice, Outcome, State, Topic


def correct(state: State, move: moves.Correction) -> Outcome:
    state, text = _corrected(state, move)
    return replace(state, is_corrected=True), [Notice(text, Topic.NOTE)]


def _corrected(state: State, move: moves.Correction) -> tuple[State, str]:
    match move:
        case moves.SetOffer(good, count):
            if count > MAX_COUNT:
                raise IllegalMove(tr("an offer can be set to {limit} at most", limit=MAX_COUNT))
            offers = {**state.offers, good: count}
            text = tr("Corrected: {goods} on offer.", goods=words.tokens(count, good))
            return replace(state, offers=offers), text
        case moves.SetOwner(building, owner):
            return _set_owner(state, building, owner)
        case moves.SetDisc(seat, building):
            return _set_disc(state, seat, building)
        case moves.SetShips(ship, values):
            _check_ships(state, [ship])
            harbour = state.harbour.with_ship_pile(ship, values)
            name = words.ship_name(state.set_up.rules, ship)
            return _with(state, harbour), tr("Corrected: the {ship} pile.", ship=name)
        case moves.SetFleet(fleet):
            _check_ships(state, (each.ship for each in fleet))
            return _with(state, replace(state.harbour, fleet=fleet)), tr("Corrected: your ships.")
        case moves.SetPiles(piles):
            dealt = replace(state, piles=state.set_up.sorted_piles(piles))
            return dealt, tr("Corrected: the proposal piles.")
        case moves.SetSupply(tiles):
            return _set_supply(state, tiles), tr("Corrected: the order of the supply tiles.")
        case moves.SetTurn(round_number, turn):
            return _set_turn(state, round_number, turn)


def _set_owner(state: State, building: str, owner: Owner) -> tuple[State, str]:
    set_up = state.set_up
    card, name = set_up.check_building(building), set_up.name(building)
    if owner is Owner.PROPOSAL and card.number not in set_up.length.proposals:
        raise IllegalMove(tr("the {building} is not a proposal in this game", building=name))
    texts = {
        Owner.TOWN: tr("Corrected: the {building} is the town’s.", building=name),
        Owner.PLAYER: tr("Corrected: the {building} is yours.", building=name),
        Owner.DUMMY: tr("Corrected: the {building} is the dummy’s.", building=name),
        Owner.PROPOSAL: tr("Corrected: the {building} is a proposal.", building=name),
        Owner.BOX: tr("Corrected: the {building} is in the box.", building=name),
    }
    harbour = state.harbour.handed(building, owner)
    if building in harbour.built:
        harbour = replace(harbour, discs=state.harbour.discs)
    return _with(state, harbour), texts[owner]


def _set_disc(state: State, seat: int, building: str | None) -> tuple[State, str]:
    texts = tr("Corrected: the dummy’s disc is at home."), tr("Corrected: your disc is at home.")
    if building is not None:
        state.check_open(building)
        name = state.set_up.name(building)
        texts = (
            tr("Corrected: the dummy’s disc is in the {building}.", building=name),
            tr("Corrected: your disc is in the {building}.", building=name),
        )
    return _with(state, state.harbour.with_disc(seat, building)), texts[seat]


def _set_supply(state: State, tiles: tuple[int, ...]) -> State:
    """Only once all are face up, so that it cannot clash with those that the record turns up."""
    every = sorted(state.set_up.rules.supply_tiles)
    if state.unseen_tiles:
        raise IllegalMove(tr("until every supply tile is face up, take back a wrong one with undo"))
    if sorted(tiles) != every:
        raise IllegalMove(tr("give each of the supply tiles {tiles} once", tiles=listed(every)))
    return replace(state, tiles=tiles)


def _set_turn(state: State, round_number: int, turn: int) -> tuple[State, str]:
    set_up = state.set_up
    if not (1 <= round_number <= set_up.rounds and 1 <= turn <= set_up.turns_per_round):
        raise IllegalMove(
            tr(
                "this game has {rounds} rounds of {turns} turns",
                rounds=set_up.rounds,
                turns=set_up.turns_per_round,
            )
        )
    index = (round_number - 1) * set_up.turns_per_round + turn - 1
    moved = replace(state, turn=index, open_turn=None, face=None, awaits_choice=False, sheet={})
    return moved, tr(
        "Corrected: it is turn {turn} of round {round}.", turn=turn, round=round_number
    )


def _check_ships(state: State, kinds: Iterable[str]) -> None:
    for kind in kinds:
        if kind not in state.set_up.rules.ships:
            raise IllegalMove(nouns.SHIP.unknown(kind, state.set_up.rules.ships))


def _with(state: State, harbour: Harbour) -> State:
    """A corrected harbour is the truth, so a round that has just ended stays ended."""
    turn = state.open_turn and replace(state.open_turn, before_round_end=None)
    return replace(state, harbour=harbour, open_turn=turn)
