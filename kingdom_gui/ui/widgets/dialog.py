"""The program's dialog: a heading, a body that scrolls when it must, and buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from kingdom_gui.ui.widgets.button import Button, Kind
from kingdom_gui.ui.widgets.input_filter import filter_input
from kingdom_gui.ui.widgets.label import Label, Role
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.scrolled import scrolled


class Dialog(QDialog):
    """Fill `body`, add buttons, then call `open`, which does not block. It deletes itself."""

    def __init__(self, parent: QWidget, title: str, width: int = 560) -> None:
        super().__init__(parent)
        self._width = width
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._content = QWidget()
        self._content.setAccessibleName(title)
        self.body = column(on=self._content)
        self.body.setContentsMargins(0, 0, 8, 0)
        self._buttons = row(None, spacing=12)
        self._heading = Label(title, "title", wrap=True, px=24)
        parts = self._heading, (scrolled(self._content), 1), self._buttons
        column(*parts, spacing=12, on=self).setContentsMargins(24, 20, 20, 18)

    def add_text(self, text: str, role: Role = "body") -> Label:
        label = Label(text, role, wrap=True)
        self.body.addWidget(label)
        return label

    def add_button(
        self,
        text: str,
        then: Callable[[], object] | None = None,
        kind: Kind = "plain",
        *,
        closes: bool = True,
    ) -> Button:
        """A primary button is also the one that Enter presses."""
        button = Button(text, kind)
        button.setAutoDefault(False)
        self._buttons.addWidget(button)
        button.setDefault(kind == "primary")
        if closes:
            button.clicked.connect(self.accept)
        if then is not None:
            button.clicked.connect(lambda: then())
        return button

    def open(self) -> None:
        # Left to itself, Qt would cap it at two thirds of a small screen.
        self.resize(self.sizeHint())
        super().open()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        filter_input(self)

    def sizeHint(self) -> QSize:
        content = self._content
        # A longer language may need more than the width that was asked for.
        inner = max(self._width - 44, content.minimumSizeHint().width())
        body = content.heightForWidth(inner) if content.hasHeightForWidth() else 0
        body = max(body or content.sizeHint().height(), content.minimumSizeHint().height())
        rest = self._heading.heightForWidth(inner) + self._buttons.sizeHint().height() + 66
        parent = self.parentWidget()
        room = parent.window().height() - 48 if parent else body + rest
        return QSize(inner + 44, min(body + rest, room))
