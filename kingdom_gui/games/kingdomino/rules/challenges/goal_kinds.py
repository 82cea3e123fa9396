"""The kinds of goal that a challenge can set, one row each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.bonus.as_goal import around_sentence
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Attempt, Bonus
from kingdom_gui.games.kingdomino.rules.scoring import Region, Score

RICH = 10  # the points of a region that counts for `rich-regions`


class Position(NamedTuple):
    """What goals are measured on. `picks` are the positions taken in the lines, from 0."""

    attempt: Attempt
    score: Score
    rivals: tuple[Score, ...]
    picks: tuple[int, ...]

    def regions(self, terrain: str | None) -> list[Region]:
        return [each for each in self.score.regions if terrain in (None, each.terrain)]


@dataclass(frozen=True)
class GoalKind:
    """The figure must reach the number, or be `at_most` that. One that `grows` never falls."""

    measure: Callable[[Position, str | None], int]
    sentence: Callable[[int], str]
    with_terrain: Callable[[int, str], str] | None = None
    at_most: bool = False
    grows: bool = True
    needs: Literal["rival", "draft", "collectors", "giants", "court"] | None = None
    bonus: Bonus | None = None


def _most(figures: Iterable[int]) -> int:
    return max(figures, default=0)


def _longest_row(position: Position, terrain: str | None) -> int:
    def run(region: Region, x: int, y: int, dx: int, dy: int) -> int:
        return 1 + run(region, x + dx, y + dy, dx, dy) if (x, y) in region.cells else 0

    regions = position.regions(terrain)
    return _most(
        run(r, *cell, *way) for r in regions for cell in r.cells for way in ((1, 0), (0, 1))
    )


def _around_castle(position: Position, terrain: str | None) -> int:
    regions = position.regions(terrain)
    return sum(max(map(abs, cell)) == 1 for region in regions for cell in region.cells)


KINDS = {
    "score": GoalKind(
        lambda s, _: s.score.total,
        lambda n: tr_plural("Score {count} point", "Score {count} points", n),
        grows=False,
    ),
    "region": GoalKind(
        lambda s, t: _most(r.size for r in s.regions(t)),
        lambda n: tr("Grow a region to size {count}", count=n),
        lambda n, t: tr("Grow one {terrain} region to size {count}", count=n, terrain=t),
    ),
    "worth": GoalKind(
        lambda s, t: _most(r.points for r in s.regions(t)),
        lambda n: tr("Make one region worth {count}", count=n),
        lambda n, t: tr("Make one {terrain} region worth {count}", count=n, terrain=t),
    ),
    "crowns": GoalKind(
        lambda s, t: sum(r.crowns for r in s.regions(t)),
        lambda n: tr_plural("Gather {count} crown", "Gather {count} crowns", n),
        lambda n, t: tr_plural(
            "Gather {count} {terrain} crown", "Gather {count} {terrain} crowns", n, terrain=t
        ),
    ),
    "hoard": GoalKind(
        lambda s, t: _most(r.crowns for r in s.regions(t)),
        lambda n: tr_plural(
            "Put {count} crown in one region", "Put {count} crowns in one region", n
        ),
        lambda n, t: tr_plural(
            "Put {count} crown in one {terrain} region",
            "Put {count} crowns in one {terrain} region",
            n,
            terrain=t,
        ),
    ),
    "row": GoalKind(
        _longest_row,
        lambda n: tr("Line up {count} of one terrain in a straight row", count=n),
        lambda n, t: tr("Line up {count} {terrain} in a straight row", count=n, terrain=t),
    ),
    "around": GoalKind(
        _around_castle,
        lambda n: tr("Fill {count} of the 8 squares around the castle", count=n),
        around_sentence,
    ),
    "terrains": GoalKind(
        lambda s, _: len({r.terrain for r in s.score.regions if r.points}),
        lambda n: tr_plural("Score in {count} terrain", "Score in {count} terrains", n),
    ),
    "rich-regions": GoalKind(
        lambda s, _: sum(r.points >= RICH for r in s.score.regions),
        lambda n: tr_plural(
            "End with {count} region worth {points} or more",
            "End with {count} regions worth {points} or more",
            n,
            points=RICH,
        ),
        grows=False,
    ),
    "regions": GoalKind(
        lambda s, t: len(s.regions(t)),
        lambda n: tr_plural(
            "End with at most {count} region", "End with at most {count} regions", n
        ),
        lambda n, t: (
            tr("End with all your {terrain} in one region", terrain=t)
            if n == 1
            else tr("End with at most {count} {terrain} regions", count=n, terrain=t)
        ),
        at_most=True,
        grows=False,
    ),
    "waste": GoalKind(
        lambda s, _: sum(r.size for r in s.score.regions if not r.points),
        lambda n: (
            tr_plural(
                "Leave at most {count} square that scores nothing",
                "Leave at most {count} squares that score nothing",
                n,
            )
            if n
            else tr("Make every square score")
        ),
        at_most=True,
        grows=False,
    ),
    "few-crowns": GoalKind(
        lambda s, _: s.score.crowns,
        lambda n: tr_plural("End with at most {count} crown", "End with at most {count} crowns", n),
        at_most=True,
    ),
    "few-squares": GoalKind(
        lambda s, t: sum(r.size for r in s.regions(t)),
        lambda n: tr_plural("Lay at most {count} square", "Lay at most {count} squares", n),
        lambda n, t: (
            tr_plural(
                "Lay at most {count} {terrain} square",
                "Lay at most {count} {terrain} squares",
                n,
                terrain=t,
            )
            if n
            else tr("Lay no {terrain}", terrain=t)
        ),
        at_most=True,
    ),
    "discards": GoalKind(
        lambda s, _: s.attempt.discards or 0,
        lambda n: tr_plural(
            "Discard at most {count} domino", "Discard at most {count} dominoes", n
        ),
        at_most=True,
    ),
    "collectors": GoalKind(
        lambda s, _: len(s.attempt.kingdom.collectors),
        lambda n: tr_plural(
            "Use at most {count} tax collector", "Use at most {count} tax collectors", n
        ),
        at_most=True,
        needs="collectors",
    ),
    "giants": GoalKind(
        lambda s, _: sum(pieces.count(GIANT) for pieces in s.attempt.kingdom.pieces.values()),
        lambda n: (
            tr_plural("End with at most {count} giant", "End with at most {count} giants", n)
            if n
            else tr("End with no giant")
        ),
        at_most=True,
        grows=False,
        needs="giants",
    ),
    "tiles": GoalKind(
        lambda s, _: sum(bool(tile_among(pieces)) for pieces in s.attempt.kingdom.pieces.values()),
        lambda n: tr_plural("Buy {count} tile", "Buy {count} tiles", n),
        needs="court",
    ),
    "tokens": GoalKind(
        lambda s, _: len(s.attempt.kingdom.cells_with(TOKEN)),
        lambda n: tr_plural("End with {count} token", "End with {count} tokens", n),
        grows=False,
        needs="court",
    ),
    "first-picks": GoalKind(
        lambda s, _: s.picks.count(0),
        lambda n: tr_plural(
            "Take the 1st of a line once", "Take the 1st of a line {count} times", n
        ),
        needs="draft",
    ),
    "fourth-picks": GoalKind(
        lambda s, _: s.picks.count(3),
        lambda n: tr_plural(
            "Take the 4th of a line once", "Take the 4th of a line {count} times", n
        ),
        needs="draft",
    ),
    "lead": GoalKind(
        lambda s, _: s.score.total - _most(rival.total for rival in s.rivals),
        lambda n: tr("Win by {count} or more", count=n) if n != 1 else tr("Win on points"),
        grows=False,
        needs="rival",
    ),
    "rival-score": GoalKind(
        lambda s, _: _most(rival.total for rival in s.rivals),
        lambda n: tr_plural(
            "Hold your rival to {count} point", "Hold your rival to {count} points", n
        ),
        at_most=True,
        grows=False,
        needs="rival",
    ),
    "rival-crowns": GoalKind(
        lambda s, t: _most(
            sum(r.crowns for r in rival.regions if t in (None, r.terrain)) for rival in s.rivals
        ),
        lambda n: tr_plural(
            "Hold your rival to {count} crown", "Hold your rival to {count} crowns", n
        ),
        lambda n, t: tr_plural(
            "Hold your rival to {count} {terrain} crown",
            "Hold your rival to {count} {terrain} crowns",
            n,
            terrain=t,
        ),
        at_most=True,
        needs="rival",
    ),
}
