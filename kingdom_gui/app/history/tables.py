"""The history's two tables: games, fetched as they scroll into view, and players."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from kingdom_gui.app.history import phrases
from kingdom_gui.core.storage.history.entries import (
    EVERYTHING,
    FinishedGame,
    PlayerTotals,
    Selection,
)
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr, tr_as
from kingdom_gui.ui.look import art
from kingdom_gui.ui.look.painting import LEFT, RIGHT
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.list_rows import AnyIndex

_TOP = QModelIndex()
_BATCH = 50
_VARIANT_WIDTH, _MARKS_WIDTH = 140, 120
_ENOUGH_FOR_RESULTS = 660
_ROLE = Qt.ItemDataRole


class _TextModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.headings: Sequence[str] = ()
        self.rows = 0

    def cells(self, row: int) -> Sequence[str]:
        raise NotImplementedError

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        return LEFT

    def rowCount(self, parent: AnyIndex = _TOP) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: AnyIndex = _TOP) -> int:
        return len(self.headings)

    def headerData(self, section: int, side: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if side != Qt.Orientation.Horizontal:
            return None
        if role == _ROLE.TextAlignmentRole:
            return self.alignment(section)
        return self.headings[section] if role == _ROLE.DisplayRole else None

    def data(self, index: AnyIndex, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.DisplayRole:
            return self.cells(index.row())[index.column()]
        if role == _ROLE.ToolTipRole:
            return plain_tooltip(self.cells(index.row())[index.column()])
        return self.alignment(index.column()) if role == _ROLE.TextAlignmentRole else None


class GamesModel(_TextModel):
    WHEN, VARIANT, RESULT, MARKS = range(4)

    def __init__(self, history: History) -> None:
        super().__init__()
        self.headings = (tr("Finished"), tr("Variant"), tr("Result"), tr("Marks"))
        self._history = history
        self._selection = EVERYTHING
        self._batches: dict[int, list[FinishedGame]] = {}
        self._crown = QIcon(art.pixmap("kingdomino/crown-plain", 18, 18, 2))

    def select(self, selection: Selection, count: int) -> None:
        self.beginResetModel()
        self._selection, self.rows, self._batches = selection, count, {}
        self.endResetModel()

    def entry(self, row: int) -> FinishedGame | None:
        """None past the end, which moves if another copy takes a game away."""
        if row < 0:
            return None
        batch, at = divmod(row, _BATCH)
        if batch not in self._batches:
            found = self._history.index.entries(self._selection, _BATCH, batch * _BATCH)
            self._batches[batch] = found
        return self._batches[batch][at] if at < len(self._batches[batch]) else None

    def cells(self, row: int) -> Sequence[str]:
        entry = self.entry(row)
        if entry is None:
            return [""] * len(self.headings)
        return (
            wording.day(entry.finished),
            " · ".join(phrases.variant(entry)),
            phrases.result(entry),
            phrases.marks(entry),
        )

    def data(self, index: AnyIndex, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.DecorationRole and index.column() == self.RESULT:
            entry = self.entry(index.row())
            return self._crown if entry is not None and entry.is_contest else None
        return super().data(index, role)


class PlayersModel(_TextModel):
    NAME, GAMES, WINS, BEST, MEAN = range(5)

    def __init__(self) -> None:
        super().__init__()
        best = tr_as("highest score", "Best")
        self.headings = (tr("Player"), tr("Games"), tr("Wins"), best, tr("Mean"))
        self._players: Sequence[PlayerTotals] = ()

    def show_players(self, players: Sequence[PlayerTotals]) -> None:
        self.beginResetModel()
        self._players, self.rows = players, len(players)
        self.endResetModel()

    def name(self, row: int) -> str:
        """Empty for a computer player."""
        return self._players[row].name if self._players[row].is_human else ""

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        return LEFT if column == self.NAME else RIGHT

    def cells(self, row: int) -> Sequence[str]:
        player = self._players[row]
        wins = tr("{wins} of {games}", wins=player.wins, games=player.contests)
        scores = phrases.best(player.scores), phrases.mean(player.scores.mean)
        name = phrases.player(player.name, player.who.player)
        return name, str(player.games), wins if player.contests else phrases.NOTHING, *scores


class Table(QTableView):
    """Chosen by the row. A column has its `width`, or its heading's; with 0, the room left."""

    def __init__(self, name: str, model: QAbstractTableModel, widths: Sequence[int]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        model.setParent(self)
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setStyleSheet("QTableView { outline: none; }")
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(30)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.ensurePolished()
        for column, width in enumerate(widths):
            if width:
                header.resizeSection(column, max(width, header.sectionSizeHint(column)))
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self.model().rowCount() - 1)
        elif event.key() in ENTER:
            # Not `activated`, which some desktops send for a single click.
            self.doubleClicked.emit(self.currentIndex())
        elif event.key() == Qt.Key.Key_Delete:
            event.ignore()
        else:
            super().keyPressEvent(event)


class GamesTable(Table):
    """In a wide window, the variant and the marks get their share of the room."""

    def __init__(self, model: GamesModel) -> None:
        super().__init__(tr("Games"), model, (122, _VARIANT_WIDTH, 0, _MARKS_WIDTH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - _ENOUGH_FOR_RESULTS)
        self.setColumnWidth(GamesModel.VARIANT, _VARIANT_WIDTH + spare * 2 // 5)
        self.setColumnWidth(GamesModel.MARKS, _MARKS_WIDTH + spare // 5)
        super().resizeEvent(event)
