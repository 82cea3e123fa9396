"""Has the expert go over a game one move at a time, from where its kept review ends."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.progress.kept_reviews import keep_review, kept_review
from kingdom_gui.core.storage.history.entries import moves_id
from kingdom_gui.core.thinking import long_jobs
from kingdom_gui.core.thinking.review import ReviewedMove, own_seats, require_finished
from kingdom_gui.game_list import advisor_type, pages_of
from kingdom_gui.ui.page.thinker import Thinker


class Reviewer(QObject):
    """`wanted` has the indices of the moves that get rated. Stop it before its page goes."""

    #: `review` has grown.
    changed = Signal()
    failed = Signal(str)

    def __init__(self, timeline: AnyTimeline, *, with_par: bool) -> None:
        super().__init__()
        drawer = pages_of(timeline.record.game).move_drawer()
        assert drawer is not None
        self.drawer = drawer
        self._timeline, self._with_par = timeline, with_par
        self._id = moves_id(timeline.record)
        self.review = kept_review(self._id)
        seats, played = own_seats(timeline), timeline.played
        indices = range(timeline.record.given or 0, len(played))
        self.wanted = [index for index in indices if played[index].before.actor in seats]
        self._thinker = Thinker(self.failed.emit)

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    def start(self) -> None:
        timeline, done = self._timeline, len(self.review.moves)
        try:
            require_finished(timeline)
        except InputError as fault:
            self.failed.emit(str(fault))
            return
        game = timeline.game, advisor_type(timeline.record.game), timeline.record
        if done < len(self.wanted):
            self._thinker.ask(
                partial(long_jobs.review_move, *game, self.wanted[done]), self._take_move
            )
        elif self._with_par and not self.review.pars:
            self._thinker.ask(partial(long_jobs.play_for_par, *game), self._take_pars)

    def stop(self) -> None:
        self._thinker.cancel()

    def _take_move(self, move: ReviewedMove[Any]) -> None:
        moves = (*self.review.moves, replace(move, move=str(move.move), best=str(move.best)))
        picks = self.review.picks + (move.index,) * self.drawer.is_pick(move.move)
        is_last = len(moves) == len(self.wanted)
        self.review = replace(self.review, moves=moves, picks=picks, has_every_move=is_last)
        self._go_on()

    def _take_pars(self, pars: tuple[int, ...]) -> None:
        self.review = replace(self.review, pars=pars)
        self._go_on()

    def _go_on(self) -> None:
        keep_review(self._id, self.review)
        self.start()
        self.changed.emit()
