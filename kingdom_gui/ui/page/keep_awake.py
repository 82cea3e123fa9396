"""Keeps the screen awake beside a real table, where the platform lets us."""

import ctypes
import os
import sys
from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from kingdom_gui.core.wording import tr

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
        return _request_display()
    if sys.platform == "darwin":
        import subprocess

        return subprocess.Popen(["/usr/bin/caffeinate", "-d", "-w", str(os.getpid())]).terminate
    return _inhibit_screen_saver()


def _reason() -> str:
    return tr("Following a game at the table")


class _ReasonContext(ctypes.Structure):
    _fields_ = (
        ("version", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("text", ctypes.c_wchar_p * 3),
    )


if sys.platform == "win32":

    def _request_display() -> Release:
        """Unlike SetThreadExecutionState, a power request holds the screen saver off too."""
        simple_text, display_required, system_required = 1, 0, 1
        kernel = ctypes.WinDLL("kernel32")
        kernel.PowerCreateRequest.restype = ctypes.c_void_p
        reason = _ReasonContext(0, simple_text, (_reason(),))
        request = ctypes.c_void_p(kernel.PowerCreateRequest(ctypes.byref(reason)))
        for kind in (display_required, system_required):
            kernel.PowerSetRequest(request, kind)
        return lambda: kernel.CloseHandle(request)


def _inhibit_screen_saver() -> Release | None:
    """The desktop lifts the request when the connection that made it closes."""
    if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return None
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    name, service = "kingdom-gui-awake", "org.freedesktop.ScreenSaver"
    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name)
    path = "/" + service.replace(".", "/")
    message = QDBusMessage.createMethodCall(service, path, service, "Inhibit")
    message.setArguments(["Kingdom GUI", _reason()])
    bus.send(message)
    return lambda: QDBusConnection.disconnectFromBus(name)
