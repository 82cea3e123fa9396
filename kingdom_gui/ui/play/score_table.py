"""How the final scores came about: a column for each side."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look.painting import RIGHT
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, Role
from kingdom_gui.ui.widgets.layouts import clear, column


class Column(NamedTuple):
    """One figure for each row. A column that is only there to compare with `is_quiet`."""

    name: str
    figures: Sequence[int | str]
    total: int
    is_quiet: bool = False


def columns_of(summary: Summary, rows: Sequence[tuple[str, Sequence[int | str]]]) -> list[Column]:
    """One for each side that has a score."""
    return [
        Column(each.name, [row[at] if at < len(row) else "" for _, row in rows], each.score)
        for at, each in enumerate(summary.standings)
        if each.score is not None
    ]


class ScoreTable(QWidget):
    """Where room is short the names give way, never a row's label or a figure."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("How the scores came about"))
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(5)
        self._grid.setColumnStretch(0, 1)
        column(self._grid, None, on=self).setContentsMargins(6, 0, 8, 0)

    def show_scores(self, labels: Sequence[str], columns: Sequence[Column], total: str) -> None:
        grid = self._grid
        clear(grid)
        for line, text in enumerate(labels, 1):
            label = Label(text, wrap=True, px=16)
            label.setMinimumWidth(min(label.fontMetrics().horizontalAdvance(text) + 2, 130))
            grid.addWidget(label, line, 0)
        grid.addWidget(Label(total, "heading"), len(labels) + 1, 0)
        for place, each in enumerate(columns, 1):
            role: Role = "quiet" if each.is_quiet else "body"
            cells = [Label(str(figure), role, px=16) for figure in each.figures]
            for line, cell in enumerate([*cells, Label(str(each.total), "heading")], 1):
                cell.setAlignment(RIGHT)
                grid.addWidget(cell, line, place)
            grid.setColumnStretch(place, 0)
            if len(columns) > 1:
                grid.addWidget(_name(each.name), 0, place)
                grid.setColumnStretch(place, 1)


def _name(name: str) -> ElidedLabel:
    label = ElidedLabel(name, "strong")
    label.setAlignment(RIGHT)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    label.setMinimumWidth(40)
    return label
