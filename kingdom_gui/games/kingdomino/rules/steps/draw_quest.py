"""The quests that a real table turns up."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import quests
from kingdom_gui.games.kingdomino.rules.expansions.names import GIANTS
from kingdom_gui.games.kingdomino.rules.moves import DrawQuest
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.kind import DrawKind


def _missing(state: State) -> int:
    giants = state.rules.giants
    return giants.quests - len(state.set_up.quests) if giants else 0


def _make(state: State, move: DrawQuest) -> State:
    if move.quest in state.set_up.quests:
        name = quests()[move.quest].name
        raise IllegalMove(tr("the quest “{quest}” is turned up already", quest=name))
    return replace(state, set_up=state.set_up.with_quests(move.quest))


DRAW = DrawKind(
    Phase.QUEST,
    GIANTS,
    (DrawQuest,),
    _missing,
    lambda state: [DrawQuest(name) for name in quests() if name not in state.set_up.quests],
    _make,
    lambda _, move: tr("The quest “{quest}” is turned up.", quest=quests()[move.quest].name),
    lambda count: tr_plural("{count} quest", "{count} quests", count),
    lambda count: tr_plural(
        "the game is waiting for {count} quest", "the game is waiting for {count} quests", count
    ),
)
