"""At a real table: entering the dominoes that the box has dealt, by number or by picture."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.tiles import Domino
from kingdom_gui.games.kingdomino.ui.views.tray import Tray
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled


class LineEntry(Panel):
    """A number is taken as soon as no other in the box could start with it; else Space ends it."""

    entered = Signal(int)
    #: Backspace with nothing typed.
    taken_back = Signal()
    typed = Signal()

    def __init__(self) -> None:
        super().__init__(padding=14)
        self.digits = ""
        self._numbers: list[str] = []
        self.tray = Tray(tr("The box"), choosable=True, sizes=range(24, 66, 2))
        self.tray.pressed.connect(self._choose)
        self.tray.entered.connect(self._choose)
        self._typing = ElidedLabel(role="accent", px=16)
        heading = Label(tr("What did the box deal?"), "heading")
        column(row(4, heading, None, self._typing), (scrolled(self.tray), 1), on=self)

    def show_state(self, state: State) -> None:
        tiles = state.rules.tiles
        self._numbers = [str(number) for number in tiles.box]
        self.tray.show_dominoes(list(tiles.box.values()), tiles, tiles.box.keys() - state.unseen)
        self._set_digits("")

    def take_key(self, event: QKeyEvent) -> bool:
        if event.text().isdecimal():
            self._set_digits((self.digits + event.text()).lstrip("0"))
            longer = (number for number in self._numbers if number != self.digits)
            if self.digits and not any(number.startswith(self.digits) for number in longer):
                self._finish()
        elif event.key() in (*ENTER, Qt.Key.Key_Space, Qt.Key.Key_Comma):
            self._finish()
        elif event.key() == Qt.Key.Key_Backspace and not self.digits:
            self.taken_back.emit()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._set_digits("")
        else:
            return False
        return True

    def _choose(self, domino: Domino) -> None:
        self.entered.emit(domino.number)

    def _finish(self) -> None:
        digits = self.digits
        self._set_digits("")
        if digits:
            self.entered.emit(int(digits))

    def _set_digits(self, digits: str) -> None:
        self.digits = digits
        hint = tr("{digits}… (Space ends it)", digits=digits)
        self._typing.setText(hint if digits else "")
        self.typed.emit()
