"""Keeps the screen awake beside a real table, where the platform lets us."""

import os
import sys
from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

Release = Callable[[], object]


class KeepAwake:
    def __init__(self) -> None:
        self._release: Release | None = None

    def hold(self, awake: bool) -> None:
        if awake and self._release is None and QGuiApplication.platformName() != "offscreen":
            self._release = _inhibit()
        elif not awake and self._release is not None:
            self._release()
            self._release = None


def _inhibit() -> Release | None:
    if sys.platform == "win32":
        import ctypes

        continuous, display_required = 0x80000000, 0x2
        set_state = ctypes.windll.kernel32.SetThreadExecutionState
        set_state(continuous | display_required)
        return lambda: set_state(continuous)
    if sys.platform == "darwin":
        import subprocess

        return subprocess.Popen(["/usr/bin/caffeinate", "-d", "-w", str(os.getpid())]).terminate
    return _inhibit_screen_saver()


def _inhibit_screen_saver() -> Release | None:
    """The desktop lifts the request when the connection that made it closes."""
    if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return None
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    name, service = "kingdom-gui-awake", "org.freedesktop.ScreenSaver"
    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name)
    path = "/" + service.replace(".", "/")
    message = QDBusMessage.createMethodCall(service, path, service, "Inhibit")
    message.setArguments(["Kingdom GUI", "Following a game at the table"])
    bus.send(message)
    return lambda: QDBusConnection.disconnectFromBus(name)
