"""Which task a game puts to the player now."""

from collections.abc import Callable
from functools import partial

from kingdom_gui.games.risk_europe.rules.checklist import last_checklist
from kingdom_gui.games.risk_europe.rules.events import RoundEnded
from kingdom_gui.games.risk_europe.rules.state import Battle, State, Step
from kingdom_gui.games.risk_europe.ui import pacing
from kingdom_gui.games.risk_europe.ui.pacing import RiskTimeline
from kingdom_gui.games.risk_europe.ui.runner import Runner
from kingdom_gui.games.risk_europe.ui.tasks.battle import (
    LossTask,
    OutcomeTask,
    RerollTask,
    RollTask,
)
from kingdom_gui.games.risk_europe.ui.tasks.card_choice import DrawTask, StackTask
from kingdom_gui.games.risk_europe.ui.tasks.order import OrderTask
from kingdom_gui.games.risk_europe.ui.tasks.real_dice import RealDiceTask
from kingdom_gui.games.risk_europe.ui.tasks.set_up import CapitalTask, SettleTask
from kingdom_gui.games.risk_europe.ui.tasks.task import Task
from kingdom_gui.games.risk_europe.ui.tasks.watch import (
    ChecklistTask,
    LastOrderTask,
    OverTask,
    WatchTask,
)

# Makes a task that only has to be read.
Interlude = Callable[[], Task]
_GoOn = Callable[[], object]

_DRAWS = {Step.CAPITAL: CapitalTask, Step.DRAW: DrawTask}


def last_words(timeline: RiskTimeline, go_on: _GoOn, *, stepping: bool) -> list[Interlude]:
    """What the step just made leaves to be read, before a person's own task takes its place."""
    step, state = timeline.steps[-1], timeline.state
    battle = step.before.battle
    if battle and pacing.ends_a_battle(step):
        if timeline.record.at_table or pacing.people_in(step.before, battle):
            roll = pacing.last_roll(timeline.steps, battle)
            return [partial(OutcomeTask, step, battle, roll, go_on)]
    elif battle or not step.automatic:
        return []
    goes_on = timeline.reply() is not None and not pacing.is_watched(state)
    if (
        stepping
        and not (goes_on or state.over)
        and state.step not in _DRAWS
        and pacing.last_news([step])
    ):
        return [partial(LastOrderTask, step, go_on)]
    return []


def checklist(timeline: RiskTimeline, go_on: _GoOn) -> list[Interlude]:
    """Its checklist, if a round has just ended and changed anything."""
    events = timeline.steps[-1].events if timeline.steps else ()
    if any(isinstance(event, RoundEnded) for event in events):
        found = last_checklist(timeline.steps)
        if found and found.changes:
            return [partial(ChecklistTask, timeline.state, found, go_on)]
    return []


def task_for(timeline: RiskTimeline, runner: Runner) -> Task:
    state = timeline.state
    if state.over:
        return OverTask(state)
    is_automatic = timeline.reply() is not None
    if state.battle and (pacing.is_watched(state) or not is_automatic):
        return _battle_task(timeline, state.battle, runner)
    if is_automatic:
        return WatchTask(state, pacing.last_news(timeline.steps), runner)
    if state.step in _DRAWS:
        return _DRAWS[state.step](state)
    return StackTask(state) if state.step is Step.STACK else order_task(state)


def order_task(state: State) -> Task:
    """For an order or a placement, whether a person's or given by hand for an automaton."""
    return OrderTask(state, state.turn) if state.turn else SettleTask(state)


def _battle_task(timeline: RiskTimeline, battle: Battle, runner: Runner) -> Task:
    state, roll = timeline.state, pacing.last_roll(timeline.steps, battle)
    if state.step is Step.LOSE:
        return LossTask(state, battle, roll)
    if state.step is Step.REROLL:
        return RerollTask(state, battle, roll)
    if timeline.record.at_table:
        return RealDiceTask(state, battle)
    return RollTask(state, battle, roll, runner.step)
