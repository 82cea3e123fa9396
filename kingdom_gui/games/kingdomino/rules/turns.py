"""The order of play: what comes next once a draw or a step of a turn is done."""

from dataclasses import replace

from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import Holding, Phase, Slot, State, TurnStep
from kingdom_gui.games.kingdomino.rules.tiles import Domino


def first_state(set_up: SetUp, kings: tuple[int, ...]) -> State:
    unseen = set_up.stack or frozenset(set_up.rules.tiles.box)
    return begin_stage(State(set_up, Phase.DRAW, kings, unseen, _fresh_holdings(set_up)))


def begin_stage(state: State) -> State:
    if state.set_up.track == "score":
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
    return _line_up_kings(state) if len(line) == state.set_up.line else state


def after_step(state: State, *caused: TurnStep) -> State:
    """The first step is done. The steps that it `caused` come before the rest of the turn."""
    return _take_steps(state, (*caused, *state.steps[1:]))


def end_stage(state: State) -> State:
    if not all(holding.known for holding in state.holdings):
        return replace(state, phase=Phase.ENTER)
    if state.stage + 1 == state.set_up.stages:
        return replace(state, phase=Phase.OVER)
    earlier = (*state.earlier, state.holdings)
    following = replace(
        state, earlier=earlier, holdings=_fresh_holdings(state.set_up), lines=(), round=0
    )
    if following.game_number == state.game_number:
        return begin_stage(following)
    following = replace(following, unseen=frozenset(state.rules.tiles.box))
    needs_order = len(state.seats) > 1 and state.set_up.track != "score"
    return replace(following, phase=Phase.KINGS) if needs_order else begin_stage(following)


def _begin_round(state: State, number: int) -> State:
    if number > state.set_up.rounds:
        return end_stage(state)
    state = replace(state, round=number)
    if len(state.lines) < state.set_up.rounds:
        return replace(state, phase=Phase.DRAW, lines=(*state.lines, ()))
    return _line_up_kings(state)


def _line_up_kings(state: State) -> State:
    on_line = [slot.king for slot in state.old_line if slot.king is not None]
    return _begin_turn(replace(state, queue=tuple(on_line or range(len(state.kings)))))


def _begin_turn(state: State) -> State:
    if not state.queue:
        return _begin_round(state, state.round + 1)
    seat = state.kings[state.king]
    due = {
        Phase.PLACE: bool(state.old_line) and state.set_up.is_followed(seat),
        Phase.PICK: bool(state.new_line),
    }
    return _take_steps(state, tuple(TurnStep(phase, seat) for phase in due if due[phase]))


def _take_steps(state: State, steps: tuple[TurnStep, ...]) -> State:
    if steps:
        return replace(state, phase=steps[0].phase, steps=steps)
    return _begin_turn(replace(state, queue=state.queue[1:], steps=()))


def _fresh_holdings(set_up: SetUp) -> tuple[Holding, ...]:
    return tuple(
        Holding(set_up.first_kingdom(seat), 0, followed)
        for seat, followed in enumerate(map(set_up.is_followed, range(len(set_up.seats))))
    )
