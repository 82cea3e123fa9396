"""What the large-type view says: the automaton's last order, with its place on the map."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize

from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.map.still import draw_close_up
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep, story
from kingdom_gui.games.risk_europe.ui.tasks.task import Task
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.widgets.large_type_view import Notice


def large_type_notice(usual: Notice, task: Task, news: RiskStep | None, marks: Marks) -> Notice:
    """`usual` has the prompt for its headline, which moves down when there is an order to give."""
    close_up = Drawing(QSize(600, 600), partial(draw_close_up, state=task.state, marks=marks))
    notice = replace(usual, lines=task.notice(), picture=close_up)
    if news and news.automatic:
        what, why = story(news)
        return replace(notice, headline=what, lines=[why, usual.headline, *notice.lines])
    return notice
