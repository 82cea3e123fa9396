"""A sheet: up to four named kingdoms, and the rules that they are scored by."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.record import Seat, seat_colours
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.kingdom import MAX_LINE_LENGTH, MAX_SIZE, Bounds, Kingdom
from kingdom_gui.games.kingdomino.rules.narration import terrain_name
from kingdom_gui.games.kingdomino.rules.ruleset import MAX_SEATS, KingdominoRules
from kingdom_gui.games.kingdomino.rules.set_up import DOROTHY
from kingdom_gui.games.kingdomino.rules.tiles import Domino
from kingdom_gui.games.kingdomino.sheet.entry import Entry

EARLIEST_DAY, LATEST_DAY = date(1980, 1, 1), date(2999, 1, 1)


@dataclass(frozen=True)
class Sheet:
    """`ruleset` is as it was chosen, and `rules` has the options switched on.

    With no `day`, the game is of the moment when it is saved. A copy of a game's kingdoms is for
    trying things out, and never becomes a game itself.
    """

    ruleset: KingdominoRules
    entries: tuple[Entry, ...] = (Entry(),)
    options: tuple[str, ...] = ()
    day: date | None = None
    note: str = ""
    is_copy: bool = False

    @cached_property
    def rules(self) -> KingdominoRules:
        return self.ruleset.with_options(self.options)

    @property
    def grid(self) -> Bounds:
        """The cells that are offered for each kingdom. A kingdom may stray past them."""
        last = self.ruleset.kingdom.size - 1
        return Bounds(0, 0, last, last)

    def grid_of(self, entry: Entry) -> Bounds:
        """Dorothy builds a line, with a row for each domino."""
        rows = min(self.ruleset.kingdom.size**2 // 2, MAX_LINE_LENGTH)
        return Bounds(0, 0, 1, rows - 1) if entry.player == DOROTHY else self.grid

    @property
    def names(self) -> list[str]:
        return [entry.name.strip() or self.stand_in(n) for n, entry in enumerate(self.entries)]

    def stand_in(self, index: int) -> str:
        """For a name that was left empty. Alone, it is that of any solo game."""
        return tr("Player {number}", number=index + 1) if len(self.entries) > 1 else "You"

    @property
    def colours(self) -> tuple[int, ...]:
        return seat_colours([entry.colour for entry in self.entries])

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(
                name=name,
                player=DOROTHY if is_line(entry.kingdom, self.grid.height) else entry.player,
                colour=entry.colour,
            )
            for name, entry in zip(self.names, self.entries, strict=True)
        )

    @property
    def is_blank(self) -> bool:
        return not any(entry.is_begun for entry in self.entries)

    @property
    def is_filled(self) -> bool:
        """Whether every kingdom has been begun."""
        return all(entry.kingdom.squares or entry.total is not None for entry in self.entries)

    @property
    def has_room(self) -> bool:
        return len(self.entries) < MAX_SEATS

    @property
    def used(self) -> frozenset[Domino]:
        return frozenset(laid.domino for entry in self.entries for laid in entry.kingdom.laid)

    def with_entry(self, index: int, entry: Entry) -> "Sheet":
        """Raises IllegalMove if the kingdom could not be saved as text and read again."""
        bounds = entry.kingdom.bounds
        longest = MAX_LINE_LENGTH if is_line(entry.kingdom) else MAX_SIZE
        if bounds.width > MAX_SIZE or bounds.height > longest:
            raise IllegalMove(tr("no kingdom can be larger than {size}×{size}", size=MAX_SIZE))
        return replace(self, entries=(*self.entries[:index], entry, *self.entries[index + 1 :]))

    def cleared(self) -> "Sheet":
        """For the next game: the same names and rules."""
        return Sheet(self.ruleset, tuple(entry.cleared() for entry in self.entries), self.options)

    def without_entry(self, index: int) -> "Sheet":
        return replace(self, entries=self.entries[:index] + self.entries[index + 1 :])

    def with_option(self, option: str, chosen: bool) -> "Sheet":
        others = tuple(each for each in self.options if each != option)
        return replace(self, options=(*others, option) if chosen else others)

    def with_ruleset(self, ruleset: KingdominoRules) -> "Sheet":
        """Raises IllegalMove if its box lacks a terrain that is on the sheet."""
        terrains = {terrain for entry in self.entries for terrain in entry.terrains}
        if lacking := terrains - ruleset.tiles.terrains.keys():
            variant, terrain = translated(ruleset.name), terrain_name(min(lacking))
            raise IllegalMove(tr("{variant} has no {terrain}", variant=variant, terrain=terrain))
        box = set(ruleset.tiles.box.values())
        entries = (
            entry.with_known_dominoes(tuple(x for x in entry.kingdom.laid if x.domino in box))
            for entry in self.entries
        )
        options = tuple(option for option in self.options if option in ruleset.options.offered)
        return replace(self, ruleset=ruleset, options=options).holding(entries)

    @classmethod
    def of(
        cls, ruleset: KingdominoRules, entries: Iterable[Entry], options: tuple[str, ...] = ()
    ) -> "Sheet":
        return cls(ruleset, options=options).holding(entries)

    def holding(self, entries: Iterable[Entry]) -> "Sheet":
        """With these kingdoms from elsewhere, each moved onto the grid."""
        return replace(self, entries=tuple(map(self.settled, entries)))

    def settled(self, entry: Entry) -> Entry:
        """The entry as it is if it lies on the grid, or else moved to the grid's middle."""
        kingdom, frame = entry.kingdom, self.ruleset.kingdom.frame
        if all(map(self.grid_of(entry).holds, kingdom.cells)):
            return entry
        if entry.player == DOROTHY:
            return entry.shifted(-kingdom.bounds.left, -kingdom.bounds.top)
        if kingdom.castle is not None and kingdom.fits(frame._replace(centred=True)):
            left, top, _, _ = frame.around(kingdom.castle)
            return entry.shifted(-left, -top)
        bounds = kingdom.bounds
        left, top = (max(0, (frame.size - span) // 2) for span in (bounds.width, bounds.height))
        return entry.shifted(left - bounds.left, top - bounds.top)


def is_line(kingdom: Kingdom, longer_than: int = 0) -> bool:
    """Whether it has the shape of Dorothy's."""
    bounds = kingdom.bounds
    return kingdom.castle is None and bounds.width <= 2 and bounds.height > longer_than
