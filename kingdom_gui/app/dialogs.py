"""The window's own dialogs: settings, rules, keys and credits."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from kingdom_gui import __version__
from kingdom_gui.app import preferences
from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page.commands import Menus
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row
from kingdom_gui.ui.widgets.segmented import Segmented

T = TypeVar("T")


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Settings"), width=440)
        choices = [("system", tr("As the system")), ("light", tr("Light")), ("dark", tr("Dark"))]
        themes = Segmented(tr("Theme"), choices)
        chosen = preferences.THEME.get()
        themes.set_value(chosen if chosen in dict(choices) else "system")
        themes.changed.connect(lambda choice: self._store(preferences.THEME, choice))
        self.body.addLayout(row(Label(tr("Theme"), "strong"), themes, None, spacing=16))
        self._add_switch(tr("Animations"), preferences.ANIMATIONS)
        self._add_switch(tr("Offer hints"), preferences.HINTS)
        self.add_button(tr("Done"), kind="primary")

    def _add_switch(self, text: str, setting: Setting[bool]) -> None:
        box = QCheckBox(text)
        box.setChecked(setting.get())
        box.toggled.connect(lambda on: self._store(setting, on))
        self.body.addWidget(box)

    def _store(self, setting: Setting[T], value: T) -> None:
        setting.set(value)
        preferences.apply()


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, page_keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(parent, tr("Keys"), width=760)
        entries = [e for menu in Menus().table().values() for group in menu for e in group]
        native = QKeySequence.SequenceFormat.NativeText
        everywhere = [(QKeySequence(e.keys[0]).toString(native), e.text) for e in entries if e.keys]
        here = [*page_keys, (tr("Tab"), tr("Go to the next control"))]
        lists = (self._list(tr("On this page"), here), 3)
        self.body.addLayout(row(lists, (self._list(tr("Menus"), everywhere), 2), spacing=28))
        self.add_button(tr("Close"), kind="primary")

    def _list(self, heading: str, keys: Sequence[tuple[str, str]]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(5)
        grid.addWidget(Label(heading, "caption"), 0, 0, 1, 2)
        for line, (key, meaning) in enumerate(keys, 1):
            grid.addWidget(Label(key, "accent"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(meaning.removesuffix("…"), wrap=True), line, 1)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(keys) + 1, 1)
        return grid


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, f"Kingdom GUI {__version__}")
        self.add_text(
            tr(
                "An unofficial companion for Kingdomino by Bruno Cathala, Arboretum by Dan Cassar, "
                "Le Havre by Uwe Rosenberg, and Risk Europe. The rules of each variant credit its "
                "designer. If you enjoy a game here, buy its box."
            )
        )
        self.add_text(
            tr(
                "The program and its art are under the MIT licence. It uses Qt under the LGPL, "
                "and the fonts Vollkorn and Lato under the Open Font License."
            )
        )
        kept = tr("Your games, variants and settings are kept in {folder}")
        self.add_text(kept.format(folder=paths.home()), "quiet")
        self.add_button(tr("Close"), kind="primary")
