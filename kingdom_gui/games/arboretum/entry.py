"""Arboretum, for the list of games."""

from typing import TYPE_CHECKING, Any

from kingdom_gui.core.game_entry import GameEntry
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.report import TextScorer
from kingdom_gui.core.thinking.advice import AdvisorType
from kingdom_gui.core.wording import tr_later

if TYPE_CHECKING:
    from kingdom_gui.ui.page.game_pages import GamePages


def _rules() -> AnyGame:
    from kingdom_gui.games.arboretum.rules.game import Arboretum

    return Arboretum()


def _pages() -> "GamePages[Any]":
    from kingdom_gui.games.arboretum.ui.pages import ArboretumPages

    return ArboretumPages()


def _scorer() -> TextScorer:
    from kingdom_gui.games.arboretum.rules.score_report import score_text

    return score_text


def _advisor() -> AdvisorType:
    from kingdom_gui.games.arboretum.advisor.advisor import ArboretumAdvisor

    return ArboretumAdvisor


ENTRY = GameEntry(
    "arboretum",
    "Arboretum",
    tr_later("Plant rising paths of trees."),
    _rules,
    _pages,
    _scorer,
    _advisor,
    bgg_id=140934,
    medal_playouts=lambda _: 20_000,
)
