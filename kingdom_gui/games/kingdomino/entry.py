"""Kingdomino, for the list of games."""

from typing import TYPE_CHECKING, Any

from kingdom_gui.core.game_entry import GameEntry
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.report import TextScorer
from kingdom_gui.core.thinking.advice import AdvisorType
from kingdom_gui.core.wording import tr_later
from kingdom_gui.games.kingdomino.rules.expansions.names import EXPANSIONS

if TYPE_CHECKING:
    from kingdom_gui.ui.page.game_pages import GamePages, StartParts


def _rules() -> AnyGame:
    from kingdom_gui.games.kingdomino.rules.game import Kingdomino

    return Kingdomino()


def _pages() -> "GamePages[Any]":
    from kingdom_gui.games.kingdomino.ui.pages import KingdominoPages

    return KingdominoPages()


def start_parts() -> "StartParts":
    from kingdom_gui.games.kingdomino.ui.start_parts import start_parts

    return start_parts()


def _scorer() -> TextScorer:
    from kingdom_gui.games.kingdomino.sheet.score_report import score_text

    return score_text


def _advisor() -> AdvisorType:
    from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor

    return KingdominoAdvisor


def _medal_playouts(record: Any) -> int:
    """Against Dorothy, a playout looks three times as far ahead."""
    from kingdom_gui.games.kingdomino.rules.set_up import SetUp

    return 50 if SetUp.of(record).has_dorothy else 200


ENTRY = GameEntry(
    "kingdomino",
    "Kingdomino",
    tr_later("Lay dominoes, gather crowns, grow a kingdom."),
    _rules,
    _pages,
    _scorer,
    _advisor,
    option_names=EXPANSIONS,
    bgg_id=204583,
    medal_playouts=_medal_playouts,
)
