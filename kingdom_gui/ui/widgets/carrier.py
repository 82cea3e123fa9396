"""Carries a piece with the pointer, by dragging or from one click to the next."""

from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QMenuBar, QWidget

from kingdom_gui.ui.look import sound
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.press import Press

_NOTCH = 120
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Cargo(Protocol):
    """What is being carried. Points are global."""

    def hover(self, point: QPoint) -> None: ...

    def drop(self, point: QPoint) -> bool:
        """False sends the piece gliding back."""

    def turn(self, quarters: int) -> None: ...

    def put_back(self) -> None:
        """The carrying has ended without a drop."""


class WheelTurns:
    """Counts a touchpad's many small steps into whole turns."""

    def __init__(self) -> None:
        self._gathered = 0

    def take(self, event: QWheelEvent) -> int:
        if event.phase() == Qt.ScrollPhase.ScrollMomentum:
            return 0
        self._gathered += event.angleDelta().y() or event.angleDelta().x()
        if abs(self._gathered) < _NOTCH:
            return 0
        quarters, self._gathered = (1 if self._gathered < 0 else -1), 0
        return quarters


class Carrier(QWidget):
    """The piece in the air: a child of the page, over all else. Make one and keep it.

    While it carries, it takes the pointer's events wherever they are sent: QDrag would break on
    Wayland. R, the wheel and a right click turn the piece, and Esc puts it back.
    """

    #: The piece has gone back to where it came from.
    returned = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._cargo: Cargo | None = None
        self._picture = QPixmap()
        self._grip = QPoint()
        self._pointer = QPoint()
        self._home = QPoint()
        self._press: Press | None = None
        self._wheel = WheelTurns()
        self._glide = Motion(self, self._glide_step, self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def lift(self, cargo: Cargo, picture: QPixmap, grip: QPoint, pointer: QPoint) -> None:
        """Call it on a press. `grip` is the point of the picture that stays under the pointer."""
        self.cancel()
        self._cargo = cargo
        self._pointer = self._home = pointer
        self._press = Press(pointer)
        self.set_picture(picture, grip)
        self.show()
        self.raise_()
        _application().installEventFilter(self)
        QApplication.setOverrideCursor(Qt.CursorShape.ClosedHandCursor)
        cargo.hover(pointer)
        sound.play(sound.Sound.LIFT)

    def set_picture(self, picture: QPixmap, grip: QPoint) -> None:
        self._picture, self._grip = picture, grip
        self.resize(picture.deviceIndependentSize().toSize())
        self._follow(self._pointer)
        self.update()

    def cancel(self) -> None:
        """Puts the piece back at once."""
        self._glide.finish()
        if cargo := self._release():
            self.hide()
            cargo.put_back()
            self.returned.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent | QWheelEvent | QKeyEvent):
            cargo = self._cargo
            return bool(
                cargo and isinstance(watched, QWidget) and self._take(cargo, watched, event)
            )
        if event.type() == QEvent.Type.WindowDeactivate and watched is self.window():
            self.cancel()
        return False

    def _take(self, cargo: Cargo, target: QWidget, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.type() == QEvent.Type.KeyPress and self._key(cargo, event)
        if isinstance(event, QWheelEvent):
            self._turn(cargo, self._wheel.take(event))
            return True
        assert isinstance(event, QMouseEvent)
        point = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(cargo, point)
            return True
        if self._press is None and isinstance(target, QAbstractButton | QMenuBar | QMenu):
            return False
        self._button(cargo, event, point)
        return True

    def _key(self, cargo: Cargo, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_R:
            self._turn(cargo, -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Escape:
            self._send_back(cargo)
        elif event.key() in ENTER:
            self._drop(cargo)
        return True

    def _button(self, cargo: Cargo, event: QMouseEvent, point: QPoint) -> None:
        is_press = event.type() in _PRESSES
        if event.button() == Qt.MouseButton.RightButton and is_press:
            self._turn(cargo, 1)
        elif event.button() == Qt.MouseButton.LeftButton:
            if is_press or (self._press is not None and self._press.drags_to(point)):
                self._move(cargo, point)
                self._drop(cargo)
            self._press = None

    def _move(self, cargo: Cargo, point: QPoint) -> None:
        self._pointer = point
        self._follow(point)
        cargo.hover(point)

    def _turn(self, cargo: Cargo, quarters: int) -> None:
        if quarters:
            sound.play(sound.Sound.TURN)
            cargo.turn(quarters)
            cargo.hover(self._pointer)

    def _drop(self, cargo: Cargo) -> None:
        self._release()
        if cargo.drop(self._pointer):
            sound.play(sound.Sound.DROP)
            self.hide()
        else:
            self._send_back(cargo)

    def _send_back(self, cargo: Cargo) -> None:
        self._release()
        cargo.put_back()
        self._glide.play()
        self.returned.emit()

    def _release(self) -> Cargo | None:
        cargo, self._cargo = self._cargo, None
        if cargo is not None:
            _application().removeEventFilter(self)
            QApplication.restoreOverrideCursor()
        return cargo

    def _follow(self, point: QPoint) -> None:
        self.move(self._page.mapFromGlobal(point) - self._grip)

    def _glide_step(self, done: float) -> None:
        self._follow(self._pointer + (self._home - self._pointer) * done)


def _application() -> QObject:
    application = QApplication.instance()
    assert application is not None
    return application
