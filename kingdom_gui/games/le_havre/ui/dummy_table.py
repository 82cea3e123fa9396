"""Paints the dummy's table of rolls, for the simple mode."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from kingdom_gui.games.le_havre.rules.rulebook import dummy_rule
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import LEFT, rounded_box, saved

_PICTURES = {"proposal": "house-firm", "building": "disc-dummy", "ship": "ship-iron"}
_GAP = 3


def draw(painter: QPainter, room: QRectF, state: State) -> None:
    """With the line of the last roll lit."""
    faces = sorted(state.set_up.rules.dummy.rolls)
    height = (room.height() + _GAP) / len(faces)
    for index, face in enumerate(faces):
        line = QRectF(room.left(), room.top() + index * height, room.width(), height - _GAP)
        _draw_line(painter, line, state, face)


def _draw_line(painter: QPainter, line: QRectF, state: State, face: int) -> None:
    colours, dummy = theme.current(), state.set_up.rules.dummy
    is_lit = face == state.face
    fill, outline = (colours.lit, colours.gold) if is_lit else (colours.panel, None)
    rounded_box(painter, line, 8, fill, outline, 2)
    side = min(line.height() - 2, 58)
    die = pieces.square(QPointF(line.left() + 6 + side / 2, line.center().y()), side)
    pieces.draw_die(painter, die, face)
    result = dummy.rolls[face]
    picture = die.translated(side + 4, 0).adjusted(0, 3, 0, -3)
    art.draw(painter, f"le_havre/{_PICTURES.get(result, result)}", picture)
    with saved(painter):
        painter.setFont(
            fonts.body(min(14, line.height() * 0.44), fonts.BOLD if is_lit else fonts.REGULAR)
        )
        painter.setPen(colours.text)
        words = line.adjusted(2 * side + 18, 0, -4, 0)
        painter.drawText(words, LEFT | Qt.TextFlag.TextWordWrap, dummy_rule(dummy, face)[0])
