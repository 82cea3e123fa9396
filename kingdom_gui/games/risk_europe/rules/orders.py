"""Judges and carries out the orders that a card allows."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    castles_text,
    coins_text,
    crown_cards_text,
)
from kingdom_gui.games.risk_europe.rules.marches import leave, march, require_secure
from kingdom_gui.games.risk_europe.rules.moves import (
    Assault,
    Expand,
    Fortify,
    Maneuver,
    Spend,
    Tax,
)
from kingdom_gui.games.risk_europe.rules.state import State


def tax(state: State, move: Tax, events: list[Event]) -> State:
    camp, city = state.seat, move.territory
    require_secure(state, city)
    if not state.board[city].city:
        raise IllegalMove(tr("{place} has no city to tax", place=translated(city)))
    coins = reach.tax_yields(state, camp)[city]
    text = tr(
        "{camp} taxes {place} for {coins}.",
        camp=state.name(camp),
        place=state.board.label(city),
        coins=coins_text(coins),
    )
    events.append(told.Ordered(text, camp, (city,)))
    gift = state.board[city].bonus.when_taxed.army
    return _give(state.with_coins(camp, coins), city, gift, city, events)


def spend(state: State, move: Spend, events: list[Event]) -> State:
    camp = state.seat
    _check_stock(state, move)
    _check_sites(state, move)
    price, purse = reach.price(state, camp, move), state.camps[camp]
    if price > purse.coins:
        raise IllegalMove(
            tr(
                "that costs {price}; {camp} has {coins}",
                price=coins_text(price),
                camp=purse.title,
                coins=purse.coins,
            )
        )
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
        raise IllegalMove(
            tr("this card expands into one or two at most")
            if split
            else tr("this card expands into one at most")
        )
    if len(set(targets)) < len(targets):
        raise IllegalMove(tr("a Split Expand goes into two different neighbours"))
    may_cross = split and len(targets) == 1 and state.camps[state.seat].automaton
    if not may_cross and any(column.via for column in move.columns):
        raise IllegalMove(tr("only an automaton’s undivided Split Expand moves two steps"))
    gains: list[Event] = []
    for column in move.columns:
        state = march(state, move.source, column, gains)
    ways = [(column.route(move.source), column.army) for column in move.columns]
    events += [told.marched(state, ways), *gains]
    return state


def maneuver(state: State, move: Maneuver, events: list[Event]) -> State:
    camp = state.seat
    left = leave(state, move.source, move.army)
    if move.target == move.source:
        raise IllegalMove(tr("the army is already in {place}", place=translated(move.target)))
    if not state.army(move.target, camp):
        raise IllegalMove(
            tr(
                "{camp} neither holds nor disputes {place}",
                camp=state.name(camp),
                place=translated(move.target),
            )
        )
    route = reach.maneuver_routes(state, camp, move.source).get(move.target)
    if route is None:
        raise IllegalMove(
            tr(
                "{target} is not within two steps of {source} "
                "through {camp}’s own undisputed territories",
                target=translated(move.target),
                source=translated(move.source),
                camp=state.name(camp),
            )
        )
    events.append(told.marched(state, [(route, move.army)], maneuver=True))
    return left.with_more(move.target, camp, move.army)


def fortify(state: State, move: Fortify, events: list[Event]) -> State:
    camp, territory = state.seat, move.territory
    if state.holder(territory) != camp or not state.rules.fortify.disputed:
        require_secure(state, territory)
    if not state.reserve(camp).footmen:
        raise IllegalMove(tr("{camp} has no footmen left in the supply", camp=state.name(camp)))
    sites = reach.fortify_sites(state, camp)
    if territory not in sites:
        raise IllegalMove(
            tr("{place} has neither a city nor a castle to fortify", place=translated(territory))
        )
    footmen = Army(footmen=sites[territory])
    text = tr(
        "{camp} fortifies {place} with {army}.",
        camp=state.name(camp),
        place=state.board.label(territory),
        army=footmen,
    )
    events.append(told.Ordered(text, camp, (territory,)))
    return state.with_more(territory, camp, footmen)


def check_assault(state: State, move: Assault) -> None:
    require_secure(state, move.source)
    if not state.army(move.source, state.seat).siege:
        raise IllegalMove(tr("there is no siege weapon in {place}", place=translated(move.source)))
    if move.target not in state.board[move.source].land:
        raise IllegalMove(
            tr(
                "{place} has no land border with {other}",
                place=translated(move.source),
                other=translated(move.target),
            )
        )
    if move.target not in reach.assault_targets(state, state.seat, move.source):
        raise IllegalMove(
            tr("{place} is not an undisputed enemy territory", place=translated(move.target))
        )


def _check_stock(state: State, move: Spend) -> None:
    armies = [army for _, army in move.recruits]
    if not (armies or move.castles or move.crown_cards):
        raise IllegalMove(tr("choose something to buy"))
    if move.crown_cards < 0 or not all(army and min(army) >= 0 for army in armies):
        raise IllegalMove(tr("buy at least one of each thing named"))
    wanted, reserve = Army.total(armies), state.reserve(state.seat)
    if not reserve.holds(wanted):
        short = wanted.minus(wanted.capped(reserve))
        raise IllegalMove(
            tr(
                "that is {army} more than {camp}’s supply has left",
                army=short,
                camp=state.name(state.seat),
            )
        )
    if len(move.castles) > state.castles_left:
        raise IllegalMove(
            tr("the supply has {pieces} left", pieces=castles_text(state.castles_left))
        )
    if move.crown_cards > state.crown_cards_left:
        raise IllegalMove(
            tr("the supply has {pieces} left", pieces=crown_cards_text(state.crown_cards_left))
        )


def _check_sites(state: State, move: Spend) -> None:
    for territory in move.castles:
        require_secure(state, territory)
        if territory in state.castles or move.castles.count(territory) > 1:
            raise IllegalMove(tr("{place} already has a castle", place=translated(territory)))
    sites = reach.recruit_sites(state, state.seat, move.castles)
    automaton = state.camps[state.seat].automaton
    for territory, army in move.recruits:
        require_secure(state, territory)
        # The variant lets an automaton put siege weapons anywhere that it holds.
        if territory not in sites and not (automaton and army.siege == army.size):
            raise IllegalMove(
                tr(
                    "new units go to a city or a castle, and {place} has neither",
                    place=translated(territory),
                )
            )


def _give(state: State, territory: str, gift: Army, tile: str, events: list[Event]) -> State:
    """Places a bonus tile's free units, as far as the supply goes."""
    if not gift or not (gift := gift.capped(state.reserve(state.seat))):
        return state
    city, place = state.board.label(tile), state.board.label(territory)
    text = tr("{city}’s bonus tile brings {army} to {place}.", city=city, army=gift, place=place)
    events.append(Event(text))
    return state.with_more(territory, state.seat, gift)
