"""The window's own dialogs: settings, keys and credits."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from kingdom_gui import __version__
from kingdom_gui.app import preferences
from kingdom_gui.app.language_chooser import LanguageChooser
from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import tr, tr_as
from kingdom_gui.game_list import ENTRIES, pages_of
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.page.commands import menus
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.forms.preference_list import Preference, PreferenceList, Preferences
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, follow: Callable[[], object]) -> None:
        super().__init__(parent, tr("Settings"), width=900)
        themes = [("system", tr("As the system")), ("light", tr("Light")), ("dark", tr("Dark"))]
        volumes = [
            ("off", tr_as("volume", "Off")),
            ("quiet", tr_as("volume", "Quiet")),
            ("medium", tr_as("volume", "Medium")),
            ("loud", tr_as("volume", "Loud")),
        ]
        self._volume = sound.VOLUME.get()
        groups: dict[str, Sequence[Preference]] = {
            "": [
                Preference(tr("Theme"), preferences.THEME, themes),
                Preference(tr("Sound"), sound.VOLUME, volumes),
                Preference(tr("Animations"), preferences.ANIMATIONS),
                Preference(tr("Offer hints"), preferences.HINTS),
                Preference(tr("Medals for solo games"), preferences.MEDALS),
            ]
        }
        for game_id in ENTRIES:
            groups |= pages_of(game_id).preferences()
        columns = [PreferenceList(half) for half in _halves(groups)]
        for each in columns:
            for slot in (preferences.apply, follow, self._try_volume):
                each.changed.connect(slot)
        language = LanguageChooser()
        columns[0].line_up(language.caption)
        self.body.addWidget(language)
        self.body.addSpacing(10)
        self.body.addLayout(row(*(column(each, None) for each in columns), spacing=32))
        self.add_button(tr("Done"), kind="primary")

    def _try_volume(self) -> None:
        if self._volume != sound.VOLUME.get():
            self._volume = sound.VOLUME.get()
            sound.play(sound.Sound.CROWNS)


def _halves(groups: Preferences) -> tuple[Preferences, Preferences]:
    """Whole groups, with about as many rows on each side."""
    items, rows = list(groups.items()), list(accumulate(map(len, groups.values())))
    cut = 1 + min(range(len(rows)), key=lambda at: abs(2 * rows[at] - rows[-1]))
    return dict(items[:cut]), dict(items[cut:])


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, page_keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(parent, tr("Keys"), width=760)
        entries = [e for menu in menus().values() for group in menu for e in group]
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
        kept = tr("Your games, variants and settings are kept in {folder}", folder=paths.home())
        self.add_text(kept, "quiet")
        self.add_button(tr("Close"), kind="primary")
