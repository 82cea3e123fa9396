"""Puts right, for every page and dialog, two things that Qt passes on as they come.

A double click acts once, and the letter keys work under a keyboard layout with other letters.
"""

from inspect import isfunction

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QWidget,
)

_TAKES_DOUBLE_CLICKS = "takes_double_clicks"
# By name, because PySide takes a millisecond or more to build each class that is imported.
_TYPED_IN = (
    "QAbstractItemView",
    "QPlainTextEdit",
    "QTextEdit",
    "QAbstractSpinBox",
    "QComboBox",
    "QLineEdit",
)

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
# What the same keys give in each script's usual layout; a space where it is no letter.
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    "љњ      ў  і              ",  # Serbian, Belarusian and Ukrainian letters besides
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
)
_AS_LATIN = {
    letter: latin
    for layout in _LAYOUTS
    for letter, latin in zip(layout, _LATIN, strict=True)
    if letter != " "
}


def filter_input(window: QWidget) -> None:
    """Call it when a window is shown. A filter on the whole application would slow every event."""
    if window.findChild(_InputFilter, options=Qt.FindChildOption.FindDirectChildrenOnly) is None:
        window.windowHandle().installEventFilter(_InputFilter(window))


def take_quick_clicks(*widgets: QWidget) -> None:
    """For what is meant to be clicked again and again, such as Undo."""
    for widget in widgets:
        widget.setProperty(_TAKES_DOUBLE_CLICKS, True)


class _InputFilter(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._pressed: tuple[QWidget | None, QWidget | None] = (None, None)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.type() == QEvent.Type.KeyPress and _sent_as_latin(window, event)
        return isinstance(event, QMouseEvent) and self._is_second_click(event)

    def _is_second_click(self, event: QMouseEvent) -> bool:
        """A window is sent both presses, and then the double click, which widgets act on."""
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        first, second = self._pressed
        if event.type() == QEvent.Type.MouseButtonPress:
            window = self.parent()
            assert isinstance(window, QWidget)
            self._pressed = (second, window.childAt(event.position().toPoint()))
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            return first is not second or not _takes_double_clicks(second)
        return False


def _takes_double_clicks(widget: QWidget | None) -> bool:
    if widget is None:
        return False
    is_selectable = isinstance(widget, QLabel) and bool(
        widget.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByMouse
    )
    return (
        is_selectable
        or isfunction(type(widget).mouseDoubleClickEvent)  # our own, which knows what to do
        or (isinstance(widget, QAbstractButton) and widget.autoRepeat())
        or bool(widget.property(_TAKES_DOUBLE_CLICKS))
        or _is_one_of(widget, *_TYPED_IN, "QAbstractSlider", "QMenuBar")
        or _is_one_of(widget.parentWidget(), *_TYPED_IN)  # a viewport
    )


def _is_one_of(widget: QWidget | None, *classes: str) -> bool:
    return widget is not None and any(map(widget.inherits, classes))


def _sent_as_latin(window: QObject, event: QKeyEvent) -> bool:
    """Fields and lists are still given the letter that was typed."""
    typed, key = event.text(), event.key()
    if not 0x80 < key < 0x10000:
        return False
    latin = _AS_LATIN.get(typed.lower()) or _AS_LATIN.get(chr(key).lower())
    if latin is None:
        return False
    if typed.isalpha() and not _is_one_of(QApplication.focusWidget(), *_TYPED_IN):
        typed = latin.upper() if typed.isupper() else latin
    again = QKeyEvent(
        event.type(), ord(latin.upper()), event.modifiers(), typed, event.isAutoRepeat()
    )
    QApplication.sendEvent(window, again)
    return True
