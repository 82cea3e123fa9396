"""What Risk Europe gives the window."""

from typing import cast

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.games.risk_europe.rules import my_box
from kingdom_gui.games.risk_europe.rules.catalogue import CATALOGUE
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.map.still import draw_map
from kingdom_gui.ui.page.game_pages import GamePages
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.page.session import AnySession


class RiskPages(GamePages[State]):
    def set_up_page(self, shell: Shell, ruleset: Ruleset) -> Page:
        from kingdom_gui.games.risk_europe.ui.set_up import RiskSetUp

        if ruleset.id == my_box.SHIPPED_ID:
            try:
                ruleset = my_box.box_rules(CATALOGUE)
            except Refusal as refusal:
                shell.warn(str(refusal))
        return RiskSetUp(shell, cast(RiskRules, ruleset))

    def play_page(self, shell: Shell, session: AnySession) -> Page:
        from kingdom_gui.games.risk_europe.ui.play_page import PlayPage

        return PlayPage(shell, session)

    def draw_position(self, painter: QPainter, rect: QRectF, state: State) -> None:
        draw_map(painter, rect, state)

    def picture_size(self, state: State) -> QSize:
        return QSize(1600, 1024)

    def is_paced(self, record: Record) -> bool:
        return not record.at_table
