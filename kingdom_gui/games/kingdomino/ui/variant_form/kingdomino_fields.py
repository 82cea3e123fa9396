"""Controls for Kingdomino keys: bonuses, seats, open positions, targets and the box."""

import math
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from kingdom_gui.core.rulesets.json_schema import Schema
from kingdom_gui.core.rulesets.variant_in_progress import Change
from kingdom_gui.core.system.spare_names import numbered
from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import MAX_LINE
from kingdom_gui.games.kingdomino.ui.art.pieces import faces_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.forms.fields import (
    Field,
    Key,
    Menu,
    Number,
    NumberField,
    Values,
    check_box,
    line_edit,
)
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column, row

_CENTRE = Qt.AlignmentFlag.AlignCenter


def _grid(on: QWidget, spacing: int) -> QGridLayout:
    grid = QGridLayout(on)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(spacing)
    return grid


class BonusField(NumberField):
    """A bonus's points. Where the ruleset lists the bonus, the list is what counts and changes."""

    def __init__(self, key: Key, name: str, schema: Schema, in_list: Key) -> None:
        super().__init__(key, name, schema)
        self._own_key, self._in_list = key, in_list

    def value_in(self, values: Values) -> int:
        is_listed = self._in_list[-1] in values["scoring"]["bonuses"]
        self.key = self._in_list if is_listed else self._own_key
        return int(super().value_in(values) or 0)


class TableField(Field):
    def __init__(self, key: Key, schema: Schema) -> None:
        super().__init__(key)
        keys = schema["additionalProperties"]["properties"]
        grid = _grid(self, 6)
        self._plays: dict[str, QCheckBox] = {}
        self._numbers: dict[str, dict[str, Number]] = {}
        for at, inner in enumerate(keys.values(), 1):
            grid.addWidget(Label(translated(inner["title"]), "quiet", px=13), 0, at)
        for count in range(1, MAX_SEATS + 1):
            seats = str(count)
            text = tr_plural("{count} seat", "{count} seats", count)
            self._plays[seats] = check_box(text, text)
            self._plays[seats].toggled.connect(partial(self._report, seats))
            grid.addWidget(self._plays[seats], count, 0)
            self._numbers[seats] = {}
            for at, (name, inner) in enumerate(keys.items(), 1):
                title = tr("{group}: {key}", group=text, key=translated(inner["title"]))
                number = self._numbers[seats][name] = Number(title, inner)
                number.setValue(inner.get("default", 48))
                number.valueChanged.connect(partial(self._report, seats))
                grid.addWidget(number, count, at)
        grid.setColumnStretch(len(keys) + 1, 1)

    def load(self, values: Values) -> None:
        table = self.value_in(values)
        for seats, numbers in self._numbers.items():
            self._plays[seats].setChecked(seats in table)
            for name, number in numbers.items():
                number.setEnabled(seats in table)
                number.setValue(table[seats][name] if seats in table else number.value())

    def _report(self, seats: str, _value: object) -> None:
        plays, numbers = self._plays[seats].isChecked(), self._numbers[seats]
        for number in numbers.values():
            number.setEnabled(plays)
        seating = {name: number.value() for name, number in numbers.items()}
        self.edited.emit([((*self.key, seats), seating if plays else None)])


class NextAfterField(Field):
    """A row for each position taken, as far as the longest line goes."""

    def __init__(self, key: Key) -> None:
        super().__init__(key)
        self._line = 0
        self._grid = _grid(self, 2)
        self._boxes: dict[int, dict[int, QCheckBox]] = {}
        positions = range(1, MAX_LINE + 1)
        for taken in positions:
            self._grid.addWidget(Label(str(taken), "quiet", px=13), 0, taken, _CENTRE)
            text = tr("After taking {position}", position=taken)
            self._grid.addWidget(Label(f"{text}  "), taken, 0)
            self._boxes[taken] = {}
            for opened in positions:
                name = tr("After taking {taken}, {opened} is open", taken=taken, opened=opened)
                box = self._boxes[taken][opened] = check_box(name)
                box.setStyleSheet("QCheckBox { spacing: 0; }")
                box.toggled.connect(partial(self._report, taken))
                self._grid.addWidget(box, taken, opened, _CENTRE)
        self._grid.setColumnStretch(MAX_LINE + 1, 1)

    def load(self, values: Values) -> None:
        self._line = max((seating["line"] for seating in values["table"].values()), default=1)
        for taken, boxes in self._boxes.items():
            for opened, box in boxes.items():
                box.setChecked(opened in self.value_in(values).get(str(taken), boxes))
        for down in range(MAX_LINE + 1):
            for across in range(MAX_LINE + 1):
                item = self._grid.itemAtPosition(down, across)
                if item is not None and (widget := item.widget()):
                    widget.setVisible(max(down, across) <= self._line)

    def _report(self, taken: int, _checked: bool) -> None:
        opened = [at for at in range(1, self._line + 1) if self._boxes[taken][at].isChecked()]
        self.edited.emit([((*self.key, str(taken)), opened if len(opened) < self._line else None)])


class TargetsField(Field):
    """The targets, and which of them is the usual one."""

    def __init__(self, key: Key, usual: Schema) -> None:
        super().__init__(key)
        self._targets: dict[str, int] = {}
        self._rows: list[tuple[QLineEdit, Number]] = []
        self._lines = column(spacing=4)
        self._add = Button(tr("Add a target"), icon="plus")
        self._add.clicked.connect(self._add_target)
        self._usual = Menu(translated(usual["title"]))
        self._usual.setToolTip(translated(usual["description"]))
        self._usual.activated.connect(self._report)
        foot = row(self._add, None, Label(translated(usual["title"]), "quiet"), self._usual)
        self.setMaximumWidth(460)
        column(self._lines, foot, spacing=6, on=self)

    def load(self, values: Values) -> None:
        if self.value_in(values) != self._targets or len(self._rows) != len(self._targets):
            self._targets = dict(self.value_in(values))
            self._show_rows(self._targets)
        names, usual = list(self._targets), values.get("default_target")
        self._offer(names, names.index(usual) + 1 if usual in names else 0)

    def _show_rows(self, targets: dict[str, int]) -> None:
        clear(self._lines)
        self._rows = []
        stops: list[QWidget] = []
        for at, (name, score) in enumerate(targets.items()):
            edit = line_edit(tr("Name of target {number}", number=at + 1))
            number = Number(tr("Score of target {number}", number=at + 1), {})
            remove = IconButton("trash", tr("Remove target {number}", number=at + 1), "quiet")
            edit.setText(name)
            number.setValue(max(number.minimum(), min(score, number.maximum())))
            edit.textEdited.connect(self._report)
            number.valueChanged.connect(self._report)
            remove.clicked.connect(lambda _=False, at=at: self._remove_target(at))
            self._rows.append((edit, number))
            self._lines.addLayout(row((edit, 1), number, remove, spacing=6))
            stops += [edit, number, remove]
        # New widgets would otherwise come last in the order of the Tab key.
        for before, after in pairwise([self._add, *stops, self._add] if stops else []):
            QWidget.setTabOrder(before, after)

    def _offer(self, names: list[str], chosen: int) -> None:
        self._usual.clear()
        self._usual.addItems([tr("None"), *names])
        self._usual.setCurrentIndex(chosen)
        self._usual.setEnabled(bool(names))

    def _add_target(self) -> None:
        name = next(each for each in numbered(tr("Target"), " ") if each not in self._targets)
        self._show_rows(self._targets | {name: max(self._targets.values(), default=40) + 10})
        self._report()
        self._rows[-1][0].setFocus()
        self._rows[-1][0].selectAll()

    def _remove_target(self, at: int) -> None:
        chosen = self._usual.currentIndex()
        self._usual.setCurrentIndex(0 if chosen == at + 1 else chosen - (chosen > at + 1))
        del self._rows[at]
        self._report()
        self._show_rows(self._targets)
        self._add.setFocus()

    def _report(self) -> None:
        names, chosen = [edit.text().strip() for edit, _ in self._rows], self._usual.currentIndex()
        self._offer(names, chosen)
        scores = (number.value() for _, number in self._rows)
        targets = {name: score for name, score in zip(names, scores, strict=True) if name}
        changed = [n for n in self._targets | targets if self._targets.get(n) != targets.get(n)]
        # Removals first: a name that differs only in case is the same key.
        changed.sort(key=targets.__contains__)
        changes: list[Change] = [((*self.key, name), targets.get(name)) for name in changed]
        changes.append((("default_target",), names[chosen - 1] or None if chosen > 0 else None))
        self._targets = targets
        self.edited.emit(changes)


class BoxField(Field):
    """A picture of every domino. They are changed in the text, where each is one short line."""

    text_wanted = Signal()

    _ACROSS = 8

    def __init__(self, key: Key) -> None:
        super().__init__(key)
        self._picture = DrawingView(tr("The dominoes"))
        change = Button(tr("Change them as YAML"), icon="pencil")
        change.clicked.connect(self.text_wanted)
        column(self._picture, row(change, None), on=self)

    def load(self, values: Values) -> None:
        tiles = Tiles.model_validate(self.value_in(values))
        self._picture.setFixedHeight(36 * math.ceil(len(tiles.box) / self._ACROSS))
        self._picture.show_drawing(Drawing(QSize(), partial(self._paint, tiles)))

    def _paint(self, tiles: Tiles, painter: QPainter, rect: QRectF) -> None:
        pitch = min(rect.width() / self._ACROSS, 66)
        for at, domino in enumerate(tiles.box.values()):
            down, across = divmod(at, self._ACROSS)
            corner = QPointF(int(across * pitch) + 2, down * 36 + 2)
            draw_slab(painter, corner, int(pitch / 2) - 3, faces_of(domino, tiles))
