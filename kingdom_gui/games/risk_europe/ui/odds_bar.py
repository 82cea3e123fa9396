"""The odds of a battle, as a bar shared between the two camps."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core import wording
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules.odds import Odds, Sides, in_slices
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules
from kingdom_gui.games.risk_europe.ui.heraldry import Arms
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row

_BAR = 9


def percent(chance: float, odds: Odds) -> str:
    """Never 0% or 100%: the dice can always say otherwise."""
    rounded = round(chance * 100)
    if 1 <= rounded <= 99:
        return wording.percent(rounded) if odds.is_exact else f"~{wording.percent(rounded)}"
    return f"<{wording.percent(1)}" if rounded < 1 else f">{wording.percent(99)}"


class Reckoner(QObject):
    """Works odds out a slice at a time between the window's events, so that it never waits."""

    found = Signal()

    def __init__(self, rules: RiskRules, parent: QObject) -> None:
        super().__init__(parent)
        self._rules = rules
        self._known: dict[Sides, Odds] = {}
        self._waiting: dict[Sides, Iterator[Odds | None]] = {}
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)

    def odds(self, sides: Sides) -> Odds | None:
        """None until `found`, if one slice is not enough."""
        if sides not in self._known and sides not in self._waiting:
            self._waiting[sides] = in_slices(self._rules, sides)
            self._work_on(sides)
            self._timer.start()
        return self._known.get(sides)

    def _work_on(self, sides: Sides) -> bool:
        if odds := next(self._waiting[sides]):
            self._known[sides] = odds
            del self._waiting[sides]
        return odds is not None

    def _go_on(self) -> None:
        if not self._waiting:
            self._timer.stop()
        elif self._work_on(next(reversed(self._waiting))):
            self.found.emit()


class OddsBar(QWidget):
    def __init__(self, attacker: Arms, defender: Arms) -> None:
        super().__init__()
        self._arms = attacker, defender
        self._shares = 0.0, 0.0
        self._taken, self._held = Label(role="strong", px=13), Label(role="quiet", px=13)
        self.setAccessibleName(tr("Odds"))
        column(row(self._taken, None, self._held), _BAR + 3, spacing=0, on=self)

    def show_odds(self, odds: Odds | None) -> None:
        self._shares = (odds.attacker, odds.defender) if odds else (0.0, 0.0)
        taken, held = tr("Working out the odds…"), ""
        if odds:
            chances = [percent(share, odds) for share in self._shares]
            taken = tr(
                "{chance} taken, about {left} left",
                chance=chances[0],
                left=round(odds.attackers_left),
            )
            held = tr("{chance} held", chance=chances[1])
        self._taken.setText(taken)
        self._held.setText(held)
        self.update()

    def text(self) -> str:
        return " · ".join(filter(None, [self._taken.text(), self._held.text()]))

    def paintEvent(self, event: QPaintEvent) -> None:
        bar = QRectF(0, self.height() - _BAR, self.width(), _BAR)
        taken, held = (max(_BAR, share * bar.width() - 1.5) for share in self._shares)
        with QPainter(self) as painter:
            rounded_box(painter, bar, _BAR / 2, theme.current().line)
            defender = bar.adjusted(bar.width() - held, 0, 0, 0)
            rounded_box(painter, defender, _BAR / 2, self._arms[1].colour)
            attacker = bar.adjusted(0, 0, taken - bar.width(), 0)
            rounded_box(painter, attacker, _BAR / 2, self._arms[0].colour)


class BattleOdds(OddsBar):
    """A bar that works its odds out itself."""

    found = Signal()

    def __init__(self, rules: RiskRules, attacker: Arms, defender: Arms) -> None:
        super().__init__(attacker, defender)
        self._sides: Sides | None = None
        self._reckoner = Reckoner(rules, self)
        self._reckoner.found.connect(self._show)
        self._reckoner.found.connect(self.found)

    def show_sides(self, sides: Sides | None) -> None:
        self._sides = sides
        self._show()

    def _show(self) -> None:
        self.show_odds(self._reckoner.odds(self._sides) if self._sides else None)
