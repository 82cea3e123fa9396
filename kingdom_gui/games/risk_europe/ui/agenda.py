"""Which task a game puts to the player now."""

from kingdom_gui.games.risk_europe.rules.state import Battle, State, Step
from kingdom_gui.games.risk_europe.ui import pacing
from kingdom_gui.games.risk_europe.ui.pacing import RiskTimeline
from kingdom_gui.games.risk_europe.ui.runner import DRAWS_AND_ROLLS, Runner
from kingdom_gui.games.risk_europe.ui.tasks.battle import LossTask, RerollTask, RollTask
from kingdom_gui.games.risk_europe.ui.tasks.card_choice import DrawTask, StackTask
from kingdom_gui.games.risk_europe.ui.tasks.order import OrderTask
from kingdom_gui.games.risk_europe.ui.tasks.real_dice import RealDiceTask
from kingdom_gui.games.risk_europe.ui.tasks.set_up import CapitalTask, SettleTask
from kingdom_gui.games.risk_europe.ui.tasks.task import Task
from kingdom_gui.games.risk_europe.ui.tasks.watch import OverTask, WatchTask


def task_for(timeline: RiskTimeline, runner: Runner) -> Task:
    state = timeline.state
    if state.over:
        return OverTask(state)
    is_automatic = timeline.reply() is not None
    if state.battle and (pacing.is_watched(state) or not is_automatic):
        return _battle_task(timeline, state.battle, runner)
    if is_automatic:
        return WatchTask(state, runner)
    if state.step is Step.CAPITAL:
        return CapitalTask(state, runner)
    if state.step is Step.DRAW:
        return DrawTask(state, runner)
    return StackTask(state) if state.step is Step.STACK else order_task(state)


def order_task(state: State) -> Task:
    """For an order or a placement, whether a person's or given by hand for an automaton."""
    return OrderTask(state, state.turn) if state.turn else SettleTask(state)


def _battle_task(timeline: RiskTimeline, battle: Battle, runner: Runner) -> Task:
    if timeline.state.step is Step.LOSE:
        return LossTask(timeline, battle, runner)
    if timeline.state.step is Step.REROLL:
        return RerollTask(timeline, battle, runner)
    if timeline.record.at_table and not DRAWS_AND_ROLLS.get():
        return RealDiceTask(timeline, battle, runner)
    return RollTask(timeline, battle, runner)
