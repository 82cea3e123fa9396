"""The window's language: our messages, Qt's own, and the way of writing dates and numbers."""

import os

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from kingdom_gui.core.system.language import find_translation, use_translation


def choose_language(application: QCoreApplication) -> None:
    """Call it before any widget is made."""
    system, chosen = QLocale.system(), os.environ.get("KINGDOM_GUI_LANGUAGE")
    file = find_translation([chosen] if chosen else system.uiLanguages())
    use_translation(file)
    locale = QLocale(file.stem if file else "en")
    QLocale.setDefault(_formats(locale, system))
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
