"""A score sheet as photos see it, and a photo as the sheet keeps it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from kingdom_gui.games.kingdomino.photo.reading import Known, Reading, sure_squares
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.sheet.entry import Entry, read_content
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.tally import Tally


class Seats(Protocol):
    """Every photo reaches a sheet through this, whether from a file, the clipboard or a phone."""

    @property
    def sheet(self) -> Sheet: ...

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def active(self) -> int: ...

    @property
    def can_add(self) -> bool:
        """False where the seats are those of a tracked game."""

    @property
    def verdict(self) -> str:
        """Who wins or leads, as the sheet says it."""

    def tally(self) -> Tally: ...

    def drafted(self, index: int) -> Sequence[Domino] | None:
        """That seat's dominoes, if its draft was tracked."""

    def fill(self, entries: Mapping[int, Entry]) -> bool:
        """One step to undo; false if refused. An index past the last adds a seat."""


@dataclass(frozen=True, eq=False)
class KingdomPhoto:
    """One kingdom in a photo. `picture` is the whole of it, as a JPEG."""

    name: str
    picture: bytes
    reading: Reading

    def entry(self, name: str = "") -> Entry:
        read = partial(read_content, tiles=plain_rules().tiles)
        doubts = {cell: tuple(map(read, words)) for cell, words in self.reading.doubts.items()}
        return Entry(name, self.reading.kingdom, doubts, photo=self)

    def lies_as(self, entry: Entry) -> bool:
        """False once the kingdom is turned or moved, when its cells are no longer the photo's."""
        read = self.reading.kingdom.squares.items()
        return 3 * len(read & entry.kingdom.squares.items()) >= 2 * len(read)


def known_for(seats: Seats, index: int | None) -> Known:
    """With no seat, only the box is known."""
    entries, has_giants = seats.sheet.entries, seats.sheet.rules.giants is not None
    if index is None:
        return Known(has_giants=has_giants)
    drafted = seats.drafted(index) if index < len(entries) else None
    others = (entry for at, entry in enumerate(entries) if at != index)
    return Known(
        tuple(domino.halves for domino in drafted or ()),
        tuple(square for each in others for square in sure_squares(each.kingdom, each.doubts)),
        has_giants,
    )
