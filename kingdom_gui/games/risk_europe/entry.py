"""Risk Europe, for the list of games."""

from typing import TYPE_CHECKING, Any

from kingdom_gui.core.game_entry import GameEntry
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.wording import tr_later

if TYPE_CHECKING:
    from kingdom_gui.ui.page.game_pages import GamePages


def _rules() -> AnyGame:
    from kingdom_gui.games.risk_europe.rules.game import RiskEurope

    return RiskEurope()


def _pages() -> "GamePages[Any]":
    from kingdom_gui.games.risk_europe.ui.pages import RiskPages

    return RiskPages()


ENTRY = GameEntry(
    "risk-europe",
    tr_later("Risk Europe"),
    tr_later("Face three automatons."),
    _rules,
    _pages,
    bgg_id=204184,
)
