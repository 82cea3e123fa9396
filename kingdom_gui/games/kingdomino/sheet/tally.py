"""A sheet's scores and winner, and the game that it is saved as."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingdom_gui.core.play.record import HUMAN, Seat
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows
from kingdom_gui.games.kingdomino.rules.moves import EnterKingdom
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.ruleset_groups import TieBreak
from kingdom_gui.games.kingdomino.rules.scoring import Score, final_score, leaders
from kingdom_gui.games.kingdomino.rules.set_up import DOROTHY
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet, is_line


@dataclass(frozen=True)
class Tally:
    """For each seat, its scores from the first kingdom to the one on the sheet.

    A game may have seats that are not on the sheet, such as Dorothy's: `seats` gives each entry's.
    """

    names: tuple[str, ...]
    scores: tuple[tuple[Score, ...], ...]
    seats: tuple[int, ...]
    winners: tuple[int, ...]
    decided_by: TieBreak | None

    def score(self, entry: int) -> Score:
        return self.scores[self.seats[entry]][-1]

    def total(self, seat: int) -> int:
        return sum(score.total for score in self.scores[seat])


def loose_tally(sheet: Sheet, names: Sequence[str]) -> Tally:
    """Each kingdom scored as the `score` command does."""
    scores = tuple((final_score(entry.kingdom, sheet.rules),) for entry in sheet.entries)
    winners, decided_by = leaders(scores, sheet.rules.scoring.tie_breaks)
    return Tally(tuple(names), scores, tuple(range(len(scores))), winners, decided_by)


def game_tally(sheet: Sheet, state: State) -> Tally:
    """As the game will stand once the sheet's kingdoms are entered in it."""
    after = state
    for move in entering_moves(sheet, state):
        after = judge.apply(after, move)
    seats = range(len(state.seats))
    scores = tuple(tuple(results.scores(after, seat)[: state.stage + 1]) for seat in seats)
    tie_breaks = state.rules.scoring.tie_breaks if state.set_up.games == 1 else ()
    names = tuple(seat.name for seat in state.seats)
    return Tally(names, scores, entered_seats(state), *leaders(scores, tie_breaks))


def entered_seats(state: State) -> tuple[int, ...]:
    """The seats whose kingdoms the game is still waiting for."""
    return tuple(seat for seat, holding in enumerate(state.holdings) if not holding.known)


def entering_moves(sheet: Sheet, state: State) -> list[EnterKingdom]:
    def rows(kingdom: Kingdom) -> str:
        return " / ".join(kingdom_rows(kingdom, sheet.rules.tiles))

    pairs = zip(entered_seats(state), sheet.entries, strict=True)
    return [EnterKingdom(seat, rows(entry.kingdom)) for seat, entry in pairs]


def scored_game(sheet: Sheet, names: Sequence[str]) -> KingdominoRecord:
    """A game with no draft, which waits for the sheet's kingdoms."""
    seats = (
        Seat(name=name, player=DOROTHY if is_line(entry.kingdom, sheet.grid.height) else HUMAN)
        for name, entry in zip(names, sheet.entries, strict=True)
    )
    return KingdominoRecord(
        game=sheet.ruleset.game,
        ruleset=sheet.ruleset,
        options=sheet.options,
        seats=tuple(seats),
        track="score",
    )
