"""The settings' row for the language."""

import os

from PySide6.QtWidgets import QWidget

from kingdom_gui.app.language import OVERRIDE, wanted_translation
from kingdom_gui.app.preferences import LANGUAGE
from kingdom_gui.core.system.language import catalogue_of, language_names, translation_in_use
from kingdom_gui.core.wording import speaking, tr
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row


class LanguageChooser(QWidget):
    """A choice waits for the next start: open pages and the game's log hold words already made."""

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._note = Menu(tr("Language")), Label(_note(), "accent", wrap=True)
        for language, name in {LANGUAGE.default: tr("As the system"), **language_names()}.items():
            self._menu.addItem(name, language)
        self._menu.setCurrentIndex(max(0, self._menu.findData(LANGUAGE.get())))
        self._menu.currentIndexChanged.connect(self._store)
        self.caption = Label(tr("Language"), "strong")
        row(self.caption, self._menu, (self._note, 1), spacing=16, on=self)

    def _store(self) -> None:
        LANGUAGE.set(self._menu.currentData())
        self._note.setText(_note())
        announce(self._menu, self._note.text())


def _note() -> str:
    if os.environ.get(OVERRIDE):
        return tr("{variable} is set, and overrides this choice.", variable=OVERRIDE)
    wanted = wanted_translation()
    if wanted == translation_in_use():
        return ""
    with speaking(catalogue_of(wanted)):  # whoever chooses it may not read the present one
        return tr("The language changes the next time you start Kingdom GUI.")
