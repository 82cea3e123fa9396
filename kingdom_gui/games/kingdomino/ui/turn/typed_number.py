"""Typing the number or the letter on a domino's back."""

from collections.abc import Collection

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.expansions.numbers import read_number
from kingdom_gui.ui.widgets.keys import ENTER

_SEPARATORS = (Qt.Key.Key_Space, Qt.Key.Key_Comma)
_SAME_BREATH_MS = 1000


class TypedNumber(QObject):
    """A number is taken as soon as no longer one can be meant; else Space or Enter ends it."""

    entered = Signal(object)
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.digits = ""
        self._box: Collection[str] = ()
        self._wanted: Collection[str] = ()
        self._digit_at: int | None = None

    @property
    def so_far(self) -> str:
        return tr("{digits}… (Space ends it)", digits=self.digits) if self.digits else ""

    def expect(self, box: Collection[int], wanted: Collection[int] = ()) -> None:
        """One of the `wanted` numbers waits only for the longer ones among those."""
        self._box, self._wanted = [*map(str, box)], [*map(str, wanted)]
        self._set_digits("")

    def take_key(self, event: QKeyEvent) -> bool:
        digit_at, self._digit_at = self._digit_at, None
        if event.text().isdecimal():
            self._digit_at = event.timestamp()
            digits = str(int(self.digits + event.text())).lstrip("0")
            self._set_digits(digits)
            rivals = self._wanted if digits in self._wanted else self._box
            if not any(each != digits and each.startswith(digits) for each in rivals):
                self._finish()
        elif not self.digits and event.text().upper() in self._box:
            self._digit_at = event.timestamp()
            self.entered.emit(read_number(event.text()))
        elif not self.digits:
            # People type a space after a number whether or not it needs one.
            follows_digit = digit_at is not None and event.timestamp() - digit_at < _SAME_BREATH_MS
            return follows_digit and event.key() in _SEPARATORS
        elif event.key() in (*ENTER, *_SEPARATORS):
            self._finish()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._set_digits("")
        else:
            return False
        return True

    def _finish(self) -> None:
        digits = self.digits
        self._set_digits("")
        if digits:
            self.entered.emit(int(digits))

    def _set_digits(self, digits: str) -> None:
        if digits != self.digits:
            self.digits = digits
            self.changed.emit()
