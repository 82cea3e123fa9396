"""Each camp's colour and emblem, and the colours of the map."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor

from kingdom_gui.games.risk_europe.rules.colours import FIELDS, colour_names
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.ui.look import theme

# The share of white by day, and of dusk by night, so that the four camps' lands differ in grey.
_TONES = {
    "purple": (0.1, 0.55),
    "blue": (0.36, 0.2),
    "orange": (0.38, 0.03),
    "green": (0.64, 0.0),
    "red": (0.38, 0.22),
    "yellow": (0.38, 0.22),
}
_DUSK = QColor("#1B1420")
CREAM = QColor("#FFF8E7")
INK = theme.LIGHT.text


@dataclass(frozen=True)
class Arms:
    """A colour with an emblem of its own, so that camps can be told apart without colour."""

    name: str

    @property
    def shield(self) -> str:
        return f"risk_europe/shield-{self.name}"

    @property
    def colour(self) -> QColor:
        return QColor(FIELDS[self.name])

    def land(self, *, is_dark: bool) -> QColor:
        return theme.mix(
            self.colour, _DUSK if is_dark else QColor("white"), _TONES[self.name][is_dark]
        )

    @property
    def deep(self) -> QColor:
        """Dark enough to carry cream figures."""
        return theme.mix(self.colour, _DUSK, 0.36)


def arms(state: State, camp: int) -> Arms:
    return arms_for(tuple(each.name for each in state.camps))[camp]


@lru_cache(maxsize=8)
def arms_for(names: tuple[str, ...]) -> Sequence[Arms]:
    return [Arms(name) for name in colour_names(names)]


@dataclass(frozen=True)
class MapColours:
    sea: QColor
    shallows: QColor
    cliff: QColor
    beyond: QColor
    lands: tuple[QColor, ...]  # close tones, so that neighbours stand apart
    border: QColor
    sea_line: QColor
    name: QColor


_DAY = MapColours(
    sea=QColor("#6CC6DE"),
    shallows=QColor("#B6EAF0"),
    cliff=QColor("#B48E5C"),
    beyond=QColor("#D9CDA9"),
    lands=tuple(map(QColor, ("#F7EBC3", "#EFE8B9", "#F3E0AE", "#FAF0D2"))),
    border=QColor("#A38A60"),
    sea_line=QColor("#17497A"),
    name=QColor("#4A382E"),
)
_NIGHT = MapColours(
    sea=QColor("#15445C"),
    shallows=QColor("#2C6F8C"),
    cliff=QColor("#0D1726"),
    beyond=QColor("#343B48"),
    lands=tuple(map(QColor, ("#5E6068", "#5A6262", "#66636A", "#575C69"))),
    border=QColor("#A9AEB8"),
    sea_line=QColor("#A5DDF5"),
    name=QColor("#F5EEDF"),
)


def map_colours() -> MapColours:
    return _NIGHT if theme.current().is_dark else _DAY
