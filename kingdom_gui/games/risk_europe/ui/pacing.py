"""Cuts the automatic moves into beats that a person can follow, and finds the last one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from kingdom_gui.core.play.timeline import Step, Timeline
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.events import BattleEnded, Lost, Ordered, Rolled
from kingdom_gui.games.risk_europe.rules.moves import (
    Correction,
    Delegate,
    Move,
    Reroll,
    Stack,
)
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import Battle, State
from kingdom_gui.games.risk_europe.rules.state import Step as Awaited
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks

RiskStep = Step[State, Move]
RiskTimeline = Timeline[RiskRecord, State, Move]


def next_beat(timeline: RiskTimeline) -> list[Move]:
    """The replies up to one turn, one battle between automatons, or one of a person's rolls."""
    moves = []
    while (move := timeline.reply()) is not None:
        moves.append(move)
        timeline = timeline.then(move)
        if is_watched(timeline.state) or not goes_on(timeline.steps[-1]):
            break
    return moves


def goes_on(step: RiskStep) -> bool:
    """Whether the turn or the battle to which the step belongs is still unfinished."""
    before, after = step.before, step.after
    if before.battle and not before.battle.assault_from:
        return not ends_a_battle(step)
    is_same = (before.round, before.to_play) == (after.round, after.to_play)
    return is_same and (after.turn is not None or after.step in (Awaited.DRAW, Awaited.SETTLE))


def is_half_a_beat(move: Move) -> bool:
    """Whether a person who makes this move expects the program's answer at once."""
    return isinstance(move, Delegate) or move == Reroll(again=True)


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


def arrows_of_round(steps: Sequence[RiskStep], number: int) -> tuple[Arrow, ...]:
    of_round = (step for step in steps if step.before.round == number > 0)
    return tuple(arrow for step in of_round for arrow in arrows_of(step))


def with_the_past(
    marks: Marks,
    state: State,
    steps: Sequence[RiskStep],
    recalled: RiskStep | None,
    *,
    is_told: bool,
) -> Marks:
    """With the round's arrows, and the latest order where the marks leave room for it."""
    if told := recalled or (None if marks.present or is_told else last_news(steps)):
        present = marks.present if marks.targets and not recalled else places_of(told)
        arrows = arrows_of(told) if recalled else marks.arrows or arrows_of(told)
        marks = replace(marks, present=present, arrows=arrows)
    # A round's arrows stay while the cards for the next are chosen.
    earlier = arrows_of_round(steps, state.round - (state.step is Awaited.STACK and not is_told))
    return replace(marks, earlier_arrows=tuple(a for a in earlier if a not in marks.arrows))


def losses(steps: Sequence[RiskStep], battle: Battle) -> dict[int, Army]:
    """All that each side has lost in the battle with which the steps end, the attacker first."""
    lost = [e for step in _of_battle(steps, battle) for e in step.events if isinstance(e, Lost)]
    sides = (battle.attacker, battle.defender)
    totals = {camp: Army.total(e.army for e in lost if e.camp == camp) for camp in sides}
    return {camp: army for camp, army in totals.items() if army}


def _of_battle(steps: Sequence[RiskStep], battle: Battle) -> list[RiskStep]:
    """Its steps, the latest first."""

    def belongs(step: RiskStep) -> bool:
        fought = step.before.battle
        site = battle.territory, battle.assault_from
        return fought is not None and (fought.territory, fought.assault_from) == site

    return list(takewhile(belongs, reversed(steps)))
