"""The cards at the top of the start page, which invite the player to one thing each."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text, rounded_box
from kingdom_gui.ui.page.history_follower import HistoryPanel
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import column, row


class StartCard(HistoryPanel):
    """A cover beside a caption, a name, a note, the `body` and the main button."""

    def __init__(self, cover: QWidget, body: QWidget) -> None:
        super().__init__(padding=10)
        self._beside = cover
        self._caption = ElidedLabel(role="caption", px=11)
        self._name = ElidedLabel(role="heading")
        self._note = ElidedLabel(role="quiet", px=13)
        self.button = Button(kind="primary")
        self._buttons = row((self.button, 1), spacing=6)
        words = column(self._caption, self._name, self._note, (body, 1), self._buttons, spacing=0)
        row(cover, (words, 1), spacing=12, on=self)

    def add_side_button(self, name: str, icon: str, then: Callable[[], object]) -> None:
        button = IconButton(icon, name)
        button.clicked.connect(lambda: then())
        self._buttons.addWidget(button)

    def show_words(self, caption: str, name: str, note: str, action: str) -> None:
        self._caption.setText(caption)
        self._name.setText(name)
        self._note.setText(note)
        self._note.setHidden(not note)
        self.button.setText(action)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._beside.setFixedWidth(round(max(0, min(self.width() * 0.42, self.width() - 240))))


def draw_badge(painter: QPainter, cover: QWidget, picture: str, text: str, short: str = "") -> None:
    """Over the foot of a cover. `short` stands in for a text that is too wide."""
    font = fonts.body(13, fonts.BLACK)
    painter.setFont(font)
    if short and painter.fontMetrics().horizontalAdvance(text) > cover.width() - 48:
        text = short
    width = painter.fontMetrics().horizontalAdvance(text) + 38
    badge = QRectF((cover.width() - width) / 2, cover.height() - 32, width, 26)
    rounded_box(painter, badge, 13, theme.LIGHT.panel)
    art.draw(painter, picture, QRectF(badge.left() + 7, badge.top() + 3, 18, 20))
    elided_text(painter, badge.adjusted(29, 0, 0, 0), text, font, theme.LIGHT.text)
