"""Reviews the latest games that have no kept review, while a page that wants them is on show."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.app.review.reviewer import Reviewer
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.game import Kind
from kingdom_gui.core.progress.kept_reviews import kept_review
from kingdom_gui.core.storage.history.entries import EVERYTHING, FinishedGame
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr_plural
from kingdom_gui.game_list import ENTRIES
from kingdom_gui.ui.page.thinker import shared_worker

_LOOKED_AT = 400  # games of any kind
_REVIEWED_UNASKED = 30
_GLANCE_MS = 60  # more often than the backlog of medals, since a page waits for this one


def own_games(history: History) -> list[FinishedGame]:
    """The latest that one person played in the program and that have an expert, newest first."""
    return [
        game
        for game in history.index.entries(EVERYTHING, _LOOKED_AT)
        if game.kind is Kind.PLAYED
        and not game.practice
        and sum(result.is_human for result in game.results) == 1
        and ENTRIES[game.game].advisor is not None
    ]


class ReviewBacklog(QObject):
    """It gives way to any other work of the expert's."""

    #: One more game is reviewed.
    changed = Signal()

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._waiting: list[FinishedGame] = []
        self._tried: set[str] = set()
        self._reviewer: Reviewer | None = None
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def caption(self) -> str:
        if not self._waiting:
            return ""
        return tr_plural(
            "The expert is going over {count} more game…",
            "The expert is going over {count} more games…",
            len(self._waiting),
        )

    def follow(self, games: Sequence[FinishedGame], also: Collection[str] = ()) -> None:
        """Takes on the latest of the games, and those whose `moves_id` is in `also`."""
        wanted = (g for at, g in enumerate(games) if at < _REVIEWED_UNASKED or g.moves_id in also)
        waiting = [
            game
            for game in wanted
            if game.moves_id not in self._tried and not kept_review(game.moves_id).has_every_move
        ]
        if waiting[:1] != self._waiting[:1]:
            self.stop()
        self._waiting = waiting
        if waiting:
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._reviewer is not None:
            self._reviewer.stop()
            self._reviewer = None

    def _go_on(self) -> None:
        if self._reviewer is not None and self._reviewer.review.has_every_move:
            self._finish()
        elif not shared_worker().busy:
            try:
                timeline = self._history.timeline(self._waiting[0])
            except InputError:
                self._finish()
                return
            self._reviewer = Reviewer(timeline, with_par=False)
            self._reviewer.failed.connect(self._finish)
            self._reviewer.start()
            if self._reviewer is not None and not self._reviewer.busy:
                self._finish()

    def _finish(self) -> None:
        """Whatever came of it, the game is not tried again on this visit."""
        self.stop()
        self._tried.add(self._waiting.pop(0).moves_id)
        if self._waiting:
            self._timer.start()
        self.changed.emit()
