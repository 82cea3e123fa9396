"""Where the player stands in a turn: the one thing that the play page knows and the game not."""

from contextlib import suppress
from dataclasses import replace

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.record import human_seats
from kingdom_gui.core.play.timeline import Step
from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.moves import Move, Place, parse_move
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn.scene import Laying, Scene, Task

# A record holds whole moves only. This keeps the half-made one over a restart.
_HALF_MADE: Setting[dict[str, str]] = Setting("kingdomino half-made move", {})

_TASKS = {
    Phase.PICK: Task.PICK,
    Phase.DRAW: Task.DRAW,
    Phase.KINGS: Task.KINGS,
    Phase.ENTER: Task.ENTER,
    Phase.OVER: Task.OVER,
}


class Turn:
    """A placement and its tax step are one move, so the game gets it once both are chosen."""

    def __init__(self, session: KingdominoSession) -> None:
        self._session = session
        self._timeline = session.timeline
        self._stage_seen = session.state.stage
        #: The domino just laid is in the hand again.
        self.is_moving = False
        self.half_made: Place | None = None
        if text := _HALF_MADE.get().get(self._moment):
            with suppress(Refusal):
                move = parse_move(str(text))
                if isinstance(move, Place) and _asks_for_tax(self.scene().before_laying, move):
                    self.half_made = move

    def follow(self) -> None:
        before, self._timeline = self._timeline, self._session.timeline
        if self._timeline is not before:
            self.take_back()
        if not self._timeline.goes_on_from(before):
            self._stage_seen = self._timeline.state.stage

    def lay(self, move: Place) -> bool:
        """Gives True if the move waits for its tax step; else the session has been given it."""
        if not _asks_for_tax(self.scene().before_laying, move):
            self._make(move)
            return False
        self.half_made, self.is_moving = move, False
        self._session.save()
        _HALF_MADE.set({self._moment: str(move)})
        return True

    def take_back(self) -> None:
        if self.half_made:
            _HALF_MADE.set({})
        self.half_made, self.is_moving = None, False

    def end_tax_step(self) -> None:
        if self.half_made:
            self._make(self.half_made)

    def leave_finished_kingdom(self) -> None:
        self._stage_seen += 1

    def scene(self) -> Scene:
        state, action = self._timeline.state, self._last_action()
        laying = None
        record = self._timeline.record
        is_own = len(record.moves) > (record.given or 0)
        if is_own and action and isinstance(action.move, Place) and action.after is state:
            laying = Laying(action.before, action.move) if _picks_next(action) else None
        if self.half_made:
            laying = Laying(laying.before if laying else state, self.half_made)
        if laying and self.is_moving:
            return Scene(laying.before, Task.PLACE, laying.before.seat, laying)
        if laying and self.half_made:
            return Scene(_at_tax_step(laying), Task.TAX, laying.before.seat, laying)
        if self._stage_seen < state.stage:
            finished = finished_stage(state, self._stage_seen)
            return Scene(finished, Task.KINGDOM_DONE, _seat_to_watch(finished, action))
        return Scene(state, _task(state), _seat_to_watch(state, action), laying)

    @property
    def _moment(self) -> str:
        record = self._session.record
        return f"{record.id} {len(record.moves)}"

    def _make(self, move: Place) -> None:
        is_new = self.scene().before_laying is self._session.state
        (self._session.play if is_new else self._session.amend)(move)

    def _last_action(self) -> Step[State, Move] | None:
        """The last move that a person made, unless a real box has dealt since."""
        return next((step for step in reversed(self._timeline.steps) if not step.automatic), None)


def finished_stage(state: State, stage: int) -> State:
    """As if the game had ended with that earlier stage."""
    unseen = state.unseen | {slot.domino.number for line in state.lines for slot in line}
    ended = replace(state, phase=Phase.OVER, lines=(), queue=(), steps=(), unseen=unseen)
    rounds, earlier = state.set_up.rounds, state.earlier
    return replace(ended, round=rounds, earlier=earlier[:stage], holdings=earlier[stage])


def _asks_for_tax(state: State, move: Place) -> bool:
    try:
        judge.apply(state, move)
    except Refusal:
        return False
    return judge.lay(state, move).phase is Phase.TAX


def _at_tax_step(laying: Laying) -> State:
    """With the collector standing where the player has put him for now."""
    state = judge.lay(*laying)
    if laying.move.tax is None:
        return state
    return state.with_kingdom(state.holding.kingdom.with_collector(laying.move.tax))


def _task(state: State) -> Task:
    if isinstance(state.actor, int) and not state.seats[state.actor].is_human:
        return Task.WAIT
    if state.phase is not Phase.PLACE:
        return _TASKS.get(state.phase, Task.STEP)
    fits = state.holding.kingdom.has_room_for(state.in_hand, state.frame)
    return Task.PLACE if fits else Task.DISCARD


def _picks_next(step: Step[State, Move]) -> bool:
    before, after = step.before, step.after
    return after.phase is Phase.PICK and (after.stage, after.queue) == (before.stage, before.queue)


def _seat_to_watch(state: State, action: Step[State, Move] | None) -> int:
    """The person to move; while a computer moves, the person who moved last."""
    people = human_seats(state.seats)
    for actor in (state.actor, action.before.actor if action else None):
        if isinstance(actor, int) and (actor in people or not people):
            return actor
    return people[0] if people else 0
