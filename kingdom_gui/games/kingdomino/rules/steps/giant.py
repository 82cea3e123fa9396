"""A giant arrives, and is stood on a crown."""

from collections.abc import Iterator

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.expansions.names import GIANTS
from kingdom_gui.games.kingdomino.rules.moves import Giant
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.kind import Outcome, StepKind


def free_crowns(kingdom: Kingdom) -> list[Cell]:
    """The cells that can take a giant, in reading order."""
    return in_reading_order(filter(kingdom.crowns_at, kingdom.squares))


def _moves(state: State) -> Iterator[Giant]:
    if state.set_up.is_followed(state.seat):
        yield from map(Giant, free_crowns(state.holding.kingdom))


def _make(state: State, move: Giant) -> Outcome:
    kingdom = state.holding.kingdom
    if fault := kingdom.objection_to(move.cell, GIANT):
        raise IllegalMove(fault)
    return state.with_kingdom(kingdom.with_piece(move.cell, GIANT)), ()


def _tell(state: State, move: Giant) -> str:
    return tr(
        "{name} stood a giant on a {terrain} crown.",
        name=state.seats[state.seat].title,
        terrain=translated(state.holding.kingdom.squares[move.cell].terrain),
    )


STEP = StepKind(
    Phase.GIANT,
    GIANTS,
    (Giant,),
    _moves,
    _make,
    _tell,
    lambda name: tr("{name} must first stand a giant on a crown", name=name),
)
