"""How the final scores came about: a column for each side."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import RIGHT, rounded_box
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, Role
from kingdom_gui.ui.widgets.layouts import clear, column

_MANY_ROWS = 8
_TALLEST_ROW = 46
_WIDEST_LABEL = 170
_NARROW_COLUMN = 56

Rows = Sequence[tuple[str, Sequence[int | str]]]


class Column(NamedTuple):
    """One figure for each row. A column that is only there to compare with `is_quiet`."""

    name: str
    figures: Sequence[int | str]
    total: int
    is_quiet: bool = False


def columns_of(summary: Summary, rows: Rows) -> list[Column]:
    """One for each side that has a score."""
    return [
        Column(each.title, [row[at] if at < len(row) else "" for _, row in rows], each.score)
        for at, each in enumerate(summary.standings)
        if each.score is not None
    ]


def lined_up(ours: Rows, theirs: Rows) -> tuple[Rows, Rows]:
    """Both with the same labels in the same order. A row that one of them lacks is empty there."""
    labels, at = [label for label, _ in ours], 0
    for label, _ in theirs:
        if label not in labels:
            labels.insert(at, label)
        at = labels.index(label) + 1
    own, other = dict(ours), dict(theirs)
    return [(x, own.get(x, ())) for x in labels], [(x, other.get(x, ())) for x in labels]


class ScoreTable(QWidget):
    """Where room is short the names give way, never a row's label or a figure.

    A label's second line explains its first, in smaller type.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("How the scores came about"))
        self._striped: list[Label] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 0, 8, 0)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(1)

    def show_scores(self, labels: Sequence[str], columns: Sequence[Column], total: str) -> None:
        grid, self._striped = self._grid, []
        clear(grid)
        px = 14 if len(labels) > _MANY_ROWS else 16
        for line, text in enumerate(labels, 1):
            grid.addLayout(_label(text, px), line, 0)
        grid.addWidget(Label(total, "heading"), len(labels) + 1, 0)
        for place, each in enumerate(columns, 1):
            role: Role = "quiet" if each.is_quiet else "body"
            cells = [Label(str(figure), role, px=px) for figure in each.figures]
            self._striped = cells[::2]
            for line, cell in enumerate([*cells, Label(str(each.total), "heading")], 1):
                cell.setAlignment(RIGHT)
                grid.addWidget(cell, line, place)
            if len(columns) > 1:
                grid.addWidget(_name(each.name), 0, place)
        is_explained = any("\n" in text for text in labels)  # then the labels need the room
        for place in range(grid.columnCount()):
            is_named = len(columns) > 1 and 0 < place <= len(columns)
            grid.setColumnStretch(place, place == 0 or (is_named and not is_explained))
            grid.setColumnMinimumWidth(place, _NARROW_COLUMN if is_named and is_explained else 0)
        self.setMaximumHeight((len(labels) + 2) * _TALLEST_ROW)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        stripe = theme.current().slot
        with QPainter(self) as painter:
            for cell in self._striped:
                rounded_box(painter, QRectF(0, cell.y(), self.width(), cell.height()), 6, stripe)


def _label(text: str, px: int) -> QLayout:
    first, _, rest = text.partition("\n")
    label = Label(first, wrap=True, px=14 if rest else px)
    label.setMinimumWidth(min(label.fontMetrics().horizontalAdvance(first) + 2, _WIDEST_LABEL))
    if not rest:
        return column(label)
    return column(None, label, Label(rest, "quiet", wrap=True, px=12), None, spacing=0)


def _name(name: str) -> ElidedLabel:
    label = ElidedLabel(name, "strong")
    label.setAlignment(RIGHT)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    label.setMinimumWidth(36)
    return label
