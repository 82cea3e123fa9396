"""The briefings of a game, of which the first that is not ticked off lies on top."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from kingdom_gui.games.risk_europe.ui.briefings.briefing import Briefing
from kingdom_gui.games.risk_europe.ui.briefings.writer import Writer
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep, RiskTimeline
from kingdom_gui.ui.widgets.prompts.steps import Instruction, Steps


class Pile(QObject):
    #: The player ticked a step, or took a tick back.
    ticked = Signal()

    def __init__(self, game_id: str | None, parent: QObject) -> None:
        super().__init__(parent)
        self.steps = Steps(game_id, self, by_heading=True)
        self.steps.changed.connect(self.ticked)
        self._writer: Writer | None = None
        self._followed: RiskTimeline | None = None
        self._owners: list[Briefing] = []

    @property
    def top(self) -> Briefing | None:
        return self._owners[self.steps.done] if self.steps.to_do else None

    def follow(self, timeline: RiskTimeline) -> None:
        if not (self._writer and self._followed and timeline.goes_on_from(self._followed)):
            opening = timeline.steps[0].before if timeline.steps else timeline.state
            self._writer = Writer(opening, at_table=timeline.record.at_table)
        self._followed = timeline
        self._writer.read(timeline)
        lines = [(each, line) for each in self._writer.briefings for line in each.lines]
        self._owners = [briefing for briefing, _ in lines]
        with QSignalBlocker(self):
            self.steps.follow([Instruction(li.text, of.heading, li.detail) for of, li in lines])

    def orders_to_overrule(self, timeline: RiskTimeline) -> list[RiskStep]:
        """The automaton's in the top briefing, as long as nothing has been entered since."""
        top, steps = self.top, timeline.steps
        if not top or not top.orders or top.orders[-1] is not steps[-1]:
            return []
        latest = list(takewhile(lambda step: step.automatic, reversed(steps)))
        return [order for order in top.orders if any(order is step for step in latest)]

    def skip_while(self, is_skipped: Callable[[Briefing], bool]) -> None:
        """Ticks briefings off on the player's behalf."""
        with QSignalBlocker(self):
            while (top := self.top) and is_skipped(top):
                self.steps.tick_all()
