"""The user's settings for the window."""

from PySide6.QtWidgets import QApplication

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.ui.look import motion, theme

LANGUAGE = Setting("language", "system")
THEME = Setting("theme", "system")
ANIMATIONS = Setting("animations", True)
HINTS = Setting("hints", True)
MEDALS = Setting("medals", True)
WINDOW = Setting("window", "")


def apply() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    theme.apply(application, THEME.get())
    motion.set_enabled(ANIMATIONS.get())
