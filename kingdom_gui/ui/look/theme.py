"""The theme in use, and how it is put on the application."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from kingdom_gui.ui.look import fonts
from kingdom_gui.ui.look.colours import DARK, LIGHT, Theme, faded, mix
from kingdom_gui.ui.look.stylesheet import stylesheet

__all__ = ["DARK", "LIGHT", "Theme", "apply", "changed", "current", "faded", "mix"]


_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class _Switch(QObject):
    """Holds the user's choice, and follows the system when that is the choice."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.theme = LIGHT
        self._wanted = Qt.ColorScheme.Unknown
        self._app: QApplication | None = None

    def choose(self, app: QApplication, choice: str) -> None:
        if app is not self._app:
            self._app = app
            # Without it, restyling a widget undoes any font set since it was first shown.
            app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
            # macOS would let Tab stop only at text fields and lists.
            app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
            app.styleHints().colorSchemeChanged.connect(self._dress)
        self._wanted = _SCHEMES.get(choice, Qt.ColorScheme.Unknown)
        # The title bar and native dialogs follow this, where the platform lets them.
        app.styleHints().setColorScheme(self._wanted)
        self._dress()

    def _dress(self) -> None:
        app = self._app
        assert app is not None
        follows_system = self._wanted == Qt.ColorScheme.Unknown
        scheme = app.styleHints().colorScheme() if follows_system else self._wanted
        theme = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
        if theme is self.theme and app.styleSheet():
            return
        self.theme = theme
        # Held meanwhile, because Qt crashes if the garbage collector takes one as it restyles them.
        widgets = app.allWidgets()
        for widget in widgets:
            widget.update()
        app.setPalette(_palette(theme))
        app.setStyleSheet(stylesheet(theme))
        app.setFont(fonts.body(14))  # the new style has given menus, tips and lists the system's
        self.changed.emit()


_switch = _Switch()

#: Emitted after the theme has changed. What reads `current()` as it paints has no need of it.
changed = _switch.changed


def current() -> Theme:
    """The theme in use; light until `apply` says otherwise."""
    return _switch.theme


def apply(app: QApplication, choice: str = "system") -> None:
    """Dress the application in `light` or `dark`; any other choice follows the system, live."""
    _switch.choose(app, choice)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(theme.slot, theme.table)
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.panel, (role.Base, role.ToolTipBase)),
        (mix(theme.panel, theme.slot, 0.55), (role.AlternateBase,)),
        (theme.quiet, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.disabled)
    return palette
