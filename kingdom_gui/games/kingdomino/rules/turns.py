"""The order of play: what comes next once a draw, a placement or a pick is done."""

from dataclasses import replace

from kingdom_gui.games.kingdomino.rules.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import Holding, Phase, Slot, State
from kingdom_gui.games.kingdomino.rules.tiles import Domino


def opening(table: SetUp, kings: tuple[int, ...]) -> State:
    unseen = frozenset(table.rules.tiles.box)
    return begin_stage(State(table, Phase.DRAW, kings, unseen, _fresh_holdings(table)))


def begin_stage(state: State) -> State:
    if state.table.track == "score":
        return end_stage(state)
    return _begin_round(state, 0 if state.rules.draft.enabled else 1)


def after_draw(state: State, domino: Domino) -> State:
    owner = None if state.rules.draft.enabled else (state.round - 1) % len(state.kings)
    line = tuple(sorted((*state.lines[-1], Slot(domino, owner)), key=lambda slot: slot.domino))
    state = replace(
        state,
        lines=(*state.lines[:-1], line),
        unseen=state.unseen - {domino.number},
        drawn=state.drawn + 1,
    )
    return _line_up_kings(state) if len(line) == state.table.line else state


def after_placing(state: State) -> State:
    return replace(state, phase=Phase.PICK) if state.new_line else after_picking(state)


def after_picking(state: State) -> State:
    return _begin_turn(replace(state, queue=state.queue[1:]))


def end_stage(state: State) -> State:
    if not all(holding.known for holding in state.holdings):
        return replace(state, phase=Phase.ENTER)
    if state.stage + 1 == state.table.stages:
        return replace(state, phase=Phase.OVER)
    earlier = (*state.earlier, state.holdings)
    following = replace(
        state, earlier=earlier, holdings=_fresh_holdings(state.table), lines=(), round=0
    )
    if following.game_number == state.game_number:
        return begin_stage(following)
    following = replace(following, unseen=frozenset(state.rules.tiles.box))
    needs_order = len(state.seats) > 1 and state.table.track != "score"
    return replace(following, phase=Phase.KINGS) if needs_order else begin_stage(following)


def _begin_round(state: State, number: int) -> State:
    if number > state.table.rounds:
        return end_stage(state)
    state = replace(state, round=number)
    if len(state.lines) < state.table.rounds:
        return replace(state, phase=Phase.DRAW, lines=(*state.lines, ()))
    return _line_up_kings(state)


def _line_up_kings(state: State) -> State:
    on_line = [slot.king for slot in state.old_line if slot.king is not None]
    return _begin_turn(replace(state, queue=tuple(on_line or range(len(state.kings)))))


def _begin_turn(state: State) -> State:
    if not state.queue:
        return _begin_round(state, state.round + 1)
    if state.old_line and state.table.is_followed(state.seat):
        return replace(state, phase=Phase.PLACE)
    return after_placing(state)


def _fresh_holdings(table: SetUp) -> tuple[Holding, ...]:
    return tuple(
        Holding(Kingdom(castle=None) if table.is_dorothy(seat) else Kingdom(), 0, followed)
        for seat, followed in enumerate(map(table.is_followed, range(len(table.seats))))
    )
