"""Dice in the camps' colours, with the hits marked."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.risk_europe.rules.battle import needed_to_hit
from kingdom_gui.games.risk_europe.rules.dice import hitting
from kingdom_gui.games.risk_europe.rules.events import RANK_TITLES, Rolled
from kingdom_gui.games.risk_europe.rules.state import Battle, State
from kingdom_gui.games.risk_europe.ui.heraldry import CREAM, INK, Arms, arms
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import rounded_box, saved
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row

_PITCH = 33
_ABREAST = 4


class Throw(NamedTuple):
    """One side's dice. `hits` is empty until they are known; `places` counts those to come."""

    dice: Sequence[int] = ()
    hits: Sequence[bool] = ()
    places: int = 0

    @property
    def size(self) -> int:
        return max(self.places, len(self.dice))


def throws(state: State, roll: Rolled) -> list[Throw]:
    """The attacker's and the defender's, highest first, as they are compared."""
    sides = [sorted(dice, reverse=True) for dice in (roll.attacker_dice, roll.defender_dice)]
    marks = hitting(needed_to_hit(state, roll.rank), *sides)
    return [Throw(*side) for side in zip(sides, marks, strict=True)]


class DiceView(QWidget):
    def __init__(self, own: Arms) -> None:
        super().__init__()
        self.own, self.throw = own, Throw()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_throw(self, throw: Throw) -> None:
        self.throw = throw
        hits = tr_plural("{count} hit", "{count} hits", sum(throw.hits)) if throw.hits else ""
        self.setAccessibleName(tr("Dice: {faces}", faces=" ".join(map(str, throw.dice))))
        self.setAccessibleDescription(hits)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_ABREAST, max(1, -(-self.throw.size // _ABREAST))) * _PITCH

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _draw_throw(painter, self.throw, self.own, _ABREAST)


class RollView(QWidget):
    """The dice that fell last."""

    def __init__(self, state: State, battle: Battle, roll: Rolled) -> None:
        super().__init__()
        both = row()
        for camp, throw in zip(
            (battle.attacker, battle.defender), throws(state, roll), strict=True
        ):
            view = DiceView(arms(state, camp))
            view.show_throw(throw)
            both.addLayout(row(view, None), 1)
        column(Label(last_roll_text(roll), "quiet", wrap=True, px=13), both, spacing=2, on=self)


def last_roll_text(roll: Rolled) -> str:
    return tr("Last roll: {rank}. Hits are ringed.", rank=translated(RANK_TITLES[roll.rank]))


def dice_drawing(views: Sequence[DiceView]) -> Drawing:
    """The views' dice as they are now, one side over the other and as large as they fit."""
    sides = [(view.throw, view.own) for view in views if view.throw.size]
    abreast = min(6, max((throw.size for throw, _ in sides), default=1))
    heights = [-(-throw.size // abreast) + 0.3 for throw, _ in sides]

    def paint(painter: QPainter, rect: QRectF) -> None:
        scale = min(rect.width() / max(3, abreast), rect.height() / max(2, sum(heights))) / _PITCH
        with saved(painter):
            painter.translate(rect.topLeft())
            painter.scale(scale, scale)
            for (throw, own), height in zip(sides, heights, strict=True):
                _draw_throw(painter, throw, own, abreast)
                painter.translate(0, height * _PITCH)

    return Drawing(QSize(600, 600), paint)


def _draw_throw(painter: QPainter, throw: Throw, own: Arms, abreast: int) -> None:
    """A hit has a gold ring and a miss is faint; a place that is not yet filled is an outline."""
    for index in range(throw.size):
        line, place = divmod(index, abreast)
        box = QRectF(place * _PITCH, line * _PITCH, _PITCH, _PITCH).adjusted(4, 4, -4, -4)
        if index >= len(throw.dice):
            rounded_box(painter, box, 7, outline=theme.current().frame, dashed=True)
            continue
        with saved(painter):
            if throw.hits and throw.hits[index]:
                rounded_box(
                    painter, box.adjusted(-3.5, -3.5, 3.5, 3.5), 10, theme.LIGHT.gold, INK, 1
                )
            elif throw.hits:
                painter.setOpacity(0.5)
            draw_die(painter, box, throw.dice[index], own.deep)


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
