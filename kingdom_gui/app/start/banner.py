"""The landscape at the top of the start page, with the title and a row of cards at its foot."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.look.painting import elided_text, rounded_box
from kingdom_gui.ui.page.page import GAP
from kingdom_gui.ui.page.start_card import StartCard
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row

_NIGHT_TAGLINE, _DAY_TAGLINE = QColor("#D5DCEA"), QColor("#434E50")
_CARD_HEIGHTS = 172, 224
_LEAST_SKY = 52
_OVERLAP = 0.3  # of a card's height, by which it stands in the landscape


class Banner(QWidget):
    def __init__(self, cards: Sequence[QWidget], margin: int) -> None:
        super().__init__()
        self._margin = margin
        self.setAccessibleName("Kingdom GUI")
        self.setMinimumHeight(_CARD_HEIGHTS[0] + _LEAST_SKY)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._cards = QWidget()
        for card in cards:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row(*((card, 1) for card in cards), spacing=GAP, on=self._cards)
        column(None, self._cards, on=self).setContentsMargins(margin, 0, margin, 0)

    def sizeHint(self) -> QSize:
        return QSize(1024, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = _CARD_HEIGHTS
        self._cards.setFixedHeight(round(min(max(self.height() * 0.46, least), most)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, sky = theme.current(), self._cards.y()
        px = min(max(sky * 0.3, 30), self.width() * 0.044)
        left, top = self._margin + 6, sky * 0.09
        with QPainter(self) as painter:
            picture = "start/banner-night" if colours.is_dark else "start/banner-day"
            land = QRectF(0, 0, self.width(), round(sky + self._cards.height() * _OVERLAP))
            art.draw_cover(painter, picture, land)
            title = QRectF(left, top, self.width() / 2, px * 1.25)
            elided_text(painter, title, "Kingdom GUI", fonts.title(px), colours.text)
            below = QRectF(left + 2, title.bottom(), self.width() / 2, max(18, px * 0.45))
            if below.bottom() < sky:
                tagline = tr("Lay dominoes, gather crowns, grow a kingdom.")
                ink = _NIGHT_TAGLINE if colours.is_dark else _DAY_TAGLINE
                elided_text(painter, below, tagline, fonts.body(max(15, px * 0.29)), ink)


class InvitationCard(StartCard):
    """The last game to go on with, or a puzzle if there is none."""

    def __init__(self, caption: str, title: str, text: str, action: str, picture: Drawing) -> None:
        def on_mat(painter: QPainter, rect: QRectF) -> None:
            rounded_box(painter, rect, 10, theme.current().mat)
            picture.paint(painter, rect.adjusted(6, 6, -6, -6))

        thumbnail, note = DrawingView(title), Label(text, "quiet", wrap=True, px=13)
        thumbnail.show_drawing(Drawing(picture.size, on_mat))
        note.setAlignment(Qt.AlignmentFlag.AlignTop)
        super().__init__(thumbnail, note)
        self.show_words(caption, title, "", action)
