"""What a bonus asks for, as the sentence of a challenge's goal."""

from kingdom_gui.core.wording import listed, tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules.bonus.kind import Bonus
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.expansions.quests import quest_cards


def goal_sentence(bonus: Bonus, times: int) -> str:
    if bonus.goal:
        return translated(bonus.goal)
    quest = quest_cards().get(bonus.id)
    terrain = listed(map(translated, quest.terrains)) if quest else ""
    match quest.kind if quest else bonus.id:
        case "castle-in-corner":
            return tr("End with the castle in a corner")
        case "around-castle":
            return around_sentence(times, terrain)
        case "corners":
            return tr_plural(
                "Have {terrain} in {count} corner",
                "Have {terrain} in {count} corners",
                times,
                terrain=terrain,
            )
        case "crown-lines":
            return tr_plural(
                "Make {count} line of three crowned squares",
                "Make {count} lines of three crowned squares",
                times,
            )
        case "crownless-regions" if quest:
            return tr_plural(
                "Give the Bleak King {count} crownless region of size {size}",
                "Give the Bleak King {count} crownless regions of size {size}",
                times,
                size=quest.size,
            )
        case kind if kind == COURT:
            return tr_plural(
                "Score {count} point with characters", "Score {count} points with characters", times
            )
    return tr_plural("Earn {bonus}", "Earn {bonus} {count} times", times, bonus=bonus.name)


def around_sentence(count: int, terrain: str) -> str:
    return tr(
        "Have {terrain} on {count} of the 8 squares around the castle", count=count, terrain=terrain
    )
