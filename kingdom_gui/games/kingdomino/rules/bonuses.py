"""The kinds of bonus, one row each. See docs/developing/adding-a-rule.md."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kingdom_gui.core.wording import tr, tr_later, translated
from kingdom_gui.games.kingdomino.rules.kingdom import ORIGIN, Bounds, Frame, Kingdom
from kingdom_gui.games.kingdomino.rules.room import has_space_for
from kingdom_gui.games.kingdomino.rules.tiles import Domino


class Status(StrEnum):
    OPEN = "open"
    WON = "won"
    LOST = "lost"


class Attempt(NamedTuple):
    """A kingdom as a bonus judges it. None stands for not known, as with kingdom text.

    `coming` has, for each of the next placements, the dominoes that it could be of.
    """

    kingdom: Kingdom
    frame: Frame
    needs_full_span: bool
    discards: int | None = None
    dominoes_left: int | None = None
    coming: tuple[tuple[Domino, ...], ...] = ()


@dataclass(frozen=True)
class Bonus:
    """`times` is how often a finished kingdom earns its points. `in_reach` may only err to yes."""

    id: str
    title: str
    label: Callable[[int], str]  # for set-up, given the points
    times: Callable[[Attempt], int]
    points: int  # as an option, unless the ruleset says otherwise
    in_reach: Callable[[Attempt], bool] = lambda _: True
    rule: Callable[[int, Attempt], str] | None = None  # for the rules, if the label says too little
    stay_within: Callable[[Frame], Bounds] | None = None  # around a castle at the origin
    key: str | None = None  # its own key under `scoring` and `options`, if it has one
    for_dorothy: bool = False

    @property
    def name(self) -> str:
        return translated(self.title)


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


_ROWS = (
    Bonus(
        "middle-kingdom",
        tr_later("Middle Kingdom"),
        lambda points: tr("Middle Kingdom: +{points} for a castle in the centre", points=points),
        _is_centred,
        points=10,
        in_reach=_may_be_centred,
        rule=_centre_rule,
        stay_within=lambda frame: frame.around(ORIGIN),
        key="middle_kingdom",
    ),
    Bonus(
        "harmony",
        tr_later("Harmony"),
        lambda points: tr("Harmony: +{points} for no discard", points=points),
        _has_no_discard,
        points=5,
        in_reach=_may_avoid_discards,
        rule=lambda points, _: tr("Harmony: +{points} if you discard nothing.", points=points),
        key="harmony",
        for_dorothy=True,
    ),
)
BONUSES = {bonus.id: bonus for bonus in _ROWS}
