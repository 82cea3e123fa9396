"""A castle in the centre."""

from kingdom_gui.core.wording import tr, tr_later
from kingdom_gui.games.kingdomino.rules.board.kingdom import ORIGIN
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt, Bonus


def _is_centred(attempt: Attempt) -> bool:
    return _may_be_centred(attempt._replace(dominoes_left=0))


def _may_be_centred(attempt: Attempt) -> bool:
    kingdom, frame, left = attempt.kingdom, attempt.frame, attempt.dominoes_left
    if kingdom.castle is None or not kingdom.fits(frame._replace(centred=True)):
        return False
    if not attempt.needs_full_span:
        return True
    # A domino adds at most two to the width and the height together.
    missing = 2 * frame.size - kingdom.bounds.width - kingdom.bounds.height
    return frame.size % 2 == 1 and (left is None or missing <= 2 * left)


def _centre_rule(points: int, attempt: Attempt) -> str:
    if not attempt.needs_full_span:
        return tr("Middle Kingdom: +{points} if the castle is in the centre.", points=points)
    return tr(
        "Middle Kingdom: +{points} if the castle is in the centre and it reaches all four edges.",
        points=points,
    )


BONUS = Bonus(
    "middle-kingdom",
    tr_later("Middle Kingdom"),
    lambda points: tr("Middle Kingdom: +{points} for a castle in the centre", points=points),
    _is_centred,
    points=10,
    in_reach=_may_be_centred,
    rule=_centre_rule,
    goal=tr_later("End with the castle in the centre"),
    stay_within=lambda frame: frame.around(ORIGIN),
    key="middle_kingdom",
)
