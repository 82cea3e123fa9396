"""What an automaton buys: the purchase table and its substitutes."""

from dataclasses import dataclass, field

from kingdom_gui.core.wording import listed, tr, tr_plural
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    coins_text,
)
from kingdom_gui.games.risk_europe.rules.automaton_rules import Purchase
from kingdom_gui.games.risk_europe.rules.state import State


@dataclass
class Basket:
    """A purchase as it is put together, row by row."""

    coins: int  # still in the purse
    army: Army = field(default_factory=Army)
    castles: int = 0
    crown_cards: int = 0
    rows: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.army or self.castles or self.crown_cards)

    @property
    def reason(self) -> str:
        rows = [tr("{number}-coin", number=coins) for coins in dict.fromkeys(self.rows)]
        table = tr_plural(
            "the {rows} row of its table",
            "the {rows} rows of its table",
            len(rows),
            rows=listed(rows),
        )
        return "; ".join([table, *dict.fromkeys(self.notes)])


def recruit_sites(state: State) -> list[str]:
    """Its undisputed cities; with none, its castles."""
    own = state.undisputed(state.seat)
    sites = [name for name in own if state.board[name].city]
    if state.rules.automatons.readings.supply_line:
        sites += dict.fromkeys(reach.supplied_by_tile(state, state.seat))
    return sites or [name for name in own if name in state.castles]


def castle_sites(state: State) -> list[str]:
    anywhere = state.rules.automatons.readings.spare_castle == "outside-cities"
    sites = reach.castle_sites(state, state.seat)
    return [name for name in sites if anywhere or state.board[name].city]


def fill_basket(state: State) -> Basket:
    rules, coins = state.rules.automatons, state.camps[state.seat].coins
    basket = _basket_for(state, coins)
    if basket.is_empty and rules.readings.empty_row == "lower-row":
        for row in sorted((row for row in rules.purchases if row < coins), reverse=True):
            if not (lower := _basket_for(state, row)).is_empty:
                lower.notes.insert(0, tr("nothing in a higher row can be had or placed"))
                return lower
    return basket


def _basket_for(state: State, budget: int) -> Basket:
    rules, basket = state.rules.automatons, Basket(budget)
    while budget >= min(rules.purchases):
        coins = max(row for row in rules.purchases if row <= budget)
        basket.rows.append(coins)
        _buy_row(state, basket, coins, rules.purchases[coins])
        if coins < max(rules.purchases) or not rules.readings.buys_on:
            break
        budget -= coins
    return basket


def _buy_row(state: State, basket: Basket, coins: int, row: Purchase) -> None:
    units, wanted = state.rules.units, row.army
    if not state.rules.automatons.readings.keeps_change:
        change = coins - units.price(wanted) - row.castles * state.rules.castles.cost
        wanted = wanted.plus(Army(footmen=change // units.footmen.cost))
    for _ in range(row.castles):
        if basket.castles < state.castles_left:
            _buy_castle(state, basket)
        else:
            _buy_crown_card(state, basket)
            wanted = wanted.plus(state.rules.automatons.with_crown_card.army)
    _buy_units(state, basket, wanted)


def _buy_castle(state: State, basket: Basket) -> None:
    price = reach.castle_price(state, state.seat)
    if basket.castles >= len(castle_sites(state)):
        basket.notes.append(tr("with no city to take a castle, it keeps that money"))
    elif price <= basket.coins:
        basket.castles += 1
        basket.coins -= price
        if saved := state.rules.castles.cost - price:
            basket.notes.append(
                tr("its bonus tile takes {coins} off the castle", coins=coins_text(saved))
            )


def _buy_crown_card(state: State, basket: Basket) -> None:
    price = state.rules.crown_cards.cost
    if basket.crown_cards < state.crown_cards_left and price <= basket.coins:
        basket.crown_cards += 1
        basket.coins -= price
        basket.notes.append(tr("with no castle left, a crown card takes its place"))
    else:
        basket.notes.append(tr("with no castle or crown card to be had, it keeps that money"))


def _buy_units(state: State, basket: Basket, wanted: Army) -> None:
    reserve = state.reserve(state.seat).minus(basket.army)
    if not recruit_sites(state):
        placeable = Army(siege=wanted.siege if state.undisputed(state.seat) else 0)
        if placeable != wanted:
            basket.notes.append(tr("with no undisputed city for new units, it keeps their price"))
        wanted = placeable
    swapped = _swapped(wanted, reserve, state.rules.automatons.footmen_per_archer)
    if swapped.archers > wanted.archers:
        basket.notes.append(tr("short of figures, it swaps footmen for archers"))
    elif swapped != wanted:
        basket.notes.append(tr("short of figures, it swaps archers for footmen"))
    bought = swapped.capped(reserve)
    if bought != swapped:
        basket.notes.append(
            tr("short of figures, it keeps the price of {army}", army=swapped.minus(bought))
        )
    # Under a user's prices, a substitute may cost more than what it replaces.
    while state.rules.units.price(bought) > basket.coins:
        bought = bought.minus(bought.first(1, state.rules.automatons.readings.loses_first))
    basket.army = basket.army.plus(bought)
    basket.coins -= state.rules.units.price(bought)


def _swapped(wanted: Army, reserve: Army, rate: int) -> Army:
    footmen, archers = wanted.footmen, wanted.archers
    while footmen > reserve.footmen and footmen >= rate and archers < reserve.archers:
        footmen, archers = footmen - rate, archers + 1
    while archers > reserve.archers and footmen + rate <= reserve.footmen:
        footmen, archers = footmen + rate, archers - 1
    return wanted._replace(footmen=footmen, archers=archers)
