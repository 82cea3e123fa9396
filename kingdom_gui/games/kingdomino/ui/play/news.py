"""What the computer's seats have just done, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.timeline import Step
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import Insert, Move, Pass, Pick
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.words import narration
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column

_LONGEST_RUN = 8


class Item(NamedTuple):
    text: str
    why: str = ""


def latest(timeline: KingdominoTimeline) -> list[Item]:
    """The computer's last run of moves, in the order made."""
    run: list[Step[State, Move]] = []
    for step in reversed(timeline.played):
        if len(run) == _LONGEST_RUN or (run and not step.automatic):
            break
        if step.automatic and step.move != Pass():
            run.insert(0, step)
    return [Item(step.events[0].text, _why(step.before, step.move)) for step in run]


def _why(state: State, move: Move) -> str:
    if isinstance(move, Pick | Insert) and state.set_up.is_dorothy(state.seat):
        return narration.dorothys_reason(state, move)
    return ""


class News(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._timeline: KingdominoTimeline | None = None
        self._items: Sequence[Item] | None = None
        self.setAccessibleName(tr("The rivals’ last moves"))
        self._column = column(spacing=1, on=self)
        self._column.setContentsMargins(4, 2, 4, 0)

    def follow(self, timeline: KingdominoTimeline) -> None:
        if timeline is self._timeline:
            return
        self._timeline, items = timeline, latest(timeline)
        if items == self._items:
            return
        self._items = items
        clear(self._column)
        if not items:
            self._column.addWidget(Label(tr("No rival has moved yet."), "quiet", wrap=True))
        for text, why in items:
            self._column.addWidget(Label(text, "strong" if why else "body", wrap=True, px=13))
            if why:
                self._column.addWidget(Label(why, "quiet", wrap=True, px=12))
            self._column.addSpacing(5)
        self._column.addStretch()
