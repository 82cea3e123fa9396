"""Finds each kingdom's problems, in slices so short that the window never stalls."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.core.wording import tr_plural
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom, Laid
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.set_up import DOROTHY
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet import one_box, problems
from kingdom_gui.games.kingdomino.sheet.buildable import Buildability, search, search_together
from kingdom_gui.games.kingdomino.sheet.problems import Problem
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits

# Half way through a domino a kingdom is never buildable: say so only once the hand has rested.
PAUSE_MS = 350
_SLICE_SECONDS = 0.006
_HURRY_SECONDS = 0.4


@dataclass
class Findings:
    """`own` problems are the kingdom's alone; `shared` ones come of the others on the sheet.

    `surplus` is for pieces of which the sheet has too many.
    """

    kingdom: Kingdom
    rules: KingdominoRules
    drafted: Sequence[Domino] | None
    own: list[Problem]
    shared: list[Problem] = field(default_factory=list)
    surplus: list[Problem] = field(default_factory=list)
    doubts: int = 0
    order: tuple[Laid, ...] | None = None
    gave_up: bool = False
    steps: Iterator[Buildability | None] | None = None  # a search that has not ended

    @property
    def problems(self) -> list[Problem]:
        return self.own + self.shared + self.surplus

    @property
    def cells(self) -> set[Cell]:
        return {cell for problem in self.problems for cell in problem.cells}

    @property
    def warnings(self) -> list[str]:
        doubts = tr_plural(
            "{count} square may have been misread.",
            "{count} squares may have been misread.",
            self.doubts,
        )
        return [problem.text for problem in self.problems] + [doubts] * bool(self.doubts)


class Inspector(QObject):
    """`findings` has one item for each entry; `found` tells that a search has ended."""

    found = Signal()

    def __init__(self, edits: SheetEdits) -> None:
        super().__init__(edits)
        self.findings: list[Findings] = []
        self._edits = edits
        self._work: Iterator[None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._go_on(_SLICE_SECONDS))

    @property
    def busy(self) -> bool:
        return self._work is not None

    def inspect(self) -> None:
        entries = self._edits.sheet.entries
        before, self.findings = self.findings, [self._findings(n) for n in range(len(entries))]
        for each, entry in zip(self.findings, entries, strict=True):
            each.doubts = len(entry.doubts)
        if list(map(id, before)) != list(map(id, self.findings)):
            self._begin()

    def hurry(self) -> None:
        """Works on for a moment at once, which is enough for any real box."""
        self._go_on(_HURRY_SECONDS)

    def stop(self) -> None:
        self._timer.stop()

    def _findings(self, index: int) -> Findings:
        """A finished game's kingdom is not called unbuildable while half of it is yet to enter."""
        edits = self._edits
        entry, rules, drafted = edits.sheet.entries[index], edits.sheet.rules, edits.drafted(index)
        kingdom = entry.kingdom
        for known in self.findings[index : index + 1]:
            if known.kingdom is kingdom and known.rules == rules:
                return known
        own = problems.problems(kingdom, rules, drafted, is_dorothys=entry.player == DOROTHY)
        least = rules.kingdom.size**2 // 2 if edits.is_game else 1
        is_open = len(kingdom.squares) >= least and kingdom.castle is not None and not own
        steps = search(kingdom, rules, drafted) if is_open else None
        return Findings(kingdom, rules, drafted, own, steps=steps)

    def _begin(self) -> None:
        findings, rules = self.findings, self._edits.sheet.rules
        shares = findings[0].drafted is None and one_box.shares_one_box(len(findings), rules)
        kingdoms = [each.kingdom for each in findings]
        shortages = one_box.shared_shortages(kingdoms, rules)
        surpluses = one_box.too_many_pieces(kingdoms, rules)
        for each, shared, surplus in zip(findings, shortages, surpluses, strict=True):
            each.shared, each.surplus = shared if shares else [], surplus
        has_work = any(each.steps or each.order for each in findings)
        self._work = self._searches(findings, shares and not any(shortages)) if has_work else None
        self._timer.start(PAUSE_MS)

    def _searches(self, findings: list[Findings], shares: bool) -> Iterator[None]:
        for each in findings:
            while each.steps:
                if verdict := next(each.steps):
                    self._settle(each, verdict)
                yield
        built = [each for each in findings if each.order]
        if shares and len(built) > 1:
            for stuck in search_together([each.kingdom for each in built], built[0].rules):
                for each, cells in zip(built, stuck or (), strict=False):
                    each.shared = [one_box.shared_domino(cells)] if cells else []
                yield
            self.found.emit()

    def _settle(self, each: Findings, verdict: Buildability) -> None:
        each.order, each.gave_up, each.steps = verdict.order, verdict.gave_up, None
        if verdict.is_buildable is False:
            is_drafted = each.drafted is not None
            each.own = [problems.unbuildable(each.kingdom, verdict, is_drafted=is_drafted)]
        self.found.emit()

    def _go_on(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self._work or ():
            if time.perf_counter() > deadline:
                self._timer.start(0)
                return
        self._work = None
