"""The landscape at the top of the start page, with the title and a card that invites."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.look.painting import elided_text, rounded_box
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel

_NIGHT_TAGLINE, _DAY_TAGLINE = QColor("#D5DCEA"), QColor("#434E50")


class Banner(QWidget):
    def __init__(self, card: QWidget, margin: int) -> None:
        super().__init__()
        self._margin = margin
        self.setAccessibleName("Kingdom GUI")
        self.setMinimumHeight(176)
        self.setMaximumHeight(560)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        row(None, card, on=self).setContentsMargins(margin, 8, margin, 14)

    def sizeHint(self) -> QSize:
        return QSize(1024, self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        px = min(self.height() * 0.26, self.width() * 0.048)
        left, top = self._margin + 6, self.height() * 0.08
        with QPainter(self) as painter:
            picture = "start/banner-night" if colours.is_dark else "start/banner-day"
            art.draw_cover(painter, picture, self.rect())
            title = QRectF(left, top, self.width() / 2, px * 1.25)
            elided_text(painter, title, "Kingdom GUI", fonts.title(px), colours.text)
            tagline = tr("Lay dominoes, gather crowns, grow a kingdom.")
            ink = _NIGHT_TAGLINE if colours.is_dark else _DAY_TAGLINE
            below = QRectF(left + 2, title.bottom(), self.width() / 2, px * 0.45)
            elided_text(painter, below, tagline, fonts.body(max(15, px * 0.29)), ink)


class InvitationCard(Panel):
    """The last game to go on with, or the guided game for a newcomer."""

    def __init__(self, caption: str, title: str, text: str, picture: Drawing) -> None:
        super().__init__(padding=10)
        self.setFixedWidth(388)
        self.setMaximumHeight(196)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

        def on_mat(painter: QPainter, rect: QRectF) -> None:
            rounded_box(painter, rect, 10, theme.current().mat)
            picture.paint(painter, rect.adjusted(6, 6, -6, -6))

        thumbnail = DrawingView(title)
        thumbnail.setFixedWidth(142)
        thumbnail.show_drawing(Drawing(picture.size, on_mat))
        self._buttons = row(spacing=4)
        texts = Label(caption, "caption"), ElidedLabel(title, "heading")
        words = column(4, *texts, Label(text, "quiet", wrap=True), None, self._buttons, spacing=2)
        row(thumbnail, (words, 1), spacing=14, on=self)

    def add_button(self, text: str, then: Callable[[], object]) -> None:
        """The first is the main one."""
        is_first = not self._buttons.count()
        button = Button(text, "primary" if is_first else "quiet")
        button.clicked.connect(lambda: then())
        self._buttons.addWidget(button, int(is_first))
