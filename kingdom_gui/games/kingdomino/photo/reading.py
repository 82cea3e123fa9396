"""What is known before a photo is read, and what was read from it."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Square


class NoKingdom(InputError):
    """The picture opens, but no kingdom shows in it."""


@dataclass(frozen=True)
class Reading:
    """Cells are the outline's columns and rows, from 0.

    `doubts` gives each doubtful square's other readings as kingdom text, best first.
    `may_go_on` says that tiles lie outside the outline, or may lie outside the photo.
    """

    kingdom: Kingdom
    doubts: Mapping[Cell, tuple[str, ...]]
    outline: Outline
    may_go_on: bool = False


@dataclass(frozen=True)
class Known:
    """The dominoes that this player drafted, if they were tracked; the other kingdoms' squares."""

    drafted: tuple[tuple[Square, Square], ...] = ()
    elsewhere: tuple[Square, ...] = ()
    #: The dominoes of Age of Giants are in play. They are read without this too, less readily.
    has_giants: bool = False

    def after(self, readings: Iterable[Reading]) -> "Known":
        """For a further kingdom of the same game."""
        sure = (square for each in readings for square in sure_squares(each.kingdom, each.doubts))
        elsewhere = (*self.elsewhere, *sure)
        return Known(elsewhere=elsewhere, has_giants=self.has_giants)


NOTHING_KNOWN = Known()


def sure_squares(kingdom: Kingdom, doubts: Container[Cell]) -> list[Square]:
    return [square for cell, square in kingdom.squares.items() if cell not in doubts]


def not_found() -> str:
    return tr(
        "no kingdom was found in this picture; photograph it from above, with all of it in view"
    )


def added_by_hand() -> str:
    return tr("A photo gives only the squares. Giants, tiles and tokens must be added by hand.")
