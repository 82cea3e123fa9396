"""A page's line to the one process in which the advisors think."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication

from kingdom_gui.core.play.game import GameState
from kingdom_gui.core.thinking.advice import AdvisorType, Progress
from kingdom_gui.core.thinking.jobs import Answer, advise
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.page.worker import Job, Worker

T = TypeVar("T")


@cache
def shared_worker() -> Worker:
    """It outlasts the pages, so that a search is compiled and loaded only once."""
    return Worker(QCoreApplication.instance())


class Thinker:
    """Asks the shared worker, and cancels no job but its own. Cancel before the page goes."""

    def __init__(self, failed: Callable[[str], object], progress: Progress | None = None) -> None:
        self._failed, self._progress = failed, progress
        self._job: Job | None = None
        self._again: Callable[[], None] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None and self._job is shared_worker().wanted

    def ask(self, call: Callable[[], T], then: Callable[[T], object]) -> None:
        def ending(take: Callable[[Any], object], outcome: object) -> None:
            self._again = None
            take(outcome)

        done, failed = partial(ending, then), partial(ending, self._failed)
        self._again = partial(self.ask, call, then)
        self._job = shared_worker().ask(call, done, progress=self._progress, failed=failed)

    def resume(self) -> None:
        """Asks again if another page's job took the worker away."""
        if self._again is not None and not self.busy:
            self._again()

    def cancel(self) -> None:
        self._again = None
        if self.busy:
            shared_worker().cancel()


class HintAsker(Thinker):
    """Asks the expert, and marks the game as hinted. `refuse` is told why there is no hint."""

    def __init__(self, session: AnySession, refuse: Callable[[str], object]) -> None:
        super().__init__(lambda cause: refuse(tr("There is no hint: {cause}.", cause=cause)))
        self._session = session

    def ask_hint(
        self, advisor: AdvisorType, state: GameState, show: Callable[[Answer[Any]], object]
    ) -> None:
        def take(answer: Answer[Any]) -> None:
            self._session.mark_assisted("hint")
            show(answer)

        self.ask(partial(advise, advisor, state, "expert"), take)
