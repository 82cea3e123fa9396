"""Scores, winners and ranks of a game in any state."""

from dataclasses import replace

from kingdom_gui.core.play.game import Kind, Standing, Summary
from kingdom_gui.core.play.record import COLOUR_CODES
from kingdom_gui.core.wording import capitalised, tr
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Attempt, Status
from kingdom_gui.games.kingdomino.rules.scoring import (
    TIE_BREAK_NAMES,
    Score,
    attempt,
    final_score,
    leaders,
    live_score,
    regions,
)
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import Holding, Phase, State
from kingdom_gui.games.kingdomino.rules.words.waiting import waiting_for

_KINDS = {None: Kind.PLAYED, "draft": Kind.TRACKED, "score": Kind.SCORED}
GUIDED_GAME = "guided-game"
_PLACEMENTS_FORESEEN = 2


def holding_score(set_up: SetUp, seat: int, holding: Holding, *, final: bool) -> Score:
    if holding.total is not None:
        return Score((), stated=holding.total)
    if not set_up.is_dorothy(seat):
        return (final_score if final else live_score)(
            holding.kingdom, set_up.rules, holding.discards
        )
    return Score(regions(holding.kingdom), _dorothys_bonuses(set_up) if final else {})


def _dorothys_bonuses(set_up: SetUp) -> dict[str, int]:
    points = set_up.rules.scoring.bonus_points if set_up.rules.automa.bonuses else {}
    return {name: worth for name, worth in points.items() if BONUSES[name].for_dorothy}


def bonus_status(state: State, seat: int) -> dict[str, Status]:
    """For the seat's present kingdom. A bonus is won only once the kingdom is finished."""
    set_up, holding, names = state.set_up, state.holdings[seat], state.rules.scoring.bonus_points
    if not names or not holding.known or holding.total is not None:
        return dict.fromkeys(names, Status.OPEN)
    left = set_up.dominoes_left(seat, holding.kingdom, holding.discards)
    if not left or not set_up.is_followed(seat):
        earned = holding_score(set_up, seat, holding, final=True).bonuses
        settled = {name: Status.WON if earned.get(name) else Status.LOST for name in names}
        if set_up.expansions and set_up.is_followed(seat) and _is_under_way(state):
            return settled | {name: Status.OPEN for name in names if BONUSES[name].by_pieces}
        return settled
    if set_up.is_dorothy(seat):
        hers = _dorothys_bonuses(set_up)
        return {name: Status.OPEN if name in hers else Status.LOST for name in names}
    so_far = attempt_so_far(state, seat)
    return {name: Status.OPEN if BONUSES[name].in_reach(so_far) else Status.LOST for name in names}


def _is_under_way(state: State) -> bool:
    return state.phase not in (Phase.ENTER, Phase.OVER)


def attempt_so_far(state: State, seat: int) -> Attempt:
    kingdom, discards = state.holdings[seat].kingdom, state.holdings[seat].discards
    left = state.set_up.dominoes_left(seat, kingdom, discards)
    so_far = attempt(kingdom, state.rules, discards)
    return so_far._replace(dominoes_left=left, coming=_coming(state, seat) if left else ())


def _coming(state: State, seat: int) -> tuple[tuple[Domino, ...], ...]:
    """For each of the seat's next placements, the dominoes that it could be of."""
    waiting = state.waiting_dominoes(seat)
    picked = [domino for domino, _ in state.new_line if domino in waiting]
    # Until all its kings have picked, one of them may yet take a domino that comes sooner.
    unsure = picked if len(picked) < state.kings.count(seat) else []
    if certain := [domino for domino in waiting if domino not in unsure]:
        return tuple((domino,) for domino in certain[:_PLACEMENTS_FORESEEN])
    if state.phase is Phase.PICK and state.kings.count(seat) == 1 and state.seat == seat:
        return (tuple(state.new_line[at].domino for at in draft.open_positions(state)),)
    free = [slot.domino for slot in state.new_line if slot.king is None]
    return ((*unsure, *free, *(state.rules.tiles.box[number] for number in state.unseen)),)


def current_score(state: State, seat: int) -> Score:
    """The score of the kingdom that the seat is building, or has built last."""
    final = state.phase in (Phase.ENTER, Phase.OVER) or not state.set_up.is_followed(seat)
    return holding_score(state.set_up, seat, state.holdings[seat], final=final)


def scores(state: State, seat: int) -> list[Score]:
    """One for each of the seat's kingdoms so far."""
    return [*earlier_scores(state, seat), current_score(state, seat)]


def earlier_scores(state: State, seat: int) -> list[Score]:
    return [holding_score(state.set_up, seat, each[seat], final=True) for each in state.earlier]


def earlier_points(state: State, seat: int) -> int:
    return sum(score.total for score in earlier_scores(state, seat))


def total(state: State, seat: int) -> int:
    return sum(score.total for score in scores(state, seat))


def summary(state: State) -> Summary:
    standings = tuple(_standing(state, seat) for seat in range(len(state.seats)))
    so_far = Summary(
        over=state.phase is Phase.ENTER and state.stage + 1 == state.set_up.stages,
        progress=progress(state),
        standings=standings,
        waiting_for=waiting_for(state),
        kind=_KINDS[state.set_up.track],
        practice=bool(state.set_up.start) or state.rules.id == GUIDED_GAME,
    )
    if state.phase is not Phase.OVER:
        return so_far
    everyone = [scores(state, seat) for seat in range(len(state.seats))]
    winners, decided_by = leaders(everyone, state.set_up.tie_breaks)
    best, target = total(state, winners[0]), state.set_up.target
    missed = len(state.seats) == 1 and target is not None and best < target
    return replace(
        so_far,
        over=True,
        winners=() if missed else winners,
        rank=rank(state.set_up, best),
        tie_break=TIE_BREAK_NAMES[decided_by] if decided_by else None,
    )


def rank(set_up: SetUp, score: int) -> str | None:
    """The name of the highest target that the score reaches."""
    reached = {at: name for name, at in set_up.rules.targets.items() if score >= at * set_up.games}
    return reached[max(reached)] if reached else None


def progress(state: State) -> str:
    if state.phase is Phase.OVER:
        return tr("Finished")
    set_up, count = state.set_up, state.rules.kingdom.count
    parts = []
    if set_up.games > 1:
        parts.append(tr("game {number} of {all}", number=state.game_number + 1, all=set_up.games))
    if count > 1:
        parts.append(tr("kingdom {number} of {all}", number=state.stage % count + 1, all=count))
    if state.phase is Phase.ENTER:
        parts.append(tr("scoring"))
    elif not state.round:
        parts.append(tr("first picks"))
    elif state.rules.draft.enabled:
        parts.append(tr("round {number} of {all}", number=state.round, all=set_up.rounds))
    else:
        parts.append(tr("domino {number} of {all}", number=state.round, all=set_up.rounds))
    return capitalised(", ".join(parts))


def _standing(state: State, seat: int) -> Standing:
    points = [score.total for score in scores(state, seat)]
    is_known, has_total = state.holdings[seat].known, state.holdings[seat].total is not None
    parts = (*points[:-1], points[-1] if is_known else None)
    discards = sum(holdings[seat].discards for holdings in state.by_stage)
    extra = {
        "discards": discards if is_known and not has_total else None,
        "scores": list(parts),
        "bonuses": {name: status.value for name, status in bonus_status(state, seat).items()},
    }
    sitter = state.seats[seat]
    colour = COLOUR_CODES[sitter.colour] if sitter.colour else None
    score = sum(points) if is_known else None
    return Standing(sitter.name, score, extra, parts, colour, shown_as=sitter.title)
