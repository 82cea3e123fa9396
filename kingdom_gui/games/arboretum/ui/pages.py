"""Arboretum's pages and pictures, as the window sees them."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.games.arboretum.rules.catalogue import CATALOGUE
from kingdom_gui.games.arboretum.rules.layout_text import read_layout
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules
from kingdom_gui.games.arboretum.rules.state import State
from kingdom_gui.games.arboretum.ui import pictures
from kingdom_gui.games.arboretum.ui.review import ArboretumDrawer
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.game_pages import GamePages
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.page.session import AnySession


class ArboretumPages(GamePages[State]):
    def set_up_page(self, shell: Shell, ruleset: Ruleset) -> Page:
        from kingdom_gui.games.arboretum.ui.set_up import ArboretumSetUp

        return ArboretumSetUp(shell, _rules(ruleset))

    def play_page(self, shell: Shell, session: AnySession) -> Page:
        from kingdom_gui.games.arboretum.ui.play_page import PlayPage

        return PlayPage(shell, session)

    def draw_position(self, painter: QPainter, rect: QRectF, state: State) -> None:
        pictures.draw_layout(painter, rect, state.layout, state.rules)

    def picture_size(self, state: State) -> QSize:
        return pictures.SIZE

    def move_drawer(self) -> ArboretumDrawer:
        return ArboretumDrawer()

    def open_text(self, shell: Shell, text: str, file: str | None) -> None:
        layout = read_layout(text, file)
        from kingdom_gui.games.arboretum.ui.editor import EditorPage

        if shell.has_page and isinstance(shell.page, EditorPage):
            shell.page.put(layout)
        else:
            shell.push_page(EditorPage(shell, _rules(None), layout))

    def text_drawing(self, text: str, file: str, ruleset: Ruleset | None) -> Drawing:
        return pictures.layout_drawing(read_layout(text, file), _rules(ruleset))


def _rules(ruleset: Ruleset | None) -> ArboretumRules:
    rules = ruleset or CATALOGUE.listing("arboretum").entries[0].ruleset
    assert isinstance(rules, ArboretumRules)
    return rules
