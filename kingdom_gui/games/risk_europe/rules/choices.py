"""What can be played now: chance's draws, and the moves open to a seat."""

from collections.abc import Iterator
from itertools import permutations, product

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.games.risk_europe.rules import battle, reach, set_up
from kingdom_gui.games.risk_europe.rules import moves as m
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army
from kingdom_gui.games.risk_europe.rules.dice import FACES
from kingdom_gui.games.risk_europe.rules.ruleset import CARDS_A_ROUND
from kingdom_gui.games.risk_europe.rules.state import State, Step


def chance_move(state: State, dice: Dice) -> m.Move:
    """The capital, card or dice that are due."""
    if state.battle:
        wanted = battle.dice_wanted(state, state.battle)
        return m.Roll(*(tuple(dice.choice(FACES) for _ in range(number)) for number in wanted))
    if state.step is Step.CAPITAL:
        return m.Capital(dice.choice(set_up.free_capitals(state)))
    return m.Draw(dice.choice(state.camps[state.seat].cards))


def legal_moves(state: State) -> list[m.Move]:
    """Complete but for dice, purchases and corrections, which are too many to list.

    A march is listed once for each target, with the most that can go.
    """
    cards = state.camps[state.seat].cards
    match state.step:
        case Step.CAPITAL:
            return [m.Capital(name) for name in set_up.free_capitals(state)]
        case Step.SETTLE:
            return list(_placements(state))
        case Step.STACK:
            return [m.Stack(pair) for pair in dict.fromkeys(permutations(cards, CARDS_A_ROUND))]
        case Step.DRAW:
            return [m.Draw(card) for card in dict.fromkeys(cards)]
        case Step.ORDER:
            return [*_orders(state), m.Done()]
        case Step.REROLL:
            return [m.Reroll(again=True), m.Reroll(again=False), m.Delegate()]
        case Step.LOSE:
            return [*_losses(state), m.Delegate()]
    return []


def largest_column(state: State, source: str) -> Army:
    """The most that can leave: all but one unit, which is of the kind that stays first."""
    army = state.army(source, state.seat)
    return army.minus(army.first(1, UNITS))


def _placements(state: State) -> Iterator[m.Move]:
    footmen = state.rules.setup.footmen
    for capital in [state.capital] if state.capital else set_up.free_capitals(state):
        neighbours = set_up.free_neighbours(state, capital)
        if not neighbours:
            yield m.Settle(capital, footmen, None)
        for neighbour, staying in product(neighbours, range(1, footmen)):
            yield m.Settle(capital, staying, neighbour)


def _orders(state: State) -> Iterator[m.Move]:
    camp = state.seat
    allowed = {*state.turn.orders, state.turn.bonus} if state.turn else set()
    if "tax" in allowed:
        yield from map(m.Tax, reach.tax_yields(state, camp))
    if "fortify" in allowed:
        yield from map(m.Fortify, reach.fortify_sites(state, camp))
    for source in state.undisputed(camp):
        army = largest_column(state, source)
        if "assault" in allowed:
            yield from (m.Assault(source, to) for to in reach.assault_targets(state, camp, source))
        if allowed & {"expand", "split"}:
            for target in reach.expand_targets(state, camp, source):
                yield m.Expand(source, (m.Column(target, army),))
        if "maneuver" in allowed:
            for target in reach.maneuver_routes(state, camp, source):
                yield m.Maneuver(source, target, army)


def _losses(state: State) -> Iterator[m.Move]:
    if state.battle:
        army = state.army(state.battle.territory, state.seat)
        due = battle.losses_due(state, state.battle)
        for others in product(*(range(min(due, number) + 1) for number in army[1:])):
            if army.holds(fallen := Army(due - sum(others), *others)):
                yield m.Lose(fallen)
