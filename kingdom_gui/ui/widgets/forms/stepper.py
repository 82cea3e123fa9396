"""A small number with a minus and a plus button."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row


class Stepper(QWidget):
    """`changed` carries the value that the user stepped to, and is silent for `show_value`."""

    changed = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.value = self._least = self._most = 0
        self.setAccessibleName(name)
        self._number = Label(role="strong")
        self._number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._number.setMinimumWidth(26)
        self._fewer = self._button("minus", tr("Fewer: {name}", name=name), -1)
        self._more = self._button("plus", tr("More: {name}", name=name), 1)
        row(self._fewer, self._number, self._more, spacing=2, on=self)

    def show_value(self, value: int, most: int, least: int = 0) -> None:
        self.value, self._least, self._most = value, least, most
        self._number.setText(str(value))
        # Qt would pass the focus of a disabled button on to some other control.
        limits = ((self._fewer, self._more, value > least), (self._more, self._fewer, value < most))
        for button, _, is_open in limits:
            button.setEnabled(is_open or button.hasFocus())
        for button, other, is_open in limits:
            if not is_open and button.hasFocus() and other.isEnabled():
                other.setFocus()
            button.setEnabled(is_open)

    def _button(self, icon: str, name: str, step: int) -> Button:
        button = IconButton(icon, name)
        button.setAutoDefault(False)
        button.setAutoRepeat(True)
        button.setStyleSheet("padding: 1px 4px;")
        button.clicked.connect(lambda: self._step(step))
        return button

    def _step(self, step: int) -> None:
        if self._least <= self.value + step <= self._most:
            self.show_value(self.value + step, self._most, self._least)
            announce(self, str(self.value))
            self.changed.emit(self.value)
