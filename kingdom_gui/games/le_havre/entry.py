"""Le Havre, for the list of games."""

from typing import TYPE_CHECKING, Any

from kingdom_gui.core.game_entry import GameEntry
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.wording import tr_later

if TYPE_CHECKING:
    from kingdom_gui.ui.page.game_pages import GamePages


def _rules() -> AnyGame:
    from kingdom_gui.games.le_havre.rules.game import LeHavre

    return LeHavre()


def _pages() -> "GamePages[Any]":
    from kingdom_gui.games.le_havre.ui.pages import LeHavrePages

    return LeHavrePages()


ENTRY = GameEntry(
    "le-havre",
    "Le Havre",
    tr_later("A die plays your rival."),
    _rules,
    _pages,
    bgg_id=35677,
    option_names={"short": tr_later("Short"), "light": tr_later("Simple mode")},
)
