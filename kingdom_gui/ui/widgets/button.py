"""The program's push button."""

from typing import Literal

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.look.stylesheet import set_style_property
from kingdom_gui.ui.widgets.keys import ENTER

Kind = Literal["primary", "plain", "quiet", "danger"]


class Button(QPushButton):
    """Shows its text as written, and answers to Enter as to Space.

    `icon` names a file of assets/icons.
    """

    def __init__(
        self,
        text: str = "",
        kind: Kind = "plain",
        parent: QWidget | None = None,
        *,
        icon: str | None = None,
    ) -> None:
        self._icon = icon
        self._kind = kind
        super().__init__(parent)
        self.setFont(fonts.body(14, fonts.BOLD))
        self.setIconSize(QSize(18, 18))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click leaves the focus where it was, so that the board keeps its keys.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("bare", not text and icon is not None)
        self.setText(text)
        self.set_kind(kind)

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))
        if text:
            self.setAccessibleName(text)

    def set_kind(self, kind: Kind) -> None:
        """Make it the page's main action, an ordinary one, one with no box, or an alarm."""
        self._kind = kind
        set_style_property(self, "kind", kind)
        self._tint_icon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        # On a filled button, the style sheet's focus border alone is hard to see.
        if self.hasFocus() and (self._kind == "primary" or self.isChecked()):
            with QPainter(self) as painter:
                inside = self.rect().adjusted(2, 2, -2, -2)
                rounded_box(painter, inside, 7, outline=theme.current().on_accent)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._tint_icon()

    def _tint_icon(self) -> None:
        if self._icon is not None:
            colours = theme.current()
            ink = {"primary": colours.on_accent, "danger": colours.danger}.get(self._kind)
            self.setIcon(art.icon(self._icon, ink or colours.text))


class IconButton(Button):
    """Has no text: its name is its tooltip, and what a screen reader says."""

    def __init__(self, icon: str, name: str, kind: Kind = "plain") -> None:
        super().__init__(kind=kind, icon=icon)
        self.setAccessibleName(name)
        self.setToolTip(name)
