"""The features on how a kingdom's terrains compete for the same free cells."""

import numpy as np

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import beside
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import count
from kingdom_gui.games.kingdomino.advisor.kernel.layout import NOBODY, Record

_ZERO = np.float32(0)


@inner
def _describe_claim(rules: Record, terrain: int, usable: int, work: Record) -> None:
    """The space that no terrain with more at stake wants, and the dominoes that would serve two."""
    openings, stake = work.main_openings[terrain], work.stake[terrain]
    onward = beside(openings) & usable
    unclaimed = usable
    shared = shared_stake = clash = _ZERO
    for other in range(rules.terrains):
        theirs = work.main_openings[other]
        unclaimed &= ~theirs if work.stake[other] > stake else -1
        pair = work.pairs[terrain, other] if onward & theirs else _ZERO
        shared += pair
        shared_stake += pair * work.stake[other]
        clash += work.stake[other] * np.float32(count(openings & theirs))
    own = openings & unclaimed
    near = (own | beside(own)) & unclaimed
    far = (near | beside(near)) & unclaimed
    row = work.terrain[terrain]
    row[15] = min(count(own), 4) * 0.4
    row[16] = count(near) * 0.2
    row[17] = count(far) * 0.12
    row[18] = shared * 3
    row[19] = shared_stake * 3
    row[20] = (clash / count(openings) - stake) * 0.5
    row[21] = stake * 0.5
    row[22] = min(count(beside(work.all_openings[terrain] & unclaimed) & unclaimed), 3) * 0.4


@inner
def describe_rivalry(rules: Record, kingdom: Record, usable: int, work: Record) -> None:
    """A terrain's stake is what its main region can expect from one more domino."""
    anywhere = by_castle = beside(kingdom.castle) & usable
    for terrain in range(rules.terrains):
        size, crowns = work.terrain[terrain, 3], work.terrain[terrain, 4]
        work.stake[terrain] = size * work.supply[terrain, 1] + crowns * work.supply[terrain, 0]
        main = work.main[terrain]
        work.main_openings[terrain] = 0 if main == NOBODY else work.openings[main]
        anywhere |= work.all_openings[terrain]
    misfits, prized = 0.0, 0
    for terrain in range(rules.terrains):
        if not work.all_openings[terrain] | by_castle:
            for other in range(rules.terrains):
                misfits += work.pairs[terrain, other] * (work.all_openings[other] == 0)
        elif work.main_openings[terrain]:
            _describe_claim(rules, terrain, usable, work)
            prized |= work.main_openings[terrain] if work.stake[terrain] > 1 else 0
    spare = usable & ~prized
    work.shape[20] = misfits
    work.shape[21] = count(spare & beside(spare) & anywhere) * 0.2
    work.shape[22] = count(prized) * 0.15
    work.shape[23] = (by_castle & spare & beside(spare)) != 0
