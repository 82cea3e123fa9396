"""The tabs of the territory dialog. Each gives the corrections for what was changed in it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army, Force
from kingdom_gui.games.risk_europe.rules.board import MAX_COUNT, Bonus, Border, Troops
from kingdom_gui.games.risk_europe.rules.corrections import contents
from kingdom_gui.games.risk_europe.rules.moves import (
    Correction,
    SetBonus,
    SetBorder,
    SetTax,
    SetTerritory,
)
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.pieces import unit_title
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label


def number_field(name: str, value: int, most: int = MAX_COUNT) -> QSpinBox:
    field = QSpinBox()
    field.setAccessibleName(name)
    field.setRange(0, max(most, value))
    field.setValue(value)
    return field


class _Form(QWidget):
    """A grid with captions in its first column."""

    def __init__(self, state: State, territory: str) -> None:
        super().__init__()
        self.state, self.territory = state, territory
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 12, 0, 0)
        self._lines = 0

    def add_line(self, caption: str, *fields: QWidget, span: int = 1) -> None:
        self.grid.addWidget(Label(caption, "strong", px=14), self._lines, 0)
        for place, field in enumerate(fields):
            self.grid.addWidget(field, self._lines, 1 + place, 1, span)
        self._lines += 1

    def add_unit_titles(self, *before: str) -> None:
        self.add_line("", *(Label(t, "quiet", px=13) for t in (*before, *map(unit_title, UNITS))))

    def add_army(self, caption: str, army: Army, *before: QWidget) -> list[QSpinBox]:
        fields = [number_field(f"{caption}: {unit_title(u)}", army.number(u)) for u in UNITS]
        self.add_line(caption, *before, *fields)
        return fields

    def add_switch(self, text: str, is_on: bool) -> QCheckBox:
        box = QCheckBox(text)
        box.setAccessibleName(text)
        box.setChecked(is_on)
        self.add_line("", box, span=-1)
        return box

    def add_note(self, text: str) -> None:
        self.grid.addWidget(Label(text, "quiet", wrap=True, px=13), self._lines, 0, 1, -1)
        self.grid.setRowStretch(self._lines + 1, 1)


def _army(fields: Sequence[QSpinBox]) -> Army:
    return Army(*(field.value() for field in fields))


class PiecesForm(_Form):
    def __init__(self, state: State, territory: str) -> None:
        super().__init__(state, territory)
        self.setAccessibleName(tr("Pieces"))
        self._was = contents(state, territory)
        self.add_unit_titles(tr("Camp"))
        self._holder = self._add_force(tr("Holder"), self._was.holder)
        self._attacker = self._add_force(tr("Attacker"), self._was.attacker)
        self._castle = self.add_switch(tr("A castle stands here"), self._was.castle)
        self.add_note(tr("A correction is a move, so Undo takes it back."))

    def corrections(self) -> Sequence[Correction]:
        holder, attacker = (
            None if camp.currentData() is None else Force(camp.currentData(), _army(fields))
            for camp, fields in (self._holder, self._attacker)
        )
        move = SetTerritory(self.territory, holder, attacker, self._castle.isChecked())
        return [move] if move != self._was else []

    def _add_force(self, caption: str, force: Force | None) -> tuple[QComboBox, list[QSpinBox]]:
        camps = Menu(caption)
        camps.setMaximumWidth(130)
        camps.addItem(tr("Nobody"))
        for seat, camp in enumerate(self.state.camps):
            camps.addItem(camp.title, seat)
        camps.setCurrentIndex(force.camp + 1 if force else 0)
        fields = self.add_army(caption, force.army if force else Army(), camps)
        for field in fields:
            field.setEnabled(force is not None)
            camps.currentIndexChanged.connect(field.setEnabled)
        return camps, fields


class MapForm(_Form):
    def __init__(self, state: State, territory: str) -> None:
        super().__init__(state, territory)
        self.setAccessibleName(tr("Borders and tax"))
        place = state.board[territory]
        self._tax = number_field(tr("Tax value"), place.tax)
        self._tax.setMaximumWidth(90)
        self.add_line(tr("Tax value"), self._tax)
        self._neighbours: dict[Border, QLineEdit] = {
            "land": self._add_names(tr("Land borders"), place.land),
            "sea": self._add_names(tr("Sea lines"), place.sea),
        }
        self.add_note(
            tr(
                "Put commas between names. The neighbour’s side of a border changes with it. "
                "These corrections are kept for later games."
            )
        )

    def corrections(self) -> Sequence[Correction]:
        place, wanted = self.state.board[self.territory], self._wanted()
        # New borders come first, so that the territory is never left with none.
        others = dict.fromkeys([*wanted, *self.state.board.neighbours(self.territory)])
        moves: list[Correction] = [
            SetBorder(self.territory, other, wanted.get(other))
            for other in others
            if wanted.get(other) != place.border(other)
        ]
        return moves + [SetTax(self.territory, self._tax.value())] * (
            self._tax.value() != place.tax
        )

    def _wanted(self) -> dict[str, Border]:
        wanted: dict[str, Border] = {}
        for kind, field in self._neighbours.items():
            for spelling in filter(str.strip, field.text().replace(";", ",").split(",")):
                try:
                    name = self.state.board.find(spelling.strip())
                except IllegalMove as unknown:
                    raise IllegalMove(f"{field.accessibleName()}: {unknown}") from None
                if wanted.setdefault(name, kind) != kind:
                    both = tr(
                        "{name} is under both land borders and sea lines", name=translated(name)
                    )
                    raise IllegalMove(both)
        return wanted

    def _add_names(self, caption: str, names: Sequence[str]) -> QLineEdit:
        field = QLineEdit(", ".join(map(translated, names)))
        field.setAccessibleName(caption)
        self.add_line(caption, field)
        return field


class BonusForm(_Form):
    def __init__(self, state: State, territory: str) -> None:
        super().__init__(state, territory)
        self.setAccessibleName(tr("Bonus tile"))
        self._was = tile = state.board[territory].bonus
        self.add_unit_titles()
        self._armies = {
            "when_taxed": self.add_army(tr("Free when taxed"), tile.when_taxed.army),
            "with_siege": self.add_army(tr("Free with a siege weapon"), tile.with_siege.army),
        }
        captions = {
            "extra_crowns": tr("Extra crowns"),
            "coins_per_win": tr("Coins for a win"),
            "castle_discount": tr("Castle discount"),
        }
        self._numbers = {key: number_field(c, getattr(tile, key)) for key, c in captions.items()}
        self.add_line("", *(Label(caption, "quiet", px=13) for caption in captions.values()))
        self.add_line(tr("For its holder"), *self._numbers.values())
        switches = {
            "free_maneuver": tr("A free Maneuver after an Expand"),
            "supply_line": tr("Bought units may go anywhere on its supply line"),
        }
        self._switches = {
            k: self.add_switch(text, getattr(tile, k)) for k, text in switches.items()
        }
        self.add_note(tr("These corrections are kept for later games."))

    def corrections(self) -> Sequence[Correction]:
        tile = Bonus.model_validate(
            {key: Troops(**_army(fields)._asdict()) for key, fields in self._armies.items()}
            | {key: field.value() for key, field in self._numbers.items()}
            | {key: box.isChecked() for key, box in self._switches.items()}
        )
        return (
            [SetBonus(self.territory, tile)] if tile.model_dump() != self._was.model_dump() else []
        )
