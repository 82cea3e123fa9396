"""What stays the same all through one game: the ruleset, its options and the seats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from kingdom_gui.core.errors import BadKey, IllegalMove
from kingdom_gui.core.play.record import Seat
from kingdom_gui.games.le_havre.rules.record import LIGHT, SHORT, LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import (
    PILES,
    Building,
    LeHavreRules,
    Length,
    RoundCard,
    check_each_once,
    unknown,
)

DUMMY, PLAYER = 0, 1

Piles = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Table:
    rules: LeHavreRules
    seats: tuple[Seat, Seat]
    is_short: bool
    is_light: bool
    target: int | None = None

    @classmethod
    def of(cls, record: LeHavreRecord) -> Self:
        """Raises BadKey if the record's set-up cannot be played."""
        rules = record.ruleset
        check_each_once(record.options, (SHORT, LIGHT), "option", "options")
        check_each_once(record.supply, rules.supply_tiles, "supply tile", "supply")
        check_each_once(record.specials, rules.special_buildings, "special building", "specials")
        is_short, is_light = SHORT in record.options, LIGHT in record.options
        table = cls(rules, _seats(record.seats), is_short, is_light, record.target)
        if len(record.specials) > table.length.specials:
            raise BadKey(f"this game has {table.length.specials} special buildings", "specials")
        try:
            if record.proposals:
                table.sorted_piles(record.proposals)
        except IllegalMove as fault:
            raise BadKey(str(fault), "proposals") from None
        return table

    @property
    def length(self) -> Length:
        return self.rules.short_game if self.is_short else self.rules.full_game

    @property
    def rounds(self) -> int:
        return len(self.length.rounds)

    @property
    def turns_per_round(self) -> int:
        return len(self.rules.supply_tiles)

    @property
    def turns(self) -> int:
        """In the whole game, without the final actions."""
        return self.rounds * self.turns_per_round

    @property
    def final_seats(self) -> tuple[int, ...]:
        return (DUMMY, PLAYER) if self.rules.dummy.final_action else (PLAYER,)

    @cached_property
    def buildings(self) -> Mapping[str, Building]:
        return self.rules.buildings | self.rules.special_buildings

    @cached_property
    def numbered(self) -> Mapping[int, str]:
        standard = self.rules.buildings.items()
        return {card.number: key for key, card in standard if card.number is not None}

    def round_card(self, round_number: int) -> RoundCard:
        return self.rules.round_cards[self.length.rounds[round_number - 1]]

    def name(self, building: str) -> str:
        """The building's name, with its value where two in the box have the same name."""
        card = self.buildings[building]
        return f"{card.name} ({card.value})" if card.name in self._shared_names else card.name

    @cached_property
    def _shared_names(self) -> set[str]:
        cards = {(card.name, card.value) for card in self.buildings.values()}
        return {name for name, count in Counter(name for name, _ in cards).items() if count > 1}

    def check_building(self, building: str) -> Building:
        if building not in self.buildings:
            raise IllegalMove(unknown("building", building, self.buildings))
        return self.buildings[building]

    def sorted_piles(self, piles: Sequence[Sequence[int]]) -> Piles:
        """The piles as dealt, each with its lowest number first; raises IllegalMove."""
        dealt = [number for pile in piles for number in pile]
        for index, number in enumerate(dealt):
            if number not in self.length.proposals:
                raise IllegalMove(f"building {number} is not a proposal in this game")
            if number in dealt[:index]:
                raise IllegalMove(f"building {number} is there twice")
        size = len(self.length.proposals) // PILES
        if [len(pile) for pile in piles] != [size] * PILES:
            raise IllegalMove(f"the proposals are dealt into {PILES} piles of {size}")
        return tuple(tuple(sorted(pile)) for pile in piles)


def _seats(written: tuple[Seat, ...]) -> tuple[Seat, Seat]:
    if len(written) > 2:
        raise BadKey("name only the player, or the dummy and then the player", "seats")
    if written and not written[-1].is_human:
        raise BadKey("the last seat is the player's, and a person plays it", "seats")
    dummy = written[0].name if len(written) == 2 else "Dummy"
    return Seat(name=dummy, player="dummy"), written[-1] if written else Seat(name="You")
