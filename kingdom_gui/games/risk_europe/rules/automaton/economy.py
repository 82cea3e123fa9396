"""An automaton's Tax or Spend, and where it puts what it buys."""

from collections import defaultdict
from itertools import cycle

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.automaton import reasons, shopping
from kingdom_gui.games.risk_europe.rules.automaton.priorities import (
    Decision,
    Option,
    Ranking,
    at,
    choose,
    in_order,
    rank,
)
from kingdom_gui.games.risk_europe.rules.moves import Move, Spend, Tax
from kingdom_gui.games.risk_europe.rules.state import State


def can_afford_a_row(state: State) -> bool:
    return state.camps[state.seat].coins >= min(state.rules.automatons.purchases)


def tax(state: State, dice: Dice) -> Decision | None:
    options: list[Option[Move]] = [
        at(
            state,
            city,
            Tax(city),
            units=state.garrison(city),
            coins=coins,
            tax_bonus=bool(state.board[city].bonus.when_taxed.army),
        )
        for city, coins in reach.tax_yields(state, state.seat).items()
    ]
    return choose(options, state.rules.automatons.priorities.tax, reasons.TAX, dice)


def spend(state: State, dice: Dice) -> Decision | None:
    basket = shopping.fill_basket(state)
    if basket.is_empty:
        return None
    why = [basket.reason]
    castles: list[str] = []
    for _ in range(basket.castles):
        sites = _castle_site(state, castles)
        castles.append(dice.choice(sites.best))
        why.append(tr("The castle goes to {place}", place=sites.reason))
    recruits = _dealt_round(state, basket.army._replace(siege=0), dice)
    if len(recruits) > 1:
        why.append(tr("Units go round its cities one at a time"))
    if basket.army.siege:
        sites = _siege_site(state)
        site = dice.choice(sites.best)
        recruits.append((site, Army(siege=basket.army.siege)))
        why.append(tr("The siege weapon goes to {place}", place=sites.reason))
    move = Spend(tuple(recruits), tuple(castles), basket.crown_cards)
    return Decision(move, ". ".join(dict.fromkeys(why)))


def _sites(state: State, territories: list[str]) -> list[Option[str]]:
    return [at(state, name, name, units=state.garrison(name)) for name in territories]


def _castle_site(state: State, taken: list[str]) -> Ranking[str]:
    free = [name for name in shopping.castle_sites(state) if name not in taken]
    cities = [name for name in free if state.board[name].city]
    wording = reasons.CASTLE if cities else reasons.SPARE_CASTLE
    return rank(_sites(state, cities or free), state.rules.automatons.priorities.castle, wording)


def _dealt_round(state: State, army: Army, dice: Dice) -> list[tuple[str, Army]]:
    rules = state.rules.automatons
    cities = in_order(_sites(state, shopping.recruit_sites(state)), rules.priorities.recruits, dice)
    units = [unit for unit in rules.recruits_first for _ in range(army.number(unit))]
    dealt: dict[str, Army] = defaultdict(Army)
    for unit, city in zip(units, cycle(cities)):
        dealt[city] = dealt[city].plus(Army.of(unit, 1))
    return list(dealt.items())


def _siege_site(state: State) -> Ranking[str]:
    own, priorities = state.undisputed(state.seat), state.rules.automatons.priorities
    options = []
    for castle in sorted(state.castles):
        if state.holder(castle) not in (None, state.seat):
            steps, enemies = state.board.distances(castle), state.garrison(castle)
            options += [
                at(
                    state,
                    castle,
                    name,
                    units=state.garrison(name),
                    enemies=enemies,
                    distance=steps[name],
                )
                for name in own
                if name in steps
            ]
    if options:
        return rank(options, priorities.siege_weapon, reasons.SIEGE_WEAPON)
    sites = _sites(state, shopping.recruit_sites(state) or own)
    return rank(sites, priorities.recruits, reasons.RECRUITS)
