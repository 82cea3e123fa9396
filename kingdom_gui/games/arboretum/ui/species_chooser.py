"""Which species are taken from a real box."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import KNOWN_SPECIES, species_name
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.layouts import clear

_LAST_CHOICE = Setting("arboretum_species", "")
_COLUMNS = 3


class SpeciesChooser(QWidget):
    """A list for each species in play. Choosing one that is in play swaps the two."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chosen: list[str] = []
        self._offered: list[str] = []
        self._lists: list[QComboBox] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def start_from(self, usual: Sequence[str]) -> None:
        """Shows the last choice if it fits a variant with these species, or else these."""
        self._offered = sorted({*KNOWN_SPECIES, *usual}, key=species_name)
        last = [name for name in dict.fromkeys(_LAST_CHOICE.get().split()) if name in self._offered]
        self.chosen = last if len(last) == len(usual) else list(usual)
        clear(self._grid)
        self._lists = [Menu(tr("Species {number}", number=at + 1)) for at in range(len(usual))]
        for at, names in enumerate(self._lists):
            names.addItems([species_name(name) for name in self._offered])
            names.activated.connect(partial(self._choose, at))
            self._grid.addWidget(names, *divmod(at, _COLUMNS))
        self._show()

    def _choose(self, at: int, index: int) -> None:
        old, new = self.chosen[at], self._offered[index]
        self.chosen = [{old: new, new: old}.get(name, name) for name in self.chosen]
        _LAST_CHOICE.set(" ".join(self.chosen))
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        for names, name in zip(self._lists, self.chosen, strict=True):
            names.setCurrentIndex(self._offered.index(name))
