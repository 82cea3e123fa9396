"""The two players that the search is measured against. Both run on the plain engine."""

from collections.abc import Iterator
from typing import NamedTuple

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.games.kingdomino.advisor.expansions import steps
from kingdom_gui.games.kingdomino.advisor.survey import Survey
from kingdom_gui.games.kingdomino.rules import draft, judge, results
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.moves import Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.state import Phase, State

_PICKS_BY_CROWNS = 2


class _Merit(NamedTuple):
    """Greedy takes the greatest."""

    is_tidy: bool
    score: int
    keeps_collector: bool = True


def at_random(state: State, seed: int) -> Advice[Move]:
    move = dice_for(state, seed).choice(judge.legal_moves(state))
    return Advice(move, (RatedMove(move, results.total(state, state.seat)),))


def greedily(state: State, seed: int) -> Advice[Move]:
    """The full greedy player of Gedda, Lagerkvist and Butler (2018).

    A move is rated by the score once the domino picked in this turn is laid too.
    """
    if state.phase in steps.PHASES:
        return steps.greedily(state)
    survey = Survey(state.holding, state.rules)
    if state.phase is Phase.PICK:
        options = list(_picks(state, survey))
    else:
        options = list(_placements(state, survey))
    allowed = options
    if state.phase is Phase.PICK and state.round < _PICKS_BY_CROWNS:
        allowed = [option for option in options if option[0] in most_crowns(state)]
    top = max(merit for _, merit in allowed)
    best = dice_for(state, seed).choice([move for move, merit in allowed if merit == top])
    options.sort(key=lambda option: (option[0] == best, option[1]), reverse=True)
    earlier = results.earlier_points(state, state.seat)
    rated = (RatedMove(move, earlier + min(merit.score, top.score)) for move, merit in options)
    return Advice(best, tuple(sorted(rated, key=lambda each: -each.expected)))


def most_crowns(state: State) -> list[Pick]:
    """The open picks with the most crowns."""
    box = state.rules.tiles.box
    picks = _open_picks(state)
    most = max(box[pick.number].crowns for pick in picks)
    return [pick for pick in picks if box[pick.number].crowns == most]


def _open_picks(state: State) -> list[Pick]:
    return [Pick(state.new_line[at].domino.number) for at in draft.open_positions(state)]


def _picks(state: State, survey: Survey) -> Iterator[tuple[Move, _Merit]]:
    for position in draft.open_positions(state):
        domino = state.new_line[position].domino
        yield Pick(domino.number), _best_use(survey, domino)


def _placements(state: State, survey: Survey) -> Iterator[tuple[Move, _Merit]]:
    wanted: list[Domino] | None = None
    for move in judge.legal_moves(state):
        if not isinstance(move, Place):
            holding = judge.apply(state, move).holding_in(state.stage, state.seat)
            yield move, _Merit(True, Survey(holding, state.rules).score)
            continue
        score = survey.score_after(state.in_hand, move.placement, move.tax)
        is_tidy = survey.is_tidy(move.placement)
        if state.new_line:
            after = judge.apply(state, move)
            wanted = wanted or _wanted(after)
            ahead = Survey(after.holding, state.rules)
            stays_tidy, score, _ = max(_best_use(ahead, each, is_tidy) for each in wanted)
            is_tidy &= stays_tidy
        yield move, _Merit(is_tidy, score, move.tax is None)


def _wanted(state: State) -> list[Domino]:
    picks = most_crowns(state) if state.round < _PICKS_BY_CROWNS else _open_picks(state)
    return [state.rules.tiles.box[pick.number] for pick in picks]


def _best_use(survey: Survey, domino: Domino, minds_tidiness: bool = True) -> _Merit:
    placements = survey.kingdom.placements(domino, survey.frame)
    if not placements:
        return _Merit(True, survey.score_after_discard())
    scored = sorted(((survey.score_after(domino, at), at) for at in placements), reverse=True)
    tidy = (score for score, at in scored if minds_tidiness and survey.is_tidy(at))
    best = next(tidy, None)
    return _Merit(False, scored[0][0]) if best is None else _Merit(True, best)


def dice_for(state: State, seed: int) -> Dice:
    on_table = " ".join(str(slot.domino.number) for slot in (*state.old_line, *state.new_line))
    return Dice(seed, f"player {state.stage} {state.king} {state.phase.name} {on_table}")
