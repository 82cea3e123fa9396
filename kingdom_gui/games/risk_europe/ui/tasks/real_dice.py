"""A battle at a real board: its dice are entered, or only how it ended."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import battle as rules
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.dice import FACES, hitting
from kingdom_gui.games.risk_europe.rules.moves import Result, Roll
from kingdom_gui.games.risk_europe.rules.state import Battle
from kingdom_gui.games.risk_europe.ui.dice_view import Throw, draw_die, last_roll_text, throws
from kingdom_gui.games.risk_europe.ui.pacing import RiskTimeline
from kingdom_gui.games.risk_europe.ui.pieces import ArmyPicker
from kingdom_gui.games.risk_europe.ui.runner import Runner
from kingdom_gui.games.risk_europe.ui.tasks.battle import BattleTask
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer
from kingdom_gui.games.risk_europe.ui.tasks.watch import pace_switch
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import focus_ring
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.segmented import Segmented

_Winner = Literal["attacker", "defender"] | None


class _DieButton(Button):
    def __init__(self, face: int) -> None:
        super().__init__()
        self._face = face
        self.setAccessibleName(tr("Die {face}", face=face))

    def sizeHint(self) -> QSize:
        return QSize(44, 44)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box = QRectF(self.rect().center().x() - 18, 3 + self.isDown(), 38, 38)
            draw_die(painter, box, self._face, theme.LIGHT.accent)
            if self.hasFocus():
                focus_ring(painter, box.adjusted(-3, -3, 3, 3), 12)


class RealDiceTask(BattleTask):
    def __init__(self, timeline: RiskTimeline, battle: Battle, runner: Runner) -> None:
        super().__init__(timeline, battle, runner)
        state = self.state
        self._wanted = rules.dice_wanted(state, battle)
        self._entered: list[int] = []
        self._faces, self._result = QWidget(), QWidget()
        buttons = row(spacing=0, on=self._faces)
        for face in FACES:
            button = _DieButton(face)
            button.clicked.connect(lambda _=False, face=face: self.type_digit(face))
            buttons.addWidget(button)
        sides: list[tuple[_Winner, str]] = [
            ("attacker", tr("Taken")),
            ("defender", tr("Held")),
            (None, tr("All fell")),
        ]
        self._winner = Segmented(tr("Result"), sides)
        self._winner.changed.connect(self._update)
        self._survivors: dict[_Winner, ArmyPicker] = {}
        result = column(self._winner, spacing=4, on=self._result)
        for (side, _), army in zip(sides, rules.armies(state, battle), strict=False):
            picker = self._survivors[side] = ArmyPicker(
                army, lambda units: tr("{units} left", units=units)
            )
            picker.show_army(army, army)
            picker.changed.connect(self.changed)
            result.addWidget(picker)
        self.body.addWidget(self._faces)
        self.body.addWidget(self._result)
        self.body.addWidget(pace_switch(runner))
        self._enter_result(False)

    def prompt(self) -> tuple[str, str]:
        if self._by_result:
            return tr("How did it end?"), tr("Count the winner’s units that are left.")
        names = [self.state.name(camp) for camp in (self.battle.attacker, self.battle.defender)]
        parts = [
            tr("{number} for {camp}", number=number, camp=name)
            for number, name in zip(self._wanted, names, strict=True)
            if number
        ]
        if self.battle.defender_dice:
            return tr("Re-roll: {dice}.", dice=parts[0]), ""
        return tr("Roll dice: {dice}.", dice=", ".join(parts)), tr("Enter them in that order.")

    def keys(self) -> Sequence[tuple[str, str]]:
        keys = [("1–6", tr("die")), (tr("Esc"), tr("take one back"))]
        return [] if self._by_result else keys

    def notice(self) -> Sequence[str]:
        return [self.title, self.next_rank(), *super().notice()]

    def main_offer(self) -> Offer:
        if self._by_result:
            picker = self._survivors.get(self._winner.value())
            result = Result(self._winner.value(), picker.army if picker else Army())
            return self.offer(tr("End the battle"), None if self.fault(result) else result)
        if not self._entered:
            return self._offer_rolling() if self.battle.assault_from else self.offer_delegating()
        is_whole = len(self._entered) == sum(self._wanted)
        return self.offer(tr("Use these dice"), self._roll() if is_whole else None)

    def other_offers(self) -> Sequence[Offer]:
        if self._by_result:
            return [Offer(tr("Enter dice"), lambda: self._enter_result(False))]
        by_result = Offer(tr("Enter the result"), lambda: self._enter_result(True))
        return [] if self.battle.assault_from else [by_result, self._offer_rolling()]

    def type_digit(self, digit: int) -> None:
        if digit not in FACES:
            self.refused.emit(tr("a die shows 1 to 6"))
        elif len(self._entered) < sum(self._wanted):
            self._entered.append(digit)
            self._update()

    def take_back(self) -> None:
        self._entered = self._entered[:-1]
        self._update()

    def _offer_rolling(self) -> Offer:
        return Offer(tr("Roll for me"), self.runner.step)

    def _roll(self) -> Roll:
        return Roll(
            tuple(self._entered[: self._wanted[0]]), tuple(self._entered[self._wanted[0] :])
        )

    def _enter_result(self, by_result: bool) -> None:
        self._by_result = by_result
        self.call_to_the_board = tr("How did it end?") if by_result else ""
        self._update()

    def _update(self) -> None:
        roll, state = self._roll(), self.state
        sides = self.battle.attacker_dice or roll.attacker, roll.defender
        hits: tuple[Sequence[bool], ...] = (), ()
        if len(self._entered) == sum(self._wanted):
            hits = hitting(rules.needed_to_hit(state, rules.rank_name(state, self.battle)), *sides)
        shown = list(map(Throw, sides, hits, self._wanted))
        self.rank.setText(self.next_rank())
        if self.roll and not self._entered and not self.battle.defender_dice:
            shown = throws(state, self.roll)
            self.rank.setText(f"{last_roll_text(self.roll)}\n{self.next_rank()}")
        for view, throw in zip(self.dice, shown, strict=True):
            view.show_throw(throw)
        for widget in (*self.dice, self.rank, self._faces):
            widget.setVisible(not self._by_result)
        self._result.setVisible(self._by_result)
        for side, picker in self._survivors.items():
            picker.setVisible(side == self._winner.value())
        self.changed.emit()
