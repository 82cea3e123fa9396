"""A sheet: up to four named kingdoms, and the rules that they are scored by."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.kingdomino.rules.kingdom import MAX_LINE_LENGTH, MAX_SIZE, Bounds, Kingdom
from kingdom_gui.games.kingdomino.rules.ruleset import MAX_SEATS, KingdominoRules
from kingdom_gui.games.kingdomino.rules.tiles import Domino
from kingdom_gui.games.kingdomino.sheet.entry import Entry


@dataclass(frozen=True)
class Sheet:
    """`ruleset` is as it was chosen, and `rules` has the options switched on."""

    ruleset: KingdominoRules
    entries: tuple[Entry, ...] = (Entry(),)
    options: tuple[str, ...] = ()

    @cached_property
    def rules(self) -> KingdominoRules:
        return self.ruleset.with_options(self.options)

    @property
    def grid(self) -> Bounds:
        """The cells that are offered for each kingdom. A kingdom may stray past them."""
        last = self.ruleset.kingdom.size - 1
        return Bounds(0, 0, last, last)

    @property
    def is_blank(self) -> bool:
        return not any(entry.kingdom.cells for entry in self.entries)

    @property
    def is_filled(self) -> bool:
        """Whether every kingdom has been begun."""
        return all(entry.kingdom.squares for entry in self.entries)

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
            raise IllegalMove(f"no kingdom can be larger than {MAX_SIZE}×{MAX_SIZE}")
        return replace(self, entries=(*self.entries[:index], entry, *self.entries[index + 1 :]))

    def cleared(self) -> "Sheet":
        """For the next game: the same names and rules."""
        return replace(self, entries=tuple(entry.cleared() for entry in self.entries))

    def without_entry(self, index: int) -> "Sheet":
        return replace(self, entries=self.entries[:index] + self.entries[index + 1 :])

    def with_option(self, option: str, chosen: bool) -> "Sheet":
        others = tuple(each for each in self.options if each != option)
        return replace(self, options=(*others, option) if chosen else others)

    def with_ruleset(self, ruleset: KingdominoRules) -> "Sheet":
        """Raises IllegalMove if its box lacks a terrain that is on the sheet."""
        terrains = {terrain for entry in self.entries for terrain in entry.terrains}
        if lacking := terrains - ruleset.tiles.terrains.keys():
            raise IllegalMove(f"{ruleset.name} has no {min(lacking)}")
        box = set(ruleset.tiles.box.values())
        entries = (
            entry.with_known_dominoes(tuple(x for x in entry.kingdom.laid if x.domino in box))
            for entry in self.entries
        )
        options = tuple(option for option in self.options if option in ruleset.options.offered)
        return Sheet.of(ruleset, entries, options)

    @classmethod
    def of(
        cls, ruleset: KingdominoRules, entries: Iterable[Entry], options: tuple[str, ...] = ()
    ) -> "Sheet":
        """A sheet of kingdoms from elsewhere, each moved onto the grid."""
        empty = cls(ruleset, (), options)
        return replace(empty, entries=tuple(map(empty.settled, entries)))

    def settled(self, entry: Entry) -> Entry:
        """The entry as it is if it lies on the grid, or else moved to the grid's middle."""
        kingdom, frame = entry.kingdom, self.ruleset.kingdom.frame
        if all(map(self.grid.holds, kingdom.cells)):
            return entry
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
