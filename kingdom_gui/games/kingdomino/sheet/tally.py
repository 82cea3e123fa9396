"""A sheet's scores and winner."""

from dataclasses import dataclass

from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_line
from kingdom_gui.games.kingdomino.rules.moves import EnterKingdom
from kingdom_gui.games.kingdomino.rules.scoring import Score, final_score, leaders
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import TieBreak
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet


@dataclass(frozen=True)
class Tally:
    """For each seat, its scores from the first kingdom to the one on the sheet.

    A game may have seats that are not on the sheet, such as Dorothy's: `seats` gives each entry's.
    """

    names: tuple[str, ...]
    colours: tuple[int, ...]
    scores: tuple[tuple[Score, ...], ...]
    seats: tuple[int, ...]
    winners: tuple[int, ...]
    decided_by: TieBreak | None

    def score(self, entry: int) -> Score:
        return self.scores[self.seats[entry]][-1]

    def points(self, entry: int) -> int:
        return self.score(entry).total

    def colour(self, entry: int) -> int:
        return self.colours[self.seats[entry]]

    def total(self, seat: int) -> int:
        return sum(score.total for score in self.scores[seat])


def plain_tally(sheet: Sheet) -> Tally:
    """Each kingdom scored as the `score` command does."""
    scores = tuple(
        (
            final_score(each.kingdom, sheet.rules)
            if each.total is None
            else Score((), stated=each.total),
        )
        for each in sheet.entries
    )
    seats, tie_breaks = tuple(range(len(scores))), sheet.rules.scoring.tie_breaks
    return Tally(tuple(sheet.names), sheet.colours, scores, seats, *leaders(scores, tie_breaks))


def game_tally(sheet: Sheet, state: State) -> Tally:
    """As the game will stand once the sheet's kingdoms are entered in it."""
    after = state
    for move in entering_moves(sheet, state):
        after = judge.apply(after, move)
    seats, set_up = range(len(state.seats)), state.set_up
    scores = tuple(tuple(results.scores(after, seat)[: state.stage + 1]) for seat in seats)
    winners = leaders(scores, set_up.tie_breaks)
    names = tuple(seat.name for seat in state.seats)
    return Tally(names, set_up.colours, scores, entered_seats(state), *winners)


def entered_seats(state: State) -> tuple[int, ...]:
    """The seats whose kingdoms come from a sheet, and not move by move."""
    return tuple(seat for seat in range(len(state.seats)) if not state.set_up.is_followed(seat))


def entering_moves(sheet: Sheet, state: State) -> list[EnterKingdom]:
    return [
        EnterKingdom(seat, kingdom_line(entry.kingdom, sheet.rules.tiles))
        if entry.total is None
        else EnterKingdom(seat, "", entry.total)
        for seat, entry in zip(entered_seats(state), sheet.entries, strict=True)
    ]
