"""Asks what the real box has turned up: a supply tile, or a special building."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from kingdom_gui.core.wording import listed, tr
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.moves import Special, Tile
from kingdom_gui.games.le_havre.rules.ruleset import SupplyTile
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import elided_text
from kingdom_gui.ui.look.pixmaps import blank, painting_on
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label, plain_tooltip
from kingdom_gui.ui.widgets.layouts import clear, column, row

_TILE = QSize(54, 62)
_TILES_TO_A_ROW = 4


class BoxQuestions(QWidget):
    answered = Signal(object)  # a draw

    def __init__(self) -> None:
        super().__init__()
        self._tile_question, self._special_question = QWidget(), QWidget()
        self._tiles = QGridLayout()
        self._tiles.setSpacing(0)
        asked = Label(tr("Which tile did you turn up?"), "accent")
        column(asked, self._tiles, spacing=2, on=self._tile_question)
        self._specials = Menu(tr("The special building"))
        self._specials.setPlaceholderText(tr("Choose…"))
        self._specials.setMinimumContentsLength(8)
        self._specials.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._name = Button(tr("That one"), "primary")
        self._name.clicked.connect(
            lambda: self.answered.emit(Special(self._specials.currentData()))
        )
        self._specials.currentIndexChanged.connect(lambda at: self._name.setEnabled(at >= 0))
        asked = Label(tr("Which special building is it?"), "accent")
        column(asked, row((self._specials, 1), self._name), spacing=4, on=self._special_question)
        column(self._tile_question, self._special_question, on=self)

    def show_state(self, state: State) -> None:
        asks_special = state.harbour.unnamed_specials > 0
        self._tile_question.setVisible(state.needs_tile)
        self._special_question.setVisible(asks_special)
        self.setVisible(state.needs_tile or asks_special)
        clear(self._tiles)
        for index, number in enumerate(state.unseen_tiles if state.needs_tile else ()):
            button = self._tile_button(number, state.set_up.rules.supply_tiles[number])
            self._tiles.addWidget(button, *divmod(index, _TILES_TO_A_ROW))
        self._specials.clear()
        for key in state.unseen_specials if asks_special else ():
            self._specials.addItem(state.set_up.name(key), key)
        self._specials.setCurrentIndex(-1)
        self._name.setEnabled(False)

    def _tile_button(self, number: int, tile: SupplyTile) -> Button:
        picture = blank(_TILE.width(), _TILE.height(), self.devicePixelRatioF())
        with painting_on(picture) as painter:
            pieces.draw_tile(painter, QRectF(1, 2, 52, 52), tile)
            key = QRectF(31, 5, 12, 12)
            elided_text(painter, key, str(number), fonts.body(11, fonts.BLACK), theme.LIGHT.text)
        button = Button(kind="quiet")
        button.setProperty("bare", True)
        button.setIcon(QIcon(picture))
        button.setIconSize(_TILE)
        button.setFixedSize(_TILE + QSize(6, 6))
        name = tr(
            "Tile {number}: {goods}", number=number, goods=listed(map(words.good, tile.goods))
        )
        button.setAccessibleName(name)
        button.setToolTip(plain_tooltip(name))
        button.clicked.connect(lambda: self.answered.emit(Tile(number)))
        return button
