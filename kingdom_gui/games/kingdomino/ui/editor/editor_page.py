"""The page on which kingdoms are edited and finished games are scored."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.sheet.entry import Entry, Piece
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.arrange_bar import ArrangeBar
from kingdom_gui.games.kingdomino.ui.editor.board import Board
from kingdom_gui.games.kingdomino.ui.editor.controls import Controls
from kingdom_gui.games.kingdomino.ui.editor.files_bar import FilesBar
from kingdom_gui.games.kingdomino.ui.editor.findings_panel import FindingsPanel
from kingdom_gui.games.kingdomino.ui.editor.footer import Footer
from kingdom_gui.games.kingdomino.ui.editor.inspector import Inspector
from kingdom_gui.games.kingdomino.ui.editor.result_panel import ResultPanel
from kingdom_gui.games.kingdomino.ui.editor.rules_bar import RulesBar
from kingdom_gui.games.kingdomino.ui.editor.scorekeeper import Scorekeeper
from kingdom_gui.games.kingdomino.ui.editor.shelves import usual_ruleset, usual_rulesets
from kingdom_gui.games.kingdomino.ui.editor.table_top import TableTop
from kingdom_gui.games.kingdomino.ui.editor.toolbox import Toolbox
from kingdom_gui.games.kingdomino.ui.views.score_panel import Extra, ScorePanel
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.widgets.layouts import column, row

_SIDE_SHARE = 0.2
_NARROWEST_SIDE = 258
_WIDEST_SIDE = 380


class EditorPage(Page):
    #: An entry's index, and the Cell under the pointer or the cursor, or None.
    pointed = Signal(int, object)

    def __init__(
        self,
        shell: Shell,
        keeper: Scorekeeper,
        rulesets: Sequence[KingdominoRules],
        companions: Sequence[QWidget | None] = (),
    ) -> None:
        super().__init__(shell)
        self.keeper, self.bench, self._rulesets = keeper, keeper.bench, rulesets
        self.inspector = Inspector(self)
        self._tally = keeper.tally()
        self._arrange = ArrangeBar(self.bench, self)
        self.files = FilesBar(self, keeper)
        self.toolbox = Toolbox(self.bench, self._arrange, self.files)
        self._controls = Controls(self, self.bench, self.inspector, self.toolbox)
        self.boards = self._controls.boards
        self._rules = RulesBar(self.bench, rulesets)
        self._table = TableTop(keeper, self.boards, companions)
        self._score = ScorePanel()
        self._findings = FindingsPanel()
        self.footer = Footer(keeper, beside_photos=any(companions))
        self._result = ResultPanel()
        self._side = QWidget()
        column(self._result, (self._score, 1), self._findings, spacing=2, on=self._side)
        top = row(4, (self._rules, 1), self._table.zoom)
        right = column(top, (row((self._table, 1), self._side, spacing=GAP), 1), spacing=4)
        parts = row(self.toolbox, (right, 1), spacing=GAP)
        column((parts, 1), self.footer, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self._connect()
        self._show_change()
        if self.sheet.is_blank:
            self.toolbox.brushes.take_first()

    @property
    def sheet(self) -> Sheet:
        return self.bench.sheet

    @property
    def board(self) -> Board:
        return self.boards[self.bench.active]

    @property
    def busy(self) -> bool:
        return self.inspector.is_busy

    def replace_entry(self, index: int, entry: Entry) -> None:
        """One step to undo. The name stays; a kingdom on its own brings its size with it."""

        def replaced(sheet: Sheet) -> Sheet:
            named = entry.named(sheet.entries[index].name)
            sheet = sheet.with_entry(index, named.cleared())
            if sheet.is_blank and sheet.ruleset in usual_rulesets(self._rulesets).values():
                sheet = sheet.with_ruleset(usual_ruleset(self._rulesets, entry.kingdom))
            return sheet.with_entry(index, sheet.settled(named))

        self.interrupt()
        self.bench.change(replaced)

    def title(self) -> str:
        return tr("Score sheet") if self.keeper.is_game else tr("Kingdom editor")

    def commands(self) -> Handlers:
        steps: dict[Command, Callable[[], object] | None] = {
            Command.BACK: self.shell.go_back,
            Command.UNDO: self.bench.undo if self.bench.stack.can_undo else None,
            Command.REDO: self.bench.redo if self.bench.stack.can_redo else None,
        }
        return {**self.files.commands(), **{key: step for key, step in steps.items() if step}}

    def keys(self) -> Sequence[tuple[str, str]]:
        letters = " ".join(each.letter for each in self.sheet.rules.tiles.terrains.values())
        return [
            (letters, tr("Paint a square and move on")),
            ("0–9", tr("Crowns on the square just typed")),
            ("C  .  *", tr("Castle, empty square, tax collector")),
            (tr("Arrows"), tr("Move the cursor, or the domino")),
            (tr("Enter"), tr("Next row or kingdom; lift or lay a domino")),
            (tr("PgUp, PgDn"), tr("Go to another kingdom")),
            (tr("Space"), tr("Use the brush at the cursor")),
            (tr("Backspace, Del"), tr("Empty a square; return a domino to the tray")),
            ("R", tr("Turn the domino")),
            (tr("Esc"), tr("Put down the brush or the domino")),
            *self._arrange.keys,
        ]

    def interrupt(self) -> None:
        self._controls.interrupt()

    def leave(self) -> None:
        self.inspector.stop()
        self.bench.autosave.close()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.board.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter typed while a button has the focus is meant for the kingdom."""
        event.ignore()
        if event.text().isalnum() and not self.board.hasFocus():
            self.board.setFocus()
            self._controls.take_key(self.board, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(max(round(self.width() * _SIDE_SHARE), _NARROWEST_SIDE), _WIDEST_SIDE)
        self.toolbox.setFixedWidth(width)
        self._side.setFixedWidth(width)
        self._findings.fit(width, self.height() // 3)

    def _connect(self) -> None:
        self.bench.setParent(self)
        self.bench.changed.connect(self._show_change)
        self.bench.refused.connect(self.footer.refuse)
        self.bench.unsaved.connect(self.shell.report_unsaved)
        self.inspector.found.connect(self._show_findings)
        self.toolbox.mode_changed.connect(self._show_change)
        self._table.zoom.toggled.connect(self._show_change)
        self._findings.order_switch.toggled.connect(self._show_findings)
        self._findings.settled.connect(self._settle)
        self._score.regions.pointed.connect(self._light_board)
        self.footer.added.connect(self.setFocus)
        self._controls.pointed.connect(self._point_at)
        self._controls.laying.previewed.connect(lambda gain: self._score.show_preview(gain, {}))
        self._controls.laying.held_changed.connect(self._show_holding)

    def _show_change(self) -> None:
        was_on_board = self.window().focusWidget() in self.boards
        self._tally = self.keeper.tally()
        self.inspector.inspect(self.sheet, is_game=self.keeper.is_game)
        self._controls.laying.let_go()
        self.toolbox.refresh()
        self.files.refresh()
        self._rules.refresh(is_game=self.keeper.is_game, is_fixed=self.keeper.session is not None)
        self._show_findings()
        self._table.refresh(self._tally)
        self._show_score(self._tally)
        self._show_holding()
        if was_on_board:
            self.board.setFocus()
        self.changed.emit()

    def _show_findings(self) -> None:
        self._findings.show_findings(self.inspector.findings[self.bench.active], self.bench.entry)
        self._findings.fit(self._side.width(), self.height() // 3)
        if self._controls.laying.held is not None:
            return
        is_laying, shows_one = self._controls.is_laying, self._table.shows_one
        ordered = self._findings.order_switch.isChecked()
        for board, findings in zip(self.boards, self.inspector.findings, strict=False):
            board.counts_clicks = not is_laying
            board.set_active(board is self.board, among_others=not shows_one)
            board.refresh(self.sheet, findings, roomy=is_laying and shows_one, ordered=ordered)

    def _show_holding(self) -> None:
        held = self._controls.laying.held
        self.footer.refresh(is_laying=self._controls.is_laying, is_holding=held is not None)
        if held is None:
            self._show_findings()

    def _show_score(self, tally: Tally) -> None:
        score = tally.score(self.bench.active)
        extras = [Extra(tr("Discards"), str(score.for_discards))] if score.for_discards else []
        owned = tr("for {name}", name=self.bench.names[self.bench.active])
        unit = owned if len(self.sheet.entries) > 1 else ""
        self._score.show_score(score, self.sheet.rules.tiles, extras, unit)
        is_final = self.sheet.is_filled and self.keeper.is_last
        is_begun = any(map(tally.total, range(len(tally.names)))) or not self.sheet.is_blank
        self._result.show_tally(tally, is_begun=is_begun, is_final=is_final)

    def _point_at(self, index: int, cell: Cell | None) -> None:
        if index == self.bench.active:
            self._score.regions.light(cell and self._tally.score(index).region_at(cell))
        self.pointed.emit(index, cell)

    def _light_board(self, region: Region | None) -> None:
        self.board.light(region)

    def _settle(self, cell: Cell, piece: Piece) -> None:
        self.bench.edit(self.bench.entry.painted(cell, piece))
