"""The finished kingdoms with their regions' points, and the expert's beside them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.art import pictures
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_kingdom
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import CENTRE, elided_text
from kingdom_gui.ui.widgets import wording

_CAPTION = 28


def result_drawing(state: State, expert: State | None) -> Drawing:
    """Dorothy's long line gets a strip at the side, so that it does not shrink the kingdoms."""
    tiles, everyone = state.rules.tiles, pictures.exhibits_of(state, labelled=True)
    named = [each._replace(name=state.seats[each.seat].title) for each in everyone]
    lines = [each for each in named if state.set_up.is_dorothy(each.seat)]
    kingdoms = [each for each in named if each not in lines]
    if expert is not None:
        theirs = pictures.exhibits_of(expert, labelled=True)
        name = tr("Expert")
        kingdoms += [each._replace(name=name) for each in theirs if state.seats[each.seat].is_human]
    elif len(state.seats) == 1 or not kingdoms:
        return pictures.kingdoms_drawing(everyone, tiles)

    def paint(painter: QPainter, rect: QRectF) -> None:
        room = QRectF(rect)
        for line in lines:
            width = min(max(120, rect.height() / 5), rect.width() / 4 / len(lines))
            strip = QRectF(room.right() - width, room.top(), width, room.height())
            grid = Grid.fitting(line.kingdom.bounds, strip.adjusted(8, _CAPTION, -8, -8))
            draw_kingdom(painter, grid, line.kingdom, tiles, line.colour)
            top = grid.span(line.kingdom.bounds).top() - _CAPTION
            caption = wording.named_score(line.name, line.score)
            place = QRectF(strip.left(), top, width, _CAPTION)
            elided_text(painter, place, caption, fonts.title(16), theme.current().text, CENTRE)
            room.setRight(strip.left())
        pictures.draw_kingdoms(painter, room, kingdoms, tiles)

    return Drawing(pictures.picture_size(named), paint)
