"""Buttons that shift, turn, mirror or clear the whole kingdom."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.ui.editor.workbench import Workbench
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row


def tool_button(icon: str, name: str, then: Callable[[], object], keys: str = "") -> Button:
    """A button with only an icon, which shares its row evenly with the others."""
    button = Button(icon=icon)
    button.setAccessibleName(name)
    shown = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    button.setToolTip(f"{name} ({shown})" if keys else name)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    button.clicked.connect(lambda: then())
    return button


class ArrangeBar(QWidget):
    """Its keys work anywhere in `scope`."""

    def __init__(self, bench: Workbench, scope: QWidget) -> None:
        super().__init__()
        self._bench = bench
        actions = (
            ("chevron-left", tr("Shift left"), partial(self._shift, -1, 0), "Shift+Left"),
            ("chevron-up", tr("Shift up"), partial(self._shift, 0, -1), "Shift+Up"),
            ("chevron-down", tr("Shift down"), partial(self._shift, 0, 1), "Shift+Down"),
            ("chevron-right", tr("Shift right"), partial(self._shift, 1, 0), "Shift+Right"),
            ("turn", tr("Turn the kingdom"), self._turn, "]"),
            ("mirror", tr("Mirror the kingdom"), self._mirror, "["),
            ("trash", tr("Clear the kingdom"), self._clear, "Shift+Del"),
        )
        self.keys = [(keys, name) for _, name, _, keys in actions]
        for _, _, then, keys in actions:
            shortcut = QShortcut(QKeySequence(keys), scope)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(then)
        buttons = row(*(tool_button(*action) for action in actions), spacing=2)
        column(Label(tr("Whole kingdom"), "caption"), buttons, spacing=4, on=self)

    def _shift(self, right: int, down: int) -> None:
        shifted = self._bench.entry.shifted(right, down)
        grid = self._bench.sheet.grid
        if any(map(grid.holds, shifted.kingdom.cells)):
            self._bench.edit(shifted)

    def _turn(self) -> None:
        self._bench.edit(self._bench.entry.turned(self._bench.sheet.grid))

    def _mirror(self) -> None:
        self._bench.edit(self._bench.entry.mirrored(self._bench.sheet.grid))

    def _clear(self) -> None:
        self._bench.edit(self._bench.entry.cleared())
