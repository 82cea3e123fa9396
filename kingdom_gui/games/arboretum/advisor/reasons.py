"""A hint's reason, in a sentence."""

from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.games.arboretum.rules import judge
from kingdom_gui.games.arboretum.rules.cards import Grove
from kingdom_gui.games.arboretum.rules.moves import Draw, Give, Move, Play
from kingdom_gui.games.arboretum.rules.scoring import best_paths
from kingdom_gui.games.arboretum.rules.state import State


def reason(state: State, move: Move, planned: Grove) -> str:
    """`planned` is the arboretum that the advisor hopes to finish."""
    if len(judge.legal_moves(state)) == 1:
        return tr("It is the only move.")
    if isinstance(move, Give):
        return tr("It is the card that you will miss least, and the safest for Q to hold.")
    if isinstance(move, Play):
        served = [
            tr("{points} for {species}", points=path.points, species=translated(name))
            for name, path in best_paths(planned, state.rules.paths).items()
            if move.card in path.cards
        ]
        if served:
            return tr("It lies on the way to {paths}.", paths=listed(served))
        return tr("It is a spare card: laid here, it stays out of Q’s hand and out of the way.")
    if move is Draw.PILE:
        return tr("Every two cards drawn from the deck cost a turn; the pile costs none.")
    return tr("A new card promises more than {card}.", card=state.pile[-1].name)
