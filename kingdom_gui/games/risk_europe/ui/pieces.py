"""Small widgets for the game's pieces: an army's plaque, a row of dice, units to count out."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules.army import UNIT_TITLES, UNITS, Army, Unit
from kingdom_gui.games.risk_europe.ui.heraldry import Arms
from kingdom_gui.games.risk_europe.ui.plaque import draw_plaque, plaque_size
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.pixmaps import blit, ratio_of
from kingdom_gui.ui.widgets.forms.stepper import Stepper
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row

_PLAQUE_SCALE = 1.35


def unit_title(unit: Unit) -> str:
    return translated(UNIT_TITLES[unit])


class Figure(QWidget):
    """A picture of assets/risk_europe. A unit is a silhouette, and takes the colour of text."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setFixedSize(22, 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = theme.current().text if self._name in UNITS else None
        with QPainter(self) as painter:
            side = 18 if ink else 22
            picture = art.pixmap(f"risk_europe/{self._name}", side, side, ratio_of(painter), ink)
            blit(painter, QPointF(1, 1) * (self.width() - side) / 2, picture)


def counting_row(picture: str, title: str, note: QWidget, stepper: Stepper) -> QLayout:
    return row(Figure(picture), (ElidedLabel(title), 1), note, stepper, spacing=6)


class ArmyPicker(QWidget):
    """A stepper for each kind of unit in `pool`; `named` makes its name of the unit's."""

    changed = Signal()

    def __init__(self, pool: Army, named: Callable[[str], str]) -> None:
        super().__init__()
        self._steppers: dict[Unit, Stepper] = {}
        rows = column(spacing=3, on=self)
        for unit, number in pool.counts().items():
            stepper = self._steppers[unit] = Stepper(named(unit_title(unit)))
            stepper.changed.connect(self.changed)
            note = Label(tr("of {number}", number=number), "quiet", px=13)
            rows.addLayout(counting_row(unit, unit_title(unit), note, stepper))

    @property
    def army(self) -> Army:
        return Army(**{unit: stepper.value for unit, stepper in self._steppers.items()})

    def show_army(self, army: Army, most: Army) -> None:
        for unit, stepper in self._steppers.items():
            stepper.show_value(army.number(unit), most.number(unit))


class ArmyView(QWidget):
    def __init__(self, own: Arms, army: Army) -> None:
        super().__init__()
        self._own, self._army = own, army
        self.setAccessibleName(str(army))
        self.setFixedSize((plaque_size(army) * _PLAQUE_SCALE).toSize() + QSize(2, 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(_PLAQUE_SCALE, _PLAQUE_SCALE)
            draw_plaque(painter, QPointF(), self._own, self._army)
