"""Scores, winners and ranks of a game in any state."""

from kingdom_gui.core.play.game import Standing, Summary
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.ruleset import HARMONY
from kingdom_gui.games.kingdomino.rules.scoring import (
    TIE_BREAK_NAMES,
    Score,
    final_score,
    leaders,
    live_score,
    regions,
)
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import Holding, Phase, State


def holding_score(table: SetUp, seat: int, holding: Holding, *, final: bool) -> Score:
    if not table.is_dorothy(seat):
        return (final_score if final else live_score)(
            holding.kingdom, table.rules, holding.discards
        )
    # With no castle and no discards, Harmony is the only bonus that she could have.
    harmony = table.rules.scoring.harmony if final and table.rules.automa.bonuses else 0
    return Score(regions(holding.kingdom), {HARMONY: harmony} if harmony else {})


def current_score(state: State, seat: int) -> Score:
    """The score of the kingdom that the seat is building, or has built last."""
    final = state.phase in (Phase.ENTER, Phase.OVER) or not state.table.is_followed(seat)
    return holding_score(state.table, seat, state.holdings[seat], final=final)


def scores(state: State, seat: int) -> list[Score]:
    """One for each of the seat's kingdoms so far."""
    earlier = [
        holding_score(state.table, seat, holdings[seat], final=True) for holdings in state.earlier
    ]
    return [*earlier, current_score(state, seat)]


def total(state: State, seat: int) -> int:
    return sum(score.total for score in scores(state, seat))


def summary(state: State) -> Summary:
    standings = tuple(_standing(state, seat) for seat in range(len(state.seats)))
    if state.phase is not Phase.OVER:
        played_out = state.phase is Phase.ENTER and state.stage + 1 == state.table.stages
        return Summary(played_out, progress(state), standings, judge.waiting_for(state))
    everyone = [scores(state, seat) for seat in range(len(state.seats))]
    # A Dynasty goes by its total alone.
    tie_breaks = state.rules.scoring.tie_breaks if state.table.games == 1 else ()
    winners, decided_by = leaders(everyone, tie_breaks)
    best, target = total(state, winners[0]), state.table.target
    missed = len(state.seats) == 1 and target is not None and best < target
    return Summary(
        over=True,
        progress=progress(state),
        standings=standings,
        winners=() if missed else winners,
        rank=rank(state.table, best),
        tie_break=TIE_BREAK_NAMES[decided_by] if decided_by else None,
    )


def rank(table: SetUp, score: int) -> str | None:
    """The name of the highest target that the score reaches."""
    reached = {at: name for name, at in table.rules.targets.items() if score >= at * table.games}
    return reached[max(reached)] if reached else None


def progress(state: State) -> str:
    if state.phase is Phase.OVER:
        return "Finished"
    table, count = state.table, state.rules.kingdom.count
    unit = "round" if state.rules.draft.enabled else "domino"
    playing = f"{unit} {state.round} of {table.rounds}" if state.round else "first picks"
    parts = [
        f"game {state.game_number + 1} of {table.games}" if table.games > 1 else "",
        f"kingdom {state.stage % count + 1} of {count}" if count > 1 else "",
        "scoring" if state.phase is Phase.ENTER else playing,
    ]
    return ", ".join(part for part in parts if part).capitalize()


def _standing(state: State, seat: int) -> Standing:
    parts: list[int | None] = [score.total for score in scores(state, seat)]
    discards = sum(holdings[seat].discards for holdings in (*state.earlier, state.holdings))
    if not state.holdings[seat].known:
        extra = {"discards": None, "scores": [*parts[:-1], None]}
        return Standing(state.seats[seat].name, None, extra)
    known = sum(part or 0 for part in parts)
    return Standing(state.seats[seat].name, known, {"discards": discards, "scores": parts})
