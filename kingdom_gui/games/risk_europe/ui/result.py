"""For the result: where the crowns came from, and how the game went round by round."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules.events import RoundEnded
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.pacing import RiskTimeline
from kingdom_gui.ui.play.end_screen import BreakdownRow
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.line_chart import Chart, LineChart, Series
from kingdom_gui.ui.widgets.panel import Panel


def breakdown(state: State) -> list[BreakdownRow]:
    camps = range(len(state.camps))
    cities = [len(state.cities(camp)) for camp in camps]
    cards = [camp.crown_cards for camp in state.camps]
    return [
        (tr("Cities"), cities),
        (tr("Bonus tiles"), [state.crowns(c) - cities[c] - cards[c] for c in camps]),
        (tr("Crown cards"), cards),
    ]


def course_charts(timeline: RiskTimeline) -> QWidget:
    opening = timeline.steps[0].before
    ends = {opening.round - 1: opening} if opening.round else {}
    for step in timeline.steps:
        ends |= {e.round: step.after for e in step.events if isinstance(e, RoundEnded)}
    figures: dict[str, Callable[[State, int], int]] = {
        tr("Crowns by round"): State.crowns,
        tr("Territories by round"): lambda state, camp: len(state.held(camp)),
    }
    charts = Panel(padding=12)
    charts.setFixedHeight(230)
    both = row(on=charts, spacing=16)
    for title, figure in figures.items():
        series = [
            Series(
                camp.title,
                [figure(state, seat) for state in ends.values()],
                arms(opening, seat).colour.name(),
            )
            for seat, camp in enumerate(opening.camps)
        ]
        chart = LineChart(title)
        chart.set_chart(Chart([str(number) for number in ends], series))
        both.addLayout(column(Label(title, "caption"), chart, spacing=0), 1)
    return charts
