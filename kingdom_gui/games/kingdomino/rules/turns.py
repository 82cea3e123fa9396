"""The order of play: what comes next once a draw or a step of a turn is done."""

from dataclasses import replace

from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import Holding, Phase, Slot, State, TurnStep
from kingdom_gui.games.kingdomino.rules.steps.draw_tile import fresh_market
from kingdom_gui.games.kingdomino.rules.steps.table import AFTER_LAYING, DRAWS, ENDING_A_TURN, STEPS


def first_state(set_up: SetUp, kings: tuple[int, ...]) -> State:
    unseen = set_up.stack or frozenset(set_up.rules.tiles.box)
    holdings, market = _fresh_holdings(set_up), fresh_market(set_up)
    return begin_stage(State(set_up, Phase.DRAW, kings, unseen, holdings, market=market))


def begin_stage(state: State) -> State:
    if state.set_up.track == "score":
        return end_stage(state)
    return _begin_round(state, 0 if state.rules.draft.enabled else 1)


def after_draw(state: State, domino: Domino) -> State:
    owner = None if state.rules.draft.enabled else (state.round - 1) % len(state.kings)
    line = tuple(sorted((*state.lines[-1], Slot(domino, owner)), key=lambda slot: slot.domino))
    is_whole = len(line) == state.set_up.line_drawn
    cut_out: tuple[Domino, ...] = ()
    if is_whole and (out := state.set_up.cut):
        cut_out = tuple(line[at].domino for at in sorted(out))
        line = tuple(slot for at, slot in enumerate(line) if at not in out)
    state = replace(
        state,
        lines=(*state.lines[:-1], line),
        cut_out=cut_out,
        unseen=state.unseen - {domino.number},
        drawn=state.drawn + 1,
    )
    return after_line(state) if is_whole else state


def after_line(state: State) -> State:
    """The line is whole. Whatever else is missing from the table is turned up before play."""
    for phase, kind in DRAWS.items():
        if kind.option in state.set_up.expansions and kind.missing(state):
            return replace(state, phase=phase)
    return _line_up_kings(state)


def caused_by(domino: Domino, seat: int) -> list[TurnStep]:
    """The step that laying the domino brings, if it shows a symbol."""
    return [TurnStep(AFTER_LAYING[domino.symbol], seat)] if domino.symbol else []


def after_step(state: State, *caused: TurnStep) -> State:
    """The first step is done. The steps that it `caused` come before the rest of the turn."""
    return _take_steps(state, (*caused, *state.steps[1:]))


def end_stage(state: State) -> State:
    if not all(holding.known for holding in state.holdings):
        return replace(state, phase=Phase.ENTER)
    if state.stage + 1 == state.set_up.stages:
        return replace(state, phase=Phase.OVER)
    following = replace(
        state, earlier=state.by_stage, holdings=_fresh_holdings(state.set_up), lines=(), round=0
    )
    if following.game_number == state.game_number:
        return begin_stage(following)
    market = fresh_market(state.set_up, state.market.turned)
    following = replace(following, unseen=frozenset(state.rules.tiles.box), market=market)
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
    steps = []
    if state.old_line:
        # In a kingdom that is not followed, what a domino causes may still reach one that is.
        is_followed = state.set_up.is_followed(seat)
        steps += [TurnStep(Phase.PLACE, seat)] if is_followed else caused_by(state.in_hand, seat)
    if state.new_line:
        steps.append(TurnStep(Phase.PICK, seat))
    steps += [TurnStep(k.phase, seat) for k in ENDING_A_TURN if k.option in state.set_up.expansions]
    return _take_steps(state, tuple(steps))


def _take_steps(state: State, steps: tuple[TurnStep, ...]) -> State:
    if not steps:
        return _begin_turn(replace(state, queue=state.queue[1:], steps=()))
    state = replace(state, phase=steps[0].phase, steps=steps)
    if state.phase in STEPS and not any(STEPS[state.phase].moves(state)):
        return _take_steps(state, steps[1:])
    return state


def _fresh_holdings(set_up: SetUp) -> tuple[Holding, ...]:
    return tuple(
        Holding(set_up.first_kingdom(seat), 0, followed)
        for seat, followed in enumerate(map(set_up.is_followed, range(len(set_up.seats))))
    )
