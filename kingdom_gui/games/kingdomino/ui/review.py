"""A Kingdomino move as the review shows it: the new line beside the kingdom."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import ordinal, tr
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Laid
from kingdom_gui.games.kingdomino.rules.moves import Move, Pick, Place, Send
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS
from kingdom_gui.games.kingdomino.rules.words.narration import domino_name
from kingdom_gui.games.kingdomino.ui.art import mat
from kingdom_gui.games.kingdomino.ui.art.ghost import draw_ghost
from kingdom_gui.games.kingdomino.ui.art.pieces import (
    COLLECTOR,
    Grid,
    collector_rect,
    draw_kingdom,
    faces_of,
    seat_picture,
)
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.games.kingdomino.ui.expansions.marks import Marks, cell_of, draw_marked
from kingdom_gui.games.kingdomino.ui.turn.step_words import move_words
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.page.move_drawer import MoveDrawer

_LINE_SHARE = 0.27  # of the width
_PITCH = 1.3  # of a square, from one domino of the line to the next
_LARGEST = 120


class KingdominoDrawer(MoveDrawer[KingdominoRecord, State, Move]):
    def has_every_move(self, record: KingdominoRecord) -> bool:
        return record.track is None

    def is_pick(self, move: Move) -> bool:
        return isinstance(move, Pick)

    def words(self, state: State, move: Move) -> str:
        if state.phase in STEPS:
            return move_words(state, move)
        if isinstance(move, Pick):
            at = state.position_of(move.number)
            name = domino_name(state.new_line[at].domino)
            return tr("Take the {nth}, {domino}", nth=ordinal(at + 1), domino=name)
        name = domino_name(state.in_hand)
        if not isinstance(move, Place):
            return tr("Discard the {domino}", domino=name)
        if move.tax:
            return tr("Lay and tax the {domino}", domino=name)
        return tr("Lay the {domino}", domino=name)

    def draw(self, painter: QPainter, rect: QRectF, state: State, move: Move, other: Move) -> None:
        room = rect.adjusted(10, 10, -10, -12)
        if state.phase in STEPS:
            _draw_step(painter, room, state, move)
            return
        if state.new_line:
            line = QRectF(room.left(), room.top(), room.width() * _LINE_SHARE, room.height())
            _draw_line(painter, line, state, move)
            room.setLeft(line.right() + 22)
        kingdom, tiles = state.holding.kingdom, state.rules.tiles
        added = [
            cell for each in (move, other) if isinstance(each, Place) for cell in each.placement
        ]
        bounds = Bounds.of([*kingdom.cells, *added])
        grid = Grid.fitting(bounds, room, min(_LARGEST, room.width() / 3, room.height() / 3))
        mat.draw_mat(painter, grid, bounds, kingdom, ())
        draw_kingdom(painter, grid, kingdom, tiles, state.set_up.colours[state.seat])
        if isinstance(move, Place):
            mat.draw_glow(painter, grid, move.placement)
            laid = Laid(state.in_hand, move.placement)
            draw_ghost(painter, grid, tiles, laid)
            if move.tax is not None:
                art.draw(painter, COLLECTOR, collector_rect(grid, move.tax))


def _draw_step(painter: QPainter, room: QRectF, state: State, move: Move) -> None:
    """The king of whoever is sent a giant stands in the corner."""
    cell = cell_of(move)
    draw_marked(painter, room, state, Marks({} if cell is None else {cell: None}, move))
    if isinstance(move, Send) and move.seat is not None:
        figure = QRectF(room.right() - 34, room.bottom() - 54, 34, 54)
        art.draw(painter, seat_picture(state.set_up, move.seat), figure)


def _draw_line(painter: QPainter, room: QRectF, state: State, move: Move) -> None:
    line, colours, open_positions = state.new_line, theme.current(), draft.open_positions(state)
    square = int(min(room.width() / 2, room.height() / (len(line) * _PITCH), _LARGEST * 0.7))
    top = room.center().y() - square * (_PITCH * (len(line) - 1) + 1) / 2
    for at, slot in enumerate(line):
        slab = QRectF(room.center().x() - square, top + at * _PITCH * square, 2 * square, square)
        is_taken, is_dim = move == Pick(slot.domino.number), at not in open_positions
        if is_taken:
            rounded_box(painter, slab.adjusted(-5, -5, 5, 4), square * 0.14 + 4, colours.accent)
        faces = faces_of(slot.domino, state.rules.tiles)
        draw_slab(painter, slab.topLeft(), square, faces, shadow=not is_dim, dimmed=is_dim)
        if (king := state.king if is_taken else slot.king) is not None:
            figure = QRectF(0, 0, square * 0.5, square * 0.8)
            figure.moveCenter(slab.center() + QPointF(-0.12, 0.1) * square)
            art.draw(painter, seat_picture(state.set_up, state.kings[king]), figure)
