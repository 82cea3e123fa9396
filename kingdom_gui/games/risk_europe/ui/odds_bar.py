"""The odds of a battle, as a bar shared between the two camps."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules.odds import Odds
from kingdom_gui.games.risk_europe.ui.heraldry import Arms
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row

_BAR = 9


def percent(chance: float) -> str:
    """Never 0% or 100%: the dice can always say otherwise."""
    rounded = round(chance * 100)
    return "<1%" if rounded < 1 else ">99%" if rounded > 99 else f"{rounded}%"


class OddsBar(QWidget):
    def __init__(self, attacker: Arms, defender: Arms) -> None:
        super().__init__()
        self._arms = attacker, defender
        self._shares = 0.0, 0.0
        self._taken, self._held = Label(role="strong", px=13), Label(role="quiet", px=13)
        self.setAccessibleName(tr("Odds"))
        column(row(self._taken, None, self._held), _BAR + 3, spacing=0, on=self)

    def show_odds(self, odds: Odds) -> None:
        self._shares = odds.attacker, odds.defender
        taken = tr("{chance} taken, about {left:.0f} left")
        self._taken.setText(taken.format(chance=percent(odds.attacker), left=odds.attackers_left))
        self._held.setText(tr("{chance} held", chance=percent(odds.defender)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bar = QRectF(0, self.height() - _BAR, self.width(), _BAR)
        taken, held = (max(_BAR, share * bar.width() - 1.5) for share in self._shares)
        with QPainter(self) as painter:
            rounded_box(painter, bar, _BAR / 2, theme.current().line)
            defender = bar.adjusted(bar.width() - held, 0, 0, 0)
            rounded_box(painter, defender, _BAR / 2, self._arms[1].colour)
            attacker = bar.adjusted(0, 0, taken - bar.width(), 0)
            rounded_box(painter, attacker, _BAR / 2, self._arms[0].colour)
