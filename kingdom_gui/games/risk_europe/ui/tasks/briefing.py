"""The standing card: a briefing's steps with their part of the map, until they are ticked off."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.odds import facing
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.briefings.briefing import Briefing, Line, Topic
from kingdom_gui.games.risk_europe.ui.dice_view import RollView
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.map.still import close_ups
from kingdom_gui.games.risk_europe.ui.odds_bar import BattleOdds
from kingdom_gui.games.risk_europe.ui.pacing import RiskTimeline, arrows_of_round, is_watched
from kingdom_gui.games.risk_europe.ui.runner import Runner
from kingdom_gui.games.risk_europe.ui.tasks import watch
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.prompts.step_list import StepList
from kingdom_gui.ui.widgets.prompts.steps import Steps

_CHECKED_AT_ONCE = 6  # of a checklist's places, marked on the map
_PICTURE_HEIGHTS = 76, 220


class BriefingTask(Task):
    """`tick_off` ticks the steps that are in view, here or in large type."""

    def __init__(
        self,
        timeline: RiskTimeline,
        briefing: Briefing,
        steps: Steps,
        runner: Runner,
        tick_off: Callable[[], object],
    ) -> None:
        state = timeline.state
        super().__init__(replace(state, round=briefing.round, seat=briefing.camp))
        self.briefing, self._steps, self._runner, self._tick_off = briefing, steps, runner, tick_off
        self._timeline = timeline
        self._crops: tuple[Marks, Drawing] | None = None
        self._is_for_a_board = runner.at_table or briefing.topic is Topic.CHECKLIST
        self.fills_panel = self._is_for_a_board and briefing.topic is not Topic.RECAP
        if briefing.alarm:
            self.body.addWidget(Label(briefing.alarm, "danger", wrap=True, px=17))
        self.step_list = StepList(steps)
        if self.fills_panel:
            has_map = briefing.topic in (Topic.TURN, Topic.BATTLE)
            self.body.addWidget(_Sheet(self.step_list, self.picture() if has_map else None), 1)
        else:
            self.body.addWidget(self.step_list)
        if briefing.dice:
            self.body.addWidget(RollView(state, *briefing.dice))
        self._add_odds(state, briefing.threatened)
        for label in [] if self.fills_panel else watch.next_cards(state):
            self.body.addWidget(label)
        self.body.addWidget(watch.pace_switch(runner))

    def prompt(self) -> tuple[str, str]:
        briefing = self.briefing
        lead = briefing.alarm or tr("{heading}.", heading=briefing.heading)
        if briefing.topic is Topic.BATTLE:
            lead = briefing.lines[0].text
        if briefing.topic is Topic.CHECKLIST:
            return lead, tr("Hold it against your board.")
        if briefing.topic is Topic.RECAP and briefing.round:
            return lead, tr("The arrows are its marches.")
        if self._runner.at_table:
            return lead, tr("Do it on your board, then tick it off.")
        if self._runner.is_running:
            return lead, tr("Running on to your turn.")
        return lead, watch.who_is_next(self._timeline.state) if self._steps.are_the_last else ""

    def keys(self) -> Sequence[tuple[str, str]]:
        return [(tr("Space"), tr("tick off"))] if self._is_for_a_board else []

    def marks(self, pointed_at: str | None) -> Marks:
        if self.briefing.topic is Topic.RECAP:
            return Marks(arrows=arrows_of_round(self._timeline.steps, self.briefing.round))
        lines = self._lines()
        return Marks(
            present=frozenset(place for line in lines for place in line.places),
            arrows=tuple(arrow for line in lines for arrow in line.arrows),
        )

    def picture(self) -> Drawing:
        marks = self.marks(None)
        if self._crops is None or self._crops[0] != marks:
            self._crops = (
                marks,
                close_ups(self.state, marks, apart=self.briefing.topic is Topic.TURN),
            )
        return self._crops[1]

    def main_offer(self) -> Offer:
        if self._is_for_a_board:
            is_list = self.briefing.topic is Topic.CHECKLIST
            return Offer(tr("Checked") if is_list else tr("Done"), self._tick_off)
        if not self._automatons_go_on():
            return Offer(tr("Continue"), self._tick_off)
        text = tr("Next battle") if self._timeline.state.battle else tr("Next order")
        return Offer(text, self._tick_off)

    def other_offers(self) -> Sequence[Offer]:
        if self.briefing.topic is Topic.CHECKLIST:
            return [Offer(tr("Skip"), self._steps.tick_all)]
        is_running = self._runner.is_running or self._automatons_go_on()
        return [watch.running_offer(self._runner)] if is_running else []

    def take_back(self) -> None:
        self._runner.pause()

    def _lines(self) -> Sequence[Line]:
        if self.briefing.topic is Topic.CHECKLIST:
            return self.briefing.lines[self._steps.ticked :][:_CHECKED_AT_ONCE]
        return self.briefing.lines

    def _automatons_go_on(self) -> bool:
        timeline = self._timeline
        return not is_watched(timeline.state) and timeline.reply() is not None

    def _add_odds(self, state: State, place: str | None) -> None:
        if place in state.disputes and place:
            attacker, defender = state.disputes[place].camp, state.holders[place].camp
            bar = BattleOdds(state.rules, arms(state, attacker), arms(state, defender))
            bar.show_sides(facing(state, defender, place, Army()))
            self.body.addWidget(bar)


class _Sheet(QWidget):
    """The steps take the height that they need, and the map what is left, if that is any use."""

    def __init__(self, steps: StepList, picture: Drawing | None) -> None:
        super().__init__()
        self._steps, self._has_picture = steps, picture is not None
        self._view = DrawingView(tr("Where it happens"), self)
        self._view.show_drawing(picture)
        steps.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = _PICTURE_HEIGHTS
        tall = min(self.height(), self._steps.heightForWidth(self.width()))
        left = min(most, self.height() - tall - 6)
        self._steps.setGeometry(0, 0, self.width(), tall)
        self._view.setGeometry(0, tall + 6, self.width(), max(0, left))
        self._view.setVisible(self._has_picture and left >= least)
