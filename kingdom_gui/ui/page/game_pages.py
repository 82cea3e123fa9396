"""What a game gives the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.game import S, Summary
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.progress.achievements import Achievement
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.history_follower import HistoryPanel
from kingdom_gui.ui.page.move_drawer import MoveDrawer
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.page.variant_form import VariantForm
from kingdom_gui.ui.widgets.forms.preference_list import Preferences


class StartTile(NamedTuple):
    """A tile on the start page."""

    picture: str
    title: str
    text: str
    open: Callable[[Shell], object]


class StartParts(NamedTuple):
    """What the main game puts on the start page: `cards` beside the daily, and `tools` below."""

    cards: Callable[[Shell, History], Sequence[HistoryPanel]]
    tools: Sequence[StartTile]


class GamePages(ABC, Generic[S]):
    """Its methods import the pages that they make, so that a picture needs none of them."""

    @abstractmethod
    def set_up_page(self, shell: Shell, ruleset: Ruleset) -> Page: ...

    @abstractmethod
    def play_page(self, shell: Shell, session: AnySession) -> Page: ...

    @abstractmethod
    def draw_position(self, painter: QPainter, rect: QRectF, state: S) -> None:
        """Paints the state to fit `rect`, which may be as small as a thumbnail."""

    def picture_size(self, state: S) -> QSize:
        return QSize(1600, 1000)

    def drawing(self, state: S) -> Drawing:
        return Drawing(self.picture_size(state), partial(self.draw_position, state=state))

    def scores_on_show(self, state: S, summary: Summary) -> Sequence[int | None]:
        """Each seat's, as the play page has it: with points that join the summary's at the end."""
        return [each.score for each in summary.standings]

    def is_paced(self, record: Record) -> bool:
        """Whether automatic replies wait for `Session.advance`."""
        return False

    def people(self, ruleset: Ruleset) -> Sequence[int]:
        """The numbers of people who can play, rising."""
        return (1,)

    def begin(self, shell: Shell, ruleset: Ruleset) -> None:
        """What a click on the ruleset's card does."""
        shell.push_page(self.set_up_page(shell, ruleset))

    def learn(self, shell: Shell) -> None:
        """Starts the game's lessons, if it has any."""

    def corrector(self, timeline: AnyTimeline) -> Callable[[Shell, AnySession], object] | None:
        """What opens a finished game's score sheet over its page, if it has one."""
        return None

    def open_campaign(self, shell: Shell) -> None:
        """Shows the game's campaign, if it has one."""

    def next_rival(self, history: History) -> StartTile | None:
        """The computer player whom one click on the start page takes on, with their face."""
        return None

    def open_rivals(self, shell: Shell, history: History) -> None:
        """Shows the game's ladder, if it has one."""

    def last_set_up(self, ruleset: Ruleset) -> Record | None:
        """The choices last made for the ruleset's card, which shows the best score under them."""
        return None

    def puzzles(self, shell: Shell, history: History) -> HistoryPanel | None:
        """The game's own puzzles, to choose from."""
        return None

    def achievements(self) -> Sequence[Achievement]:
        return ()

    def history_groups(self) -> dict[str, str]:
        """Headings under which the history gathers the games with an option, by that option."""
        return {}

    def preferences(self) -> Preferences:
        """The game's own part of Settings."""
        return {}

    def move_drawer(self) -> MoveDrawer[Any, S, Any] | None:
        """A game with an advisor has one."""
        return None

    def variant_form(self) -> VariantForm | None:
        return None

    def open_photos(self, shell: Shell, photos: Sequence[Path | QImage]) -> None:
        """Raises InputError."""
        raise InputError(tr("this game is not read from photos"))

    def open_sheet(self, shell: Shell, path: Path) -> None:
        """Opens a copy of an editor's autosave; raises InputError."""
        raise InputError(tr("this game has no score sheet"))

    def open_text(self, shell: Shell, text: str, file: str | None) -> None:
        """Opens a grid of text in the game's editor; raises InputError before showing anything."""
        raise InputError(tr("this game is not written as text"))

    def text_drawing(self, text: str, file: str, ruleset: Ruleset | None) -> Drawing:
        """A picture of a grid of text; raises InputError."""
        raise InputError(tr("this game is not written as text"))
