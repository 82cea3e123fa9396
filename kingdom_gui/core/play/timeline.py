"""A record played through: every step, with the state that it led to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self

from kingdom_gui.core.errors import IllegalMove, MalformedMove, Refusal, quoted
from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.game import NOBODY, Event, Game, M, R, S, Summary
from kingdom_gui.core.wording import tr


class Step(NamedTuple, Generic[S, M]):
    """One move or draw. A draw is part of the record's deal, not of its moves."""

    before: S
    move: M
    after: S
    events: tuple[Event, ...]
    is_draw: bool
    automatic: bool
    rolls: int  # the moves up to and including this one that dice could decide


class BrokenRecord(Refusal):
    """One of a record's moves cannot be played. `index` counts from 0."""

    def __init__(self, index: int, text: str, fault: Refusal) -> None:
        super().__init__(index, text, fault)
        self.index = index
        self.text = text
        self.fault = fault

    def __str__(self) -> str:
        return tr(
            "move {number} ({move}): {fault}",
            number=self.index + 1,
            move=quoted(self.text),
            fault=self.fault,
        )


@dataclass(frozen=True)
class Timeline(Generic[R, S, M]):
    """An immutable game so far. Draws that the record supplies have always been made."""

    game: Game[R, S, M]
    record: R
    state: S
    steps: tuple[Step[S, M], ...] = ()

    @classmethod
    def replay(cls, game: Game[R, S, M], record: R) -> Self:
        """Raises BadKey for the set-up, or BrokenRecord for a move."""
        timeline = cls.opening(game, record)
        for index, text in enumerate(record.moves):
            try:
                timeline = timeline.then(game.parse(text, timeline.state))
            except (IllegalMove, MalformedMove) as fault:
                raise BrokenRecord(index, text, fault) from None
        return timeline

    @classmethod
    def opening(cls, game: Game[R, S, M], record: R) -> Self:
        """The record's game before its first move."""
        bare = record.model_copy(update={"moves": (), "undone": ()})
        return cls(game, bare, game.start(record))._dealt()

    @property
    def is_over(self) -> bool:
        return self.state.actor is NOBODY

    @cached_property
    def summary(self) -> Summary:
        return self.game.summary(self.state)

    @property
    def played(self) -> tuple[Step[S, M], ...]:
        """The steps of `record.moves`, one for one."""
        return tuple(step for step in self.steps if not step.is_draw)

    def goes_on_from(self, earlier: Self) -> bool:
        """Whether this is that very game, with or without more steps."""
        count = len(earlier.steps)
        return not count or (
            count <= len(self.steps) and self.steps[count - 1] is earlier.steps[-1]
        )

    def then(self, move: M) -> Self:
        """The game after this move, or this draw from a real box; raises IllegalMove."""
        record = self.game.with_draw(self.record, move)
        is_draw = record is not None
        if record is None:
            record = self.record.model_copy(update={"moves": (*self.record.moves, str(move))})
        automatic = not is_draw and self.game.is_automatic(self.state, self.record, move)
        rolls = self._rolls + (not is_draw and self.game.uses_dice(self.state, self.record, move))
        step = self._step(self.state, move, is_draw, automatic, rolls)
        return replace(self, record=record, state=step.after, steps=(*self.steps, step))._dealt()

    def dice(self) -> Dice:
        """Dice for the next roll. They hang on the rolls so far, so undo never rolls again."""
        return Dice(self.record.deal_number or 0, f"roll {self._rolls}")

    def reply(self) -> M | None:
        return self.game.reply(self.state, self.record, self.dice())

    def with_replies(self) -> Self:
        """The game once it needs a person, a thinking player or a real box again."""
        timeline = self
        while (move := timeline.reply()) is not None:
            timeline = timeline.then(move)
        return timeline

    def before_move(self, index: int) -> Self:
        """The game as it stood when only `index` of its moves had been made."""
        made = [at for at, step in enumerate(self.steps) if not step.is_draw]
        return self._cut(made[index], index) if index < len(made) else self

    def before_each_action(self) -> Iterator[Self]:
        """The game as it stood before each move that a person made."""
        made = ((at, step) for at, step in enumerate(self.steps) if not step.is_draw)
        for index, (at, step) in enumerate(made):
            if not step.automatic:
                yield self._cut(at, index)

    @property
    def _rolls(self) -> int:
        return self.steps[-1].rolls if self.steps else 0

    def _cut(self, steps: int, moves: int) -> Self:
        record = self.record.model_copy(update={"moves": self.record.moves[:moves]})
        state = self.steps[steps].before
        return replace(self, record=record, state=state, steps=self.steps[:steps])

    def _step(self, state: S, move: M, is_draw: bool, automatic: bool, rolls: int) -> Step[S, M]:
        after, events = self.game.apply(state, move)
        return Step(state, move, after, tuple(events), is_draw, automatic, rolls)

    def _dealt(self) -> Self:
        state, draws = self.state, []
        while (move := self.game.dealt(state, self.record)) is not None:
            draws.append(self._step(state, move, is_draw=True, automatic=True, rolls=self._rolls))
            state = draws[-1].after
        return replace(self, state=state, steps=(*self.steps, *draws)) if draws else self


AnyTimeline = Timeline[Any, Any, Any]


def follow(timeline: Timeline[R, S, M], texts: Iterable[str]) -> Iterator[Timeline[R, S, M]]:
    """The game after each of these moves, as far as they are legal."""
    for text in texts:
        try:
            timeline = timeline.then(timeline.game.parse(text, timeline.state))
        except (IllegalMove, MalformedMove):
            return
        yield timeline
