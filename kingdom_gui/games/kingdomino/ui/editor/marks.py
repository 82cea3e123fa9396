"""What the editor paints over a kingdom: problems, doubts, a held piece, an order, the cursor."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Laid
from kingdom_gui.games.kingdomino.rules.board.piece import Piece
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.sheet.entry import Content
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, face_of
from kingdom_gui.games.kingdomino.ui.art.slabs import Face, castle_face, draw_slab, slab_pixmap
from kingdom_gui.games.kingdomino.ui.expansions.marks import draw_offers
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import Display
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, pill, rounded_box
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import plain_tooltip


def cell_name(cell: Cell) -> str:
    return tr("row {row}, column {column}", row=cell[1] + 1, column=cell[0] + 1)


def content_faces(content: Content, tiles: Tiles) -> tuple[Face, ...]:
    if content is None:
        return ()
    return (face_of(content, tiles) if isinstance(content, Square) else castle_face(),)


def content_button(content: Content, tiles: Tiles, name: str, side: int, rim: int) -> Button:
    """It shows the square, `side` pixels wide, and has its name as its tooltip."""
    button, faces = Button(kind="quiet"), content_faces(content, tiles)
    button.setAccessibleName(name)
    button.setToolTip(plain_tooltip(name))
    button.setProperty("bare", True)
    button.setIcon(
        slab_pixmap(side, faces, ratio=2, shadow=False)[0] if faces else art.icon("cross")
    )
    button.setIconSize(QSize(side, side))
    button.setFixedSize(side + rim, side + rim)
    return button


def draw_problem(painter: QPainter, square: QRectF) -> None:
    danger, is_large = theme.LIGHT.danger, square.width() > 56
    rounded_box(painter, square, _radius(square), theme.faded(danger, 0.16), danger, _pen(square))
    pill(painter, _badge(square), "!", danger, theme.LIGHT.on_accent, _px(square), halo=is_large)


def draw_doubt(
    painter: QPainter, square: QRectF, readings: Sequence[Content], tiles: Tiles
) -> None:
    colours = theme.current()
    rounded_box(painter, square, _radius(square), outline=colours.gold, width=_pen(square))
    pill(
        painter,
        keep_rect(square).center(),
        "?",
        colours.gold,
        colours.on_gold,
        _px(square),
        halo=True,
    )
    if readings:
        chip = chip_rect(square)
        rounded_box(painter, chip, _radius(chip) + 2, colours.well, colours.gold, 2.5)
        if faces := content_faces(readings[0], tiles):
            corner = chip.topLeft() + QPointF(2, 2)
            draw_slab(painter, corner, chip.width() - 4, faces, shadow=False)


def chip_rect(square: QRectF) -> QRectF:
    """Where a doubtful square offers its likeliest other reading."""
    inset = round(square.width() * 0.5)
    return square.adjusted(inset, inset, 0, 0)


def keep_rect(square: QRectF) -> QRectF:
    """Where a doubtful square has its question mark, which a click takes away."""
    inset = square.width() * 0.55
    return square.adjusted(0, inset, -inset, 0)


def draw_order(painter: QPainter, grid: Grid, order: Sequence[Laid]) -> None:
    for step, (_, (a, b)) in enumerate(order, 1):
        seam = grid.rect(a).united(grid.rect(b)).center()
        pill(painter, seam, str(step), px=1.2 * _px(grid.rect(a)), halo=True)


def draw_held(
    painter: QPainter,
    grid: Grid,
    display: Display,
    piece: Piece,
    gains: Mapping[Cell, int],
    aim: Cell | None,
) -> None:
    """The points of each square that takes the piece, and the piece on the one aimed at."""
    kingdom = display.kingdom
    if aim is not None and aim in gains:
        pieces = kingdom.with_piece(aim, piece).pieces[aim]
        face = face_of(kingdom.squares[aim], display.tiles, 0, pieces)
        draw_slab(painter, grid.rect(aim).topLeft(), grid.square, (face,))
    elif aim is not None:
        draw_problem(painter, grid.rect(aim))
    draw_offers(painter, grid, gains, aim)


def draw_total(painter: QPainter, cells: QRectF, total: int) -> None:
    """In place of a kingdom that nobody noted."""
    colours, side = theme.current(), min(cells.width(), cells.height())
    box = QRectF(0, 0, 0.62 * side, 0.46 * side)
    box.moveCenter(cells.center())
    rounded_box(painter, box, 14, colours.panel, colours.line)
    figure, words = box.adjusted(0, 0, 0, -0.1 * side), box.adjusted(0, 0.28 * side, 0, 0)
    elided_text(painter, figure, str(total), fonts.title(0.22 * side), colours.text, CENTRE)
    elided_text(painter, words, tr("Total only"), fonts.body(13), colours.quiet, CENTRE)


def draw_cursor(painter: QPainter, square: QRectF) -> None:
    """Two rings, so that it shows on any terrain."""
    colours, radius = theme.current(), _radius(square) + 2
    ring = square.adjusted(-2, -2, 2, 2)
    rounded_box(painter, ring, radius, outline=colours.panel, width=5.5)
    rounded_box(painter, ring, radius, outline=colours.accent, width=3.5)


def draw_active(painter: QPainter, cells: QRectF) -> None:
    """Round the one kingdom of several that the score panel and the tools are for."""
    colours, ring = theme.current(), cells.adjusted(-8, -8, 8, 9)
    rounded_box(painter, ring, 19, outline=colours.gold, width=5)
    rounded_box(painter, ring, 19, outline=colours.text, width=1.2)


def _badge(square: QRectF) -> QPointF:
    return square.topRight() + QPointF(-0.2, 0.2) * square.width()


def _radius(square: QRectF) -> float:
    return 0.11 * square.width()


def _pen(square: QRectF) -> float:
    return max(2.5, square.width() / 22)


def _px(square: QRectF) -> float:
    return min(15, max(8, square.width() / 6))
