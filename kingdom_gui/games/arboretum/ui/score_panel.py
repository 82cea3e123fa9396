"""The live score: for each species its best path, the two hands' sums, and the cards unseen."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import signed, tr, translated
from kingdom_gui.games.arboretum.rules.cards import VALUES, Card, species_name
from kingdom_gui.games.arboretum.rules.scoring import Holding, SpeciesScore
from kingdom_gui.games.arboretum.ui import wording
from kingdom_gui.games.arboretum.ui.card_art import CardArt
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, RIGHT, elided_text, pill, rounded_box, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, plain_tooltip
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled

_LOWEST_ROW, _TALLEST_ROW = 44, 150
_PIP_LINE = 20


class ScorePanel(Panel):
    def __init__(self) -> None:
        super().__init__(padding=8)
        self.setAccessibleName(tr("Score"))
        self.setMinimumWidth(236)
        self.rows = SpeciesRows()
        self._points, self._rank_name = 0, ""
        self._previewed: list[SpeciesScore] = []
        self._total = Label("0", "hero", px=48)
        self._total.setFixedHeight(54)
        self._rank = ElidedLabel(role="accent")
        words = column(None, Label(tr("points now"), "quiet", px=15), self._rank, None, spacing=0)
        top = row(10, self._total, (words, 1), spacing=10)
        column(top, (scrolled(self.rows), 1), spacing=2, on=self)

    def show_scores(
        self, scores: Sequence[SpeciesScore], rank: str | None, unseen: Collection[Card] | None
    ) -> None:
        """`unseen` is None where there is no deck."""
        self._points, self._rank_name = (
            sum(score.points for score in scores),
            translated(rank or ""),
        )
        self._total.setText(str(self._points))
        self.rows.show_scores(scores, unseen)
        self._show_preview(())

    def preview(self, scores: Sequence[SpeciesScore]) -> None:
        """Shows what a move would change; no scores end the preview."""
        if list(scores) != self._previewed:
            self._show_preview(scores)

    def _show_preview(self, scores: Sequence[SpeciesScore]) -> None:
        self._previewed = list(scores)
        points = sum(score.points for score in scores) if scores else self._points
        after = tr("{points} after this", points=points)
        self._rank.setText(self._rank_name if points == self._points else after)
        self._rank.set_role("danger" if points < self._points else "accent")
        self.rows.preview(scores)


class SpeciesRows(QWidget):
    #: The species under the pointer or the cursor, or None.
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cards = CardArt()
        self.lit: str | None = None
        self._scores: Sequence[SpeciesScore] = ()
        self._preview: dict[str, SpeciesScore] = {}
        self._unseen: Collection[Card] | None = None
        self.setAccessibleName(tr("Species"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_scores(self, scores: Sequence[SpeciesScore], unseen: Collection[Card] | None) -> None:
        self._scores, self._unseen, self._preview = scores, unseen, {}
        self.setAccessibleDescription(" ".join(map(wording.account, scores)))
        self.updateGeometry()
        self.update()

    def preview(self, scores: Sequence[SpeciesScore]) -> None:
        self._preview = {score.species: score for score in scores}
        self.update()

    def light(self, species: str | None) -> None:
        self.lit = species
        self.update()

    def rect_of(self, index: int) -> QRectF:
        height = min(_TALLEST_ROW, self.height() // max(1, len(self._scores)))
        return QRectF(0, index * height, self.width(), height)

    def minimumSizeHint(self) -> QSize:
        height = _LOWEST_ROW + _PIP_LINE * (self._unseen is not None)
        return QSize(200, height * len(self._scores))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            for index, score in enumerate(self._scores):
                box = self.rect_of(index)
                if score.species == self.lit:
                    rounded_box(painter, box, 11, colours.lit, colours.gold)
                else:
                    painter.fillRect(QRectF(10, box.top(), box.width() - 20, 1), colours.line)
                # A large window gets the same rows, larger.
                zoom = max(1, min(box.width() / 260, box.height() / 84))
                height = 38 + _PIP_LINE * (self._unseen is not None)
                with saved(painter):
                    painter.translate(0, box.center().y())
                    painter.scale(zoom, zoom)
                    inside = QRectF(10, -height / 2, box.width() / zoom - 20, height)
                    self._paint_row(painter, inside, score)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(int(event.position().y() // max(1, self.rect_of(0).height())))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointed.emit(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down) or not self._scores:
            event.ignore()
            return
        at = next((at for at, each in enumerate(self._scores) if each.species == self.lit), 0)
        at = (at + (1 if event.key() == Qt.Key.Key_Down else -1)) % len(self._scores)
        self._point_at(at)
        announce(self, wording.account(self._scores[at]))

    def _point_at(self, index: int) -> None:
        score = self._scores[index] if 0 <= index < len(self._scores) else None
        self.setToolTip(plain_tooltip(wording.account(score)) if score else "")
        self.pointed.emit(score and score.species)

    def _paint_row(self, painter: QPainter, box: QRectF, now: SpeciesScore) -> None:
        colours, score = theme.current(), self._preview.get(now.species, now)
        self.cards.draw_emblem(painter, QRectF(box.left(), box.top() + 2, 34, 34), score.species)
        words = QRectF(box.left() + 44, box.top(), box.width() - 84, 19)
        change = score.points - now.points
        name_room = words.adjusted(0, 0, -36 if change else 8, 0)
        bold = fonts.body(15, fonts.BOLD)
        elided_text(painter, name_room, species_name(score.species), bold, colours.text)
        self._paint_sums(painter, words.translated(0, 19), score)
        figure = QRectF(box.right() - 48, box.top(), 48, 38)
        text = str(score.path_points)
        font = fonts.body(22, fonts.BOLD)
        font.setStrikeOut(score.points < score.path_points)
        elided_text(
            painter, figure, text, font, colours.text if score.points else colours.quiet, RIGHT
        )
        if change:
            fill = colours.accent if change > 0 else colours.danger
            middle = QRectF(words.right() - 36, words.top(), 40, 19).center()
            pill(painter, middle, signed(change), fill, px=11.5)
        if self._unseen is not None:
            line = QRectF(box.left(), box.top() + 40, box.width(), _PIP_LINE - 3)
            self._paint_unseen(painter, line, score.species, self._unseen)

    def _paint_sums(self, painter: QPainter, line: QRectF, score: SpeciesScore) -> None:
        colours = theme.current()
        ink = colours.accent if score.has_right else colours.danger
        sign = QRectF(line.left(), line.top() + 3, 13, 13)
        art.draw_icon(painter, "check" if score.has_right else "cross", sign, ink)
        line = line.adjusted(17, 0, 10, 0)
        for name, holding in ((tr("You"), score.yours), (tr("Q"), score.qs)):
            line.setLeft(line.left() + _draw_sum(painter, line, name, holding) + 9)

    def _paint_unseen(
        self, painter: QPainter, line: QRectF, species: str, unseen: Collection[Card]
    ) -> None:
        colours = theme.current()
        label = QRectF(line.left(), line.top(), 44, line.height())
        elided_text(painter, label, tr("unseen"), fonts.body(11), colours.quiet)
        step = min(30, (line.width() - 44) / len(VALUES))
        for index, value in enumerate(VALUES):
            pip = QRectF(label.right() + index * step, line.top(), step - 3, line.height())
            is_unseen = Card(species, value) in unseen
            rounded_box(painter, pip, 5, self.cards.colour(species) if is_unseen else colours.slot)
            if is_unseen:
                font = fonts.body(12, fonts.BLACK)
                elided_text(painter, pip, str(value), font, theme.LIGHT.on_accent, CENTRE)


def _draw_sum(painter: QPainter, line: QRectF, name: str, holding: Holding) -> float:
    """`You 12`, then a struck 8 if the rival's 1 cancels it; returns the width."""
    colours, struck = theme.current(), fonts.body(13, fonts.BOLD)
    struck.setStrikeOut(True)
    parts = [
        (name, fonts.body(13), colours.quiet),
        (str(holding.total), fonts.body(13, fonts.BLACK), colours.text),
        *([("+8", struck, colours.danger)] if holding.eight_cancelled else []),
    ]
    used = 0.0
    for text, font, ink in parts:
        used += elided_text(painter, line.adjusted(used, 0, 0, 0), text, font, ink) + 4
    return used
