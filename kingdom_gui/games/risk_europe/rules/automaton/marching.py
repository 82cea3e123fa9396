"""An automaton's Split Expand, Expand and Maneuver."""

from collections.abc import Iterator, Sequence

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.automaton import reasons
from kingdom_gui.games.risk_europe.rules.automaton.priorities import (
    Decision,
    Option,
    at,
    choose,
)
from kingdom_gui.games.risk_europe.rules.moves import Column, Expand, Maneuver, Move
from kingdom_gui.games.risk_europe.rules.state import State

_ADVANCE = ("largest_army", "nearest", "highest_tax")


def split(state: State, dice: Dice) -> Decision | None:
    options = [
        _entering(state, source, column, arriving)
        for source, army in _free_armies(state)
        for column, arriving in _within_two_steps(state, source, army)
        if state.board[column.target].city and _may_enter(state, column.target, arriving)
    ]
    return choose(options, state.rules.automatons.priorities.split, reasons.SPLIT, dice)


def expand(state: State, dice: Dice) -> Decision | None:
    priorities = state.rules.automatons.priorities
    steps = _steps(state)
    cities = [
        _entering(state, source, column, column.army)
        for source, column in steps
        if state.board[column.target].city
    ]
    if cities:
        return choose(cities, priorities.expand, reasons.EXPAND, dice)
    approaches: list[Option[Move]] = [
        at(
            state,
            city,
            Expand(source, (column,)),
            enemies=state.garrison(city),
            army=column.army.size,
        )
        for source, column in steps
        for city in _foreign_cities_beside(state, column.target)
    ]
    decision = choose(approaches, priorities.approach, reasons.APPROACH, dice)
    return decision and decision.because(tr("it can enter no city"))


def maneuver(state: State, dice: Dice) -> Decision | None:
    priorities = state.rules.automatons.priorities
    moves = _maneuvers(state)
    reliefs = [
        _reinforcing(state, move, move.target, state.disputes[move.target].army.size)
        for move in moves
        if move.target in state.disputes
    ]
    if reliefs:
        return choose(reliefs, priorities.relieve, reasons.RELIEVE, dice)
    fronts = [
        _reinforcing(state, move, city, state.garrison(city))
        for move in moves
        for city in _foreign_cities_beside(state, move.target)
        if city in state.holders
    ]
    return choose(fronts, priorities.reinforce, reasons.REINFORCE, dice)


def advance(state: State, orders: Sequence[str], dice: Dice) -> Decision | None:
    """Our reading, where the lists give no move: an army goes nearer to a city not its own."""
    moves: list[tuple[Move, str, str, Army]] = []
    if "maneuver" in orders:
        moves += [(move, move.source, move.target, move.army) for move in _maneuvers(state)]
    if "expand" in orders:
        moves += [(Expand(s, (c,)), s, c.target, c.army) for s, c in _steps(state)]
    cities = {
        name: state.board.distances(name)
        for name, place in state.board.items()
        if moves and place.city and state.holder(name) != state.seat
    }

    def away(territory: str) -> int:
        return min(steps[territory] for steps in cities.values() if territory in steps)

    # An army at one front leaves it only for a neutral city, so that none walks to and fro.
    options = [
        at(state, city, move, army=army.size, distance=steps[target])
        for move, source, target, army in moves
        for city, steps in cities.items()
        if target in steps
        and (steps[target] < away(source) or (steps[target] == 1 and city not in state.holders))
    ]
    return choose(options, _ADVANCE, reasons.ADVANCE, dice)


def _steps(state: State) -> list[tuple[str, Column]]:
    return [
        (source, Column(target, army))
        for source, army in _free_armies(state)
        for target in state.board.neighbours(source)
        if _may_enter(state, target, army)
    ]


def _maneuvers(state: State) -> list[Maneuver]:
    return [
        Maneuver(source, target, army)
        for source, army in _free_armies(state)
        for target in reach.maneuver_routes(state, state.seat, source)
        if state.holder(target) == state.seat
    ]


def _free_armies(state: State) -> Iterator[tuple[str, Army]]:
    """What can leave each territory once one unit, or a city's tax value, stays behind."""
    for source in state.undisputed(state.seat):
        place, army = state.board[source], state.army(source, state.seat)
        staying = max(1, place.tax) if place.city else 1
        if army.size > staying:
            yield source, army.minus(army.first(staying, state.rules.automatons.leaves_behind))


def _within_two_steps(state: State, source: str, army: Army) -> Iterator[tuple[Column, Army]]:
    """Each way to go, with the army that would arrive. It makes no detour to a neighbour."""
    near = state.board.neighbours(source)
    thinned = army.minus(state.rules.automatons.picket(army))
    for via in near:
        yield Column(via, army), army
        is_empty = via not in state.holders
        if is_empty or state.is_secure(via, state.seat):
            for target in state.board.neighbours(via):
                if target not in near:
                    yield Column(target, army, via), thinned if is_empty else army


def _may_enter(state: State, target: str, arriving: Army) -> bool:
    if not arriving or reach.why_not_enter(state, state.seat, target, arriving):
        return False
    defenders = state.garrison(target)
    return not defenders or state.rules.automatons.dares(arriving.size, defenders)


def _foreign_cities_beside(state: State, territory: str) -> list[str]:
    return [
        name
        for name in state.board.neighbours(territory)
        if state.board[name].city and state.holder(name) != state.seat
    ]


def _entering(state: State, source: str, column: Column, arriving: Army) -> Option[Move]:
    move, city = Expand(source, (column,)), column.target
    return at(state, city, move, enemies=state.garrison(city), army=arriving.size)


def _reinforcing(state: State, move: Maneuver, prize: str, enemies: int) -> Option[Move]:
    units = state.garrison(move.target)
    return at(state, prize, move, units=units, enemies=enemies, army=move.army.size)
