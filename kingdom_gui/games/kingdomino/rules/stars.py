"""How far a challenge's goals have come."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kingdom_gui.core.play.game import Summary
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Status
from kingdom_gui.games.kingdomino.rules.challenges.goal_kinds import Position
from kingdom_gui.games.kingdomino.rules.challenges.goals import Goal
from kingdom_gui.games.kingdomino.rules.state import Phase, State

# Giants hide crowns, so these figures can fall.
_BY_CROWNS = {
    "score",
    "worth",
    "crowns",
    "hoard",
    "terrains",
    "few-crowns",
    "rival-score",
    "rival-crowns",
}


class Progress(NamedTuple):
    """A goal is won or lost only once no move can change that."""

    goal: Goal
    figure: int
    status: Status


def progress(state: State) -> tuple[Progress, ...]:
    if not state.set_up.goals:
        return ()
    position = position_of(state)
    found = tuple(_progress(state, position, goal) for goal in state.set_up.goals)
    if not state.set_up.expansions or state.phase is Phase.OVER:
        return found
    # Quests and characters decide nothing before the end, but the score on show has them.
    own, *rivals = (live_score.total(state, seat) for seat in range(len(state.seats)))
    best = max(rivals, default=0)
    shown = {"score": own, "lead": own - best, "rival-score": best}
    return tuple(each._replace(figure=shown.get(each.goal.kind, each.figure)) for each in found)


def stars(state: State) -> int | None:
    """None unless this is a challenge, and over."""
    if not state.set_up.goals or state.phase is not Phase.OVER:
        return None
    return sum(each.status is Status.WON for each in progress(state))


def with_stars(summary: Summary, state: State) -> Summary:
    """A challenge tells the history its id and its stars. Alone, it is won with any star."""
    if state.set_up.challenge is None:
        return summary
    earned = stars(state)
    goals = [
        {"goal": goal.sentence, "figure": figure, "status": status.value}
        for goal, figure, status in progress(state)
    ]
    return replace(
        summary,
        winners=summary.winners if earned or len(state.seats) > 1 else (),
        extra={**summary.extra, "stars": earned, "goals": goals},
        facts={**summary.facts, "challenge": state.set_up.challenge, "stars": earned or 0},
    )


def position_of(state: State) -> Position:
    own, *rivals = (results.current_score(state, seat) for seat in range(len(state.seats)))
    picks = tuple(
        at
        for line in state.lines
        for at, slot in enumerate(line)
        if slot.king is not None and state.kings[slot.king] == 0
    )
    return Position(results.attempt_so_far(state, 0), own, tuple(rivals), picks)


def within_reach(state: State) -> list[Domino]:
    """The dominoes that the first seat has taken and not laid, or may still take."""
    free = [slot.domino for slot in state.new_line if slot.king is None]
    unseen = [state.rules.tiles.box[number] for number in sorted(state.unseen)]
    return [*state.waiting_dominoes(0), *free, *unseen]


def _progress(state: State, position: Position, goal: Goal) -> Progress:
    figure, kind = goal.measure(position), goal.row
    is_met = goal.is_met_by(figure)
    only_grows = kind.grows or (goal.kind in ("score", "rival-score") and _is_gain_safe(state))
    if state.set_up.expansions and goal.kind in _BY_CROWNS:
        only_grows = only_grows and not state.rules.giants
    if state.phase is Phase.OVER or (only_grows and is_met != kind.at_most):
        return Progress(goal, figure, Status.WON if is_met else Status.LOST)
    is_open = _may_be_met(state, position, goal, figure)
    return Progress(goal, figure, Status.OPEN if is_open else Status.LOST)


def _is_gain_safe(state: State) -> bool:
    """Whether no score can fall, as Dorothy's can when she parts a region."""
    return state.rules.scoring.per_discard >= 0 and not state.set_up.has_dorothy


def _may_be_met(state: State, position: Position, goal: Goal, figure: int) -> bool:
    """It may only err to yes."""
    if goal.row.bonus:
        return goal.row.bonus.in_reach(position.attempt)
    left = position.attempt.dominoes_left or 0
    match goal.kind:
        case "region" | "row" | "around":
            held = sum(region.size for region in position.regions(goal.terrain))
            return held + _at_best(state, goal, left, crowns=False) >= goal.number
        case "crowns" | "hoard" if not state.set_up.expansions:
            held = sum(region.crowns for region in position.regions(goal.terrain))
            return held + _at_best(state, goal, left, crowns=True) >= goal.number
        case "first-picks" | "fourth-picks":
            picks_left = state.set_up.rounds * state.set_up.seating.kings - len(position.picks)
            return figure + picks_left >= goal.number
    return True


def _at_best(state: State, goal: Goal, left: int, *, crowns: bool) -> int:
    return sum(sorted(supplies(within_reach(state), goal.terrain, crowns=crowns))[::-1][:left])


def supplies(dominoes: Sequence[Domino], terrain: str | None, *, crowns: bool) -> list[int]:
    """The squares of the terrain that each domino brings, or their crowns."""
    return [
        sum(half.crowns if crowns else 1 for half in each.halves if terrain in (None, half.terrain))
        for each in dominoes
    ]
