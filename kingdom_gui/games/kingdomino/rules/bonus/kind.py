"""What a bonus is, and what it is judged on."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Frame, Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.expansions.readings import Readings


class Status(StrEnum):
    OPEN = "open"
    WON = "won"
    LOST = "lost"


def status_name(status: Status) -> str:
    return {Status.OPEN: tr("in reach"), Status.WON: tr("won"), Status.LOST: tr("lost")}[status]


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
    own_readings: Readings | None = None
    slid_to: Bounds | None = None  # where the frame lies, once that is chosen for all bonuses

    @property
    def readings(self) -> Readings:
        return self.own_readings or Readings.usual()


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
    goal: str | None = None  # as a challenge asks for it; marked with `tr_later`
    stay_within: Callable[[Frame], Bounds] | None = None  # around a castle at the origin
    key: str | None = None  # its own key under `scoring` and `options`, if it has one
    for_dorothy: bool = False
    repeats: bool = False  # it can be earned many times, so its points show as they mount up
    by_pieces: bool = False  # a giant or a tile can change it, even after the last domino
    by_frame: bool = False  # it hangs on where the frame is slid to

    @property
    def name(self) -> str:
        return translated(self.title)
