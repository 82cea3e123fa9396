"""A review in words and as a chart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.progress.kept_reviews import KeptReview
from kingdom_gui.core.thinking.review import ReviewedMove, own_seats
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.line_chart import Chart, Series


def with_moves(kept: ReviewedMove[str], timeline: AnyTimeline) -> ReviewedMove[Any]:
    """The game's own moves in place of their text."""
    step = timeline.played[kept.index]
    return replace(kept, move=step.move, best=timeline.game.parse(kept.best, step.before))


class ReviewFindings:
    """`moves` are those rated so far, in the order played; `wanted` are the indices of all."""

    def __init__(self, review: KeptReview, timeline: AnyTimeline, wanted: Sequence[int]) -> None:
        self._review, self._standings = review, timeline.summary.standings
        self._wanted, self._medals = wanted, timeline.record.medals
        self._given = timeline.record.given or 0
        rated = (each for each in review.moves if each.expected is not None)
        self.moves = [with_moves(each, timeline) for each in rated]
        self.names = {at: self._standings[at].title for at in own_seats(timeline)}

    def number(self, index: int) -> int:
        """The moves that set a puzzle up are not counted."""
        return index + 1 - self._given

    def chart(self) -> Chart:
        is_alone, to_come = len(self.names) == 1, self._wanted[len(self._review.moves) :]
        series = [
            Series(
                tr("Expected final score") if is_alone else name,
                [each.expected if each.seat == seat else None for each in self.moves]
                + [None] * len(to_come),
            )
            for seat, name in self.names.items()
        ]
        level = None
        if self._medals:
            level = tr("Gold {score}", score=self._medals.gold), self._medals.gold
        elif is_alone and self._review.pars:
            par = self._review.pars[min(self.names)]
            level = tr("Par {par}", par=par), par
        return Chart(
            [str(self.number(index)) for index in (*(each.index for each in self.moves), *to_come)],
            series,
            frozenset(at for at, each in enumerate(self.moves) if each.is_mistake),
            level,
        )

    def headline(self, seat: int) -> str:
        name, score, pars = self.names[seat], self._standings[seat].score or 0, self._review.pars
        if len(self.names) > 1 and pars:
            return tr("{name}: {score}, par {par}", name=name, score=score, par=pars[seat])
        if len(self.names) > 1:
            return wording.named_score(name, score)
        if medals := self._medals:
            return tr_plural(
                "{count} point, gold {gold}", "{count} points, gold {gold}", score, gold=medals.gold
            )
        if pars:
            return tr_plural(
                "{count} point, par {par}", "{count} points, par {par}", score, par=pars[seat]
            )
        return wording.points(score)

    def summary(self) -> str:
        review = self._review
        if not review.has_every_move:
            done, count = len(review.moves), len(self._wanted)
            return tr("The expert is at move {done} of {count}.", done=done + 1, count=count)
        losses = [each.loss for each in self.moves if each.is_mistake]
        cost = tr_plural(
            "One mistake cost about {points:.0f} points.",
            "{count} mistakes cost about {points:.0f} points.",
            len(losses),
            points=sum(losses),
        )
        has_par = review.pars and not self._medals
        par = tr("Par is what the expert scores on this deal.") if has_par else ""
        caveat = next((each.caveat for each in review.moves if each.caveat), "")
        return " ".join(filter(None, [cost if losses else tr("No mistakes."), par, caveat]))

    def verdict(self, move: ReviewedMove[Any]) -> str:
        number, loss = self.number(move.index), move.loss
        if move.is_mistake:
            return tr(
                "Move {number} was a mistake, and lost {loss:.1f} points.", number=number, loss=loss
            )
        if loss:
            return tr("Move {number} lost {loss:.1f} points.", number=number, loss=loss)
        return tr("Move {number}: no other was clearly better.", number=number)

    def whose(self, move: ReviewedMove[Any], words: str) -> str:
        if len(self.names) == 1 or move.seat is None:
            return words
        return tr("{name}: {move}", name=self.names[move.seat], move=words)

    def worst(self) -> int:
        """Its place among `moves`."""
        return max(range(len(self.moves)), key=lambda at: self.moves[at].loss)

    def mistake_after(self, at: int) -> int | None:
        """From the last, it goes round to the first."""
        mistakes = [place for place, each in enumerate(self.moves) if each.is_mistake]
        return min(mistakes, key=lambda place: (place <= at, place), default=None)
