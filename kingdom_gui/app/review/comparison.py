"""One position twice: with the move that was played, and with a better one if there was any."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import quoted
from kingdom_gui.core.play.game import GameState
from kingdom_gui.core.thinking.review import ReviewedMove
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.page.move_drawer import MoveDrawer
from kingdom_gui.ui.page.page import GAP
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel


class Comparison(QWidget):
    def __init__(self, drawer: MoveDrawer[Any, Any, Any]) -> None:
        super().__init__()
        self._played = Side(tr("Played"), drawer)
        self._best = Side(tr("Better"), drawer)
        row((self._played, 1), (self._best, 1), spacing=GAP, on=self)

    def show_move(self, state: GameState, reviewed: ReviewedMove[Any]) -> None:
        expected = reviewed.expected or 0.0
        self._played.show_move(state, reviewed.move, reviewed.best, expected)
        self._best.show_move(state, reviewed.best, reviewed.move, expected + reviewed.loss)
        self._best.setVisible(reviewed.loss > 0)


class Side(Panel):
    def __init__(self, name: str, drawer: MoveDrawer[Any, Any, Any]) -> None:
        super().__init__(padding=12)
        self._drawer = drawer
        self._expected = Label(role="accent", px=14)
        self._words = ElidedLabel(role="quiet", px=14)
        self._picture = DrawingView(name)
        heading = column(row(Label(name, "heading"), None, self._expected), self._words, spacing=0)
        heading.setContentsMargins(6, 0, 6, 0)
        column(heading, (self._picture, 1), spacing=4, on=self)

    def show_move(
        self, state: GameState, move: object, other: object, expected: float | None = None
    ) -> None:
        self._expected.setText("" if expected is None else tr("expect {score:.1f}", score=expected))
        self._words.setText(self._drawer.words(state, move))
        self._picture.setAccessibleDescription(tr("The move {move}", move=quoted(move)))
        paint = partial(self._drawer.draw, state=state, move=move, other=other)
        self._picture.show_drawing(Drawing(self._picture.size(), paint))
