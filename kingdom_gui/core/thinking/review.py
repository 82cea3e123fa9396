"""A finished game gone over by the advisor: what each move lost, and par."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.game import CHANCE, AnyGame, M, unplayed
from kingdom_gui.core.play.record import human_seats
from kingdom_gui.core.play.timeline import AnyTimeline, Step, Timeline
from kingdom_gui.core.thinking.advice import AnyAdvisor, Budget, Progress
from kingdom_gui.core.thinking.simulate import final_scores, play_through
from kingdom_gui.core.wording import tr

MISTAKE = 2.0  # points
_SURE = 2.0  # standard errors


@dataclass(frozen=True)
class ReviewedMove(Generic[M]):
    """`index` is its place in the record's moves, from 0, as `Timeline.before_move` takes it.

    `expected` is the seat's expected final score after it, and None for a move that was not rated.
    A loss that could be noise is 0. `better` has the text of each move that puts a mistake right.
    """

    index: int
    seat: int | None
    move: M
    best: M
    expected: float | None = None
    loss: float = 0.0
    why: str = ""
    better: tuple[str, ...] = ()
    caveat: str = ""

    @property
    def is_mistake(self) -> bool:
        return self.loss >= MISTAKE


@dataclass(frozen=True)
class Review(Generic[M]):
    """`pars` has each seat's score when experts play the same deal in the people's seats."""

    moves: tuple[ReviewedMove[M], ...]
    scores: tuple[int, ...]
    pars: tuple[int, ...]
    seat: int  # the first person's, or the first

    @property
    def caveat(self) -> str:
        return next((each.caveat for each in self.moves if each.caveat), "")

    @property
    def par(self) -> int:
        return self.pars[self.seat]


def review(
    timeline: AnyTimeline, advisor: AnyAdvisor, budget: Budget, *, progress: Progress | None = None
) -> Review[Any]:
    """One entry for each move of the record; raises InputError if it cannot be reviewed."""
    require_finished(timeline)
    count = len(timeline.played)
    done = iter(range(1, 2 * count))

    def step(_: object = None) -> None:
        if progress:
            progress(next(done, 2 * count), 2 * count)

    moves = []
    for index in range(count):
        moves.append(review_move(timeline, index, advisor, budget))
        step()
    scores = pars(timeline, advisor, budget, step)
    if progress:
        progress(2 * count, 2 * count)
    return Review(tuple(moves), final_scores(timeline), scores, own_seats(timeline)[0])


def require_finished(timeline: AnyTimeline) -> None:
    if not timeline.is_over:
        raise InputError(tr("the game is not over yet; only a finished game can be reviewed"))
    if all(step.before.actor is CHANCE for step in timeline.played):
        raise InputError(tr("this game holds only its scores, and no moves to review"))


def review_move(
    timeline: AnyTimeline, index: int, advisor: AnyAdvisor, budget: Budget
) -> ReviewedMove[Any]:
    budget.check()
    step = timeline.played[index]
    seat = step.before.actor if isinstance(step.before.actor, int) else None
    unrated = ReviewedMove(index, seat, step.move, step.move)
    if seat is None or index < (timeline.record.given or 0):
        return unrated
    return _rate(unrated, timeline.game, step, advisor, budget)


def pars(
    timeline: AnyTimeline, advisor: AnyAdvisor, budget: Budget, watch: Callable[[object], None]
) -> tuple[int, ...]:
    """Each seat's score when the deal is played again, by an expert in each person's seat."""
    own = own_seats(timeline)
    seats = tuple(
        seat.model_copy(update={"player": "expert"}) if at in own else seat
        for at, seat in enumerate(timeline.state.seats)
    )
    record = unplayed(timeline.record).model_copy(update={"seats": seats})
    game = timeline.game
    # Of the moves that no seat made, those that chance could choose from: no entered kingdoms.
    chance = [
        step.move
        for step in timeline.played
        if step.before.actor is CHANCE and step.move in game.legal_moves(step.before)
    ]
    start = Timeline.replay(game, record)
    return final_scores(play_through(start, advisor, budget, chance=chance, watch=watch))


def own_seats(timeline: AnyTimeline) -> list[int]:
    """The people's; where only computers played, the first."""
    return human_seats(timeline.state.seats) or [0]


def _rate(
    unrated: ReviewedMove[M], game: AnyGame, step: Step[Any, M], advisor: AnyAdvisor, budget: Budget
) -> ReviewedMove[M]:
    move = as_listed(game, step)
    advice = advisor.advise(step.before, "expert", replace(budget, focus=str(move)))
    ratings = {rated.move: rated for rated in advice.moves}
    if move not in ratings:
        return replace(unrated, caveat=advice.caveat)
    own, best = ratings[move], ratings[advice.best]
    loss = best.expected - own.expected
    rated = replace(unrated, expected=own.expected, caveat=advice.caveat)
    if loss <= max(_SURE * math.hypot(own.stderr, best.stderr), 0.05):
        return rated
    least = best.expected - min(MISTAKE, loss / 2)
    better = tuple(str(each.move) for each in advice.moves if each.expected > least)
    return replace(rated, best=advice.best, loss=loss, why=advice.why, better=better)


def as_listed(game: AnyGame, step: Step[Any, M]) -> M:
    """The move as `legal_moves` spells it: a domino with equal halves can be written two ways."""
    legal: list[M] = list(game.legal_moves(step.before))
    if step.move in legal:
        return step.move
    words = sorted(str(step.move).split())
    return next((move for move in legal if sorted(str(move).split()) == words), step.move)
