"""The added steps and draws by their phases, and what brings each step about."""

from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.rules.steps import buy, draw_quest, draw_tile, giant, send
from kingdom_gui.games.kingdomino.rules.steps.kind import DrawKind, StepKind

STEPS = {kind.phase: kind for kind in (giant.STEP, send.STEP, buy.STEP)}
DRAWS = {kind.phase: kind for kind in (draw_quest.DRAW, draw_tile.DRAW)}

AFTER_LAYING = {Symbol.GIANT: Phase.GIANT, Symbol.FOOTPRINTS: Phase.SEND}
ENDING_A_TURN = (buy.STEP,)


def kind_of(move: Move) -> StepKind | DrawKind:
    """For any added move but `pass`."""
    kinds: list[StepKind | DrawKind] = [*STEPS.values(), *DRAWS.values()]
    return next(kind for kind in kinds if isinstance(move, kind.move_types))
