"""The strip along the top: the way home, the menus, the page's title, undo, redo and hint."""

from collections.abc import Set

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenuBar, QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text
from kingdom_gui.ui.page.commands import Command, menus
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import row

# Qt leaves no gap between the longest entry and its keys.
_MENU_WIDTH = 280
_NAME = "Kingdom GUI"
_ROOM_FOR_NAME = 1180


class _Title(ElidedLabel):
    """As near the window's middle as it fits, so that it stays put as buttons come and go."""

    def paintEvent(self, event: QPaintEvent) -> None:
        room, needed = self.rect(), self.sizeHint().width() + 1
        centred = (self.window().width() - needed) // 2 - self.x()
        room.setLeft(max(0, min(centred, room.width() - needed)))
        with QPainter(self) as painter:
            elided_text(painter, room, self.text(), self.font(), theme.current().text)


class TopBar(QWidget):
    commanded = Signal(Command)

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(48)
        self.actions_by_command: dict[Command, QAction] = {}
        self._buttons: dict[Command, Button] = {}
        self._title = _Title(role="heading", px=19)
        menu_bar = self._menu_bar()
        home = self._button(Command.HOME, _NAME)
        home.setFont(fonts.title(19))
        home.setIcon(QIcon(art.pixmap("kingdomino/crown-plain", 28, 28, 2)))
        home.setIconSize(QSize(28, 28))
        back = self._button(Command.BACK, tr("Back"), "chevron-left")
        tools = (
            self._button(Command.RULES, tr("Rules"), "info"),
            self._button(Command.UNDO, tr("Undo"), "undo"),
            self._button(Command.REDO, tr("Redo"), "redo"),
            self._button(Command.HINT, tr("Hint"), "hint"),
        )
        take_quick_clicks(self._buttons[Command.UNDO], self._buttons[Command.REDO])
        self.unsaved = Button(tr("Not saved"), "danger", icon="warning")
        self.unsaved.hide()
        line = row(home, menu_bar, back, (self._title, 1), self.unsaved, *tools, spacing=4, on=self)
        line.setContentsMargins(10, 0, 14, 1)

    def show_page(self, title: str, available: Set[Command]) -> None:
        self._title.setText(title)
        for command, action in self.actions_by_command.items():
            action.setEnabled(command in available)
        is_game = Command.RULES in available
        can_edit = is_game or not available.isdisjoint({Command.UNDO, Command.REDO})
        shown = {Command.UNDO: can_edit, Command.REDO: can_edit}
        for command, button in self._buttons.items():
            button.setEnabled(command in available)
            button.setVisible(shown.get(command, command in available))

    def show_unsaved(self, why: str) -> None:
        self.unsaved.setVisible(bool(why))
        self.unsaved.setAccessibleDescription(why)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the crown stands alone, and leaves the title its deal number."""
        home = self._buttons[Command.HOME]
        home.setText(_NAME if self.width() >= _ROOM_FOR_NAME else "")
        home.setAccessibleName(tr("Start page"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.current().panel)
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.current().line)

    def _menu_bar(self) -> QMenuBar:
        bar = QMenuBar()
        bar.setAccessibleName(tr("Menus"))
        bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for title, groups in menus().items():
            menu = bar.addMenu(title)
            menu.setMinimumWidth(_MENU_WIDTH)
            menu.setAccessibleName(title.replace("&", ""))
            for group in groups:
                menu.addSeparator()
                for command, text, keys in group:
                    action = self.actions_by_command[command] = QAction(text, self)
                    action.setShortcuts([QKeySequence(key) for key in keys])
                    action.triggered.connect(lambda _=False, c=command: self.commanded.emit(c))
                    menu.addAction(action)
        return bar

    def _button(self, command: Command, text: str, icon: str | None = None) -> Button:
        button = self._buttons[command] = Button(text, "quiet", icon=icon)
        action = self.actions_by_command[command]
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        button.setToolTip(f"{action.text()} ({keys})")
        button.clicked.connect(action.trigger)
        return button
