"""What a hint paints: a heat map and a ghost on the mat, and expected scores on the draft."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom import Bounds, Laid
from kingdom_gui.games.kingdomino.ui.art import mat
from kingdom_gui.games.kingdomino.ui.art.pieces import COLLECTOR, Grid, collector_rect
from kingdom_gui.games.kingdomino.ui.coach.hint import Hint
from kingdom_gui.games.kingdomino.ui.play.draft_view import DraftView
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import KingdomView
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, pill, rounded_box, saved
from kingdom_gui.ui.widgets.layouts import column

_HALF_HEAT = 2.5  # the points given away that halve a square's heat
_WARMEST = 0.45  # the most of the accent that text can still be read on


class HintMarks(QObject):
    def __init__(self, kingdom: KingdomView, draft: DraftView) -> None:
        super().__init__(kingdom)
        self._kingdom, self._draft = kingdom, draft
        self._placing: Hint | None = None
        self._picking: Hint | None = None
        kingdom.overlays.append(self._paint_mat)
        self._over_ghost = _Film(kingdom, self._paint_label)
        self._over_draft = _Film(draft, self._paint_picks)

    def show_hints(self, placing: Hint | None, picking: Hint | None) -> None:
        if placing is not None and (display := self._kingdom.display):
            caption = tr("Points given away by using each square")
            self._kingdom.show_display(replace(display, caption=caption))
        elif self._placing is not None:
            self._kingdom.redraw()
        self._placing, self._picking = placing, picking
        self._over_ghost.setVisible(placing is not None)
        self._over_draft.setVisible(picking is not None)
        self._over_draft.update()

    def _paint_mat(self, painter: QPainter, grid: Grid) -> None:
        hint = self._placing
        if hint is None or hint.place is None:
            return
        for cell, loss in hint.losses().items():
            if cell not in hint.place.placement:
                _paint_heat(painter, grid.rect(cell), loss)
        laid = Laid(hint.state.in_hand, hint.place.placement)
        mat.draw_glow(painter, grid, laid.placement)
        mat.draw_ghost(painter, grid, hint.state.rules.tiles, laid, "", is_legal=True)

    def _paint_label(self, painter: QPainter) -> None:
        if self._placing is None or (place := self._placing.place) is None:
            return
        colours, grid = theme.current(), self._kingdom.grid
        if place.tax is not None:
            art.draw(painter, COLLECTOR, collector_rect(grid, place.tax))
        ghost = grid.span(Bounds.of(place.placement))
        px = min(15, max(11, grid.square * 0.15))
        spot = QPointF(ghost.center().x(), ghost.top() - px * 0.3)
        pill(painter, spot, tr("Best"), colours.gold, colours.on_gold, px, halo=True)

    def _paint_picks(self, painter: QPainter) -> None:
        if (hint := self._picking) is None:
            return
        colours, expected = theme.current(), hint.expected_picks()
        for at, (slot, button) in enumerate(zip(hint.state.new_line, self._draft.new, strict=True)):
            slab, score = button.slab.translated(button.pos()), expected.get(slot.domino.number)
            figure, px = "" if score is None else f"{score:.1f}", 13 if button.square > 56 else 12
            spot = QPointF(slab.center().x(), slab.bottom() - px * 0.8)
            if at == hint.position:
                text = tr("Best {score}", score=figure).strip()
                pill(painter, spot, text, colours.gold, colours.on_gold, px, halo=True)
            elif figure:
                pill(painter, spot, figure, theme.LIGHT.panel, theme.LIGHT.text, px, halo=True)


def _paint_heat(painter: QPainter, square: QRectF, loss: float) -> None:
    """A better square has a larger and stronger disc, so the map needs no colour."""
    colours, side, heat = theme.current(), square.width(), 0.5 ** (loss / _HALF_HEAT)
    radius = side * (0.13 + 0.27 * heat)
    disc = QRectF(0, 0, 2 * radius, 2 * radius)
    disc.moveCenter(square.center())
    rounded_box(painter, disc, radius, theme.mix(colours.well, colours.accent, _WARMEST * heat))
    figure = "0" if loss < 0.05 else f"−{loss:.1f}" if loss < 10 else f"−{loss:.0f}"
    font = fonts.body(min(19, max(11, side * 0.2)), fonts.BOLD)
    elided_text(painter, square, figure, font, colours.text, CENTRE)


class _Film(QWidget):
    """A clear sheet over a widget and its children, which the pointer passes through."""

    def __init__(self, over: QWidget, paint: Callable[[QPainter], None]) -> None:
        super().__init__(over)
        self._paint = paint
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        column(self, on=over)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            self._paint(painter)
