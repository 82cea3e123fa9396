"""Le Havre's pages and pictures, as the window sees them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.games.le_havre.rules.ruleset import LeHavreRules
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui import scene
from kingdom_gui.ui.page.game_pages import GamePages
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.page.session import AnySession


class LeHavrePages(GamePages[State]):
    def set_up_page(self, shell: Shell, ruleset: Ruleset) -> Page:
        from kingdom_gui.games.le_havre.ui.set_up import LeHavreSetUp

        assert isinstance(ruleset, LeHavreRules)
        return LeHavreSetUp(shell, ruleset)

    def play_page(self, shell: Shell, session: AnySession) -> Page:
        from kingdom_gui.games.le_havre.ui.play_page import PlayPage

        return PlayPage(shell, session)

    def draw_position(self, painter: QPainter, rect: QRectF, state: State) -> None:
        scene.draw_harbour(painter, rect, state)
