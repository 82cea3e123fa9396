"""What was read from a photo."""

from collections.abc import Mapping
from dataclasses import dataclass

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.rules.kingdom import Cell, Kingdom


class NoKingdom(InputError):
    """The picture opens, but no kingdom shows in it."""


@dataclass(frozen=True)
class Reading:
    """Cells are the outline's columns and rows, from 0.

    `doubts` gives each doubtful square's other readings as kingdom text, best first.
    """

    kingdom: Kingdom
    doubts: Mapping[Cell, tuple[str, ...]]
    outline: Outline
