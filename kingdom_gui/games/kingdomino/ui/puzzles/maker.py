"""Makes the ending that is wanted next in the worker process, so that the window does not pause."""

from collections.abc import Callable
from functools import partial

from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.solo.puzzles.endings import ending
from kingdom_gui.ui.page.thinker import Thinker

_made: dict[int, KingdominoRecord] = {}


def ending_record(number: int) -> KingdominoRecord:
    """One that was not made ahead is made now."""
    return _made.get(number) or ending(number).record


class EndingMaker(Thinker):
    def __init__(self) -> None:
        super().__init__(failed=lambda _: None)  # it is then made when it is played

    def make(self, number: int, then: Callable[[KingdominoRecord], object] | None = None) -> None:
        def take(record: KingdominoRecord) -> None:
            _made[number] = record
            if then is not None:
                then(record)

        self.cancel()
        if number in _made:
            take(_made[number])
        else:
            self.ask(partial(ending, number), lambda made: take(made.record))
