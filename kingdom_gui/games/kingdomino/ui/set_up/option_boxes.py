"""The set-up page's options and expansions. One that makes no sense in the game says why."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from kingdom_gui.core.wording import capitalised, tr
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column

_INDENT = 30  # under a box's text


class OptionBoxes(QWidget):
    """A tick is remembered while its option is hidden or barred, and comes back with it."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.ticked: set[str] = set()
        self._open: list[str] = []
        self._rows: dict[str, tuple[QCheckBox, Label]] = {}
        self._column = column(spacing=0, on=self)

    def chosen(self) -> tuple[str, ...]:
        return tuple(name for name in self._open if name in self.ticked)

    def show_options(self, options: dict[str, tuple[str, str, str | None]]) -> None:
        """For each option: its text, a note under it, and why it is barred if it is."""
        self._open = [name for name, (_, _, why_not) in options.items() if not why_not]
        for name in options:
            if name not in self._rows:
                self._add(name)
        for name, (box, label) in self._rows.items():
            text, note, why_not = options.get(name, ("", "", None))
            box.setText(text)
            box.setVisible(name in options)
            box.setEnabled(not why_not)
            box.setChecked(name in self.chosen())
            label.setText(tr("{reason}.", reason=capitalised(why_not)) if why_not else note)
            label.setVisible(bool(label.text()))
            box.setAccessibleDescription(label.text())

    def _add(self, name: str) -> None:
        box, label = QCheckBox(), Label(role="quiet", wrap=True, px=13)
        label.setContentsMargins(_INDENT, 0, 0, 2)
        box.clicked.connect(lambda is_on: self._tick(name, is_on))
        self._rows[name] = box, label
        self._column.addWidget(box)
        self._column.addWidget(label)

    def _tick(self, name: str, is_on: bool) -> None:
        (self.ticked.add if is_on else self.ticked.discard)(name)
        self.changed.emit()
