"""Text that is always shown as written, whatever marks a user put in it."""

import html
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

from kingdom_gui.ui.look import fonts
from kingdom_gui.ui.look.painting import elided_text
from kingdom_gui.ui.look.stylesheet import set_style_property

Role = Literal["hero", "title", "heading", "caption", "body", "strong", "quiet", "accent", "danger"]

# Each role's face and size; its colour is in the style sheet.
_FONTS: dict[Role, tuple[Callable[[float], QFont], int]] = {
    "hero": (fonts.title, 54),
    "title": (fonts.title, 28),
    "heading": (fonts.title, 20),
    "caption": (fonts.caption, 12),
    "body": (fonts.body, 14),
    "strong": (lambda px: fonts.body(px, fonts.BOLD), 15),
    "quiet": (fonts.body, 14),
    "accent": (lambda px: fonts.body(px, fonts.BOLD), 14),
    "danger": (lambda px: fonts.body(px, fonts.BOLD), 14),
}


def plain_tooltip(text: str) -> str:
    """The text made safe for `setToolTip`, which would otherwise obey HTML in it."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


class Label(QLabel):
    """Plain text in the face and colour of its role; `px` overrides the role's size."""

    def __init__(
        self, text: str = "", role: Role = "body", *, wrap: bool = False, px: int | None = None
    ) -> None:
        super().__init__()
        self._px = px
        self.set_role(role)  # first, or the label is styled twice
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(text)
        # In Lato, the accent of a capital is higher than the line.
        metrics, margins = self.fontMetrics(), self.contentsMargins()
        above = 0 if text.isascii() else -metrics.tightBoundingRect(text).top() - metrics.ascent()
        margins.setTop(max(0, above))
        self.setContentsMargins(margins)

    def set_role(self, role: Role) -> None:
        """Change the face and the colour."""
        face, px = _FONTS[role]
        set_style_property(self, "role", role)
        self.setFont(face(self._px or px))


class ElidedLabel(Label):
    """One line that ends in … when there is no room, and then has its whole text as a tooltip."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self._offer_whole_text()

    def minimumSizeHint(self) -> QSize:
        whole = super().minimumSizeHint()
        return whole.boundedTo(QSize(3 * self.fontMetrics().averageCharWidth(), whole.height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._offer_whole_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = self.palette().color(self.foregroundRole())
        # The size hint is rounded to whole pixels, which must not cut the text.
        room = self.contentsRect().adjusted(0, 0, 1, 0)
        with QPainter(self) as painter:
            elided_text(painter, room, self.text(), self.font(), ink, self.alignment())

    def _offer_whole_text(self) -> None:
        is_cut = self.sizeHint().width() > self.width()
        self.setToolTip(plain_tooltip(self.text()) if is_cut else "")
