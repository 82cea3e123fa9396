"""Giving several kingdoms to the players of a sheet, and to newcomers while it has room."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kingdom_gui.core.play.record import numbered_name
from kingdom_gui.core.storage.roster import person
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import count_halves
from kingdom_gui.games.kingdomino.ui.photo.seats import Seats

_MOST_NEWCOMERS = 8


class Owner(NamedTuple):
    """A seat of the sheet, or with no `seat` a newcomer from the roster."""

    name: str
    seat: int | None = None


class Seating:
    """`chosen` has each kingdom's owner so far, or None for one that is left out."""

    def __init__(self, seats: Seats, kingdoms: int, roster: Sequence[str] = ()) -> None:
        self._seats = seats
        entries = seats.sheet.entries
        self._vacant = [seat for seat, entry in enumerate(entries) if not entry.is_begun]
        self._vacant += range(len(entries), seats.sheet.rules.most_seats if seats.can_add else 0)
        nameless = [n for n in self._vacant if n >= len(entries) or not entries[n].name.strip()]
        present = {person(name) for name in seats.names}
        absent = [name for name in roster if person(name) not in present and seats.can_add]
        named = [Owner(name, n) for n, name in enumerate(seats.names) if n not in nameless]
        named += map(Owner, absent[:_MOST_NEWCOMERS])
        if named:
            stand_ins = [Owner(tr("Someone else"), n) for n in nameless]
        else:
            stand_ins = [Owner(numbered_name(n + 1), n) for n in nameless[:kingdoms]]
        self._owners = named + stand_ins
        self.chosen: list[Owner | None] = []

    def options(self) -> list[Owner]:
        """Who can have the next kingdom."""
        has_room = sum(map(self._needs_room, filter(None, self.chosen))) < len(self._vacant)
        return [
            owner
            for owner in self._owners
            if owner not in self.chosen and (has_room or not self._needs_room(owner))
        ]

    def likeliest(self, kingdom: Kingdom) -> Owner | None:
        """Whose draft it matches best; with no draft, the next who has no kingdom."""
        squares = Counter(kingdom.squares.values())

        def merit(owner: Owner) -> tuple[int, bool]:
            drafted = None if owner.seat is None else self._seats.drafted(owner.seat)
            halves = count_halves(drafted or ())
            return (halves & squares).total(), self._needs_room(owner)

        return max(self.options(), key=merit, default=None)

    def places(self) -> list[int | None]:
        """The index on the sheet for each of `chosen`. Newcomers take the seats left empty."""
        taken = {owner.seat for owner in filter(None, self.chosen)}
        free = (seat for seat in self._vacant if seat not in taken)
        return [
            None if owner is None else next(free) if owner.seat is None else owner.seat
            for owner in self.chosen
        ]

    def _needs_room(self, owner: Owner) -> bool:
        return owner.seat is None or owner.seat in self._vacant
