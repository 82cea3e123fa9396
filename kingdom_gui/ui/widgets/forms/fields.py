"""A control for each plain kind of key: a number, a switch, a text, a choice or a list of them."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from kingdom_gui.core.rulesets.json_schema import Schema
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.segmented import Segmented

Values = Mapping[str, Any]
Key = tuple[str, ...]

_WIDEST_RANGE = 99_999


class Number(QSpinBox):
    """Leaves the wheel to the form, unless it has the focus."""

    def __init__(self, name: str, schema: Schema) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(schema.get("minimum", -_WIDEST_RANGE), schema.get("maximum", _WIDEST_RANGE))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(84)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class Menu(QComboBox):
    """Always leaves the wheel to the form."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # On Linux, Qt gives a screen reader the chosen entry in place of the name.
        self.setAccessibleDescription(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(120)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def line_edit(name: str) -> QLineEdit:
    edit = QLineEdit()
    edit.setAccessibleName(name)
    edit.setAcceptDrops(False)
    return edit


def check_box(name: str, text: str = "") -> QCheckBox:
    box = QCheckBox(text)
    box.setAccessibleName(name)
    return box


class Field(QWidget):
    """Shows one key. `edited` carries the changes that the user makes, as (key, value) pairs."""

    edited = Signal(list)

    def __init__(self, key: Key) -> None:
        super().__init__()
        self.key = key

    def load(self, values: Values) -> None:
        """Shows its part of a whole ruleset's values."""
        raise NotImplementedError

    def value_in(self, values: Values) -> Any:
        node: Any = values
        for step in self.key:
            node = node.get(step, {})
        return node

    def put(self, value: object) -> None:
        self.edited.emit([(self.key, value)])


class NumberField(Field):
    def __init__(self, key: Key, name: str, schema: Schema) -> None:
        super().__init__(key)
        self._number = Number(name, schema)
        self._number.valueChanged.connect(self.put)
        row(self._number, None, on=self)

    def load(self, values: Values) -> None:
        self._number.setValue(self.value_in(values))


class SwitchField(Field):
    def __init__(self, key: Key, name: str) -> None:
        super().__init__(key)
        self._box = check_box(name)
        self._box.toggled.connect(self.put)
        self.setMinimumHeight(34)
        row(self._box, None, on=self)

    def load(self, values: Values) -> None:
        self._box.setChecked(self.value_in(values))


class TextField(Field):
    """For a list of paragraphs, it shows them as one."""

    def __init__(self, key: Key, name: str, schema: Schema) -> None:
        super().__init__(key)
        self._edit = line_edit(name)
        self._edit.setMaxLength(schema.get("maxLength", 2**20))
        self._edit.textEdited.connect(self._report)
        self._is_list = "anyOf" in schema
        row(self._edit, on=self)

    def load(self, values: Values) -> None:
        value = self.value_in(values)
        text = value if isinstance(value, str) else " ".join(value)
        if text != self._edit.text():
            self._edit.setText(text)
            self._edit.setCursorPosition(0)

    def _report(self, text: str) -> None:
        self.put([] if self._is_list and not text.strip() else text)


class ChoiceField(Field):
    def __init__(self, key: Key, name: str, choices: Mapping[str, str]) -> None:
        super().__init__(key)
        self._choice = Segmented(name, choices.items())
        self._choice.changed.connect(self.put)
        row(self._choice, None, on=self)

    def load(self, values: Values) -> None:
        self._choice.set_value(self.value_in(values))


class SubsetField(Field):
    def __init__(self, key: Key, name: str, choices: Mapping[str, str]) -> None:
        super().__init__(key)
        self._boxes = {value: check_box(f"{name}: {text}", text) for value, text in choices.items()}
        for box in self._boxes.values():
            box.toggled.connect(self._report)
        column(4, *self._boxes.values(), spacing=0, on=self)

    def load(self, values: Values) -> None:
        for value, box in self._boxes.items():
            box.setChecked(value in self.value_in(values))

    def _report(self) -> None:
        self.put([value for value, box in self._boxes.items() if box.isChecked()])


class PriorityField(Field):
    """Choices in order: a menu for each, and a spare one while any is left."""

    def __init__(self, key: Key, name: str, choices: Mapping[str, str]) -> None:
        super().__init__(key)
        self._menus: list[Menu] = []
        self._lines: list[QWidget] = []
        for place in range(1, len(choices) + 1):
            menu, line = Menu(f"{name} {place}"), QWidget()
            menu.addItem(tr("Nothing more"), None)
            for value, text in choices.items():
                menu.addItem(text, value)
            menu.activated.connect(self._report)
            row(Label(f"{place}.", "quiet"), (menu, 1), on=line)
            self._menus.append(menu)
            self._lines.append(line)
        self.setMaximumWidth(340)
        column(*self._lines, spacing=4, on=self)

    def load(self, values: Values) -> None:
        self._show(self.value_in(values))

    def _show(self, chosen: Sequence[str]) -> None:
        chosen = list(dict.fromkeys(chosen))
        for at, (menu, line) in enumerate(zip(self._menus, self._lines, strict=True)):
            menu.setCurrentIndex(menu.findData(chosen[at]) if at < len(chosen) else 0)
            line.setVisible(at <= len(chosen))

    def _report(self) -> None:
        chosen = [menu.currentData() for menu in self._menus if menu.currentData()]
        # Only a gap is closed at once, so that arrow keys can pass over a choice made above.
        if len(set(chosen)) == len(chosen):
            self._show(chosen)
        self.put(list(dict.fromkeys(chosen)))


def labelled(*fields: QWidget) -> QGridLayout:
    """A row for each, with its accessible name level with it."""
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    for at, field in enumerate(fields):
        grid.addWidget(Label(field.accessibleName(), "strong"), at, 0)
        grid.addWidget(field, at, 1)
    return grid
