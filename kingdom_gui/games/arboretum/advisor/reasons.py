"""A hint's reason, in a sentence."""

from kingdom_gui.core.wording import listed
from kingdom_gui.games.arboretum.rules import judge
from kingdom_gui.games.arboretum.rules.cards import Grove
from kingdom_gui.games.arboretum.rules.moves import Draw, Give, Move, Play
from kingdom_gui.games.arboretum.rules.scoring import best_paths
from kingdom_gui.games.arboretum.rules.state import State


def reason(state: State, move: Move, planned: Grove) -> str:
    """`planned` is the arboretum that the advisor hopes to finish."""
    if len(judge.legal_moves(state)) == 1:
        return "It is the only move."
    if isinstance(move, Give):
        return "It is the card that you will miss least, and the safest for Q to hold."
    if isinstance(move, Play):
        paths = best_paths(planned, state.rules.paths).items()
        served = [f"{path.points} for {name}" for name, path in paths if move.card in path.cards]
        if served:
            return f"It lies on the way to {listed(served)}."
        return "It is a spare card: laid here, it stays out of Q's hand and out of the way."
    if move is Draw.PILE:
        return "Every two cards drawn from the deck cost a turn; the pile costs none."
    return f"A new card promises more than {state.pile[-1].name}."
