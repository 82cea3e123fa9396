"""An automaton's Split Expand, Expand and Maneuver."""

from collections.abc import Iterator

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.automaton.priorities import (
    Decision,
    Option,
    Wording,
    at,
    choose,
)
from kingdom_gui.games.risk_europe.rules.moves import Column, Expand, Maneuver, Move
from kingdom_gui.games.risk_europe.rules.state import State

_SPLIT = Wording("city within two steps that it may attack or take")
_EXPAND = Wording("neighbouring city that it may attack or take")
_APPROACH = Wording(
    "step that brings it next to a neutral or enemy city",
    {
        "highest_tax": "it steps next to the richest neutral or enemy city in reach",
        "largest_army": "the largest army",
    },
)
_RELIEVE = Wording(
    "territory of its own under attack that it can reinforce",
    {"largest_army": "the largest reinforcement", "most_enemies": "the {} attacked by most"},
)
_REINFORCE = Wording(
    "army next to an enemy city that it can reinforce",
    {
        "highest_tax": "it reinforces the army next to the richest enemy city",
        "fewest_enemies": "the {} next to the least defended",
        "largest_army": "the largest reinforcement",
    },
)


def split(state: State, dice: Dice) -> Decision | None:
    options = [
        _entering(state, source, column, arriving)
        for source, army in _free_armies(state)
        for column, arriving in _within_two_steps(state, source, army)
        if state.board[column.target].city and _may_enter(state, column.target, arriving)
    ]
    return choose(options, state.rules.automatons.priorities.split, _SPLIT, dice)


def expand(state: State, dice: Dice) -> Decision | None:
    priorities = state.rules.automatons.priorities
    steps = [
        (source, Column(target, army))
        for source, army in _free_armies(state)
        for target in state.board.neighbours(source)
        if _may_enter(state, target, army)
    ]
    cities = [
        _entering(state, source, column, column.army)
        for source, column in steps
        if state.board[column.target].city
    ]
    if cities:
        return choose(cities, priorities.expand, _EXPAND, dice)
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
    decision = choose(approaches, priorities.approach, _APPROACH, dice)
    return decision and decision.because("it can enter no city")


def maneuver(state: State, dice: Dice) -> Decision | None:
    priorities = state.rules.automatons.priorities
    moves = [
        Maneuver(source, target, army)
        for source, army in _free_armies(state)
        for target in reach.maneuver_routes(state, state.seat, source)
        if state.holder(target) == state.seat
    ]
    reliefs = [
        _reinforcing(state, move, move.target, state.disputes[move.target].army.size)
        for move in moves
        if move.target in state.disputes
    ]
    if reliefs:
        return choose(reliefs, priorities.relieve, _RELIEVE, dice)
    fronts = [
        _reinforcing(state, move, city, state.garrison(city))
        for move in moves
        for city in _foreign_cities_beside(state, move.target)
        if city in state.holders
    ]
    return choose(fronts, priorities.reinforce, _REINFORCE, dice)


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
