"""Starting Qt: for the window, or without a display for a picture."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from kingdom_gui import __version__, game_list
from kingdom_gui.app import crash_log, preferences
from kingdom_gui.app.language import choose_language
from kingdom_gui.app.window import Window
from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, sound
from kingdom_gui.ui.page.worker import Worker

_BUSY_POLL_MS = 30
_SOUND_AFTER_MS = 500
_COMPILE_AFTER_MS = 1000
_LIGHT_COMPRESSION = 80


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)


def application(*, offscreen: bool = False) -> QApplication:
    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    # The style is an argument, because `setStyle` has PySide build all of QStyle's enums.
    platform = ["-platform", "offscreen"] if offscreen else []
    made = QApplication(["kingdom-gui", "-style", "Fusion", *platform])
    made.setApplicationName("kingdom-gui")
    made.setApplicationVersion(__version__)
    made.setDesktopFileName("kingdom-gui")
    return made


def open_window(files: Sequence[Path], screenshot: Path | None = None) -> bool:
    """Runs until the window closes; gives False if a file was refused."""
    if not has_display() and screenshot is None:
        raise InputError(tr("there is no display to open the window on; --help lists the commands"))
    app = application(offscreen=not has_display())
    # Every move is saved already, so Ctrl+C in the terminal may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app.setWindowIcon(QIcon(art.pixmap("app-icon", 128, 128)))
    choose_language(app)
    preferences.apply()
    window = Window()
    crash_log.install(window.warn)
    refusals: list[str] = []
    window.refused.connect(refusals.append)
    window.refused.connect(lambda reason: print(f"Error: {reason}", file=sys.stderr))
    if files:
        window.open_files(files)
    if not window.has_page:
        window.go_home()
    if screenshot is None and app.platformName() != "offscreen":
        window.fit_screen(window.screen().availableSize())
    window.show()
    gc.freeze()
    gc.enable()  # `launch` turned it off
    if screenshot is not None:
        _take_screenshot(app, window, screenshot)
        return not refusals
    opened = not refusals
    QTimer.singleShot(_SOUND_AFTER_MS, window, sound.switch_on)
    QTimer.singleShot(_COMPILE_AFTER_MS, window, lambda: compile_in_background(window))
    app.exec()
    return opened


def compile_in_background(parent: QObject) -> Worker:
    """In a process of its own, which holds up no hint and gives its memory back."""
    worker = Worker(parent)
    worker.ask(game_list.compile_advisors, lambda _: worker.stop(), failed=lambda _: worker.stop())
    return worker


def _take_screenshot(app: QApplication, window: Window, path: Path) -> None:
    app.processEvents()
    if window.page.busy:
        poll = QTimer(window, interval=_BUSY_POLL_MS)
        poll.timeout.connect(lambda: None if window.page.busy else app.exit())
        poll.start()
        app.exec()
    saved = window.grab().save(str(path), "PNG", _LIGHT_COMPRESSION)
    window.close_pages()  # but not the window, whose size would be remembered
    if not saved:
        raise InputError(tr("the screenshot could not be written"), Location(str(path)))
