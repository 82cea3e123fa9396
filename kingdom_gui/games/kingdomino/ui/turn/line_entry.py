"""At a real table: entering the dominoes that the box has dealt, by number or by picture."""

from PySide6.QtCore import Signal

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.turn.typed_number import TypedNumber
from kingdom_gui.games.kingdomino.ui.views.tray import Tray
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled


class LineEntry(Panel):
    """Pass keys to `typing.take_key`."""

    #: A domino's number, which as an object keeps its letter.
    entered = Signal(object)

    def __init__(self) -> None:
        super().__init__(padding=14)
        self.typing = TypedNumber(self)
        self.tray = Tray(tr("The box"), choosable=True, sizes=range(24, 66, 2))
        typed = ElidedLabel(role="accent", px=16)
        heading = Label(tr("What did the box deal?"), "heading")
        column(row(4, heading, None, typed), (scrolled(self.tray), 1), on=self)
        self.tray.pressed.connect(self._choose)
        self.tray.entered.connect(self._choose)
        self.typing.entered.connect(self.entered)
        self.typing.changed.connect(lambda: typed.setText(self.typing.so_far))

    def show_state(self, state: State) -> None:
        tiles = state.rules.tiles
        self.tray.show_dominoes(list(tiles.box.values()), tiles, tiles.box.keys() - state.unseen)
        self.typing.expect(tiles.box)

    def _choose(self, domino: Domino) -> None:
        self.entered.emit(domino.number)
