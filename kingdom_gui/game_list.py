"""The list of games. Each part is named here, and imported only when it is needed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.report import TextScorer
from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.core.thinking.advice import Advisor


@dataclass(frozen=True)
class GameEntry:
    """Names are `module:attribute` in the game's package. Its pages are `ui.<package>.pages`."""

    id: str
    name: str
    tagline: str
    package: str
    rules: str
    scorer: str | None = None
    advisor: str | None = None


ENTRIES = {
    entry.id: entry
    for entry in (
        GameEntry(
            "kingdomino",
            "Kingdomino",
            "Lay dominoes, gather crowns, grow a kingdom.",
            "kingdomino",
            rules="rules.game:Kingdomino",
            scorer="sheet.score_report:score_text",
            advisor="advisor.advisor:KingdominoAdvisor",
        ),
        GameEntry(
            "arboretum",
            "Arboretum",
            "Plant rising paths of trees.",
            "arboretum",
            rules="rules.game:Arboretum",
            scorer="rules.score_report:score_text",
            advisor="advisor:ArboretumAdvisor",
        ),
        GameEntry(
            "le-havre",
            "Le Havre",
            "A die plays your rival.",
            "le_havre",
            rules="rules.game:LeHavre",
        ),
        GameEntry(
            "risk-europe",
            "Risk Europe",
            "Face three automatons.",
            "risk_europe",
            rules="rules.game:RiskEurope",
        ),
    )
}
MAIN_GAME = next(iter(ENTRIES))


def _part(entry: GameEntry, name: str | None, lack: str = "") -> Any:
    if name is None:
        raise InputError(f"{entry.name} has no {lack}")
    return resolve_name(f"kingdom_gui.games.{entry.package}.{name}")


@cache
def game(game_id: str) -> AnyGame:
    rules: AnyGame = _part(ENTRIES[game_id], ENTRIES[game_id].rules)()
    return rules


@cache
def advisor(game_id: str) -> Advisor[Any, Any]:
    made: Advisor[Any, Any] = _part(ENTRIES[game_id], ENTRIES[game_id].advisor, "advisor")()
    return made


def scorer(game_id: str) -> TextScorer:
    found: TextScorer = _part(ENTRIES[game_id], ENTRIES[game_id].scorer, "text to score")
    return found


class _Games(Mapping[str, AnyGame]):
    def __getitem__(self, game_id: str) -> AnyGame:
        return game(game_id)

    def __iter__(self) -> Iterator[str]:
        return iter(ENTRIES)

    def __len__(self) -> int:
        return len(ENTRIES)


CATALOGUE = Catalogue(_Games())
