"""The middle of the editor: the kingdoms side by side, or one at a time beside its photo."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.board import EditorView
from kingdom_gui.games.kingdomino.ui.editor.inspector import Findings
from kingdom_gui.games.kingdomino.ui.editor.seat_card import HEADER, MARGIN, SeatCard
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.layouts import column, row

_GAP = 10


class SeatGrid(QWidget):
    def __init__(self, edits: SheetEdits, boards: Sequence[EditorView]) -> None:
        super().__init__()
        self._edits = edits
        self._squares = _Squares()
        self.cards = [SeatCard(edits, board) for board in boards]
        self._tabs = [self._tab(index) for index in range(len(boards))]
        for card in self.cards:
            self._squares.adopt(card)
        #: For the page to place.
        self.zoom = Button(tr("One at a time"), "quiet", icon="eye")
        self.zoom.setCheckable(True)
        self.zoom.setToolTip(self.zoom.text())
        column(row(*self._tabs, spacing=4), (self._squares, 1), spacing=2, on=self)

    @property
    def shows_one(self) -> bool:
        return self.zoom.isChecked() or len(self._edits.sheet.entries) == 1

    def set_brief(self, is_brief: bool) -> None:
        """Shows `zoom` as its icon alone."""
        self.zoom.setText("" if is_brief else self.zoom.accessibleName())

    def refresh(self, tally: Tally, photo: QWidget | None) -> None:
        """`photo` shows the active kingdom's."""
        edits = self._edits
        count = len(edits.sheet.entries)
        is_decided = len(tally.names) > 1 and not edits.sheet.is_blank
        for index, (card, tab) in enumerate(zip(self.cards, self._tabs, strict=True)):
            tab.setVisible(self.shows_one and index < count > 1)
            if index < count:
                card.refresh(tally, is_decided=is_decided)
                name = shown_name(edits.sheet.names[index])
                name = tab.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 70)
                tab.setText(f"{name} · {tally.points(index)}")
                tab.setChecked(index == edits.active)
        if photo is not None and photo.parent() is not self._squares:
            self._squares.adopt(photo)
        alone = [*filter(None, [photo]), self.cards[edits.active]]
        self._squares.show_parts(alone if self.shows_one else self.cards[:count], edits.is_game)

    def show_findings(self, findings: Sequence[Findings]) -> None:
        sign = art.icon("warning", theme.current().danger)
        for card, tab, each in zip(self.cards, self._tabs, findings, strict=False):
            card.show_warnings(each.warnings)
            tab.setIcon(sign if each.warnings else QIcon())

    def _tab(self, index: int) -> Button:
        tab = Button()
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
        tab.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tab.clicked.connect(lambda: self._edits.activate(index))
        return tab


class _Squares(QWidget):
    """Sets its parts in as many rows as makes their squares largest."""

    def __init__(self) -> None:
        super().__init__()
        self._parts: Sequence[QWidget] = ()
        self._header = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def adopt(self, part: QWidget) -> None:
        part.setParent(self)
        part.hide()

    def show_parts(self, parts: Sequence[QWidget], is_headed: bool) -> None:
        for old in self._parts:
            old.setVisible(old in parts)
        self._parts, self._header = parts, HEADER * is_headed
        self._arrange()
        for part in parts:
            part.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count = len(self._parts)
        if count < 2:
            for part in self._parts:
                part.setGeometry(self.rect())
            return
        across = max((count, math.ceil(count / 2), 1), key=self._side)
        size = QSize(self._side(across) + MARGIN, self._side(across) + self._header)
        step = size + QSize(_GAP, _GAP)
        left = (self.width() + _GAP - across * step.width()) // 2
        top = (self.height() + _GAP - math.ceil(count / across) * step.height()) // 2
        for index, part in enumerate(self._parts):
            y, x = divmod(index, across)
            corner = left + x * step.width(), top + y * step.height()
            part.setGeometry(QRect(*corner, size.width(), size.height()))

    def _side(self, across: int) -> int:
        down = math.ceil(len(self._parts) / across)
        width, height = (self.width() + _GAP) // across, (self.height() + _GAP) // down
        return min(width - MARGIN, height - self._header) - _GAP
