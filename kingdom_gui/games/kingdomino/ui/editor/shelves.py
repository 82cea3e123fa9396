"""What the editor remembers between runs, and what a new sheet starts with."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE, GAME
from kingdom_gui.games.kingdomino.rules.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet.loose_kingdom import kingdomino_rules, plain_rules_for
from kingdom_gui.games.kingdomino.sheet.sheet import is_line

KINGDOMS, SCORES, GAMES = "kingdoms", "scores", "games"

_NAMES: Setting[list[object]] = Setting("score_sheet_names", [])


def offered_rulesets() -> list[KingdominoRules]:
    return [kingdomino_rules(each.ruleset) for each in CATALOGUE.listing(GAME).entries]


def usual_rulesets(rulesets: Sequence[KingdominoRules]) -> dict[int, KingdominoRules]:
    """For each size, the first game for a table of people."""
    for_people = [each for each in rulesets if max(each.table) > 1 and not each.automa.joins]
    return {each.kingdom.size: each for each in reversed(for_people)}


def usual_ruleset(rulesets: Sequence[KingdominoRules], kingdom: Kingdom) -> KingdominoRules:
    """Of the size that the `score` command would give this kingdom."""
    size = plain_rules_for(Kingdom() if is_line(kingdom) else kingdom).kingdom.size
    return usual_rulesets(rulesets)[size]


def newest_first(folder: Path) -> list[Path]:
    stamped = []
    for path in folder.glob("*.yaml"):
        with suppress(OSError):
            stamped.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(stamped, reverse=True)]


def remembered_names() -> list[str]:
    return [name[:80] for name in _NAMES.get() if isinstance(name, str)]


def remember_names(names: Iterable[str]) -> None:
    """Names of a larger table than today's stay, for when they are added again."""
    today = list(names)
    _NAMES.set([*today, *(name for name in remembered_names()[len(today) :] if name not in today)])


def spare_name(index: int, taken: Iterable[str]) -> str:
    names = remembered_names()
    return names[index] if index < len(names) and names[index] not in taken else ""
