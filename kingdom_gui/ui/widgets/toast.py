"""A notice that floats over the top of a page until it is dismissed."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import IconButton
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row
from kingdom_gui.ui.widgets.panel import RADIUS, Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.scrolled import scrolled

_WIDEST = 680
_MARGIN = 12
_SECONDS = 6
_SIGN, _PICTURE = 24, 48


class Toast(Panel):
    """Make one for a page and keep it. It never takes the focus, and play goes on beneath it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = parent
        self._warnings: list[str] = []
        self._sign = Picture("icons/info", size=(_SIGN, _SIGN))
        self._words = Label(wrap=True, px=15)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._close = IconButton("cross", tr("Dismiss"), "quiet")
        self._close.clicked.connect(self.dismiss)
        self._timer = QTimer(self, singleShot=True, interval=_SECONDS * 1000)
        self._timer.timeout.connect(self.dismiss)
        self._row = row(self._sign, (scrolled(self._words), 1), spacing=12, on=self)
        self._row.setContentsMargins(16, 8, 8, 8)
        self._row.addWidget(self._close, 0, Qt.AlignmentFlag.AlignTop)
        self.setAccessibleName(tr("Notice"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        parent.installEventFilter(self)
        self.hide()

    def inform(self, text: str, picture: str = "") -> None:
        """Show news for a few seconds; beneath any warning, and then for as long as that stays."""
        self._show([*self._warnings, text], picture)
        announce(self, text)

    def warn(self, text: str) -> None:
        """Show a warning until it is dismissed, with any earlier ones that have not been."""
        if text not in self._warnings:
            self._warnings.append(text)
        self._show(self._warnings)
        announce(self, text, urgent=True)

    def withdraw(self, warning: str) -> None:
        """Take back a warning that no longer holds."""
        self._warnings = [each for each in self._warnings if each != warning]
        if self._warnings:
            self._show(self._warnings)
        else:
            self.dismiss()

    def text(self) -> str:
        """The words on show."""
        return self._words.text()

    def dismiss(self) -> None:
        """Take the notice away."""
        self._timer.stop()
        self._warnings.clear()
        self._words.clear()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.current()
        with QPainter(self) as painter:
            edge = colours.danger if self._warnings else colours.accent
            rounded_box(painter, self.card_rect(), RADIUS - 1, outline=edge, width=2)

    def _show(self, notices: list[str], picture: str = "") -> None:
        self._words.setText("\n\n".join(notices))
        self._sign.set_picture("icons/warning" if self._warnings else picture or "icons/info")
        side = _PICTURE if picture and not self._warnings else _SIGN
        self._sign.setFixedSize(side, side)
        if self._warnings:
            self._timer.stop()
        else:
            self._timer.start()
        self._place()
        self.show()
        self.raise_()
        self.update()

    def _place(self) -> None:
        """Centre it at the top, as large as its words need but at most half the page's height."""
        self.ensurePolished()
        margins = self.contentsMargins() + self._row.contentsMargins()
        button = self._close.sizeHint()
        beside = margins.left() + margins.right() + 2 * self._row.spacing()
        beside += self._sign.width() + button.width()
        unwrapped = self._words.fontMetrics().size(0, self.text()).width() + _MARGIN
        width = min(unwrapped + beside, _WIDEST, self._page.width() - 2 * _MARGIN)
        words = self._words.heightForWidth(width - beside)
        height = max(words, button.height(), self._sign.height()) + margins.top() + margins.bottom()
        height = min(height, self._page.height() // 2)
        self.setGeometry((self._page.width() - width) // 2, _MARGIN, width, height)
