"""What the player has to do on the real table, turn by turn through the whole game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kingdom_gui.core.play.timeline import Step, Timeline
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules.moves import Deal, Dealing, MainAction, Move, Roll, Special
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.rules.state import ROUND_END, Notice, State, Topic
from kingdom_gui.games.le_havre.rules.turns import supply

HarbourStep = Step[State, Move]

_ORDER = (Topic.SET_UP, Topic.DUMMY, Topic.PLAYER, *ROUND_END, Topic.SUPPLY, Topic.INTEREST)


class Chore(NamedTuple):
    """`state` is the position that the notice's move led to."""

    heading: str
    notice: Notice
    state: State


@dataclass
class _Turn:
    """What is `late` may come after the rest was done, so it is added and changes nothing."""

    heading: str
    chores: list[Chore] = field(default_factory=list)
    late: list[Chore] = field(default_factory=list)

    def add(self, step: HarbourStep, notices: list[Notice]) -> None:
        is_late = isinstance(step.move, Dealing) and _is_over(step.before)
        if is_late or self.late:
            self._add_late(step, notices)
            return
        ends_round = isinstance(step.move, Dealing) and any(n.topic in ROUND_END for n in notices)
        void = (Topic.DUMMY,) if isinstance(step.move, Roll) else ROUND_END if ends_round else ()
        self.chores = [each for each in self.chores if each.notice.topic not in void]
        self.chores += [Chore(self.heading, notice, step.after) for notice in notices]
        self.chores.sort(key=lambda each: _ORDER.index(each.notice.topic))

    def _add_late(self, step: HarbourStep, notices: list[Notice]) -> None:
        said = {each.notice.topic: each.notice for each in (*self.chores, *self.late)}
        for notice in notices:
            earlier = said.get(notice.topic) if notice.topic in ROUND_END else None
            changed = tr("The round’s end changes. {step}", step=notice.text)
            if earlier is None:
                self.late.append(Chore(self.heading, notice, step.after))
            elif earlier.text not in (notice.text, changed):
                self.late.append(Chore(self.heading, replace(notice, text=changed), step.after))


def briefing(timeline: Timeline[LeHavreRecord, State, Move], *, waits: bool = True) -> list[Chore]:
    """In the order in which to do them. What a real box has dealt is on the table already.

    While a visit can still build, the rest of its turn `waits`, as a build may change it.
    """
    steps, starts = timeline.steps, set(turn_starts(timeline.steps))
    opening, title = steps[0].before if steps else timeline.state, tr("To begin")
    turns = [_Turn(title, [Chore(title, notice, opening) for notice in supply(opening)[1]])]
    for at, step in enumerate(steps):
        if at in starts:
            turns.append(_Turn(heading(step.before)))
        if not (timeline.record.at_table and isinstance(step.move, Deal | Special)):
            notices = [n for n in step.events if isinstance(n, Notice) and n.topic in _ORDER]
            turns[-1].add(step, notices)
    if waits and timeline.state.may_build:
        turns[-1].chores = [each for each in turns[-1].chores if each.notice.topic is Topic.PLAYER]
    return [chore for turn in turns for chore in (*turn.chores, *turn.late)]


def turn_starts(steps: Sequence[HarbourStep]) -> Iterator[int]:
    """The places of the steps with which a seat begins its turn."""
    last = None
    for at, step in enumerate(steps):
        before, move = step.before, step.move
        deals_first = isinstance(move, Dealing) and before.open_turn is None
        rolls = isinstance(move, Roll) and before.actor == DUMMY
        if (deals_first or rolls or isinstance(move, MainAction)) and before.turn != last:
            last = before.turn
            yield at


def heading(state: State) -> str:
    if state.is_final:
        return tr("Your final action") if state.actor == PLAYER else tr("The dummy’s final action")
    number, turn = state.round, state.position + 1
    if state.turn % len(state.seats) == PLAYER:
        return tr("Round {round}, turn {turn}: you", round=number, turn=turn)
    return tr("Round {round}, turn {turn}: the dummy", round=number, turn=turn)


def _is_over(state: State) -> bool:
    """Whether the player's main action has been made, with all that it builds."""
    return state.open_turn is not None and not state.may_build
