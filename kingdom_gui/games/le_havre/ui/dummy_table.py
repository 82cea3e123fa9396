"""Paints the dummy's table of rolls, which is all the harbour that the light way has."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from kingdom_gui.games.le_havre.rules.rulebook import dummy_rule
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import LEFT, rounded_box, saved

_PICTURES = {"proposal": "house-firm", "building": "disc-dummy", "ship": "ship-iron"}
_GAP = 8


def draw(painter: QPainter, room: QRectF, state: State) -> None:
    """In two columns, with the line of the last roll lit."""
    faces = sorted(state.table.rules.dummy.rolls)
    rows = math.ceil(len(faces) / 2)
    width, height = (room.width() + _GAP) / 2, (room.height() + _GAP) / rows
    for index, face in enumerate(faces):
        along, down = divmod(index, rows)
        corner = room.topLeft() + QPointF(along * width, down * height)
        _draw_line(
            painter, QRectF(corner.x(), corner.y(), width - _GAP, height - _GAP), state, face
        )


def _draw_line(painter: QPainter, line: QRectF, state: State, face: int) -> None:
    colours, dummy = theme.current(), state.table.rules.dummy
    is_lit = face == state.face
    fill, outline = (colours.lit, colours.gold) if is_lit else (colours.panel, None)
    rounded_box(painter, line, 12, fill, outline, 3)
    side = min(line.height() - 12, 58)
    die = pieces.square(QPointF(line.left() + 10 + side / 2, line.center().y()), side)
    pieces.draw_die(painter, die, face)
    result = dummy.rolls[face]
    picture = die.translated(side + 8, 0).adjusted(0, 5, 0, -5)
    art.draw(painter, f"le_havre/{_PICTURES.get(result, result)}", picture)
    with saved(painter):
        painter.setFont(fonts.body(15, fonts.BOLD if is_lit else fonts.REGULAR))
        painter.setPen(colours.text)
        words = line.adjusted(2 * side + 30, 0, -10, 0)
        painter.drawText(words, LEFT | Qt.TextFlag.TextWordWrap, dummy_rule(dummy, face)[0])
