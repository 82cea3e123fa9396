"""What a page may ask of the window around it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.record import Record
from kingdom_gui.ui.page.commands import Command

if TYPE_CHECKING:
    from kingdom_gui.ui.page.page import Page
    from kingdom_gui.ui.page.session import AnySession


class Shell(Protocol):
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

    def open_session(self, record: Record, path: Path | None = None) -> "AnySession":
        """The game, saving itself from now on; `path` is the file that it came from.

        The window has one session at a time. Raises a Refusal if the record does not replay.
        """

    def show_session(self, session: "AnySession") -> None:
        """Shows the page on which its game is played."""

    def start_game(self, record: Record) -> None:
        """Opens a session for the record and shows it, or says why not."""

    def open_files(self, paths: Sequence[Path]) -> bool:
        """Opens a record, a ruleset, a grid of text or photos; or says why not and gives False."""

    def run(self, command: Command) -> None:
        """As if it had been chosen from the menu."""

    def inform(self, text: str) -> None: ...

    def warn(self, text: str) -> None: ...

    def refuse(self, refusal: Refusal) -> None:
        """Warns that something the user gave cannot be used; `--screenshot` then exits with 1."""

    def warn_once(self, text: str) -> None:
        """For what stays wrong, and would be said again on every visit."""

    def report_unsaved(self, error: OSError) -> None:
        """Says that automatic saving has failed; only the first time."""
