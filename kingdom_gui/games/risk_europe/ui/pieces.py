"""Small widgets for the game's pieces: an army's plaque, a row of dice, units to count out."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules.army import UNIT_TITLES, UNITS, Army, Unit
from kingdom_gui.games.risk_europe.ui.heraldry import CREAM, INK, Arms
from kingdom_gui.games.risk_europe.ui.plaque import draw_plaque, plaque_size
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import rounded_box, saved
from kingdom_gui.ui.look.pixmaps import blit, ratio_of
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.stepper import Stepper

_PLAQUE_SCALE = 1.35
_DIE = 28
_DIE_GAP = 3
_DICE_ABREAST = 4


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


class DiceView(QWidget):
    """Dice in a camp's colour; a place that is not yet filled is an outline."""

    def __init__(self, own: Arms) -> None:
        super().__init__()
        self._own = own
        self._dice: Sequence[int] = ()
        self._places = 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_dice(self, dice: Sequence[int], places: int = 0) -> None:
        self._dice, self._places = dice, max(places, len(dice))
        self.setAccessibleName(tr("Dice: {faces}", faces=" ".join(map(str, dice))))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        rows = max(1, -(-self._places // _DICE_ABREAST))
        return QSize(_DICE_ABREAST, rows) * (_DIE + _DIE_GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index in range(self._places):
                line, place = divmod(index, _DICE_ABREAST)
                box = QRectF(place * (_DIE + _DIE_GAP), line * (_DIE + _DIE_GAP), _DIE, _DIE)
                if index < len(self._dice):
                    draw_die(painter, box, self._dice[index], self._own.deep)
                else:
                    rounded_box(painter, box, 7, outline=theme.current().frame, dashed=True)


def draw_die(painter: QPainter, box: QRectF, face: int, colour: QColor) -> None:
    """Pips come in opposite pairs, with one in the middle of an odd face."""
    pairs = ((1, -1), (1, 1), (1, 0))[: face // 2]
    pips = [QPointF(x, y) * side for x, y in pairs for side in (1, -1)] + [QPointF()] * (face % 2)
    top = box.adjusted(0, 0, 0, -2)
    rounded_box(painter, box, box.width() / 4, theme.mix(colour, INK, 0.55))
    rounded_box(painter, top, box.width() / 4, colour)
    with saved(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(CREAM)
        for pip in pips:
            centre = top.center() + pip * top.height() * 0.26
            painter.drawEllipse(centre, box.width() * 0.09, box.width() * 0.09)
