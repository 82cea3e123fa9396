"""For each terrain, the squares and crowns that are still to come."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square, Tiles
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_title
from kingdom_gui.games.kingdomino.ui.art.pieces import face_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text, rounded_box, saved
from kingdom_gui.ui.widgets.label import plain_tooltip

_ACROSS = 3
_HEIGHT = 28


class StillToCome(QWidget):
    def __init__(self, tiles: Tiles) -> None:
        super().__init__()
        self.setAccessibleName(tr("Squares and crowns to come"))
        self._counts = [_Count(terrain, tiles) for terrain in tiles.terrains]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for index, count in enumerate(self._counts):
            grid.addWidget(count, *divmod(index, _ACROSS))

    def show_dominoes(self, dominoes: Sequence[Domino]) -> None:
        halves = [half for domino in dominoes for half in domino.halves]
        for count in self._counts:
            count.show_squares([half for half in halves if half.terrain == count.terrain])


class _Count(QWidget):
    def __init__(self, terrain: str, tiles: Tiles) -> None:
        super().__init__()
        self.terrain = terrain
        self._face = face_of(Square(terrain), tiles)
        self._squares = self._crowns = 0
        self.setFixedHeight(_HEIGHT)

    def show_squares(self, squares: Sequence[Square]) -> None:
        self._squares, self._crowns = len(squares), sum(square.crowns for square in squares)
        text = tr(
            "{terrain} to come: {squares}, {crowns}",
            terrain=terrain_title(self.terrain),
            squares=tr_plural("{count} square", "{count} squares", self._squares),
            crowns=tr_plural("{count} crown", "{count} crowns", self._crowns),
        )
        self.setAccessibleName(text)
        self.setToolTip(plain_tooltip(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, font = theme.current(), fonts.body(13, fonts.BLACK)
        with QPainter(self) as painter, saved(painter):
            rounded_box(painter, self.rect(), 8, colours.slot)
            is_gone = not self._squares
            draw_slab(painter, QPointF(3, 3), 22, (self._face,), shadow=False, dimmed=is_gone)
            line = QRectF(27, 0, self.width() - 27, _HEIGHT)
            ink = colours.quiet if is_gone else colours.text
            elided_text(painter, line, str(self._squares), font, ink)
            if self._crowns:
                line.setLeft(max(43, self.width() - 31))
                art.draw(painter, "kingdomino/crown-plain", QRectF(line.left(), 7, 13, 13))
                elided_text(painter, line.adjusted(14, 0, 4, 0), str(self._crowns), font, ink)
