"""Fills the style sheet of the stock widgets with a theme's colours."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.system.paths import shipped
from kingdom_gui.ui.look.colours import Theme, mix


def stylesheet(theme: Theme) -> str:
    """The text of `assets/controls/style.qss` for this theme."""
    colours = {name: value for name, value in vars(theme).items() if isinstance(value, QColor)}
    colours |= {
        "disabled": theme.disabled,
        "button": theme.well if theme.is_dark else theme.slot,
        "hover": mix(theme.line, theme.frame, 0.12),
        "pressed": mix(theme.line, theme.frame, 0.35),
        "border": mix(theme.line, theme.frame, 0.45),
        "field": theme.slot if theme.is_dark else mix(theme.panel, QColor("white"), 0.6),
        "accent_hover": mix(theme.accent, QColor("white"), 0.1),
        "accent_edge": mix(theme.accent, QColor("black"), 0.3),
    }
    folder = shipped("assets") / "controls"
    pictures = (folder / ("dark" if theme.is_dark else "light")).as_posix().replace('"', r"\"")
    template = Template((folder / "style.qss").read_text(encoding="utf-8"))
    return template.substitute(
        {name: colour.name() for name, colour in colours.items()}, pictures=pictures
    )


def set_style_property(widget: QWidget, name: str, value: str | bool) -> None:
    """Set a property that the style sheet selects by; Qt does not notice such a change itself."""
    if widget.property(name) == value:
        return
    widget.setProperty(name, value)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()
