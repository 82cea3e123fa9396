"""The colours of the light and the dark theme."""

from dataclasses import dataclass

from PySide6.QtGui import QColor


@dataclass(frozen=True)
class Theme:
    """Colours by meaning. They are shared: copy one (`faded`, `mix`) rather than change it."""

    table: QColor  # the window's ground
    mat: QColor  # inside a kingdom's frame
    well: QColor  # a legal square
    panel: QColor
    slot: QColor  # a recess in a panel
    line: QColor
    frame: QColor  # an outline that has to be seen
    text: QColor
    quiet: QColor
    accent: QColor  # what you can do or gain
    on_accent: QColor
    lit: QColor  # the ground of the present row
    gold: QColor  # the present
    on_gold: QColor
    danger: QColor
    shadow: QColor
    is_dark: bool

    @property
    def disabled(self) -> QColor:
        """The text of a control that cannot be used now."""
        return mix(self.quiet, self.panel, 0.42)


LIGHT = Theme(
    table=QColor("#E9DDC4"),
    mat=QColor("#DFD0B1"),
    well=QColor("#F1E8D0"),
    panel=QColor("#FBF6EA"),
    slot=QColor("#EFE6D2"),
    line=QColor("#E2D6BE"),
    frame=QColor("#A38A60"),
    text=QColor("#3B2A24"),
    quiet=QColor("#68564C"),
    accent=QColor("#136D62"),
    on_accent=QColor("#FFFFFF"),
    lit=QColor("#FFEDB5"),
    gold=QColor("#F5B82E"),
    on_gold=QColor("#3B2A24"),
    danger=QColor("#AB3222"),
    shadow=QColor("#3A2410"),
    is_dark=False,
)

DARK = Theme(
    table=QColor("#1B222E"),
    mat=QColor("#232C3B"),
    well=QColor("#303D51"),
    panel=QColor("#273041"),
    slot=QColor("#1F2735"),
    line=QColor("#394458"),
    frame=QColor("#71819C"),
    text=QColor("#F5EEDF"),
    quiet=QColor("#A7B0C0"),
    accent=QColor("#62D6BF"),
    on_accent=QColor("#10231F"),
    lit=QColor("#45432F"),
    gold=QColor("#F5B82E"),
    on_gold=QColor("#3B2A24"),
    danger=QColor("#FF9C8A"),
    shadow=QColor("#03050A"),
    is_dark=True,
)


def mix(start: QColor, end: QColor, share: float) -> QColor:
    """The colour `share` of the way from `start` to `end`."""
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )


def faded(colour: QColor, opacity: float) -> QColor:
    """A see-through copy of the colour."""
    copy = QColor(colour)
    copy.setAlphaF(opacity)
    return copy
