"""One player's record against each rival, as bars."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.app.history import phrases
from kingdom_gui.core.play.record import COLOURS, HUMAN, YOU, shown_name
from kingdom_gui.core.storage.history.entries import HeadToHead
from kingdom_gui.core.storage.roster import Roster
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, RIGHT, elided_text, saved
from kingdom_gui.ui.widgets.forms.name_field import king_picture
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled

_ROW, _BAR = 48, 26


class HeadToHeadPanel(Panel):
    def __init__(self) -> None:
        super().__init__(padding=20)
        self._caption = ElidedLabel(role="quiet", px=13)
        self._nobody = Label(role="quiet", wrap=True, px=15)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        content = QWidget()
        content.setAccessibleName(tr("Head to head"))
        self._rows = column(spacing=0)
        column(self._rows, (self._nobody, 100), None, on=content)
        heading = row(Label(tr("Head to head"), "heading"), (self._caption, 1), spacing=14)
        column(heading, (scrolled(content), 1), on=self)

    def show_records(self, name: str, records: Sequence[HeadToHead], roster: Roster) -> None:
        clear(self._rows)
        for record in records:
            colour = roster.player(record.name).colour if record.who.player == HUMAN else None
            self._rows.addWidget(
                _Bar(record, king_picture(COLOURS.index(colour)) if colour else "")
            )
        caption = tr("How often {name} finished ahead, level and behind", name=shown_name(name))
        self._caption.setText(caption if records else "")
        if name == YOU:
            self._nobody.setText(tr("You have yet to finish a game against somebody."))
        else:
            self._nobody.setText(tr("{name} has yet to finish a game against somebody.", name=name))
        self._nobody.setVisible(not records)


class _Bar(QWidget):
    def __init__(self, record: HeadToHead, king: str) -> None:
        super().__init__()
        self._record, self._king = record, king
        self._name = phrases.player(record.name, record.who.player)
        self.setFixedHeight(_ROW)
        self.setAccessibleName(tr("Against {name}", name=self._name))
        self.setAccessibleDescription(
            tr(
                "{ahead} ahead, {level} level, {behind} behind",
                ahead=record.ahead,
                level=record.level,
                behind=record.behind,
            )
        )
        self.setToolTip(self.accessibleDescription())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, record = theme.current(), self._record
        names = min(240, self.width() // 4)
        bar = QRectF(names + 12, (_ROW - _BAR) / 2, self.width() - names - 130, _BAR)
        games = phrases.games(record.ahead + record.level + record.behind)
        with QPainter(self) as painter:
            if self._king:
                art.draw(painter, self._king, QRectF(0, 6, 26, _ROW - 12))
            name = QRectF(36, 0, names - 36, _ROW)
            elided_text(painter, name, self._name, fonts.body(16, fonts.BOLD), colours.text)
            count = QRectF(bar.right(), 0, self.width() - bar.right() - 8, _ROW)
            elided_text(painter, count, games, fonts.body(14), colours.quiet, RIGHT)
            shares = (
                (record.ahead, colours.accent, colours.on_accent),
                (record.level, colours.line, colours.text),
                (record.behind, colours.gold, colours.on_gold),
            )
            _draw_shares(painter, bar, [share for share in shares if share[0]])


def _draw_shares(painter: QPainter, bar: QRectF, shares: list[tuple[int, QColor, QColor]]) -> None:
    """Each share has room for its figure, however small it is."""
    outline, least, left = QPainterPath(), 34, bar.left()
    outline.addRoundedRect(bar, _BAR / 2, _BAR / 2)
    each = (bar.width() - least * len(shares)) / sum(count for count, _, _ in shares)
    with saved(painter):
        for count, fill, ink in shares:
            part, box = QPainterPath(), QRectF(left, bar.top(), least + count * each, _BAR)
            part.addRect(box)
            painter.fillPath(outline.intersected(part), fill)
            elided_text(painter, box, str(count), fonts.body(14, fonts.BLACK), ink, CENTRE)
            left = box.right()
