"""Cuts the automatic moves into beats that a person can follow, and finds the last one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from kingdom_gui.core.play.timeline import Step, Timeline
from kingdom_gui.games.risk_europe.rules.events import BattleEnded, Ordered, Rolled, why
from kingdom_gui.games.risk_europe.rules.moves import (
    Capital,
    Correction,
    Delegate,
    Draw,
    Move,
    Reroll,
    Stack,
)
from kingdom_gui.games.risk_europe.rules.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import Battle, State
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow

RiskStep = Step[State, Move]
RiskTimeline = Timeline[RiskRecord, State, Move]


def next_beat(timeline: RiskTimeline) -> list[Move]:
    """The replies up to one order, one battle between automatons, or one of a person's rolls."""
    moves = []
    while (move := timeline.reply()) is not None:
        moves.append(move)
        timeline = timeline.then(move)
        if _ends_a_beat(timeline.steps[-1]):
            break
    return moves


def is_half_a_beat(move: Move) -> bool:
    """Whether a person who makes this move expects the program's answer at once."""
    return isinstance(move, Capital | Draw | Delegate) or move == Reroll(again=True)


def is_watched(state: State) -> bool:
    """Whether a person fights the present battle, and wants to see each roll."""
    battle = state.battle
    return battle is not None and any(c not in battle.delegated for c in people_in(state, battle))


def people_in(state: State, battle: Battle) -> list[int]:
    return [camp for camp in (battle.attacker, battle.defender) if not state.camps[camp].automaton]


def ends_a_battle(step: RiskStep) -> bool:
    battle = step.before.battle
    if battle and battle.assault_from:
        return not (step.after.battle and step.after.battle.assault_from)
    return any(isinstance(event, BattleEnded) for event in step.events)


def last_news(steps: Sequence[RiskStep]) -> RiskStep | None:
    """The latest order or battle's end, unless a new round has been set going since."""
    since = takewhile(lambda step: not isinstance(step.move, Stack), reversed(steps))
    news = (Ordered, BattleEnded)
    return next((s for s in since if any(isinstance(e, news) for e in s.events)), None)


def story(news: RiskStep) -> tuple[str, str]:
    """What was done, and for an automaton's order why, as sentences."""
    event = next(event for event in news.events if isinstance(event, Ordered | BattleEnded))
    return event.text, why(event)


def last_roll(steps: Sequence[RiskStep], battle: Battle) -> Rolled | None:
    """The dice that last fell in this battle; after a castle's re-roll, with the attacker's."""
    rolls = (e for s in _of_battle(steps, battle) for e in s.events if isinstance(e, Rolled))
    roll = next(rolls, None)
    if roll and roll.again:
        return replace(roll, attacker_dice=next(rolls).attacker_dice)
    return roll


def arrows_of(step: RiskStep) -> tuple[Arrow, ...]:
    orders = (event for event in step.events if isinstance(event, Ordered))
    return tuple(Arrow(route, order.camp) for order in orders for route in order.arrows)


def places_of(step: RiskStep) -> frozenset[str]:
    """Where the step had its effect."""
    if step.before.battle and not isinstance(step.move, Correction):
        return frozenset([step.before.battle.territory])
    orders = (event for event in step.events if isinstance(event, Ordered))
    return frozenset(name for order in orders for name in order.territories)


def this_rounds_arrows(steps: Sequence[RiskStep], state: State) -> tuple[Arrow, ...]:
    recent = takewhile(lambda step: step.before.round == state.round > 0, reversed(steps))
    return tuple(arrow for step in recent for arrow in arrows_of(step))


def _of_battle(steps: Sequence[RiskStep], battle: Battle) -> list[RiskStep]:
    """Its steps, the latest first."""

    def belongs(step: RiskStep) -> bool:
        fought = step.before.battle
        site = battle.territory, battle.assault_from
        return fought is not None and (fought.territory, fought.assault_from) == site

    return list(takewhile(belongs, reversed(steps)))


def _ends_a_beat(step: RiskStep) -> bool:
    if isinstance(step.move, Capital | Draw):
        return False
    battle = step.after.battle
    goes_on = battle and (step.before.battle or battle.assault_from) and not ends_a_battle(step)
    return not goes_on or is_watched(step.after)
