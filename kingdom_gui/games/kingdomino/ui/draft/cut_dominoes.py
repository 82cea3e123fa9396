"""The dominoes that went out of the new line before anybody picked."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import listed, ordinal, tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.art.pieces import faces_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text
from kingdom_gui.ui.widgets.label import plain_tooltip

_SQUARE = 26
_NUMBER = 24


class CutDominoes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._state: State | None = None
        self._dominoes: Sequence[Domino] = ()
        self._caption = ""
        self.setAccessibleName(tr("Cut from the line"))
        self.setFixedHeight(_SQUARE + 4)

    def show_state(self, state: State) -> None:
        """While a line is being entered, those that the draft has no place for."""
        beyond = [slot.domino for slot in state.new_line[state.set_up.line :]]
        self._state, self._dominoes = state, beyond or (state.cut_out if state.new_line else ())
        self._caption = tr("Also drawn") if beyond else tr("Cut out")
        if state.set_up.cut:
            why = tr(
                "Of each line of {drawn}, the {positions} went out before the picks.",
                drawn=state.set_up.line_drawn,
                positions=listed(ordinal(at + 1) for at in sorted(state.set_up.cut)),
            )
            self.setToolTip(plain_tooltip(why))
            self.setAccessibleDescription(listed(str(each.number) for each in self._dominoes))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._state is None or not self._dominoes:
            return
        quiet, pitch = theme.current().quiet, 2 * _SQUARE + _NUMBER + 4
        left = self.width() - pitch * len(self._dominoes)
        with QPainter(self) as painter:
            elided_text(
                painter, QRectF(2, 0, left, self.height()), self._caption, fonts.caption(), quiet
            )
            for index, domino in enumerate(self._dominoes):
                number = QRectF(left + index * pitch, 0, _NUMBER, self.height())
                elided_text(
                    painter, number, str(domino.number), fonts.body(13, fonts.BOLD), quiet, RIGHT
                )
                corner, faces = (
                    QPointF(number.right() + 4, 2),
                    faces_of(domino, self._state.rules.tiles),
                )
                draw_slab(painter, corner, _SQUARE, faces, shadow=False, dimmed=True)
