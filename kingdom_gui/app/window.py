"""The one window: a bar of commands over a stack of pages."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from kingdom_gui import game_list
from kingdom_gui.app import open_files, preferences
from kingdom_gui.app.daily import starting
from kingdom_gui.app.progress.announcing import announce_achievements
from kingdom_gui.app.sessions import Sessions, with_profile
from kingdom_gui.app.top_bar import TopBar
from kingdom_gui.app.unsaved import UnsavedDialog, why_unsaved
from kingdom_gui.app.window_commands import WindowCommands
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.wording import tr
from kingdom_gui.game_list import pages_of
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.page.saver import Saver
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.widgets.input_filter import filter_input
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.toast import Toast

SMALLEST = QSize(1024, 640)
_USUAL = QSize(1440, 900)
_FRAME = QSize(0, 40)


class Window(QWidget):
    """The Shell of every page."""

    #: Something that the user wanted opened was not, for this reason.
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._pages: list[Page] = []
        self.saver = Saver(self)
        self.saver.changed.connect(self._show_unsaved)
        self._sessions = Sessions(self.saver, self)
        self._sessions.awarder.awarded.connect(lambda: self.page.follow_history())
        self._unsaved_notice = ""
        self._may_lose_work = False
        self._warned: set[str] = set()
        self._commands = WindowCommands(self, self, self._follow_settings)
        self._bar = TopBar()
        self._bar.commanded.connect(self.run)
        self._bar.unsaved.clicked.connect(lambda: UnsavedDialog(self, self).open())
        self._stack = QStackedWidget()
        column(self._bar, (self._stack, 1), spacing=0, on=self)
        self.toast = Toast(self._stack)
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        stored = QByteArray.fromBase64(preferences.WINDOW.get().encode())
        self._has_own_size = self.restoreGeometry(stored)
        if not self._has_own_size:
            is_virtual = self.screen().availableSize().width() < SMALLEST.width()
            self.resize(_USUAL if is_virtual else _USUAL.boundedTo(self.screen().availableSize()))

    @property
    def session(self) -> AnySession | None:
        return self._sessions.current

    @property
    def page(self) -> Page:
        return self._pages[-1]

    @property
    def has_page(self) -> bool:
        return bool(self._pages)

    def fit_screen(self, room: QSize) -> None:
        """Keeps the prompt line in sight on a screen with little room, title bar and all."""
        inside = room - _FRAME
        self.setMinimumSize(SMALLEST.boundedTo(inside))
        if not self._has_own_size and self.size().boundedTo(inside) != self.size():
            self.resize(self.size().boundedTo(inside))
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_page(self, page: Page) -> None:
        while self._pages:
            self._close_page()
        self.push_page(page)

    def push_page(self, page: Page) -> None:
        if self._pages:
            self.page.interrupt()
        self._pages.append(page)
        page.changed.connect(self._show_commands)
        self._stack.addWidget(page)
        self._show_top_page()

    def go_back(self) -> None:
        if len(self._pages) > 1:
            self._close_page()
            self._show_top_page()
            self.page.resume()
        else:
            self.go_home()

    def go_home(self) -> None:
        from kingdom_gui.app.start.start_page import StartPage

        self._sessions.close()
        self.show_page(StartPage(self))
        self._sessions.awarder.follow(None)

    def open_session(self, record: Record, path: Path | None = None) -> AnySession:
        session = self._sessions.open(record, path)
        announce_achievements(self, session)
        return session

    def show_session(self, session: AnySession) -> None:
        self.show_page(pages_of(session.timeline.record.game).play_page(self, session))

    def start_game(self, record: Record) -> None:
        self._attempt(lambda: starting.start_game(self, with_profile(record)))

    def open_files(self, paths: Sequence[Path]) -> bool:
        return self._attempt(lambda: open_files.open_files(self, paths))

    def open_data(self, data: QMimeData) -> None:
        self._attempt(lambda: open_files.open_data(self, data))

    def game(self, game_id: str) -> AnyGame:
        return game_list.game(game_id)

    def drawing(self, timeline: AnyTimeline) -> Drawing:
        return pages_of(timeline.record.game).drawing(timeline.state)

    def can_review(self, timeline: AnyTimeline) -> bool:
        drawer = pages_of(timeline.record.game).move_drawer()
        return drawer is not None and drawer.has_every_move(timeline.record)

    def review(self, timeline: AnyTimeline) -> None:
        from kingdom_gui.app.review.review_page import ReviewPage

        self.push_page(ReviewPage(self, timeline))

    def step_through(self, timeline: AnyTimeline) -> None:
        from kingdom_gui.app.history.step_page import StepPage

        self.push_page(StepPage(self, timeline))

    def inform(self, text: str) -> None:
        self.toast.inform(text)

    def celebrate(self, text: str, picture: str) -> None:
        self.toast.inform(text, picture)

    def warn(self, text: str) -> None:
        self.toast.warn(text)

    def refuse(self, refusal: Refusal) -> None:
        self.warn(str(refusal))
        sound.play(sound.Sound.REFUSAL)
        self.refused.emit(str(refusal))

    def warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self.warn(text)

    def run(self, command: Command) -> None:
        self.page.interrupt()
        if handler := self._handlers().get(command):
            self._attempt(handler)

    def showEvent(self, event: QShowEvent) -> None:
        filter_input(self)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(open_files.can_open(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_data(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_lose_work or self.saver.retry():
            self.close_pages()  # which may have something to save yet
        if self.saver.unsaved and not self._may_lose_work:
            event.ignore()
            if not self._pages:
                self.go_home()
            UnsavedDialog(self, self, self._quit_anyway).open()
        else:
            preferences.WINDOW.set(bytes(self.saveGeometry().toBase64().data()).decode())

    def close_pages(self) -> None:
        while self._pages:
            self._close_page()
        self._sessions.close()

    def _follow_settings(self) -> None:
        self._sessions.awarder.follow(self.session)
        for page in self._pages:
            page.follow_settings()
        self._show_commands()

    def _quit_anyway(self) -> None:
        self._may_lose_work = True
        self.close()

    def _show_unsaved(self) -> None:
        why = why_unsaved(self.saver)
        self._bar.show_unsaved(why)
        if why and not self._unsaved_notice:
            advice = tr("You can go on: saving is tried again and again.")
            self._unsaved_notice = f"{why} {advice}"
            self.warn(self._unsaved_notice)
        elif self._unsaved_notice and not why:
            self.toast.withdraw(self._unsaved_notice)
            self._unsaved_notice = ""
            self.inform(tr("Everything is saved again."))

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def _handlers(self) -> Handlers:
        back = {Command.BACK: self.go_back} if len(self._pages) > 1 else {}
        handlers = {**self._commands.handlers(), **back, **self.page.commands()}
        if Command.HINT in handlers and not preferences.HINTS.get():
            del handlers[Command.HINT]
        return handlers

    def _show_top_page(self) -> None:
        self._stack.setCurrentWidget(self.page)
        self.page.setFocus()
        self.toast.raise_()
        self._show_commands()

    def _show_commands(self) -> None:
        if self._pages:
            title, available = self.page.title(), self._handlers().keys()
            self._bar.show_page(title, available)
            self.setWindowTitle(f"{title} – Kingdom GUI" if title else "Kingdom GUI")

    def _close_page(self) -> None:
        page = self._pages.pop()
        page.interrupt()
        page.leave()
        page.changed.disconnect(self._show_commands)
        self._stack.removeWidget(page)
        page.deleteLater()
