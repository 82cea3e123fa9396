"""A choice of one among a few, shown side by side."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QSizePolicy,
)

from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.keys import BY_TAB, ENTER

T = TypeVar("T")


class Segmented(QFrame, Generic[T]):
    """Choices are (value, text) pairs, the first chosen at the start; arrow keys move among them.

    `changed` carries the new value when the user chooses, and is silent for `set_value`.
    """

    changed = Signal(object)

    def __init__(self, name: str, choices: Iterable[tuple[T, str]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._values: list[T] = []
        self._group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 2, 2, 2)
        row.setSpacing(2)
        for index, (value, text) in enumerate(choices):
            button = Button(text)
            button.setCheckable(True)
            button.setAutoDefault(False)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.installEventFilter(self)
            self._values.append(value)
            self._group.addButton(button, index)
            row.addWidget(button)
        self.set_value(self._values[0])
        self._group.idToggled.connect(self._report)

    def value(self) -> T:
        """The value that is chosen."""
        return self._values[self._group.checkedId()]

    def set_value(self, value: T) -> None:
        """Choose one of the values."""
        with QSignalBlocker(self):
            self.button(value).setChecked(True)

    def button(self, value: T) -> QAbstractButton:
        """The segment of a value, to disable it or give it a tooltip."""
        return self._group.button(self._values.index(value))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab arrives on the chosen segment, and Enter on it is left to the page."""
        chosen = self._group.checkedButton()
        if isinstance(event, QKeyEvent) and event.key() in ENTER and watched is chosen:
            event.ignore()
            return True
        is_tab = isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in BY_TAB
        if not is_tab or chosen is None or chosen is watched or not chosen.isEnabled():
            return False
        chosen.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _report(self, index: int, checked: bool) -> None:
        if checked:
            self.changed.emit(self._values[index])
