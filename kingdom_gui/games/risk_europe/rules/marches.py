"""An army leaves a territory that it holds, and enters another."""

from itertools import pairwise

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    coins_text,
)
from kingdom_gui.games.risk_europe.rules.moves import (
    Column,
)
from kingdom_gui.games.risk_europe.rules.state import State


def require_secure(state: State, territory: str) -> None:
    if territory in state.disputes:
        raise IllegalMove(
            tr("{place} is disputed until the round’s battles", place=translated(territory))
        )
    if state.holder(territory) != state.seat:
        raise IllegalMove(
            tr(
                "{camp} does not hold {place}",
                camp=state.name(state.seat),
                place=translated(territory),
            )
        )


def leave(state: State, source: str, army: Army) -> State:
    require_secure(state, source)
    there = state.army(source, state.seat)
    if not army:
        raise IllegalMove(tr("at least one unit must move"))
    if not there.holds(army):
        raise IllegalMove(tr("{place} has only {army}", place=translated(source), army=there))
    if army == there:
        raise IllegalMove(tr("at least one unit must stay in {place}", place=translated(source)))
    return state.with_fewer(source, state.seat, army)


def march(state: State, source: str, column: Column, events: list[Event]) -> State:
    camp, army = state.seat, column.army
    state = leave(state, source, army)
    for here, there in pairwise(column.route(source)):
        if there not in state.board.neighbours(here):
            raise IllegalMove(
                tr(
                    "{place} does not border {other}",
                    place=translated(here),
                    other=translated(there),
                )
            )
    if column.via and not state.is_secure(column.via, camp):
        if column.via in state.holders:
            raise IllegalMove(
                tr(
                    "an army cannot pass through {place}: an enemy is there",
                    place=translated(column.via),
                )
            )
        picket = state.rules.automatons.picket(army)
        army = army.minus(picket)
        if not army:
            raise IllegalMove(
                tr(
                    "after crossing {place}, no unit would be left to arrive",
                    place=translated(column.via),
                )
            )
        if picket:
            via = state.board.label(column.via)
            events.append(Event(tr("It leaves {army} in {place}.", army=picket, place=via)))
            state = _enter(state, column.via, picket, events)
    if reason := reach.why_not_enter(state, camp, column.target, army):
        raise IllegalMove(reason)
    return _enter(state, column.target, army, events)


def _enter(state: State, territory: str, army: Army, events: list[Event]) -> State:
    place, name = state.board[territory], state.board.label(territory)
    if enemy := state.holders.get(territory):
        text = tr(
            "{place} is now disputed: {camp} defends it with {army}.",
            place=name,
            camp=state.name(enemy.camp),
            army=enemy.army,
        )
        events.append(told.Disputed(text, territory, enemy.camp))
    elif place.city:
        state = state.with_coins(state.seat, place.tax)
        text = tr("Taking {place} pays {coins}.", place=name, coins=coins_text(place.tax))
        events.append(told.Paid(text, state.seat))
    return state.with_army(territory, state.seat, army)
