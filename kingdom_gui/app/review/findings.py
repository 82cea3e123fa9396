"""A review in words and as a chart."""

from collections.abc import Sequence
from typing import Any

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.thinking.review import Review, ReviewedMove
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.ui.widgets.line_chart import Chart, Series


class Findings:
    """`moves` are those that were rated, in the order played."""

    def __init__(self, review: Review[Any], seats: Sequence[Seat]) -> None:
        self._review = review
        self.moves = [each for each in review.moves if each.expected is not None]
        rated = {each.seat for each in self.moves}
        self.names = {at: seat.name for at, seat in enumerate(seats) if at in rated}

    def chart(self) -> Chart:
        is_alone = len(self.names) == 1
        series = [
            Series(
                tr("Expected final score") if is_alone else name,
                [each.expected if each.seat == seat else None for each in self.moves],
            )
            for seat, name in self.names.items()
        ]
        par = self._review.par
        return Chart(
            [str(each.index + 1) for each in self.moves],
            series,
            frozenset(at for at, each in enumerate(self.moves) if each.is_mistake),
            (tr("Par {par}", par=par), par) if is_alone else None,
        )

    def headline(self, seat: int) -> str:
        score, par = self._review.scores[seat], self._review.pars[seat]
        if len(self.names) > 1:
            return tr("{name}: {score}, par {par}", name=self.names[seat], score=score, par=par)
        return tr_plural("{count} point, par {par}", "{count} points, par {par}", score, par=par)

    def summary(self) -> str:
        losses = [each.loss for each in self.moves if each.is_mistake]
        cost = tr_plural(
            "One mistake cost about {points:.0f} points.",
            "{count} mistakes cost about {points:.0f} points.",
            len(losses),
            points=sum(losses),
        )
        par = tr("Par is what the expert scores on this deal.")
        return " ".join([cost if losses else tr("No mistakes."), par, self._review.caveat]).strip()

    def verdict(self, move: ReviewedMove[Any]) -> str:
        number, loss = move.index + 1, move.loss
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
