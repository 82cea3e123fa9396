"""The base of everything that fills the window."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.page.commands import Handlers
from kingdom_gui.ui.page.shell import Shell

# With a panel's own shadow, these make the mock-ups' margins of 20 and gaps of 16.
MARGINS = (14, 12, 14, 8)
GAP = 8


class Page(QWidget):
    #: Emit it when `title`, `commands` or `busy` would answer differently.
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def busy(self) -> bool:
        """Whether the page is still working out what it will show."""
        return False

    def title(self) -> str:
        return ""

    def commands(self) -> Handlers:
        return {}

    def keys(self) -> Sequence[tuple[str, str]]:
        """The page's own keys with their meanings, for the list that `?` shows."""
        return ()

    def interrupt(self) -> None:
        """Called before any command runs and before the page is covered: end a drag here."""

    def resume(self) -> None:
        """Called when the page that covered this one has gone."""

    def leave(self) -> None:
        """Called once, before the page is deleted: stop timers and workers here."""
