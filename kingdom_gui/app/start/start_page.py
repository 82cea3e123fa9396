"""The start page: what to play today, a card for each variant, the tools and the other games."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from kingdom_gui import game_list
from kingdom_gui.app.daily.card import DailyCard
from kingdom_gui.app.start.banner import Banner, InvitationCard
from kingdom_gui.app.start.cards import GameCard, ToolTile
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.progress import daily, daily_files
from kingdom_gui.core.rulesets.catalogue import fronts
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import unfinished_games
from kingdom_gui.core.wording import listed, tr, tr_plural, translated
from kingdom_gui.game_list import pages_of
from kingdom_gui.ui.look import art
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.game_pages import StartTile
from kingdom_gui.ui.page.history_follower import FollowingPage
from kingdom_gui.ui.page.page import GAP, Shell
from kingdom_gui.ui.play.game_name import game_name
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.scrolled import scrolled

_MARGIN = 28
_CARDS_ACROSS = 6
_SAVES_TRIED = 5
_LONGEST_WAIT_MS = 1000
_PEEP = 84


class StartPage(FollowingPage):
    """It opens at once. What hangs on the whole history follows the first paint, and so at the
    program's start does all that needs a game's rules."""

    escape_goes_back = False

    def __init__(self, shell: Shell) -> None:
        history = History(game_list.CATALOGUE)
        super().__init__(shell, history)
        self._awaits_paint = False
        self._problems: list[str] = []
        self._cards: list[tuple[GameCard, Callable[[], Ruleset]]] = []
        listing = game_list.CATALOGUE.own_listing()
        self._problems += map(str, listing.problems)
        main_game = game_list.start_parts()
        self._today = *main_game.cards(shell, history), DailyCard(shell, history)
        banner = Banner([*self._today, self._last_game() or self._puzzle()], _MARGIN)
        self._computer = GameCard(
            "cards/ladder",
            tr("Solo"),
            tr("Play the computer"),
            "",
            then=self._play_the_computer,
            set_up=partial(shell.run, Command.RIVALS),
            other_way=tr("Rivals"),
        )
        *solo, last = self._shipped_cards()
        lower = column(
            (row(*solo, self._computer, last, spacing=GAP), 6),
            (row(*self._solo_tools(), *map(self._tile, main_game.tools), spacing=GAP), 1),
            (row(*self._other_games(), *self._own_things(), spacing=GAP), 1),
            spacing=4,
        )
        lower.setContentsMargins(_MARGIN, 0, _MARGIN, 6)
        self._first_screen = QWidget()
        column((banner, 3), (lower, 4), spacing=4, on=self._first_screen)
        whole = QWidget()
        whole.setAccessibleName(tr("Start page"))
        parts = column(self._first_screen, spacing=0, on=whole)
        self._own = [self._own_card(each.ruleset) for each in listing.entries]
        if self._own:
            variants = column(_heading(tr("Your variants")), _grid(self._own), spacing=4)
            variants.setContentsMargins(_MARGIN, 0, _MARGIN, 6)
            parts.addLayout(variants)
        column(scrolled(whole), on=self)
        if shell.has_page:
            self._show_players()
        for problem in self._problems:
            shell.warn_once(tr("Left out: {problem}", problem=problem))

    def resume(self) -> None:
        """A variant or a game may have been made meanwhile."""
        self.shell.go_home()

    def follow_history(self) -> None:
        self._show_players()
        for panel in self._today:
            panel.refresh()
        if rival := pages_of(game_list.MAIN_GAME).next_rival(self._history):
            self._computer.show_rival(rival.picture, rival.text)
        for card, load in self._cards:
            ruleset = load()
            record = pages_of(ruleset.game).last_set_up(ruleset)
            people = [seat.name for seat in record.seats if seat.is_human] if record else []
            if record is not None and len(people) == 1:
                card.show_best(self._history.scores_so_far(record, people[0]).clean_best)

    def showEvent(self, event: QShowEvent) -> None:
        self._awaits_paint = True
        self._follower.start(_LONGEST_WAIT_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A new window may be painted long after it is shown."""
        if self._awaits_paint:
            self._awaits_paint = False
            self._follower.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The user's variants peep over the edge, and push nothing else out of sight."""
        if self._own:
            least = self._first_screen.minimumSizeHint().height()
            self._first_screen.setFixedHeight(max(least, self.height() - _PEEP))

    def _play_the_computer(self) -> None:
        if rival := pages_of(game_list.MAIN_GAME).next_rival(self._history):
            rival.open(self.shell)

    def _last_game(self) -> InvitationCard | None:
        """Today's daily has its own card."""
        saves = [s for s in unfinished_games() if not daily_files.is_attempt(s, daily.today())]
        for path in saves[:_SAVES_TRIED]:
            try:
                record, timeline = load_record(path, game_list.CATALOGUE)
            except InputError as problem:
                self._problems.append(str(problem))
                continue
            summary = timeline.summary
            text = summary.progress
            pages = pages_of(record.game)
            own, *other_scores = pages.scores_on_show(timeline.state, summary)
            if own is not None and not other_scores:
                text = f"{text} · {wording.points(own)}"
            elif rivals := [seat.title for seat in timeline.state.seats if not seat.is_human]:
                text = tr("{progress} · against {names}", progress=text, names=listed(rivals))
            picture = pages.drawing(timeline.state)
            name = game_name(record)
            card = InvitationCard(tr("Your last game"), name, text, tr("Continue"), picture)
            card.button.clicked.connect(partial(self.shell.open_files, [path]))
            if len(saves) > 1:
                others = partial(self.shell.run, Command.SAVED_GAMES)
                card.add_side_button(tr("Other saved games"), "open", others)
            return card
        return None

    def _puzzle(self) -> InvitationCard:
        picture = Drawing(QSize(), lambda painter, rect: art.draw(painter, "start/puzzles", rect))
        text = tr("Three dominoes are left, and one ending beats all others.")
        card = InvitationCard(
            tr("Two minutes to spare?"),
            tr("Find the best ending"),
            text,
            tr("Solve a puzzle"),
            picture,
        )
        card.button.clicked.connect(lambda: self.shell.run(Command.PUZZLES))
        return card

    def _shipped_cards(self) -> Iterator[GameCard]:
        """A ruleset with no picture of its own shares the card of the one that it extends."""
        for front in fronts().values():
            if front.game == game_list.MAIN_GAME and front.art:
                load = partial(game_list.CATALOGUE.load, front.id)
                yield self._card(load, front.art, front.title or front.name, front.summary)

    def _own_card(self, ruleset: Ruleset) -> GameCard:
        return self._card(lambda: ruleset, "variant", ruleset.name, ruleset.summary)

    def _card(self, load: Callable[[], Ruleset], picture: str, title: str, text: str) -> GameCard:
        shell = self.shell
        card = GameCard(
            f"cards/{picture}",
            "",
            translated(title),
            translated(text) or tr("A variant of your own."),
            then=lambda: pages_of(load().game).begin(shell, load()),
            set_up=lambda: shell.push_page(pages_of(load().game).set_up_page(shell, load())),
        )
        self._cards.append((card, load))
        return card

    def _show_players(self) -> None:
        for card, load in self._cards:
            people = pages_of(load().game).people(load())
            who = tr("{least}–{most} players", least=people[0], most=people[-1])
            if len(people) == 1:
                who = tr_plural("{count} player", "{count} players", people[0])
            card.show_players(tr("Solo") if max(people) == 1 else who)

    def _solo_tools(self) -> Iterator[ToolTile]:
        for picture, title, text, command in (
            ("puzzles", tr("Puzzles"), tr("Endings, and your mistakes."), Command.PUZZLES),
            ("progress", tr("Progress"), tr("Charts and achievements."), Command.PROGRESS),
        ):
            then = partial(self.shell.run, command)
            yield ToolTile(f"start/{picture}", title, text, then, quiet=False)

    def _tile(self, tool: StartTile) -> ToolTile:
        return ToolTile(
            tool.picture, tool.title, tool.text, partial(tool.open, self.shell), quiet=False
        )

    def _other_games(self) -> Iterator[ToolTile]:
        for entry in game_list.ENTRIES.values():
            if entry.id != game_list.MAIN_GAME:
                begin = partial(self._begin_other, entry.id)
                yield ToolTile(
                    f"start/{entry.id}",
                    translated(entry.name),
                    translated(entry.tagline),
                    begin,
                    quiet=True,
                )

    def _begin_other(self, game_id: str) -> None:
        shipped = game_list.CATALOGUE.listing(game_id).entries[0]
        pages_of(game_id).begin(self.shell, shipped.ruleset)

    def _own_things(self) -> Iterator[ToolTile]:
        for picture, title, text, command in (
            ("history", tr("History"), tr("Your scores over time."), Command.HISTORY),
            ("players", tr("Players"), tr("You, and your table."), Command.PLAYERS),
            ("new-variant", tr("New variant"), tr("Make your own rules."), Command.NEW_VARIANT),
        ):
            then = partial(self.shell.run, command)
            yield ToolTile(f"start/{picture}", title, text, then, quiet=True)


def _heading(text: str) -> Label:
    heading = Label(text, "heading", px=22)
    heading.setIndent(6)
    heading.setFixedHeight(34)
    return heading


def _grid(cards: list[GameCard]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(GAP)
    grid.setVerticalSpacing(4)
    for index, card in enumerate(cards):
        grid.addWidget(card, *divmod(index, _CARDS_ACROSS))
    for across in range(_CARDS_ACROSS):
        grid.setColumnStretch(across, 1)
    return grid
