"""The campaign: the map, the chosen challenge beside it, and the chapters under it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.game import unplayed
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from kingdom_gui.games.kingdomino.ui.campaign.briefing import Briefing
from kingdom_gui.games.kingdomino.ui.campaign.chapter_tab import ChapterTab
from kingdom_gui.games.kingdomino.ui.campaign.map_view import MapView
from kingdom_gui.games.kingdomino.ui.campaign.starting import play_challenge, watch_solution
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.history_follower import FollowingPage
from kingdom_gui.ui.page.page import GAP, MARGINS, Shell
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.layouts import column, row


class MapPage(FollowingPage):
    """It opens on `chosen` if that is a shipped challenge, and else on the next to play."""

    def __init__(self, shell: Shell, chosen: str | None = None) -> None:
        super().__init__(shell, History(CATALOGUE))
        self._journey = Journey.read(self._history.index)
        self._map, self._briefing = MapView(), Briefing(self._history)
        self._tabs = [ChapterTab(chapter) for chapter in chapters.chapters()]
        self._others = Button(tr("Other challenges"), "quiet", icon="open")
        self._lay_out()
        self._connect()
        ids = chapters.challenge_ids()
        self._chosen = chosen if chosen in ids else self._next()
        self._show_journey()
        self._map.choose(self._chosen)
        self.setFocusProxy(self._map)

    def title(self) -> str:
        ids = chapters.challenge_ids()
        stars, most = self._journey.stars(*ids), STARS * len(ids)
        return tr("The campaign · {stars} of {most} stars", stars=stars, most=most)

    def commands(self) -> Handlers:
        return {Command.CAMPAIGN: self._map.setFocus}

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Left, Right"), tr("Choose a challenge")),
            (tr("Page Up, Page Down"), tr("Choose a chapter")),
            (tr("Enter"), tr("Play")),
            (tr("Esc"), tr("Go back")),
        )

    def follow_history(self) -> None:
        was_next = self._next()
        self._journey = Journey.read(self._history.index)
        self._show_journey()
        has_moved_on = self._chosen == was_next != self._next()
        self._map.choose(self._next() if has_moved_on else self._chosen, slides=has_moved_on)
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._briefing.setFixedWidth(round(min(max(self.width() * 0.26, 310), 460)))

    def _lay_out(self) -> None:
        land = column(self._map)
        land.setContentsMargins(4, 2, 4, 6)
        top = row((land, 1), column((self._briefing, 1), self._others, spacing=0), spacing=GAP)
        strip = row(*((tab, 1) for tab in self._tabs), spacing=0)
        column((top, 1), strip, spacing=4, on=self).setContentsMargins(*MARGINS)

    def _connect(self) -> None:
        self._map.chosen.connect(self._show_challenge)
        self._map.activated.connect(self._briefing.play.click)
        self._briefing.play.clicked.connect(
            lambda: play_challenge(self.shell, self._journey, self._chosen)
        )
        self._briefing.watch.clicked.connect(
            lambda: watch_solution(self.shell, chapters.shipped_challenge(self._chosen))
        )
        self._others.clicked.connect(self._offer_others)
        for tab in self._tabs:
            tab.clicked.connect(partial(self._choose_chapter, tab.chapter))

    def _next(self) -> str:
        return self._journey.next_challenge() or chapters.challenge_ids()[-1]

    def _show_journey(self) -> None:
        self._map.show_journey(self._journey)
        for tab in self._tabs:
            tab.show_journey(self._journey)

    def _show_challenge(self, challenge_id: str) -> None:
        self._chosen = challenge_id
        self._briefing.show_challenge(challenge_id, self._journey)
        next(tab for tab in self._tabs if challenge_id in tab.chapter.challenges).setChecked(True)

    def _choose_chapter(self, chapter: chapters.Chapter) -> None:
        self._map.choose(min(chapter.challenges, key=self._journey.stars))

    def _offer_others(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for game in self._journey.others():
            facts = {"name": game.variant, "stars": game.facts["stars"], "most": STARS}
            text = tr("{name} · {stars} of {most} stars", **facts).replace("&", "&&")
            menu.addAction(text, partial(self._play_again, game))
        menu.addSeparator()
        menu.addAction(tr("Open a challenge’s file…"), partial(self.shell.run, Command.OPEN))
        menu.popup(self._others.mapToGlobal(self._others.rect().bottomLeft()))

    def _play_again(self, game: FinishedGame) -> None:
        try:
            self.shell.start_game(unplayed(self._history.timeline(game).record))
        except Refusal as refusal:
            self.shell.refuse(refusal)
