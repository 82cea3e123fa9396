"""The simple mode's lists of the buildings and ships that chance may pick for the dummy."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from kingdom_gui.core.wording import capitalised, tr
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.moves import Tick
from kingdom_gui.games.le_havre.rules.set_up import SetUp
from kingdom_gui.games.le_havre.rules.state import Kind, State
from kingdom_gui.ui.widgets.flow_layout import FlowLayout
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column


class TickList(QWidget):
    ticked = Signal(object)  # a Tick

    def __init__(self, set_up: SetUp) -> None:
        super().__init__()
        self.setAccessibleName(tr("What chance may pick"))
        self._set_up = set_up
        self._boxes: dict[tuple[Kind, str], QCheckBox] = {}
        self._buildings, ships = FlowLayout(spacing=3), FlowLayout(spacing=3)
        for key in set_up.standard_buildings:
            if set_up.buildings[key].can_enter:
                self._add(self._buildings, Kind.BUILDING, key, set_up.name(key))
        for key in set_up.rules.ships:
            self._add(ships, Kind.SHIP, key, capitalised(words.ship_name(set_up.rules, key)))
        self._specials = Menu(tr("Add a special building"))
        self._specials.setPlaceholderText(tr("Add a special building…"))
        self._specials.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for key, card in set_up.rules.special_buildings.items():
            if card.can_enter:
                self._specials.addItem(set_up.name(key), key)
        self._specials.activated.connect(self._add_special)
        column(
            Label(tr("Tick the buildings that are built"), "strong", wrap=True),
            self._buildings,
            self._specials,
            6,
            Label(tr("Tick the ships that are on offer"), "strong", wrap=True),
            ships,
            None,
            spacing=5,
            on=self,
        )
        self._specials.setVisible(set_up.length.specials > 0)

    def show_state(self, state: State) -> None:
        for kind, key in state.ticked - self._boxes.keys():
            self._add(self._buildings, kind, key, self._set_up.name(key))
        for subject, box in self._boxes.items():
            box.setChecked(subject in state.ticked)
        self._specials.setCurrentIndex(-1)
        self.setEnabled(not state.is_over)

    def _add(self, layout: QLayout, kind: Kind, key: str, name: str) -> None:
        box = self._boxes[kind, key] = QCheckBox(name.replace("&", "&&"))
        box.setMinimumWidth(152)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Space must still play on
        box.clicked.connect(lambda is_on: self.ticked.emit(Tick(key, kind is Kind.SHIP, is_on)))
        layout.addWidget(box)

    def _add_special(self, index: int) -> None:
        self.ticked.emit(Tick(self._specials.itemData(index)))
