"""Kingdoms side by side with their names and scores, for files, thumbnails and the end screen."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Tiles
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.rules.state import Line, Phase, State
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_kingdom, faces_of, seat_picture
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import CENTRE, elided_text, pill
from kingdom_gui.ui.widgets import wording

_SQUARE = 128
_MARGIN = 0.3  # of a square, on each side of a kingdom
_CAPTION = 0.6
_GAP = 0.15
_DRAFT_WIDTH = 3 * _SQUARE
_THUMBNAIL = 260  # narrower than this, there are no captions


class Exhibit(NamedTuple):
    kingdom: Kingdom
    name: str = ""
    score: int | None = None
    seat: int = 0
    colour: int = 0
    #: Those to label with their points.
    regions: Sequence[Region] = ()


def exhibits_of(state: State, *, labelled: bool = False) -> list[Exhibit]:
    """The kingdoms of the game in play; of a Dynasty, its latest game."""
    first = state.game_number * state.rules.kingdom.count
    exhibits = []
    for seat, sitter in enumerate(state.seats):
        name = sitter.title if len(state.seats) > 1 else ""
        holdings = [stage[seat] for stage in state.by_stage]
        scores = [*results.earlier_scores(state, seat), live_score.score(state, seat)]
        for holding, score in list(zip(holdings, scores, strict=True))[first:]:
            points = score.total if holding.known else None
            # A total alone shows as its king's castle.
            kingdom = holding.kingdom if holding.total is None else Kingdom()
            colour, regions = state.set_up.colours[seat], score.regions if labelled else ()
            exhibits.append(Exhibit(kingdom, name, points, seat, colour, regions))
    return exhibits


def position_size(state: State) -> QSize:
    size = picture_size(exhibits_of(state))
    if not _lines_in_play(state):
        return size
    return QSize(round(size.width() + _DRAFT_WIDTH), max(size.height(), 4 * _SQUARE))


def draw_position(painter: QPainter, rect: QRectF, state: State) -> None:
    """The kingdoms; and beside them, unless it is a thumbnail, the dominoes in the draft."""
    lines = _lines_in_play(state)
    if lines and rect.width() >= 2 * _THUMBNAIL:
        width = min(rect.width() * 0.36, _DRAFT_WIDTH)
        _draw_lines(painter, QRectF(rect.left(), rect.top(), width, rect.height()), state, lines)
        rect = rect.adjusted(width, 0, 0, 0)
    draw_kingdoms(painter, rect, exhibits_of(state), state.rules.tiles)


def _lines_in_play(state: State) -> list[Line]:
    is_playing = state.phase not in (Phase.KINGS, Phase.ENTER, Phase.OVER)
    return [line for line in (state.old_line, state.new_line) if line and is_playing]


def _draw_lines(painter: QPainter, room: QRectF, state: State, lines: Sequence[Line]) -> None:
    waiting = [each for seat in range(len(state.seats)) for each in state.waiting_dominoes(seat)]
    rows = max(state.set_up.line, *map(len, lines))
    square = int(min(room.width() / 5, room.height() / (1.4 * rows + 0.4)))
    start = room.center() - QPointF(1.15 * len(lines) - 0.3, 0.7 * rows - 0.2) * square
    for x, line in enumerate(lines):
        for y, (domino, king) in enumerate(line):
            corner = start + QPointF(2.3 * x, 1.4 * y) * square
            is_gone = line is state.old_line and domino not in waiting
            draw_slab(painter, corner, square, faces_of(domino, state.rules.tiles), dimmed=is_gone)
            if king is not None and not is_gone and state.rules.draft.enabled:
                figure = QRectF(corner + QPointF(0.6, 0.15) * square, QSizeF(0.55, 0.85) * square)
                art.draw(painter, seat_picture(state.set_up, state.kings[king]), figure)


def kingdoms_drawing(exhibits: Sequence[Exhibit], tiles: Tiles) -> Drawing:
    return Drawing(picture_size(exhibits), partial(draw_kingdoms, exhibits=exhibits, tiles=tiles))


def picture_size(exhibits: Sequence[Exhibit]) -> QSize:
    width, height = _extent(_rows(exhibits, min(4, len(exhibits))), _CAPTION)
    return QSize(math.ceil(width * _SQUARE), math.ceil(height * _SQUARE))


def draw_kingdoms(
    painter: QPainter, rect: QRectF, exhibits: Sequence[Exhibit], tiles: Tiles
) -> None:
    """In as many rows as makes the squares largest."""
    has_only_totals = all(each.score and not each.kingdom.squares for each in exhibits)
    caption = _CAPTION if rect.width() >= _THUMBNAIL or has_only_totals else 0

    def square_for(rows: list[Sequence[Exhibit]]) -> float:
        width, height = _extent(rows, caption)
        return min(rect.width() / width, rect.height() / height, 1.3 * _SQUARE)

    even = (math.ceil(len(exhibits) / down) for down in range(1, len(exhibits) + 1))
    rows = max((_rows(exhibits, across) for across in even), key=square_for)
    square = square_for(rows)
    top = rect.center().y() - _extent(rows, caption)[1] * square / 2
    for row in rows:
        width, height = _extent([row], caption)
        left = rect.center().x() - width * square / 2
        for exhibit in row:
            plot = QRectF(left, top, _extent([[exhibit]], 0)[0] * square, height * square)
            _draw_exhibit(painter, plot, exhibit, tiles, square, caption * square)
            left = plot.right()
        top += height * square


def _rows(exhibits: Sequence[Exhibit], across: int) -> list[Sequence[Exhibit]]:
    return [exhibits[start : start + across] for start in range(0, len(exhibits), across)]


def _extent(rows: Sequence[Sequence[Exhibit]], caption: float) -> tuple[float, float]:
    """In squares. A kingdom gets room for three, so that its name fits."""
    sizes = [[each.kingdom.bounds for each in row] for row in rows]
    width = max(sum(max(3, each.width) + 2 * _MARGIN for each in row) for row in sizes)
    height = sum(max(each.height for each in row) + 2 * _MARGIN + caption for row in sizes)
    return width, height


def _draw_exhibit(
    painter: QPainter, plot: QRectF, exhibit: Exhibit, tiles: Tiles, square: float, caption: float
) -> None:
    grid = Grid.fitting(exhibit.kingdom.bounds, plot.adjusted(0, caption, 0, 0), square)
    draw_kingdom(painter, grid, exhibit.kingdom, tiles, exhibit.colour)
    if not caption:
        return
    for region in exhibit.regions:
        _label_region(painter, grid, region, exhibit.kingdom)
    text, score = exhibit.name, exhibit.score
    font = fonts.title(min(34, max(13, caption * 0.62)))
    if score is not None:
        metrics = QFontMetricsF(font)
        room = plot.width() - metrics.horizontalAdvance(wording.named_score("", score)) - 8
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        text = wording.named_score(text, score) if text else wording.points(score)
    top = grid.span(exhibit.kingdom.bounds).top() - caption - 0.08 * square
    line = QRectF(plot.left(), top, plot.width(), caption)
    elided_text(painter, line, text, font, theme.current().text, CENTRE)


def _label_region(painter: QPainter, grid: Grid, region: Region, kingdom: Kingdom) -> None:
    """On a bare square near its middle, and low enough to hide no crown."""
    if region.points:
        cell = min(
            sorted(region.cells),
            key=lambda cell: (
                any(not piece.printed for piece in kingdom.pieces.get(cell, ())),
                sum(math.dist(cell, other) for other in region.cells),
            ),
        )
        centre = grid.rect(cell).center() + QPointF(0, grid.square * 0.14)
        px = min(24, max(10, grid.square * 0.27))
        pill(
            painter, centre, str(region.points), theme.LIGHT.text, theme.LIGHT.panel, px, halo=True
        )


def draw_dominoes(
    painter: QPainter, rect: QRectF, dominoes: Sequence[Domino], tiles: Tiles
) -> None:
    """In reading order, as large as they fit, each with half a on the left."""

    def span(across: int) -> QPointF:
        down = math.ceil(len(dominoes) / across)
        return QPointF(across * (2 + _GAP) - _GAP, down * (1 + _GAP) - _GAP)

    def square_for(across: int) -> int:
        return int(min(rect.width() / span(across).x(), rect.height() / span(across).y()))

    across = max(range(1, len(dominoes) + 1), key=square_for)
    square = min(square_for(across), 2 * _SQUARE)
    for index, domino in enumerate(dominoes):
        place = QPointF(index % across * (2 + _GAP), index // across * (1 + _GAP))
        corner = rect.center() + (place - span(across) / 2) * square
        draw_slab(painter, corner, square, faces_of(domino, tiles), shadow=square > 40)


def dominoes_drawing(dominoes: Sequence[Domino], tiles: Tiles) -> Drawing:
    size = QSize(2 * _SQUARE, len(dominoes) * _SQUARE)
    return Drawing(size, partial(draw_dominoes, dominoes=dominoes, tiles=tiles))
