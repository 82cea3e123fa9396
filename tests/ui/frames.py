"""A screen shows one frame for many events; offscreen, Qt would paint after every one."""

from contextlib import contextmanager
from functools import wraps

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication


class _Shutter(QObject):
    is_due = False

    def eventFilter(self, window, event):
        is_paint = event.type() == QEvent.Type.UpdateRequest
        self.is_due |= is_paint
        return is_paint


@contextmanager
def one_frame(window):
    """What changes within the block is painted once, at its end."""
    shutter = _Shutter()
    window.installEventFilter(shutter)
    try:
        yield
    finally:
        window.removeEventFilter(shutter)
        if shutter.is_due:
            QApplication.sendEvent(window, QEvent(QEvent.Type.UpdateRequest))


def in_one_frame(action):
    """For a driver's method."""

    @wraps(action)
    def act(driver, *arguments, **named):
        with one_frame(driver.window):
            return action(driver, *arguments, **named)

    return act
