"""A lesson: a kingdom that a seat aimed for, its outlook, and what it came to be worth."""

import numpy as np

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import score
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    KINGDOM,
    SUPPLY_FEATURES,
    TABLE_FEATURES,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.plan import value_hand
from kingdom_gui.games.kingdomino.advisor.limits import MAX_TERRAINS

GROUP = 4  # the turn that was played, and the alternatives that meet the same draws

LESSON = np.dtype(
    [
        ("kingdom", KINGDOM, (1,)),
        ("table", "f4", TABLE_FEATURES),
        ("supply", "f4", (MAX_TERRAINS, SUPPLY_FEATURES)),
        ("pairs", "f4", (MAX_TERRAINS, MAX_TERRAINS)),
        ("exercise", "i4"),
        ("to_come", "i4"),
        ("now", "f4"),
        ("planned", "f4"),
        ("next", "f4"),  # the value of the plan one turn later
        ("gain", "f4"),  # what the network should have said
    ],
    align=True,
)


@inner
def copy_outlook(rules: Record, source: Record, target: Record) -> None:
    """Between a lesson and the kernel's scratch space, either way."""
    target.to_come = source.to_come
    for feature in range(TABLE_FEATURES):
        target.table[feature] = source.table[feature]
    for terrain in range(rules.terrains):
        for feature in range(SUPPLY_FEATURES):
            target.supply[terrain, feature] = source.supply[terrain, feature]
        for other in range(rules.terrains):
            target.pairs[terrain, other] = source.pairs[terrain, other]


@inner
def note(
    rules: Record, net: Record, game: Record, king: int, width: int, work: Record, lesson: Record
) -> None:
    """What the king's seat aims for, now that it has had its turn."""
    lesson.planned = value_hand(rules, net, game, king, width, work)
    lesson.kingdom[0] = work.beam[work.beam_start]
    lesson.now = score(rules, lesson.kingdom[0], False)
    copy_outlook(rules, work, lesson)
