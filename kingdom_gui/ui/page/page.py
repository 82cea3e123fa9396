"""The base of everything that fills the window, and the window as a page sees it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.saver import Saver
from kingdom_gui.ui.page.session import AnySession

# With a panel's own shadow, these make the mock-ups' margins of 20 and gaps of 16.
MARGINS = (14, 12, 14, 8)
GAP = 8


class Shell(Protocol):
    """What a page may ask of the window around it."""

    @property
    def saver(self) -> Saver:
        """All automatic saving goes through it."""

    @property
    def has_page(self) -> bool:
        """False only while the window opens its first."""

    @property
    def page(self) -> "Page":
        """The page on show."""

    def show_page(self, page: "Page") -> None:
        """Shows the page in place of all others."""

    def push_page(self, page: "Page") -> None:
        """Shows the page over the present one, which `go_back` returns to."""

    def go_back(self) -> None:
        """To the page beneath, or else the start page."""

    def go_home(self) -> None: ...

    def open_session(self, record: Record, path: Path | None = None) -> AnySession:
        """The game, saving itself from now on; `path` is the file that it came from.

        The window has one session at a time. Raises a Refusal if the record does not replay.
        """

    def show_session(self, session: AnySession) -> None:
        """Shows the page on which its game is played."""

    def start_game(self, record: Record) -> None:
        """Opens a session for the record and shows it, or says why not."""

    def open_files(self, paths: Sequence[Path]) -> bool:
        """Opens a record, a ruleset, a grid of text or photos; or says why not and gives False."""

    def open_data(self, data: QMimeData) -> None:
        """Opens what was dropped or pasted, or says why not."""

    def game(self, game_id: str) -> AnyGame: ...

    def drawing(self, timeline: AnyTimeline) -> Drawing:
        """A picture of where the game stands."""

    def can_review(self, timeline: AnyTimeline) -> bool: ...

    def review(self, timeline: AnyTimeline) -> None: ...

    def step_through(self, timeline: AnyTimeline) -> None: ...

    def run(self, command: Command) -> None:
        """As if it had been chosen from the menu."""

    def inform(self, text: str) -> None: ...

    def celebrate(self, text: str, picture: str) -> None: ...

    def warn(self, text: str) -> None: ...

    def refuse(self, refusal: Refusal) -> None:
        """Warns that something the user gave cannot be used; `--screenshot` then exits with 1."""

    def warn_once(self, text: str) -> None:
        """For what stays wrong, and would be said again on every visit."""


class Page(QWidget):
    #: Emit it when `title`, `commands` or `busy` would answer differently.
    changed = Signal()
    #: For a page that is only visited, unlike a game or an editor.
    escape_goes_back = False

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

    def follow_settings(self) -> None:
        """Called when a setting has changed."""

    def follow_history(self) -> None:
        """Called when a game in the history has been given its medal."""

    def leave(self) -> None:
        """Called once, before the page is deleted: stop timers and workers here."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.escape_goes_back and event.key() == Qt.Key.Key_Escape:
            self.shell.go_back()
        else:
            super().keyPressEvent(event)
