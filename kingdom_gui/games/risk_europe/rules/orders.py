"""Judges and carries out the orders that a card allows."""

from dataclasses import replace
from itertools import pairwise

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import counted
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.moves import (
    Assault,
    Column,
    Expand,
    Fortify,
    Maneuver,
    Spend,
    Tax,
)
from kingdom_gui.games.risk_europe.rules.state import State


def tax(state: State, move: Tax, events: list[Event]) -> State:
    camp, city = state.seat, move.territory
    _require_secure(state, city)
    if not state.board[city].city:
        raise IllegalMove(f"{city} has no city to tax")
    coins = reach.tax_yields(state, camp)[city]
    who, where = state.name(camp), state.board.label(city)
    events.append(told.Ordered(f"{who} taxes {where} for {counted(coins, 'coin')}.", camp, (city,)))
    gift = state.board[city].bonus.when_taxed.army
    return _give(state.with_coins(camp, coins), city, gift, city, events)


def spend(state: State, move: Spend, events: list[Event]) -> State:
    camp = state.seat
    _check_stock(state, move)
    _check_sites(state, move)
    price, purse = reach.price(state, camp, move), state.camps[camp]
    if price > purse.coins:
        raise IllegalMove(f"that costs {counted(price, 'coin')}; {purse.name} has {purse.coins}")
    state = state.with_camp(
        camp, coins=purse.coins - price, crown_cards=purse.crown_cards + move.crown_cards
    )
    state = replace(state, castles=state.castles.union(move.castles))
    events.append(told.spent(state, move, price))
    for territory, army in move.recruits:
        state = state.with_more(territory, camp, army)
    for city, tile in state.bonuses(camp).items():
        for territory, army in move.recruits:
            escort = Army.total([tile.with_siege.army] * army.siege)
            state = _give(state, territory, escort, city, events)
    return state


def expand(state: State, move: Expand, split: bool, events: list[Event]) -> State:
    """`split` says whether the card is a Split Expand."""
    targets = [column.target for column in move.columns]
    if not 1 <= len(targets) <= 1 + split:
        raise IllegalMove(f"this card expands into {'one or two' if split else 'one'} at most")
    if len(set(targets)) < len(targets):
        raise IllegalMove("a Split Expand goes into two different neighbours")
    may_cross = split and len(targets) == 1 and state.camps[state.seat].automaton
    if not may_cross and any(column.via for column in move.columns):
        raise IllegalMove("only an automaton's undivided Split Expand moves two steps")
    gains: list[Event] = []
    for column in move.columns:
        state = _march(state, move.source, column, gains)
    ways = [(column.route(move.source), column.army) for column in move.columns]
    events += [told.marched(state, "moves", ways), *gains]
    return state


def maneuver(state: State, move: Maneuver, events: list[Event]) -> State:
    camp = state.seat
    left = _leave(state, move.source, move.army)
    if move.target == move.source:
        raise IllegalMove(f"the army is already in {move.target}")
    if not state.army(move.target, camp):
        raise IllegalMove(f"{state.name(camp)} neither holds nor disputes {move.target}")
    route = reach.maneuver_routes(state, camp, move.source).get(move.target)
    if route is None:
        raise IllegalMove(
            f"{move.target} is not within two steps of {move.source} "
            f"through {state.name(camp)}'s own undisputed territories"
        )
    events.append(told.marched(state, "maneuvers", [(route, move.army)]))
    return left.with_more(move.target, camp, move.army)


def fortify(state: State, move: Fortify, events: list[Event]) -> State:
    camp, territory = state.seat, move.territory
    if state.holder(territory) != camp or not state.rules.fortify.disputed:
        _require_secure(state, territory)
    if not state.reserve(camp).footmen:
        raise IllegalMove(f"{state.name(camp)} has no footmen left in the supply")
    sites = reach.fortify_sites(state, camp)
    if territory not in sites:
        raise IllegalMove(f"{territory} has neither a city nor a castle to fortify")
    footmen = Army(footmen=sites[territory])
    text = f"{state.name(camp)} fortifies {state.board.label(territory)} with {footmen}."
    events.append(told.Ordered(text, camp, (territory,)))
    return state.with_more(territory, camp, footmen)


def check_assault(state: State, move: Assault) -> None:
    _require_secure(state, move.source)
    if not state.army(move.source, state.seat).siege:
        raise IllegalMove(f"there is no siege weapon in {move.source}")
    if move.target not in state.board[move.source].land:
        raise IllegalMove(f"{move.source} has no land border with {move.target}")
    if move.target not in reach.assault_targets(state, state.seat, move.source):
        raise IllegalMove(f"{move.target} is not an undisputed enemy territory")


def _require_secure(state: State, territory: str) -> None:
    if territory in state.disputes:
        raise IllegalMove(f"{territory} is disputed until the round's battles")
    if state.holder(territory) != state.seat:
        raise IllegalMove(f"{state.name(state.seat)} does not hold {territory}")


def _check_stock(state: State, move: Spend) -> None:
    armies = [army for _, army in move.recruits]
    if not (armies or move.castles or move.crown_cards):
        raise IllegalMove("choose something to buy")
    if move.crown_cards < 0 or not all(army and min(army) >= 0 for army in armies):
        raise IllegalMove("buy at least one of each thing named")
    wanted, reserve = Army.total(armies), state.reserve(state.seat)
    if not reserve.holds(wanted):
        short = wanted.minus(wanted.capped(reserve))
        raise IllegalMove(f"that is {short} more than {state.name(state.seat)}'s supply has left")
    if len(move.castles) > state.castles_left:
        raise IllegalMove(f"the supply has {counted(state.castles_left, 'castle')} left")
    if move.crown_cards > state.crown_cards_left:
        raise IllegalMove(f"the supply has {counted(state.crown_cards_left, 'crown card')} left")


def _check_sites(state: State, move: Spend) -> None:
    for territory in move.castles:
        _require_secure(state, territory)
        if territory in state.castles or move.castles.count(territory) > 1:
            raise IllegalMove(f"{territory} already has a castle")
    sites = reach.recruit_sites(state, state.seat, move.castles)
    automaton = state.camps[state.seat].automaton
    for territory, army in move.recruits:
        _require_secure(state, territory)
        # The variant lets an automaton put siege weapons anywhere that it holds.
        if territory not in sites and not (automaton and army.siege == army.size):
            raise IllegalMove(f"new units go to a city or a castle, and {territory} has neither")


def _give(state: State, territory: str, gift: Army, tile: str, events: list[Event]) -> State:
    """Places a bonus tile's free units, as far as the supply goes."""
    if not gift or not (gift := gift.capped(state.reserve(state.seat))):
        return state
    label = state.board.label
    events.append(Event(f"{label(tile)}'s bonus tile brings {gift} to {label(territory)}."))
    return state.with_more(territory, state.seat, gift)


def _leave(state: State, source: str, army: Army) -> State:
    _require_secure(state, source)
    there = state.army(source, state.seat)
    if not army:
        raise IllegalMove("at least one unit must move")
    if not there.holds(army):
        raise IllegalMove(f"{source} has only {there}")
    if army == there:
        raise IllegalMove(f"at least one unit must stay in {source}")
    return state.with_fewer(source, state.seat, army)


def _march(state: State, source: str, column: Column, events: list[Event]) -> State:
    camp, army = state.seat, column.army
    state = _leave(state, source, army)
    for here, there in pairwise(column.route(source)):
        if there not in state.board.neighbours(here):
            raise IllegalMove(f"{here} does not border {there}")
    if column.via and not state.is_secure(column.via, camp):
        if column.via in state.holders:
            raise IllegalMove(f"an army cannot pass through {column.via}: an enemy is there")
        picket = state.rules.automatons.picket(army)
        army = army.minus(picket)
        if not army:
            raise IllegalMove(f"after crossing {column.via}, no unit would be left to arrive")
        if picket:
            events.append(Event(f"It leaves {picket} in {state.board.label(column.via)}."))
            state = _enter(state, column.via, picket, events)
    if reason := reach.why_not_enter(state, camp, column.target, army):
        raise IllegalMove(reason)
    return _enter(state, column.target, army, events)


def _enter(state: State, territory: str, army: Army, events: list[Event]) -> State:
    place = state.board[territory]
    if enemy := state.holders.get(territory):
        defence = f"{state.name(enemy.camp)} defends it with {enemy.army}"
        events.append(Event(f"{state.board.label(territory)} is now disputed: {defence}."))
    elif place.city:
        state = state.with_coins(state.seat, place.tax)
        events.append(Event(f"Taking {place.city} pays {counted(place.tax, 'coin')}."))
    return state.with_army(territory, state.seat, army)
