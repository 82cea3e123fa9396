"""The two players that the search is measured against."""

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.games.arboretum.rules import judge
from kingdom_gui.games.arboretum.rules.moves import Draw, Move
from kingdom_gui.games.arboretum.rules.state import State


def at_random(state: State, seed: int) -> Advice[Move]:
    move = _dice(state, seed).choice(judge.legal_moves(state))
    return Advice(move, (RatedMove(move, judge.apply(state, move).score),))


def greedily(state: State, seed: int) -> Advice[Move]:
    """The most points now; then the pile, for a longer game; then the best paths and leads."""
    moves = _dice(state, seed).shuffled(judge.legal_moves(state))
    merits = {move: _merit(move, judge.apply(state, move)) for move in moves}
    moves.sort(key=merits.__getitem__, reverse=True)
    rated = tuple(RatedMove(move, merits[move][0]) for move in moves)
    return Advice(moves[0], rated, why="It gives the most points now.")


def _merit(move: Move, after: State) -> tuple[int, ...]:
    paths = sum(score.path_points for score in after.scores)
    leads = sum(score.path_points * (score.yours.total - score.qs.total) for score in after.scores)
    return after.score, move is Draw.PILE, paths, leads


def _dice(state: State, seed: int) -> Dice:
    return Dice(seed, f"player {state.turn} {state.phase.name} {' '.join(map(str, state.hand))}")


PLAYERS = {"random": at_random, "greedy": greedily}
