"""A sheet: a table’s named kingdoms, and the rules that they are scored by."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from kingdom_gui.core.errors import BadKey, IllegalMove
from kingdom_gui.core.play.record import Seat, numbered_name, seat_colours
from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.aids.shares import Share, character_shares
from kingdom_gui.games.kingdomino.rules.board.kingdom import (
    MAX_LINE_LENGTH,
    MAX_SIZE,
    Bounds,
    Kingdom,
)
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.expansions.names import EXPANSIONS
from kingdom_gui.games.kingdomino.rules.expansions.quests import quest_cards
from kingdom_gui.games.kingdomino.rules.set_up import DOROTHY
from kingdom_gui.games.kingdomino.rules.variant import mixing
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_name
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.supplies import expansions_of, known_dominoes, supplied

EARLIEST_DAY, LATEST_DAY = date(1980, 1, 1), date(2999, 1, 1)


@dataclass(frozen=True)
class Sheet:
    """`ruleset` is as it was chosen, and `rules` has the options and quests switched on.

    With no `day`, the game is of the moment when it is saved. A copy of a game's kingdoms is for
    trying things out, and never becomes a game itself.
    """

    ruleset: KingdominoRules
    entries: tuple[Entry, ...] = (Entry(),)
    options: tuple[str, ...] = ()
    day: date | None = None
    note: str = ""
    is_copy: bool = False
    quests: tuple[str, ...] = ()

    @cached_property
    def rules(self) -> KingdominoRules:
        points = {name: quest_cards()[name].points for name in self.quests}
        return self.ruleset.with_options(self.options).with_bonuses(points)

    @property
    def quests_wanted(self) -> int:
        """How many a game turns up."""
        return self.rules.giants.quests if self.rules.giants else 0

    @property
    def lacks_quests(self) -> bool:
        """Whether some are still to be chosen. A bare total has them counted in."""
        has_kingdoms = any(entry.kingdom.squares for entry in self.entries)
        return has_kingdoms and len(self.quests) < self.quests_wanted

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
        return numbered_name(index + 1) if len(self.entries) > 1 else self._you

    @cached_property
    def _you(self) -> str:
        return load_roster().your_seat.name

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
        return all(entry.has_score for entry in self.entries)

    @property
    def has_room(self) -> bool:
        return len(self.entries) < self.rules.most_seats

    @property
    def used(self) -> frozenset[Domino]:
        return frozenset(laid.domino for entry in self.entries for laid in entry.kingdom.laid)

    def awaits_pieces(self, entry: Entry) -> bool:
        """Whether it is from a photo of a game with pieces, and none has been added by hand."""
        if entry.photo is None or entry.kingdom.pieces:
            return False
        return bool(self.rules.expansions or expansions_of(entry.kingdom, self.rules))

    def characters(self, entry: Entry) -> list[Share]:
        """What each of its characters scores, if they count."""
        return character_shares(entry.kingdom, self.rules) if self.rules.court else []

    def with_entry(self, index: int, entry: Entry) -> "Sheet":
        """Raises IllegalMove if the kingdom could not be saved as text and read again."""
        bounds = entry.kingdom.bounds
        longest = MAX_LINE_LENGTH if is_line(entry.kingdom) else MAX_SIZE
        if bounds.width > MAX_SIZE or bounds.height > longest:
            raise IllegalMove(tr("no kingdom can be larger than {size}×{size}", size=MAX_SIZE))
        return replace(self, entries=(*self.entries[:index], entry, *self.entries[index + 1 :]))

    def cleared(self) -> "Sheet":
        """For the next game: the same names and rules. It will turn up quests of its own."""
        return Sheet(self.ruleset, tuple(entry.cleared() for entry in self.entries), self.options)

    def without_entry(self, index: int) -> "Sheet":
        return replace(self, entries=self.entries[:index] + self.entries[index + 1 :])

    def can_take(self, option: str) -> bool:
        """Whether it makes sense beside the other options."""
        ruleset, seats = self.ruleset, len(self.entries)
        has_dorothy = ruleset.automa.joins or any(e.player == DOROTHY for e in self.entries)
        return mixing.why_not(option, ruleset, self.options, seats, has_dorothy) is None

    def with_option(self, option: str, chosen: bool) -> "Sheet":
        """Raises IllegalMove."""
        others = tuple(each for each in self.options if each != option)
        return replace(self, options=(*others, option) if chosen else others)._fitted()

    def with_quest(self, quest: str, chosen: bool) -> "Sheet":
        """One too many takes the place of the oldest."""
        others = tuple(each for each in self.quests if each != quest)
        return replace(self, quests=(*others, quest) if chosen else others)._fitted()

    def with_ruleset(self, ruleset: KingdominoRules) -> "Sheet":
        """Raises IllegalMove if its box lacks a terrain that is on the sheet."""
        terrains = {terrain for entry in self.entries for terrain in entry.terrains}
        if lacking := terrains - ruleset.tiles.terrains.keys():
            variant, terrain = translated(ruleset.name), terrain_name(min(lacking))
            raise IllegalMove(tr("{variant} has no {terrain}", variant=variant, terrain=terrain))
        offered = (*ruleset.options.offered, *EXPANSIONS)
        options = tuple(option for option in self.options if option in offered)
        return replace(self, ruleset=ruleset, options=options).holding(self.entries)._fitted()

    def _fitted(self) -> "Sheet":
        """To its rules, once they have changed; raises IllegalMove."""
        try:
            rules = self.rules
        except BadKey as fault:
            raise IllegalMove(str(fault)) from None
        if len(self.entries) > rules.most_seats:
            raise IllegalMove(tr("a fifth kingdom needs Age of Giants; remove one first"))
        quests = self.quests[max(0, len(self.quests) - self.quests_wanted) :]
        return replace(self, entries=tuple(map(self._reboxed, self.entries)), quests=quests)

    def _reboxed(self, entry: Entry) -> Entry:
        """With this box's dominoes. An expansion's stay without it, to be marked."""
        box = known_dominoes(self.rules, (each.domino.number for each in entry.kingdom.laid))
        laid = tuple(
            each._replace(domino=domino)
            for each in entry.kingdom.laid
            if (domino := box.get(each.domino.number)) and domino.halves == each.domino.halves
        )
        return entry if laid == entry.kingdom.laid else entry.with_known_dominoes(laid)

    @classmethod
    def of(
        cls,
        ruleset: KingdominoRules,
        entries: Iterable[Entry],
        options: tuple[str, ...] = (),
        quests: tuple[str, ...] = (),
    ) -> "Sheet":
        return cls(ruleset, options=options, quests=quests).holding(entries)

    def holding(self, entries: Iterable[Entry]) -> "Sheet":
        """With these kingdoms from elsewhere, each moved onto the grid."""
        return replace(self, entries=tuple(map(self.settled, entries)))

    def with_expansions_for(self, kingdoms: Iterable[Kingdom]) -> "Sheet":
        """With those whose pieces are in these kingdoms, as far as they go with its box."""
        sheet, needed = self, {s.option for each in kingdoms for s in supplied(each, self.rules)}
        for option in sorted(needed - set(self.options)):
            with suppress(IllegalMove):
                sheet = sheet.with_option(option, True)
        return sheet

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
