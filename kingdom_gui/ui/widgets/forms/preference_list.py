"""Settings as rows of check boxes and choices, each stored as it is changed."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.segmented import Segmented


class Preference(NamedTuple):
    text: str
    setting: Setting[Any]
    #: Each value with its text. With none, it is a check box.
    choices: Sequence[tuple[str, str]] = ()


#: The rows under each heading, which may be empty.
Preferences = Mapping[str, Sequence[Preference]]


class PreferenceList(QWidget):
    changed = Signal()

    def __init__(self, groups: Preferences) -> None:
        super().__init__()
        self._rows = column(spacing=6, on=self)
        self._captions: list[Label] = []
        for heading, preferences in groups.items():
            if heading:
                self._rows.addSpacing(10 if self._rows.count() else 0)
                self._rows.addWidget(Label(heading, "caption"))
            for each in preferences:
                (self._add_choice if each.choices else self._add_switch)(each)
        self.line_up()

    def line_up(self, *others: Label) -> None:
        """Gives its captions, and those of other rows in its column, one width."""
        captions = [*self._captions, *others]
        width = max((label.sizeHint().width() for label in captions), default=0)
        for caption in captions:
            caption.setMinimumWidth(width)

    def _add_choice(self, preference: Preference) -> None:
        text, setting, choices = preference
        chooser = Segmented(text, choices)
        chooser.set_value(setting.get() if setting.get() in dict(choices) else setting.default)
        chooser.changed.connect(lambda value: self._store(setting, value))
        self._captions.append(Label(text, "strong"))
        self._rows.addLayout(row(self._captions[-1], chooser, None, spacing=16))

    def _add_switch(self, preference: Preference) -> None:
        box = QCheckBox(preference.text)
        box.setChecked(preference.setting.get())
        box.toggled.connect(lambda on: self._store(preference.setting, on))
        self._rows.addWidget(box)

    def _store(self, setting: Setting[Any], value: object) -> None:
        setting.set(value)
        self.changed.emit()
