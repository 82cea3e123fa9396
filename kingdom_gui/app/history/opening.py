"""The ways into the history's pages. Each imports only the page that it shows."""

from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.ui.page.shell import Shell


def open_history(shell: Shell) -> None:
    from kingdom_gui.app.history.history_page import HistoryPage

    if not (shell.has_page and isinstance(shell.page, HistoryPage)):
        shell.push_page(HistoryPage(shell))


def step_through(shell: Shell, timeline: AnyTimeline) -> None:
    from kingdom_gui.app.history.step_page import StepPage

    shell.push_page(StepPage(shell, timeline))
