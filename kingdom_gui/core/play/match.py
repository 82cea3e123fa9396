"""A game in progress, with undo and redo: one step for each action and the replies to it."""

from typing import Generic

from kingdom_gui.core.play.game import Game, M, R, S
from kingdom_gui.core.play.timeline import Timeline, follow
from kingdom_gui.core.play.undo import UndoStack


class Match(Generic[R, S, M]):
    """Automatic replies follow each move at once; if `paced`, each waits for `advance`."""

    def __init__(self, game: Game[R, S, M], record: R, *, paced: bool = False) -> None:
        self.game = game
        self.paced = paced
        self._assisted = record.assisted
        present = Timeline.replay(game, record)
        future = _redo_steps(present, record.undone)
        present = present if future else self._answered(present)
        given = record.given or 0
        past = (each for each in present.before_each_action() if len(each.record.moves) >= given)
        self._stack = UndoStack(present, past, future)

    @property
    def timeline(self) -> Timeline[R, S, M]:
        return self._stack.present

    @property
    def state(self) -> S:
        return self.timeline.state

    @property
    def record(self) -> R:
        """What to save: the moves, those to redo, and the help that was taken."""
        update = {"undone": self._undone(), "assisted": self._assisted}
        return self.timeline.record.model_copy(update=update)

    @property
    def can_undo(self) -> bool:
        return self._stack.can_undo

    @property
    def can_redo(self) -> bool:
        return self._stack.can_redo

    def play(self, *moves: M) -> None:
        """Makes the moves as one step, or none of them; raises IllegalMove."""
        timeline = self.timeline
        for move in moves:
            timeline = timeline.then(move)
        is_reply = timeline.steps[len(self.timeline.steps)].automatic
        (self._stack.replace if is_reply else self._stack.push)(self._answered(timeline))

    def advance(self) -> bool:
        """Makes the next automatic move, if one is due."""
        move = self.timeline.reply()
        if move is not None:
            self._stack.replace(self.timeline.then(move))
        return move is not None

    def amend(self, move: M) -> None:
        """Makes this move in place of the last action, which does not count as an undo."""
        played = enumerate(self.timeline.played)
        last = max(index for index, step in played if not step.automatic)
        self._stack.replace(self._answered(self.timeline.before_move(last).then(move)))

    def revise(self, record: R) -> None:
        """Goes on from a rewritten record, as a step that can be undone; raises a Refusal."""
        self._stack.push(self._answered(Timeline.replay(self.game, record)))

    def undo(self) -> None:
        moves = self.timeline.record.moves
        self._stack.undo()
        if len(self.timeline.record.moves) < len(moves):
            self.mark_assisted("undo")

    def redo(self) -> None:
        self._stack.redo()

    def mark_assisted(self, kind: str) -> None:
        """Notes `undo` or `hint`; no undo takes the mark away."""
        if kind not in self._assisted:
            self._assisted = (*self._assisted, kind)

    def _answered(self, timeline: Timeline[R, S, M]) -> Timeline[R, S, M]:
        return timeline if self.paced else timeline.with_replies()

    def _undone(self) -> tuple[str, ...]:
        """The moves and real draws to redo, up to any step that rewrote the record."""
        texts: list[str] = []
        earlier = self.timeline
        for later in self._stack.future:
            shared = len(earlier.steps)
            if [s.move for s in later.steps[:shared]] != [s.move for s in earlier.steps]:
                break
            added = later.steps[shared:]
            texts += [str(s.move) for s in added if not (s.is_draw and s.automatic)]
            earlier = later
        return tuple(texts)


def _redo_steps(present: Timeline[R, S, M], undone: tuple[str, ...]) -> list[Timeline[R, S, M]]:
    steps: list[Timeline[R, S, M]] = []
    for timeline in follow(present, undone):
        if steps and timeline.steps[len(steps[-1].steps)].automatic:
            steps[-1] = timeline
        else:
            steps.append(timeline)
    return steps
