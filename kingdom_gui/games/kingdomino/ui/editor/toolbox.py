"""The panel of tools: brushes, dominoes or pieces, and what acts on the whole kingdom."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStackedWidget, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square, Tiles
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_name
from kingdom_gui.games.kingdomino.ui.editor.marks import content_button
from kingdom_gui.games.kingdomino.ui.editor.palette import Palette
from kingdom_gui.games.kingdomino.ui.editor.piece_tray import PieceTray
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.views.tray import Tray
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.flow_layout import FlowLayout
from kingdom_gui.ui.widgets.layouts import clear, column
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled
from kingdom_gui.ui.widgets.segmented import Segmented

_CHIP = 26


class Mode(Enum):
    PAINT = auto()
    DOMINOES = auto()
    PIECES = auto()


class DominoBox(QWidget):
    """The tray under a filter. With two terrains chosen, it shows the dominoes that have both."""

    def __init__(self, edits: SheetEdits) -> None:
        super().__init__()
        self._edits = edits
        self._tiles: Tiles | None = None
        self._chips: dict[str, Button] = {}
        self._chosen: list[str] = []
        self.tray = Tray(tr("Dominoes to lay"), choosable=True, sizes=(24, 31, 40, 48))
        strip = QWidget()
        self._filter = FlowLayout(strip, spacing=1)
        column(strip, (scrolled(self.tray), 1), spacing=6, on=self)

    def refresh(self) -> None:
        sheet = self._edits.sheet
        tiles = sheet.rules.tiles
        if tiles != self._tiles:
            self._offer(tiles)
        for terrain, chip in self._chips.items():
            chip.setChecked(terrain in self._chosen)
        box, wanted = self._box(), set(self._chosen)
        shown = [domino for domino in box if wanted <= {domino.a.terrain, domino.b.terrain}]
        self.tray.show_dominoes(shown, tiles, {domino.number for domino in sheet.used})

    def _offer(self, tiles: Tiles) -> None:
        self._tiles, self._chips, self._chosen = tiles, {}, []
        clear(self._filter)
        for terrain in tiles.terrains:
            name = tr("Only dominoes with {terrain}", terrain=terrain_name(terrain))
            chip = self._chips[terrain] = content_button(Square(terrain), tiles, name, _CHIP, rim=9)
            chip.setCheckable(True)
            chip.clicked.connect(lambda _=False, terrain=terrain: self._toggle(terrain))
            self._filter.addWidget(chip)

    def _toggle(self, terrain: str) -> None:
        others = [each for each in self._chosen if each != terrain]
        self._chosen = others if terrain in self._chosen else [*others[-1:], terrain]
        if len(self._chosen) == 2 and not self._has_both():
            self._chosen = [terrain]
        self.refresh()

    def _box(self) -> Sequence[Domino]:
        """After a tracked draft, only the active seat's."""
        edits = self._edits
        return edits.drafted(edits.active) or list(edits.sheet.rules.tiles.box.values())

    def _has_both(self) -> bool:
        box = self._box()
        return any({domino.a.terrain, domino.b.terrain} == set(self._chosen) for domino in box)


class Toolbox(Panel):
    mode_changed = Signal()

    def __init__(self, edits: SheetEdits, *below: QWidget) -> None:
        super().__init__(padding=12)
        self._edits, self._below = edits, below
        self.setAccessibleName(tr("Tools"))
        self.brushes = Palette()
        self.box = DominoBox(edits)
        self.pieces = PieceTray()
        modes = zip(Mode, (tr("Paint"), tr("Dominoes"), tr("Pieces")), strict=True)
        self._modes = Segmented(tr("Way of working"), modes)
        self._modes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._modes.setStyleSheet("QPushButton { padding: 3px 2px; }")  # three in a narrow panel
        self._modes.changed.connect(lambda: self.mode_changed.emit())
        self._in_tab_order: list[QAbstractButton] = []
        self._pages = QStackedWidget()
        self._pages.addWidget(scrolled(self.brushes))
        self._pages.addWidget(self.box)
        self._pages.addWidget(self.pieces)
        column(self._modes, (self._pages, 1), *below, spacing=8, on=self)

    @property
    def mode(self) -> Mode:
        return self._modes.value()

    def turn_to(self, mode: Mode) -> None:
        self._modes.set_value(mode)
        self.mode_changed.emit()

    def refresh(self) -> None:
        sheet = self._edits.sheet
        has_pieces = bool(sheet.rules.expansions)
        self._modes.button(Mode.PIECES).setVisible(has_pieces)
        if self.mode is Mode.PIECES and not has_pieces:
            self._modes.set_value(Mode.PAINT)
        self._pages.setCurrentIndex(list(Mode).index(self.mode))
        for bar in self._below:  # The Court's twenty pieces need their room
            bar.setVisible(self.mode is not Mode.PIECES)
        self.brushes.show_rules(sheet.rules)
        if self.mode is Mode.PIECES:
            self.pieces.refresh(sheet)
        if self.mode is Mode.DOMINOES:
            self.box.refresh()
        # Brushes and filters are made late, and would otherwise come last for the Tab key.
        made = [
            *self.brushes.findChildren(QAbstractButton),
            *self.box.findChildren(QAbstractButton),
        ]
        if made != self._in_tab_order:
            self._in_tab_order = made
            for first, second in pairwise([self._modes.button(Mode.PIECES), *made]):
                self.setTabOrder(first, second)
