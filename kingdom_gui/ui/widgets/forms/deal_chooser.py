"""Where a new game's draws come from: a deal number, or a real box."""

import os

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.layouts import row
from kingdom_gui.ui.widgets.segmented import Segmented


def new_deal_number() -> int:
    """Six digits at most, so that it is easy to pass on."""
    return int.from_bytes(os.urandom(8)) % 999_999 + 1


class DealChooser(QWidget):
    changed = Signal()

    def __init__(self, *, real_box: bool) -> None:
        super().__init__()
        choices = [
            ("random", tr("Random")),
            ("number", tr("By number")),
        ]
        choices += [("box", tr("My real box"))] if real_box else []
        self._source = Segmented(tr("Deal"), choices)
        self._number = QLineEdit(str(new_deal_number()))
        self._number.setAccessibleName(tr("Deal number"))
        self._number.setPlaceholderText(tr("Deal number"))
        self._number.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{1,18}")))
        self._number.setMaximumWidth(220)
        row(self._source, (self._number, 9), None, on=self)
        self._number.hide()
        self._source.changed.connect(self._source_changed)

    @property
    def at_table(self) -> bool:
        return bool(self._source.value() == "box")

    def use_real_box(self) -> None:
        self._source.set_value("box")
        self._source_changed()

    def deal_number(self) -> int | None:
        if self.at_table:
            return None
        typed = self._number.text() if self._source.value() == "number" else ""
        return int(typed) if typed else new_deal_number()

    def _source_changed(self) -> None:
        self._number.setVisible(self._source.value() == "number")
        self.changed.emit()
