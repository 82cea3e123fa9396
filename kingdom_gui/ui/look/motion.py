"""Short animations that never block input, and one switch to turn them all off."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

_enabled = True


def set_enabled(enabled: bool) -> None:
    """Switch animations on or off for the whole program."""
    global _enabled
    _enabled = enabled


def is_enabled() -> bool:
    """Whether animations play."""
    return _enabled


class Motion(QVariantAnimation):
    """A number that eases from 0 to 1. Keep one for each thing that moves.

    `step` gets each value, ending with exactly 1.0; then `done` is called. It ends with its parent.
    """

    def __init__(
        self,
        parent: QObject,
        step: Callable[[float], object],
        done: Callable[[], object] | None = None,
        milliseconds: int = 180,
    ) -> None:
        super().__init__(parent)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.setDuration(milliseconds)
        self._step = step
        self._done = done
        self.valueChanged.connect(self._advance)
        self.finished.connect(self._arrive)

    def play(self) -> None:
        """Start from the beginning; with animations off, jump to the end before returning."""
        self.stop()
        if _enabled:
            self._step(0.0)
            self.start()
        else:
            self._arrive()

    def finish(self) -> None:
        """Jump to the end if it is playing, as when the player acts before it is over."""
        if self.state() == QVariantAnimation.State.Running:
            self.setCurrentTime(self.duration())

    def _advance(self, value: float) -> None:
        if 0 < value < 1:
            self._step(value)

    def _arrive(self) -> None:
        self._step(1.0)
        if self._done is not None:
            self._done()
