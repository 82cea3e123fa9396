"""The line chart."""

import pytest
from PySide6.QtCore import QPoint, Qt

from kingdom_gui.ui.widgets.line_chart import Chart, LineChart, Series, round_ticks

CHART = Chart(
    labels=["Mon", "Tue", "Wed"],
    series=[Series("<b>Zoë</b>", [10, 20.25, 30]), Series("No", [5, None, -7])],
    hollow=frozenset({1}),
    level=("Mean 20", 20),
)


@pytest.fixture
def chart(qtbot):
    widget = LineChart("Scores")
    qtbot.addWidget(widget)
    widget.resize(500, 240)
    widget.set_chart(CHART)
    widget.show()
    return widget


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [(12, 87, [0, 20, 40, 60, 80, 100]), (-7, 9, [-10, -5, 0, 5, 10]), (40, 40, [39, 40, 41])],
)
def test_ticks_are_round_and_span_the_values(low, high, ticks):
    assert round_ticks(low, high, 4) == ticks


def test_a_click_chooses_the_nearest_step(qtbot, chart):
    before = chart.grab().toImage()
    with qtbot.waitSignal(chart.chosen) as signal:
        qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(int(chart.x_of(1)) + 30, 90))
    assert signal.args == [1]
    assert chart.accessibleDescription() == "Tue · <b>Zoë</b> 20.2"
    assert chart.grab().toImage() != before


def test_keys_walk_the_steps_and_stop_at_the_ends(qtbot, chart):
    visited = []
    chart.chosen.connect(visited.append)
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_Left):
        qtbot.keyClick(chart, key)
    assert visited == [2, 2, 0, 0]
    with qtbot.waitSignal(chart.activated):
        qtbot.keyClick(chart, Qt.Key.Key_Return)


@pytest.mark.parametrize("sparse", [Chart(), Chart(["One"], [Series("A", [None])])])
def test_a_chart_with_no_values_paints_and_takes_keys(qtbot, chart, sparse):
    chart.set_chart(sparse)
    qtbot.keyClick(chart, Qt.Key.Key_End)
    chart.grab()
    assert chart.current == (0 if sparse.labels else None)
