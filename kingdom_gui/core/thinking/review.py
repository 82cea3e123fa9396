"""A finished game gone over by the advisor: what each move lost, and par."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, Generic

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.game import CHANCE, AnyGame, M, unplayed
from kingdom_gui.core.play.timeline import AnyTimeline, Step, Timeline
from kingdom_gui.core.thinking.advice import Budget, Progress
from kingdom_gui.core.thinking.simulate import AnyAdvisor, final_scores, play_through
from kingdom_gui.core.wording import tr

MISTAKE = 2.0  # points
_SURE = 2.0  # standard errors


@dataclass(frozen=True)
class ReviewedMove(Generic[M]):
    """`index` is its place in the record's moves, from 0, as `Timeline.before_move` takes it.

    `expected` is the seat's expected final score after it, and None for a move that was not rated.
    A loss that could be noise is 0.
    """

    index: int
    seat: int | None
    move: M
    best: M
    expected: float | None = None
    loss: float = 0.0
    why: str = ""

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
    caveat: str = ""

    @property
    def par(self) -> int:
        return self.pars[self.seat]


def review(
    timeline: AnyTimeline,
    advisor: AnyAdvisor,
    budget: Budget,
    *,
    seats: Collection[int] | None = None,
    progress: Progress | None = None,
) -> Review[Any]:
    """One entry for each move of the record; those of `seats`, or of all, are rated.

    Raises InputError if there is no finished game to review.
    """
    if not timeline.is_over:
        raise InputError(tr("the game is not over yet; only a finished game can be reviewed"))
    played = timeline.played
    if all(step.before.actor is CHANCE for step in played):
        raise InputError(tr("this game holds only its scores, and no moves to review"))
    moves, caveat = [], ""
    for index, step in enumerate(played):
        budget.check()
        seat = step.before.actor if isinstance(step.before.actor, int) else None
        reviewed = ReviewedMove(index, seat, step.move, step.move)
        if seat is not None and (seats is None or seat in seats):
            reviewed, said = _rate(reviewed, timeline.game, step, advisor, budget)
            caveat = caveat or said
        moves.append(reviewed)
        if progress:
            progress(index + 1, 2 * len(played))

    made = iter(range(len(played) + 1, 2 * len(played)))

    def count(_: object) -> None:
        if progress:
            progress(next(made, 2 * len(played)), 2 * len(played))

    pars = final_scores(_par_game(timeline, advisor, budget, count))
    if progress:
        progress(2 * len(played), 2 * len(played))
    return Review(tuple(moves), final_scores(timeline), pars, _own_seats(timeline)[0], caveat)


def _par_game(
    timeline: AnyTimeline, advisor: AnyAdvisor, budget: Budget, watch: Callable[[object], None]
) -> AnyTimeline:
    """The same deal played again, by an expert in each person's seat."""
    own = _own_seats(timeline)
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
    return play_through(Timeline.opening(game, record), advisor, budget, chance=chance, watch=watch)


def _own_seats(timeline: AnyTimeline) -> list[int]:
    return [at for at, seat in enumerate(timeline.state.seats) if seat.is_human] or [0]


def _rate(
    unrated: ReviewedMove[M], game: AnyGame, step: Step[Any, M], advisor: AnyAdvisor, budget: Budget
) -> tuple[ReviewedMove[M], str]:
    move = _as_listed(game, step)
    advice = advisor.advise(step.before, "expert", replace(budget, focus=str(move)))
    ratings = {rated.move: rated for rated in advice.moves}
    if move not in ratings:
        return unrated, advice.caveat
    own, best = ratings[move], ratings[advice.best]
    loss = best.expected - own.expected
    is_real = loss > max(_SURE * math.hypot(own.stderr, best.stderr), 0.05)
    rated = replace(unrated, expected=own.expected)
    if is_real:
        rated = replace(rated, best=advice.best, loss=loss, why=advice.why)
    return rated, advice.caveat


def _as_listed(game: AnyGame, step: Step[Any, M]) -> M:
    """The move as `legal_moves` spells it: a domino with equal halves can be written two ways."""
    legal: list[M] = list(game.legal_moves(step.before))
    if step.move in legal:
        return step.move
    words = sorted(str(step.move).split())
    return next((move for move in legal if sorted(str(move).split()) == words), step.move)
