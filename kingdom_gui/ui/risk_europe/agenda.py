"""Which task a game puts to the player now."""

from collections.abc import Callable

from kingdom_gui.risk_europe.checklist import last_checklist
from kingdom_gui.risk_europe.events import RoundEnded
from kingdom_gui.risk_europe.state import Battle, State, Step
from kingdom_gui.ui.risk_europe import pacing
from kingdom_gui.ui.risk_europe.pacing import RiskTimeline
from kingdom_gui.ui.risk_europe.runner import Runner
from kingdom_gui.ui.risk_europe.tasks.battle import LossTask, OutcomeTask, RerollTask, RollTask
from kingdom_gui.ui.risk_europe.tasks.card_choice import DrawTask, StackTask
from kingdom_gui.ui.risk_europe.tasks.order import OrderTask
from kingdom_gui.ui.risk_europe.tasks.real_dice import RealDiceTask
from kingdom_gui.ui.risk_europe.tasks.set_up import CapitalTask, SettleTask
from kingdom_gui.ui.risk_europe.tasks.task import Task
from kingdom_gui.ui.risk_europe.tasks.watch import ChecklistTask, OverTask, WatchTask

_ENTRIES = {Step.CAPITAL: CapitalTask, Step.DRAW: DrawTask, Step.STACK: StackTask}


def interludes(timeline: RiskTimeline, go_on: Callable[[], object], *, checks: bool) -> list[Task]:
    """What the last step leaves to be read before play goes on; `checks` adds the checklist."""
    if timeline.is_over or not timeline.steps:
        return []
    step = timeline.steps[-1]
    tasks: list[Task] = []
    battle = step.before.battle
    if battle and pacing.ends_a_battle(step) and (checks or pacing.people_in(step.before, battle)):
        tasks.append(OutcomeTask(step, battle, pacing.last_roll(timeline.steps, battle), go_on))
    if checks and any(isinstance(event, RoundEnded) for event in step.events):
        checklist = last_checklist(timeline.steps)
        if checklist and checklist.changes:
            tasks.append(ChecklistTask(timeline.state, checklist, go_on))
    return tasks


def task_for(timeline: RiskTimeline, runner: Runner) -> Task:
    state = timeline.state
    if state.over:
        return OverTask(state)
    is_automatic = timeline.reply() is not None
    if state.battle and (pacing.is_watched(state) or not is_automatic):
        return _battle_task(timeline, state.battle, runner)
    if is_automatic:
        return WatchTask(state, pacing.last_news(timeline.steps), runner)
    return _ENTRIES[state.step](state) if state.step in _ENTRIES else order_task(state)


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
