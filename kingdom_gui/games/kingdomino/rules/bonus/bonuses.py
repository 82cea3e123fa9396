"""Every bonus by its id. See docs/developing/adding-a-rule.md."""

from collections.abc import Callable, Mapping
from functools import cache

from kingdom_gui.core.errors import quoted, with_suggestion
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.areas import frame_positions
from kingdom_gui.games.kingdomino.rules.bonus import (
    around_castle,
    characters,
    corners,
    crown_lines,
    crownless_regions,
    harmony,
    middle_kingdom,
)
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt as Attempt
from kingdom_gui.games.kingdomino.rules.bonus.kind import Bonus as Bonus
from kingdom_gui.games.kingdomino.rules.bonus.kind import Status as Status
from kingdom_gui.games.kingdomino.rules.expansions.names import usual_spelling
from kingdom_gui.games.kingdomino.rules.expansions.quests import Quest, quest_cards

_QUEST_KINDS: dict[str, Callable[[str, Quest], Bonus]] = {
    "around-castle": around_castle.bonus,
    "corners": corners.of_terrain,
    "castle-in-corner": corners.with_castle,
    "crown-lines": crown_lines.bonus,
    "crownless-regions": crownless_regions.bonus,
    "harmony": lambda *_: harmony.BONUS,
    "middle-kingdom": lambda *_: middle_kingdom.BONUS,
}


class _Bonuses(dict[str, Bonus]):
    """It lists the base game's. The expansions' are found by id, and are only then loaded."""

    def __missing__(self, name: str) -> Bonus:
        return characters.BONUS if name == characters.BONUS.id else quests()[name]


BONUSES = _Bonuses({bonus.id: bonus for bonus in (middle_kingdom.BONUS, harmony.BONUS)})


@cache
def quests() -> Mapping[str, Bonus]:
    return {name: _QUEST_KINDS[card.kind](name, card) for name, card in quest_cards().items()}


def all_bonuses() -> dict[str, Bonus]:
    """Those that a variant can list or offer: the base game's, and the quests."""
    return {**BONUSES, **quests()}


def is_bonus(name: str) -> bool:
    return name in BONUSES or name in quests()


def known_quest(text: str) -> str:
    """The id in its usual spelling; raises ValueError."""
    name = usual_spelling(text)
    if name not in quests():
        problem = tr("unknown quest {quest}", quest=quoted(text))
        raise ValueError(with_suggestion(problem, name, quests()))
    return name


def earned(attempt: Attempt, points: Mapping[str, int]) -> dict[str, int]:
    """What each bonus gives as the kingdom stands. The frame is slid once, to the best sum."""
    found = {name: points[name] * BONUSES[name].times(attempt) for name in points}
    rivals = [name for name in points if found[name] and BONUSES[name].by_frame]
    if len(rivals) < 2:
        return found
    slid = (attempt._replace(slid_to=at) for at in frame_positions(attempt.kingdom, attempt.frame))
    ways = ({name: points[name] * BONUSES[name].times(each) for name in rivals} for each in slid)
    return found | max(ways, key=lambda way: sum(way.values()))
