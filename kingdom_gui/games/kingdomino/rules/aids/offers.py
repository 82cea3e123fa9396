"""The expansions as set-up shows them."""

from typing import NamedTuple

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.expansions.names import (
    COURT,
    EXPANSIONS,
    GIANTS,
    expansion_name,
)
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.set_up import why_not
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS


class Offer(NamedTuple):
    """`why_not` is the reason that it cannot be chosen in this game, if there is one."""

    option: str
    name: str
    summary: str
    why_not: str | None


def offers(record: KingdominoRecord) -> list[Offer]:
    summaries = {
        GIANTS: tr("Giants hide crowns, two quests count, and a fifth player may join.")
        if MAX_SEATS in record.ruleset.table
        else tr("Giants hide crowns, and two quests count."),
        COURT: tr("Gather resources to buy buildings and characters."),
    }
    return [
        Offer(option, expansion_name(option), summaries[option], why_not(option, record))
        for option in EXPANSIONS
    ]
