"""The page on which kingdoms are edited and finished games are scored."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.reading import added_by_hand
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.sheet.entry import Content, Entry
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.board import EditorView
from kingdom_gui.games.kingdomino.ui.editor.checks_panel import ChecksPanel
from kingdom_gui.games.kingdomino.ui.editor.controls import Controls
from kingdom_gui.games.kingdomino.ui.editor.footer import Footer
from kingdom_gui.games.kingdomino.ui.editor.inspector import Inspector
from kingdom_gui.games.kingdomino.ui.editor.result_line import ResultLine
from kingdom_gui.games.kingdomino.ui.editor.rules_bar import RulesBar
from kingdom_gui.games.kingdomino.ui.editor.seat_grid import SeatGrid
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.editor.tool_bars import ArrangeBar, FilesBar
from kingdom_gui.games.kingdomino.ui.editor.toolbox import Mode, Toolbox
from kingdom_gui.games.kingdomino.ui.editor.totals_view import TotalsView
from kingdom_gui.games.kingdomino.ui.phone.button import PhoneButton
from kingdom_gui.games.kingdomino.ui.photo.desk import PhotoDesk
from kingdom_gui.games.kingdomino.ui.views.score_panel import Extra, ScorePanel
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.segmented import Segmented

_SIDE_SHARE = 0.2
_NARROWEST_SIDE = 258
_WIDEST_SIDE = 380
_ROOM_FOR_WORDS = 1200


class EditorPage(Page):
    def __init__(self, shell: Shell, edits: SheetEdits) -> None:
        super().__init__(shell)
        self.edits = edits
        self._inspector = Inspector(edits)
        self._tally = edits.tally()
        self._arrange = ArrangeBar(edits, self)
        self.files = FilesBar(self, edits)
        self._toolbox = Toolbox(edits, self._arrange, self.files)
        self._controls = Controls(self, edits, self._inspector, self._toolbox)
        self._boards = self._controls.boards
        self._rules = RulesBar(edits)
        views = [(False, tr("Kingdoms")), (True, tr("Totals only"))]
        self._in_totals = Segmented(tr("What to enter"), views)
        self._in_totals.set_value(all(each.total is not None for each in self.sheet.entries))
        self._cards = SeatGrid(edits, self._boards)
        self._totals: TotalsView | None = None
        self._score = ScorePanel()
        self._checks = ChecksPanel()
        self.photos = PhotoDesk(self, self)
        self._phone = PhoneButton(self.photos)
        self.footer = Footer(edits, self._inspector, [self._phone])
        self._result, self._result_panel = ResultLine(px=18), Panel(padding=10)
        column(self._result, on=self._result_panel)
        self._side = QWidget()
        column(self._result_panel, (self._score, 1), self._checks, spacing=2, on=self._side)
        top = row(4, (self._rules, 1), self._cards.zoom, self._in_totals, 4)
        self._middle = row(self._toolbox, (self._cards, 1), self._side, spacing=GAP)
        parts = column(top, (self._middle, 1), spacing=4)
        column((parts, 1), self.footer, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self._connect()
        self._show_change()
        if self.sheet.is_blank:
            self._toolbox.brushes.take_first()

    @property
    def sheet(self) -> Sheet:
        return self.edits.sheet

    @property
    def names(self) -> list[str]:
        return self.sheet.names

    @property
    def active(self) -> int:
        return self.edits.active

    @property
    def can_add(self) -> bool:
        return self.edits.can_add

    @property
    def verdict(self) -> str:
        return self._result.text()

    @property
    def _board(self) -> EditorView:
        return self._boards[self.active]

    @property
    def busy(self) -> bool:
        return self._inspector.busy or self.photos.busy

    def tally(self) -> Tally:
        return self._tally

    def drafted(self, index: int) -> Sequence[Domino] | None:
        return self.edits.drafted(index)

    def fill(self, entries: Mapping[int, Entry]) -> bool:
        """As `SheetEdits.fill`. A photo that needs a look is then shown beside its kingdom."""
        self.interrupt()
        if not self.edits.fill(entries):
            return False
        unsure = [n for n, e in entries.items() if e.photo and (e.doubts or not e.is_begun)]
        self._in_totals.set_value(False)
        if any(entry.photo for entry in entries.values()):
            self._toolbox.brushes.put_down()
            if any(map(self.sheet.awaits_pieces, entries.values())):
                self.shell.inform(added_by_hand())
        self._cards.zoom.setChecked(self._cards.zoom.isChecked() or bool(unsure))
        self.edits.activate(min(unsure or entries))
        self._show_change()
        return True

    def title(self) -> str:
        if self.edits.game.is_correction:
            return tr("Correct the score sheet")
        is_sheet = self.edits.is_game and not self.sheet.is_copy
        return tr("Score sheet") if is_sheet else tr("Kingdom editor")

    def commands(self) -> Handlers:
        return {**self.files.commands(), **self.edits.commands(), Command.BACK: self.shell.go_back}

    def keys(self) -> Sequence[tuple[str, str]]:
        return [*self._controls.keys(), *self._arrange.keys]

    def interrupt(self) -> None:
        self._controls.interrupt()

    def leave(self) -> None:
        self.photos.stop()
        self._inspector.stop()
        self.edits.close()

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self._totals if self._totals and self._in_totals.value() else self._board).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter typed while a button has the focus is meant for the kingdom."""
        event.ignore()
        if event.text().isalnum() and self._board.isVisible() and not self._board.hasFocus():
            self._board.setFocus()
            self._controls.take_key(self._board, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(max(round(self.width() * _SIDE_SHARE), _NARROWEST_SIDE), _WIDEST_SIDE)
        self._toolbox.setFixedWidth(width)
        self._cards.set_brief(self.width() < _ROOM_FOR_WORDS)
        self._side.setFixedWidth(width)
        self._checks.fit(width, self.height() // 3)

    def _connect(self) -> None:
        self.edits.setParent(self)
        self.edits.changed.connect(self._show_change)
        self.edits.refused.connect(self.footer.refuse)
        self._inspector.found.connect(self._show_findings)
        self._toolbox.mode_changed.connect(self._show_change)
        self._in_totals.changed.connect(self._change_view)
        self._cards.zoom.clicked.connect(self._show_change)
        for card in self._cards.cards:
            card.photo_asked.connect(self._ask_for_photo)
        self._checks.order_switch.toggled.connect(self._show_findings)
        self._checks.settled.connect(self._settle)
        self._score.regions.pointed.connect(lambda region: self._board.light(region))
        self.footer.added.connect(self.setFocus)
        self._controls.pointed.connect(self._point_at)
        self._controls.laying.previewed.connect(lambda gain: self._score.show_preview(gain, {}))
        self._controls.laying.held_changed.connect(self._show_holding)
        self._controls.placing.held_changed.connect(self._show_holding)
        self.footer.quests_asked.connect(self._rules.ask_for_quests)

    def _ask_for_photo(self, index: int) -> None:
        self.edits.activate(index)
        self.photos.ask(index)

    def _change_view(self) -> None:
        self._show_change()
        if self._in_totals.button(self._in_totals.value()).underMouse():
            self.setFocus()

    def _show_change(self) -> None:
        was_on_board = self.window().focusWidget() in self._boards
        self._tally = self.edits.tally()
        self._inspector.inspect()
        self._controls.let_go()
        self._toolbox.refresh()
        self.files.refresh()
        self._rules.refresh()
        self._show_findings()
        self._cards.refresh(self._tally, self.photos.panel if self.edits.entry.photo else None)
        self._show_score()
        self._show_view()
        self._show_holding()
        if was_on_board:
            self._board.setFocus()
        self.changed.emit()

    def _show_view(self) -> None:
        has_totals = self.edits.is_game and not self.sheet.is_copy
        in_totals = has_totals and self._in_totals.value()
        self._in_totals.set_value(in_totals)
        self._in_totals.setVisible(has_totals)
        self._phone.setVisible(self._phone.is_on or not (in_totals or self.sheet.is_copy))
        self._cards.zoom.setVisible(len(self.sheet.entries) > 1 and not in_totals)
        for part in (self._toolbox, self._cards, self._side):
            part.setVisible(not in_totals)
        if in_totals and self._totals is None:
            self._totals = TotalsView(self.edits)
            self._middle.addWidget(self._totals, 1)
        if self._totals is not None:
            self._totals.setVisible(in_totals)
            self._totals.refresh(self._tally)

    def _show_findings(self) -> None:
        self._checks.show_findings(self._inspector.findings[self.active], self.edits.entry)
        self._checks.fit(self._side.width(), self.height() // 3)
        self._cards.show_findings(self._inspector.findings)
        if self._controls.held is not None:
            return
        is_laying, shows_one = self._controls.is_laying, self._cards.shows_one
        roomy, ordered = is_laying and shows_one, self._checks.order_switch.isChecked()
        for board, findings in zip(self._boards, self._inspector.findings, strict=False):
            board.counts_clicks = self._toolbox.mode is Mode.PAINT
            board.set_active(board is self._board, among_others=not shows_one)
            colour = self._tally.colour(board.index)
            board.refresh(self.sheet, findings, colour, roomy=roomy, ordered=ordered)

    def _show_holding(self) -> None:
        held = self._controls.held
        self.footer.refresh(
            self._toolbox.mode,
            held,
            in_totals=self._in_totals.value(),
            shows_one=self._cards.shows_one,
        )
        if held is None:
            self._show_findings()

    def _show_score(self) -> None:
        score = self._tally.score(self.active)
        extras = [Extra(tr("Discards"), str(score.for_discards))] if score.for_discards else []
        name = shown_name(self.names[self.active])
        unit = tr("for {name}", name=name) if len(self.names) > 1 else ""
        self._score.show_score(score, self.sheet.rules.tiles, extras, unit)
        self._score.show_characters(self.sheet.characters(self.edits.entry))
        self._result_panel.setVisible(len(self._tally.names) > 1)
        self._result.show_tally(self._tally, self.edits)

    def _point_at(self, index: int, cell: Cell | None) -> None:
        if index == self.active:
            self._score.regions.light(cell and self._tally.score(index).region_at(cell))
            self.photos.light(cell)

    def _settle(self, cell: Cell, content: Content) -> None:
        self.edits.edit(self.edits.entry.painted(cell, content))
