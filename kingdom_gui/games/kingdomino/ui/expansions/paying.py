"""Choosing the tokens that pay for a tile. The payment is whole at every moment."""

from dataclasses import replace

from PySide6.QtCore import Qt

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids.worth import worth
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.moves import Buy
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps import buy
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved
from kingdom_gui.games.kingdomino.ui.turn.step_words import token_names
from kingdom_gui.ui.widgets.keys import ARROWS


class Paying:
    def __init__(self, state: State, move: Buy) -> None:
        self.move = move
        #: The token that the keys are on.
        self.cursor: Cell | None = None
        self._kingdom, self._rules = state.holding.kingdom, state.rules
        #: Those that can be exchanged, the next to go first. One under the tile cannot.
        self._free = [cell for cell in move.pay if cell != move.cell]
        fixed = self._kind(move.cell) if move.cell in move.pay else None
        tokens = self._kingdom.cells_with(TOKEN) if self._free else []
        self._tokens = [cell for cell in tokens if self._kind(cell) != fixed]

    @property
    def has_choice(self) -> bool:
        return len(self._tokens) > len(self._free)

    @property
    def points(self) -> int:
        after = buy.bought(self._kingdom, self.move)
        return worth(after, self._rules) - worth(self._kingdom, self._rules)

    def prompt(self) -> tuple[str, str]:
        lead = tr("Pay {tokens}?", tokens=token_names(self._kingdom, self.move.pay))
        return lead, tr("Click the tile to buy it, or another token to pay with that.")

    def pay_with(self, cell: Cell) -> str | None:
        """It takes the place of its own kind, or of the one chosen longest ago. Gives any fault."""
        if TOKEN not in self._kingdom.pieces.get(cell, ()):
            return tr("There is no token on that square.")
        if cell not in self._tokens:
            return tr("The token under the tile is paid, and the others must be of other kinds.")
        alike = (each for each in self._free if self._kind(each) == self._kind(cell))
        out = next(alike, self._free[0])
        self._free = [*(each for each in self._free if each != out), cell]
        self.move = replace(self.move, pay=(*(at for at in self.move.pay if at != out), cell))
        return None

    def take_key(self, key: Qt.Key) -> bool:
        if key not in (*ARROWS, Qt.Key.Key_Space) or not self._tokens:
            return False
        if self.cursor is None:
            self.cursor = self._free[0]
        elif key in ARROWS:
            self.cursor = moved(self.cursor, self._tokens, key)
        else:
            self.pay_with(self.cursor)
        return True

    def _kind(self, cell: Cell) -> str:
        return self._kingdom.squares[cell].terrain
