"""What the large-type view says of a task."""

from dataclasses import replace

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.ui.map.still import close_ups
from kingdom_gui.games.risk_europe.ui.tasks.briefing import BriefingTask
from kingdom_gui.games.risk_europe.ui.tasks.task import Task
from kingdom_gui.ui.widgets.prompts.large_type_view import Notice
from kingdom_gui.ui.widgets.prompts.steps import Steps


def large_type_prompt(task: Task) -> tuple[str, str]:
    if task.call_to_the_board:
        return task.call_to_the_board, tr("Press Space to enter it on the map.")
    return task.prompt()


def large_type_notice(usual: Notice, task: Task, steps: Steps) -> Notice:
    """A list of choices needs all the room, so it has neither scores nor a picture."""
    state, (lead, rest) = task.state, large_type_prompt(task)
    caption = state.round_title
    if isinstance(task, BriefingTask):
        caption = task.briefing.alarm or caption
    lines = () if task.call_to_the_board else task.notice()
    picture = task.picture()
    if picture is None and not lines:
        picture = close_ups(state, replace(task.marks(None), badges={}))
    scores = () if lines else usual.scores
    return Notice(lead, [*filter(None, [rest]), *lines], caption, scores, picture, steps)
