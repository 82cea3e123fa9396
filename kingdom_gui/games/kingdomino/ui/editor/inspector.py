"""Finds each kingdom's problems, in slices so short that the window never stalls."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.games.kingdomino.rules.kingdom import Cell, Kingdom, Laid
from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet.buildable import Verdict, search
from kingdom_gui.games.kingdomino.sheet.problems import Problem, problems, unbuildable
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet

# Half way through a domino a kingdom is never buildable: say so only once the hand has rested.
PAUSE_MS = 350
_SLICE_SECONDS = 0.006


@dataclass
class Findings:
    kingdom: Kingdom
    rules: KingdominoRules
    problems: list[Problem]
    order: tuple[Laid, ...] | None = None
    steps: Iterator[Verdict | None] | None = None  # a search that has not ended

    @property
    def cells(self) -> set[Cell]:
        return {cell for problem in self.problems for cell in problem.cells}


class Inspector(QObject):
    """`findings` has one item for each entry; `found` tells that a search has ended."""

    found = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.findings: list[Findings] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def is_busy(self) -> bool:
        return any(each.steps for each in self.findings)

    def inspect(self, sheet: Sheet, *, is_game: bool) -> None:
        """A finished game's kingdom is not called unbuildable while half of it is yet to enter."""
        least = sheet.rules.kingdom.size**2 // 2 if is_game else 1
        self.findings = [self._findings(each.kingdom, sheet.rules, least) for each in sheet.entries]
        self._timer.start(PAUSE_MS)

    def stop(self) -> None:
        self._timer.stop()

    def _findings(self, kingdom: Kingdom, rules: KingdominoRules, least: int) -> Findings:
        for known in self.findings:
            if known.kingdom is kingdom and known.rules == rules:
                return known
        plain = problems(kingdom, rules)
        is_open = len(kingdom.squares) >= least and kingdom.castle is not None and not plain
        return Findings(kingdom, rules, plain, steps=search(kingdom, rules) if is_open else None)

    def _work(self) -> None:
        deadline = time.perf_counter() + _SLICE_SECONDS
        for each in self.findings:
            while each.steps and time.perf_counter() < deadline:
                if verdict := next(each.steps):
                    each.order, each.steps = verdict.order, None
                    if verdict.order is None:
                        each.problems = [unbuildable(each.kingdom, verdict)]
                    self.found.emit()
        if self.is_busy:
            self._timer.start(0)
