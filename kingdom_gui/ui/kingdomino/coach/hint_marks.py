"""What a hint paints: a heat map and a ghost on the mat, and expected scores on the draft."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.kingdomino.kingdom import Laid
from kingdom_gui.ui import art, fonts, theme
from kingdom_gui.ui.kingdomino import mat
from kingdom_gui.ui.kingdomino.coach.hint import Hint
from kingdom_gui.ui.kingdomino.kingdom_view import KingdomView
from kingdom_gui.ui.kingdomino.pieces import COLLECTOR, Grid, collector_rect
from kingdom_gui.ui.kingdomino.play.draft_view import DraftView
from kingdom_gui.ui.painting import CENTRE, elided_text, pill, rounded_box, saved
from kingdom_gui.ui.widgets.layouts import column

# The accent's share in a square's colour, by the most points that the square gives away. No
# share is near a half, where neither ink would read.
_HEATS = ((0.5, 0.9), (1.5, 0.74), (3.0, 0.32), (6.0, 0.16))


class HintMarks:
    def __init__(self, kingdom: KingdomView, draft: DraftView) -> None:
        self._kingdom, self._draft = kingdom, draft
        self._placing: Hint | None = None
        self._picking: Hint | None = None
        kingdom.overlays.append(self._paint_mat)
        self._over_ghost = _Film(kingdom, self._paint_collector)
        self._over_draft = _Film(draft, self._paint_picks)

    def show_hints(self, placing: Hint | None, picking: Hint | None) -> None:
        if placing is not self._placing:
            self._kingdom.redraw()
        self._placing, self._picking = placing, picking
        self._over_ghost.setVisible(bool(placing and placing.place and placing.place.tax))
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

    def _paint_collector(self, painter: QPainter) -> None:
        if self._placing and (place := self._placing.place) and place.tax:
            art.draw(painter, COLLECTOR, collector_rect(self._kingdom.grid, place.tax))

    def _paint_picks(self, painter: QPainter) -> None:
        if (hint := self._picking) is None:
            return
        colours, expected = theme.current(), hint.expected_picks()
        for at, (slot, button) in enumerate(zip(hint.state.new_line, self._draft.new, strict=True)):
            slab, score = button.slab.translated(button.pos()), expected.get(slot.domino.number)
            figure, px = "" if score is None else f"{score:.1f}", 14 if button.square > 56 else 12
            spot = QPointF(slab.center().x(), slab.bottom() - px)
            if at == hint.position:
                text = self._draft.tr("Best {score}").format(score=figure).strip()
                pill(painter, spot, text, colours.gold, colours.on_gold, px, halo=True)
            elif figure:
                pill(painter, spot, figure, theme.LIGHT.panel, theme.LIGHT.text, px, halo=True)


def _paint_heat(painter: QPainter, square: QRectF, loss: float) -> None:
    """Strength and figure both tell it, so it needs no colour."""
    colours, side = theme.current(), square.width()
    heat = next((share for most, share in _HEATS if loss <= most), 0.0)
    box = square.adjusted(side * 0.055, side * 0.055, -side * 0.055, -side * 0.055)
    fill = theme.mix(colours.well, colours.accent, heat)
    rounded_box(painter, box, side * 0.11, fill, theme.faded(colours.accent, 0.35))
    figure = "0" if loss < 0.05 else f"−{loss:.1f}" if loss < 10 else f"−{loss:.0f}"
    font = fonts.body(min(20, max(11, side * 0.22)), fonts.BOLD)
    ink = colours.on_accent if heat > 0.5 else colours.text
    elided_text(painter, square, figure, font, ink, CENTRE)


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
