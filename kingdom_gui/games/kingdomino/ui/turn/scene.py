"""What the play page shows and asks for, which can lag behind the game while the player looks."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from kingdom_gui.core.play.timeline import Step
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.moves import Move, Place
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.ui.page.session import Session

KingdominoSession = Session[KingdominoRecord, State, Move]
KingdominoStep = Step[State, Move]


class Task(Enum):
    PICK = auto()
    PLACE = auto()
    DISCARD = auto()
    TAX = auto()  # the domino is laid, and the next one stays hidden until the player goes on
    KINGDOM_DONE = auto()  # a kingdom is finished, and the next waits until the player goes on
    WAIT = auto()  # for a computer player
    DRAW = auto()
    KINGS = auto()
    ENTER = auto()
    OVER = auto()


_TASKS = {
    Phase.PICK: Task.PICK,
    Phase.DRAW: Task.DRAW,
    Phase.KINGS: Task.KINGS,
    Phase.ENTER: Task.ENTER,
    Phase.OVER: Task.OVER,
}


@dataclass(frozen=True)
class Scene:
    """`seat` is the one whose kingdom is on the mat. `just_laid` can still be moved, or taxed."""

    state: State
    task: Task
    seat: int
    just_laid: KingdominoStep | None = None

    @property
    def kingdom(self) -> Kingdom:
        return self.state.holdings[self.seat].kingdom

    @property
    def last_place(self) -> Place | None:
        move = self.just_laid.move if self.just_laid else None
        return move if isinstance(move, Place) else None

    @property
    def can_tax(self) -> bool:
        return self.just_laid is not None and _could_tax(self.just_laid)

    @property
    def question(self) -> State | None:
        """The position in which the player is choosing, if any."""
        if self.task is Task.TAX and self.just_laid is not None:
            return self.just_laid.before
        return self.state if self.is_placing or self.task is Task.PICK else None

    @property
    def is_placing(self) -> bool:
        return self.task in (Task.PLACE, Task.DISCARD)


class Pauses:
    """Remembers the pauses that the player has not yet gone on from."""

    def __init__(self, timeline: KingdominoTimeline, *, resumes_tax: bool) -> None:
        self._timeline = timeline
        self._waits_for_tax = resumes_tax
        self._is_moving = False
        self._stage_seen = timeline.state.stage
        if resumes_tax and (step := _last_action(timeline)) and _could_tax(step):
            self._stage_seen = step.before.stage

    def follow(self, timeline: KingdominoTimeline, *, by_laying: bool) -> None:
        """After an undo or a mended move there is nothing to pause for."""
        before, self._timeline = self._timeline, timeline
        if by_laying:
            self._waits_for_tax, self._is_moving = True, False
        elif not timeline.goes_on_from(before):
            self._waits_for_tax = self._is_moving = False
            self._stage_seen = timeline.state.stage

    def set_moving(self, is_moving: bool) -> None:
        """Whether the domino just laid is in the hand again."""
        self._is_moving = is_moving

    def go_on(self, scene: Scene) -> None:
        self._waits_for_tax = False
        self._stage_seen += scene.task is Task.KINGDOM_DONE

    def scene(self) -> Scene:
        state, action = self._timeline.state, _last_action(self._timeline)
        laid = action if action and isinstance(action.move, Place) else None
        picks_next = laid is not None and laid.after is state and _picks_next(laid)
        pauses = laid is not None and self._waits_for_tax and _could_tax(laid) and not picks_next
        if laid is not None and self._is_moving and (picks_next or pauses):
            return Scene(laid.before, Task.PLACE, laid.before.seat, laid)
        if laid is not None and pauses:
            return Scene(_with_domino_laid(laid), Task.TAX, laid.before.seat, laid)
        if self._stage_seen < state.stage:
            finished = _finished_stage(state, self._stage_seen)
            return Scene(finished, Task.KINGDOM_DONE, _seat_to_watch(finished, action))
        return Scene(
            state, _task(state), _seat_to_watch(state, action), laid if picks_next else None
        )


def _task(state: State) -> Task:
    if isinstance(state.actor, int) and not state.seats[state.actor].is_human:
        return Task.WAIT
    if state.phase is not Phase.PLACE:
        return _TASKS[state.phase]
    fits = state.holding.kingdom.has_room_for(state.in_hand, state.frame)
    return Task.PLACE if fits else Task.DISCARD


def _last_action(timeline: KingdominoTimeline) -> KingdominoStep | None:
    """The last move that a person made, unless a real box has dealt since."""
    return next((step for step in reversed(timeline.steps) if not step.automatic), None)


def _could_tax(step: KingdominoStep) -> bool:
    return isinstance(step.move, Place) and step.before.collectors_left(step.before.seat) > 0


def _picks_next(step: KingdominoStep) -> bool:
    before, after = step.before, step.after
    return after.phase is Phase.PICK and (after.stage, after.queue) == (before.stage, before.queue)


def _with_domino_laid(step: KingdominoStep) -> State:
    """The state with nothing changed but the kingdom, so that no later draw shows."""
    before, after = step.before, step.after
    holdings = after.holdings if after.stage == before.stage else after.earlier[before.stage]
    return replace(before, holdings=holdings)


def _finished_stage(state: State, stage: int) -> State:
    """As if the game had ended with that stage."""
    unseen = state.unseen | {slot.domino.number for line in state.lines for slot in line}
    ended = replace(state, phase=Phase.OVER, lines=(), queue=(), round=state.table.rounds)
    return replace(
        ended, earlier=state.earlier[:stage], holdings=state.earlier[stage], unseen=unseen
    )


def _seat_to_watch(state: State, action: KingdominoStep | None) -> int:
    """The person to move; while a computer moves, the person who moved last."""
    people = [seat for seat, sitter in enumerate(state.seats) if sitter.is_human]
    for actor in (state.actor, action.before.actor if action else None):
        if isinstance(actor, int) and (actor in people or not people):
            return actor
    return people[0] if people else 0
