"""No discard."""

from kingdom_gui.core.wording import tr, tr_later
from kingdom_gui.games.kingdomino.rules.board.kingdom import Frame
from kingdom_gui.games.kingdomino.rules.board.room import has_space_for
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt, Bonus


def _has_no_discard(attempt: Attempt) -> bool:
    """With the discards unknown, a full grid shows that there was none."""
    kingdom, size = attempt.kingdom, attempt.frame.size
    if attempt.discards is None:
        return len(kingdom.cells) == size**2 and kingdom.fits(Frame(size))
    return attempt.discards == 0


def _may_avoid_discards(attempt: Attempt) -> bool:
    kingdom, frame, left = attempt.kingdom, attempt.frame, attempt.dominoes_left
    if attempt.discards or (left and not has_space_for(kingdom, frame, left)):
        return False
    if not left or not attempt.coming:
        return True
    rest = attempt._replace(dominoes_left=left - 1, coming=attempt.coming[1:])
    return any(
        _may_avoid_discards(rest._replace(kingdom=kingdom.with_domino(domino, placement)))
        for domino in attempt.coming[0]
        for placement in kingdom.placements(domino, frame)
    )


BONUS = Bonus(
    "harmony",
    tr_later("Harmony"),
    lambda points: tr("Harmony: +{points} for no discard", points=points),
    _has_no_discard,
    points=5,
    in_reach=_may_avoid_discards,
    rule=lambda points, _: tr("Harmony: +{points} if you discard nothing.", points=points),
    goal=tr_later("Discard nothing"),
    key="harmony",
    for_dorothy=True,
)
