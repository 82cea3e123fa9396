"""The one list of games."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import kingdom_gui.games.arboretum.entry as arboretum
import kingdom_gui.games.kingdomino.entry as kingdomino
import kingdom_gui.games.le_havre.entry as le_havre
import kingdom_gui.games.risk_europe.entry as risk_europe
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.report import TextScorer
from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.core.thinking.advice import AdvisorType, AnyAdvisor, shared_advisor
from kingdom_gui.core.wording import tr

if TYPE_CHECKING:
    from kingdom_gui.core.thinking.kernels import CompiledAdvisor
    from kingdom_gui.ui.page.game_pages import GamePages, StartParts

_GAMES = (kingdomino.ENTRY, arboretum.ENTRY, le_havre.ENTRY, risk_europe.ENTRY)

ENTRIES = {entry.id: entry for entry in _GAMES}
MAIN_GAME = _GAMES[0].id


@cache
def game(game_id: str) -> AnyGame:
    return ENTRIES[game_id].rules()


@cache
def pages_of(game_id: str) -> "GamePages[Any]":
    return ENTRIES[game_id].pages()


def start_parts() -> "StartParts":
    return kingdomino.start_parts()


def advisor_type(game_id: str) -> AdvisorType:
    entry = ENTRIES[game_id]
    if entry.advisor is None:
        raise InputError(tr("{game} has no advisor", game=entry.name))
    return entry.advisor()


def advisor(game_id: str) -> AnyAdvisor:
    return shared_advisor(advisor_type(game_id))


def compiled_advisors() -> "list[CompiledAdvisor]":
    from kingdom_gui.core.thinking.kernels import CompiledAdvisor

    advisors: list[object] = [advisor(entry.id) for entry in _GAMES if entry.advisor]
    return [each for each in advisors if isinstance(each, CompiledAdvisor)]


def compile_advisors() -> None:
    """A job for a worker process."""
    for each in compiled_advisors():
        each.compile_ahead()


def scorer(game_id: str) -> TextScorer:
    entry = ENTRIES[game_id]
    if entry.scorer is None:
        raise InputError(tr("{game} has no text to score", game=entry.name))
    return entry.scorer()


class _Games(Mapping[str, AnyGame]):
    def __getitem__(self, game_id: str) -> AnyGame:
        return game(game_id)

    def __iter__(self) -> Iterator[str]:
        return iter(ENTRIES)

    def __len__(self) -> int:
        return len(ENTRIES)


CATALOGUE = Catalogue(_Games())
