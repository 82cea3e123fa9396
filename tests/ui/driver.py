"""Uses the window as a person would: real events through its native window, by what is visible."""

import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRect, QRectF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QListWidget,
    QMenu,
    QMenuBar,
    QScrollArea,
    QWidget,
)

from kingdom_gui.app import preferences
from kingdom_gui.app.window import Window
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.game_list import game
from tests.ui.frames import in_one_frame
from tests.ui.saved import game_files, game_in

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
_MOST_TABS = 100


def new_window(width=1280, height=720, theme="light", home=True):
    preferences.ANIMATIONS.set(False)
    preferences.MEDALS.set(False)
    preferences.THEME.set(theme)
    preferences.apply()
    window = Window()
    window.resize(width, height)
    if home:
        window.go_home()
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    return window


def discard(window):
    if (dialog := QApplication.activeModalWidget()) is not None:
        dialog.close()
    window.close()
    window.close_pages()  # with unsaved work it stays open, and a job of its game would outlive it
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def _scroll_to(widget):
    parent = widget.parentWidget()
    while parent is not None:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)
        parent = parent.parentWidget()


class Driver:
    """A target is a widget (its middle), or a pair of a widget and a point or rectangle in it."""

    def __init__(self, window):
        self.window = window
        self.clicks = 0
        self.keys = 0
        self._begun = None
        self._earlier_files = ()

    @property
    def page(self):
        return self.window.page

    @property
    def front(self):
        """The open dialog, or else the window."""
        return QApplication.activeModalWidget() or self.window

    @property
    def title(self):
        """The page's part of the window's title."""
        return self.window.windowTitle().rpartition(" – ")[0]

    @property
    def prompt(self):
        return self.find("What to do next").text()

    @property
    def notice(self):
        """Empty if none is on show. A dialog does not hide it."""
        return "".join(each.text() for each in self._shown("Notice", QWidget, self.window))

    @property
    def file(self):
        """Where the game that was played last is saved; None before its first change."""
        return next((each for each in game_files()[::-1] if each not in self._earlier_files), None)

    @property
    def game(self):
        """As its file has it. One that has needed no file yet is as `begin` gave it."""
        if path := self.file:
            return game_in(path)
        assert self._begun, "no game has been saved"
        return Timeline.replay(game(self._begun.game), self._begun)

    @property
    def moves(self):
        return list(self.game.record.moves)

    def begin(self, record):
        """Opens a prepared game."""
        self._begun, self._earlier_files = record, game_files()
        self.window.start_game(record)
        settle()

    def saved_copy(self):
        """The game on show by “Save as”, for one that has no file yet."""
        with TemporaryDirectory() as folder:
            path = Path(folder, "copy.yaml")
            with patch("PySide6.QtWidgets.QFileDialog.getSaveFileName", lambda *_: (str(path), "")):
                self.key("Ctrl+S")
            return game_in(path)

    def sees(self, name, kind=QWidget):
        settle()
        return bool(self._shown(name, kind, self.front))

    def description(self, name, kind=QWidget):
        """What a screen reader says after the name."""
        return self.find(name, kind).accessibleDescription()

    def buttons(self):
        """The names of those that can be pressed."""
        settle()
        found = self.front.findChildren(QAbstractButton)
        return {each.accessibleName() for each in found if each.isVisible() and each.isEnabled()}

    def to_do(self):
        """The steps for a real table that are not ticked, if there is a list of them."""
        settle()
        lists = self._shown("To do on the table", QWidget, self.front)
        return lists[0].accessibleDescription().splitlines() if lists else []

    def readings(self, name):
        """What a chart says at each of its steps, like “1 Jan · Ann 31 · Bob 40”."""
        chart = self.find(name)
        self.click(chart)
        self.key("Home")
        said = []
        while (now := chart.accessibleDescription()) not in said[-1:]:
            said.append(now)
            self.key("Right")
        return said

    def rows(self, name):
        listed = self.find(name, QListWidget)
        return [listed.item(at).text() for at in range(listed.count())]

    def find(self, name, kind=QWidget):
        """The one visible widget with this accessible name, or button with this text."""
        settle()
        found = self._shown(name, kind, self.front)
        assert len(found) == 1, f"{len(found)} widgets are called {name!r}"
        return found[0]

    def text(self):
        """All that the visible labels say."""
        settle()
        return "\n".join(
            each.text() for each in self.front.findChildren(QLabel) if each.isVisible()
        )

    @in_one_frame
    def press_button(self, name):
        button = self.find(name, QAbstractButton)
        assert button.isEnabled(), f"{name!r} is disabled"
        _scroll_to(button)
        self.click((button, QPoint(min(14, button.width() // 2), button.height() // 2)))

    def go_home(self):
        self.press_button("Start page")

    @in_one_frame
    def choose(self, entry):
        """Opens the menu that has this entry, and clicks it."""
        bar = self.find("Menus", QMenuBar)
        ((menu, action),) = (
            (menu, action)
            for menu in bar.findChildren(QMenu)
            for action in menu.actions()
            if action.text() == entry
        )
        assert action.isEnabled(), f"{entry!r} is disabled"
        self.click((bar, bar.actionGeometry(menu.menuAction())))
        assert menu.isVisible()
        self.click((menu, menu.actionGeometry(action)))

    @in_one_frame
    def choose_row(self, name, words):
        """Clicks the one row of a list that has these words."""
        listed = self.find(name, QListWidget)
        (item,) = listed.findItems(
            words, Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchCaseSensitive
        )
        listed.scrollToItem(item)
        self.click((listed.viewport(), listed.visualItemRect(item)))

    @in_one_frame
    def select(self, name, text):
        """Goes to that item of a drop-down list with the arrow keys."""
        box = self.tab_to(name, QComboBox)
        wanted = box.findText(text)
        assert wanted >= 0, f"{name!r} does not offer {text!r}"
        steps = wanted - box.currentIndex()
        self.key(*["Down"] * steps, *["Up"] * -steps)

    @in_one_frame
    def fill(self, name, text, kind=QWidget):
        """Types over what a field holds."""
        field = self.find(name, kind)
        _scroll_to(field)
        self.click(field)
        self.key("Ctrl+A")
        self.type(text)

    @in_one_frame
    def tab_to(self, name, kind=QWidget):
        wanted = self.find(name, kind)
        for _ in range(_MOST_TABS):
            if wanted.hasFocus():
                return wanted
            self.key("Tab")
        raise AssertionError(f"Tab does not reach {name!r}")

    def move(self, target):
        QTest.mouseMove(*self._spot(target))
        settle()

    @in_one_frame
    def press(self, target, button=LEFT):
        self.move(target)
        handle, point = self._spot(target)
        self.clicks += 1
        QTest.mousePress(handle, button, NO_KEYS, point)
        settle()

    def release(self, target, button=LEFT):
        handle, point = self._spot(target)
        QTest.mouseRelease(handle, button, NO_KEYS, point)
        settle()

    @in_one_frame
    def click(self, target, button=LEFT):
        self.move(target)
        handle, point = self._spot(target)
        self.clicks += 1
        QTest.mouseClick(handle, button, NO_KEYS, point)
        settle()

    @in_one_frame
    def double_click(self, target):
        self.move(target)
        handle, point = self._spot(target)
        self.clicks += 2
        QTest.mouseDClick(handle, LEFT, NO_KEYS, point)
        settle()

    def drag(self, source, *through):
        self.press(source)
        for target in through:
            self.move(target)
        self.release(through[-1])

    def drop_file(self, path):
        """On the middle of the window, as from a file manager."""
        data, (handle, point) = QMimeData(), self._spot(self.window)
        data.setUrls([QUrl.fromLocalFile(str(path))])
        rest = Qt.DropAction.CopyAction, data, LEFT, NO_KEYS
        with warnings.catch_warnings(action="ignore"):  # older Qt takes only a QPoint
            events = QDragEnterEvent(point, *rest), QDropEvent(QPointF(point), *rest)
        for event in events:
            QApplication.sendEvent(handle, event)
        settle()

    def wheel(self, target, delta):
        handle, point = self._spot(target)
        where = QPointF(point), QPointF(handle.mapToGlobal(point))
        still = Qt.MouseButton.NoButton, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(handle, QWheelEvent(*where, QPoint(), QPoint(0, delta), *still))
        settle()

    @in_one_frame
    def key(self, *names):
        """Keys by name: `R`, `Enter`, `Ctrl+Z`."""
        for name in names:
            settle()
            front = self.front
            if not front.isActiveWindow():
                front.activateWindow()
                QTest.qWaitForWindowActive(front)
            pressed = QKeySequence(name)[0]
            self.keys += 1
            QTest.keyClick(front.windowHandle(), pressed.key(), pressed.keyboardModifiers())
        settle()

    @in_one_frame
    def type(self, text):
        for character in text:
            self.keys += 1
            QTest.keyClicks(QApplication.focusWidget() or self.front, character)
        settle()

    def shot(self, path):
        settle()
        self.front.grab().save(str(path))

    def _shown(self, name, kind, within):
        return [
            each
            for each in within.findChildren(kind)
            if each.isVisible()
            and not isinstance(each, QScrollArea)
            and name in (each.accessibleName(), isinstance(each, QAbstractButton) and each.text())
        ]

    def _spot(self, target):
        widget, point = target if isinstance(target, tuple) else (target, target.rect())
        point = point.center() if isinstance(point, QRect | QRectF) else point
        point = point.toPoint() if isinstance(point, QPointF) else point
        return widget.window().windowHandle(), widget.mapTo(widget.window(), point)


class ArrivingDriver(Driver):
    """Many tests open a game at once, so the start page is built only at the first look."""

    _has_arrived = False

    @property
    def window(self):
        if not self._has_arrived:
            self._has_arrived = True
            self._window.go_home()
        return self._window

    @window.setter
    def window(self, window):
        self._window = window

    def begin(self, record):
        self._has_arrived = True
        super().begin(record)
