"""A game in figures alone: a total for each player, and its date and note."""

import re
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QDate, QRegularExpression, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QRegularExpressionValidator, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QDateEdit, QWidget

from kingdom_gui.core.play.record import LONGEST_NOTE
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.variant.ruleset import SEAT_LIMIT
from kingdom_gui.games.kingdomino.sheet.sheet import EARLIEST_DAY
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.result_line import ResultLine
from kingdom_gui.games.kingdomino.ui.editor.seat_card import SeatName, can_remove, remove_button
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.look import fonts
from kingdom_gui.ui.widgets.forms.fields import line_edit
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture

_TOTAL = "-?[0-9]{1,4}"


class DateAndNote(QWidget):
    def __init__(self, edits: SheetEdits) -> None:
        super().__init__()
        self._edits = edits
        self._day = QDateEdit()
        self._day.setAccessibleName(tr("Played on"))
        self._day.setDisplayFormat(tr("d MMM yyyy"))
        self._day.setCalendarPopup(True)
        self._day.setMinimumWidth(140)
        calendar = self._day.calendarWidget()
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        self.note = line_edit(tr("Note"))
        self.note.setMaxLength(LONGEST_NOTE)
        self.note.setPlaceholderText(tr("Where it was, or what to remember"))
        day = column(Label(tr("Played on"), "caption"), self._day, spacing=4)
        note = column(Label(tr("Note"), "caption"), self.note, spacing=4)
        row(day, (note, 1), spacing=12, on=self)
        self.refresh()
        self._day.dateChanged.connect(self._redate)
        self.note.textEdited.connect(self._annotate)

    def refresh(self) -> None:
        sheet = self._edits.sheet
        day = sheet.day or date.today()
        latest = _as_qdate(max(day, date.today()))
        with QSignalBlocker(self._day):
            if self._day.maximumDate() != latest:
                self._day.setDateRange(_as_qdate(EARLIEST_DAY), latest)
            if self._day.date() != _as_qdate(day):
                self._day.setDate(_as_qdate(day))
        if self.note.text() != sheet.note:
            self.note.setText(sheet.note)

    def _redate(self, chosen: QDate) -> None:
        day = date(chosen.year(), chosen.month(), chosen.day())
        self._edits.change(lambda sheet: replace(sheet, day=day), self._day)

    def _annotate(self, note: str) -> None:
        self._edits.change(lambda sheet: replace(sheet, note=note), self.note)


class TotalsView(QWidget):
    def __init__(self, edits: SheetEdits) -> None:
        super().__init__()
        self._edits = edits
        self._rows = [_Row(edits, index) for index in range(SEAT_LIMIT)]
        self._result = ResultLine(px=26)
        self._details = DateAndNote(edits)
        for each in self._rows:
            each.name.field.returnPressed.connect(each.total.setFocus)
            each.total.returnPressed.connect(self._go_on)
        panel = Panel(padding=26)
        panel.setFixedWidth(600)
        column(self._result, 6, *self._rows, 10, self._details, spacing=8, on=panel)
        column(None, row(None, panel, None), None, on=self)

    def refresh(self, tally: Tally) -> None:
        self._result.show_tally(tally, self._edits)
        self._details.refresh()
        for index, each in enumerate(self._rows):
            each.setVisible(index < len(tally.seats))
            if index < len(tally.seats):
                each.refresh(tally)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._go_on()

    def _go_on(self) -> None:
        """To the first total that is missing, or else to the note."""
        entries = zip(self._rows, self._edits.sheet.entries, strict=False)
        missing = (each.total for each, entry in entries if not entry.is_begun)
        next(missing, self._details.note).setFocus()


class _Row(QWidget):
    def __init__(self, edits: SheetEdits, index: int) -> None:
        super().__init__()
        self._edits, self._index = edits, index
        self.name = SeatName(edits, index)
        self.name.field.setFont(fonts.body(17, fonts.BOLD))
        self.total = line_edit(tr("Total of player {number}", number=index + 1))
        self.total.setValidator(QRegularExpressionValidator(QRegularExpression(f"|{_TOTAL}"), self))
        self.total.setFont(fonts.body(17, fonts.BOLD))
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.total.setPlaceholderText(tr("Total"))
        self.total.setFixedWidth(96)
        self.total.textEdited.connect(self._state)
        self._crown = Picture("", size=(30, 30))
        self._remove = remove_button(edits, index)
        row((self.name, 1), self.total, self._crown, self._remove, spacing=8, on=self)

    def refresh(self, tally: Tally) -> None:
        entry = self._edits.sheet.entries[self._index]
        is_counted = bool(entry.kingdom.cells)
        points = tally.points(self._index) if entry.is_begun else None
        if points != _number(self.total.text()):
            self.total.setText("" if points is None else str(points))
        self.total.setEnabled(not is_counted)
        self.total.setToolTip(tr("Counted from the kingdom") if is_counted else "")
        leads = (
            entry.is_begun and len(tally.names) > 1 and tally.seats[self._index] in tally.winners
        )
        self._crown.set_picture("kingdomino/crown" if leads else "")
        self._remove.setVisible(can_remove(self._edits))
        self.name.refresh(tally)

    def _state(self, text: str) -> None:
        entry = replace(self._edits.sheet.entries[self._index], total=_number(text))
        self._edits.change(lambda sheet: sheet.with_entry(self._index, entry), self.total)


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(_TOTAL, text) else None


def _as_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
