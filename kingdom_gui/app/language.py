"""The window's language: our messages, Qt's own, and the way of writing dates and numbers."""

import os
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from kingdom_gui.app.preferences import LANGUAGE
from kingdom_gui.core.system.language import find_translation, language_of, use_translation

OVERRIDE = "KINGDOM_GUI_LANGUAGE"


def wanted_translation() -> Path | None:
    """By the variable; else by the setting; else, or if we lack that language, by the system."""
    if forced := os.environ.get(OVERRIDE):
        return find_translation([forced])
    return find_translation([LANGUAGE.get(), *QLocale.system().uiLanguages()])


def choose_language(application: QCoreApplication) -> None:
    """Call it before any widget is made."""
    file = wanted_translation()
    use_translation(file)
    locale = QLocale(language_of(file))
    QLocale.setDefault(_formats(locale, QLocale.system()))
    if file is not None:
        qt_words = QTranslator(application)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if qt_words.load(locale, "qtbase", "_", folder):
            application.installTranslator(qt_words)


def _formats(language: QLocale, system: QLocale) -> QLocale:
    """Months are named in the window's language, and Qt writes the digits that Python does."""
    fitting = [system, language] if system.language() == language.language() else [language]
    locale = next((each for each in fitting if each.zeroDigit() == "0"), QLocale.c())
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale
