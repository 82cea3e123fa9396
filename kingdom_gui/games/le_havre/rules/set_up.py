"""What stays the same all through one game: the ruleset, its options and the seats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from kingdom_gui.core.errors import BadKey, IllegalMove
from kingdom_gui.core.play.record import YOU, Seat
from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.le_havre.rules import nouns
from kingdom_gui.games.le_havre.rules.record import SHORT, SIMPLE, LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import (
    PILES,
    Building,
    LeHavreRules,
    Length,
    RoundCard,
)

DUMMY, PLAYER = 0, 1

Piles = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class SetUp:
    rules: LeHavreRules
    seats: tuple[Seat, Seat]
    is_short: bool
    is_simple: bool
    target: int | None = None

    @classmethod
    def of(cls, record: LeHavreRecord) -> Self:
        """Raises BadKey if the record's set-up cannot be played."""
        rules = record.ruleset
        nouns.OPTION.check_each_once(record.options, (SHORT, SIMPLE), "options")
        nouns.TILE.check_each_once(record.supply, rules.supply_tiles, "supply")
        nouns.SPECIAL.check_each_once(record.specials, rules.special_buildings, "specials")
        is_short, is_simple = SHORT in record.options, SIMPLE in record.options
        set_up = cls(rules, _seats(record.seats), is_short, is_simple, record.target)
        if len(record.specials) > set_up.length.specials:
            problem = tr_plural(
                "this game has {count} special building",
                "this game has {count} special buildings",
                set_up.length.specials,
            )
            raise BadKey(problem, "specials")
        try:
            if record.proposals:
                set_up.sorted_piles(record.proposals)
        except IllegalMove as fault:
            raise BadKey(str(fault), "proposals") from None
        return set_up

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

    @property
    def standard_buildings(self) -> list[str]:
        """Those of this game: the town's first, then the proposals by number."""
        return [*self.length.town, *(self.numbered[n] for n in sorted(self.length.proposals))]

    def round_card(self, round_number: int) -> RoundCard:
        return self.rules.round_cards[self.length.rounds[round_number - 1]]

    def name(self, building: str) -> str:
        """The building's name, with its value where two in the box have the same name."""
        card = self.buildings[building]
        name = translated(card.name)
        return f"{name} ({card.value})" if card.name in self._shared_names else name

    @cached_property
    def _shared_names(self) -> set[str]:
        cards = {(card.name, card.value) for card in self.buildings.values()}
        return {name for name, count in Counter(name for name, _ in cards).items() if count > 1}

    def knows_fee(self, building: str) -> bool:
        """A special building that is only named has its fee on its card."""
        card = self.buildings[building]
        return building in self.rules.buildings or bool(card.fee or card.effect)

    def check_building(self, building: str) -> Building:
        if building not in self.buildings:
            raise IllegalMove(nouns.BUILDING.unknown(building, self.buildings))
        return self.buildings[building]

    def sorted_piles(self, piles: Sequence[Sequence[int]]) -> Piles:
        """The piles as dealt, each with its lowest number first; raises IllegalMove."""
        dealt = [number for pile in piles for number in pile]
        for index, number in enumerate(dealt):
            if number not in self.length.proposals:
                raise IllegalMove(
                    tr("building {number} is not a proposal in this game", number=number)
                )
            if number in dealt[:index]:
                raise IllegalMove(nouns.BUILDING.twice(number))
        size = len(self.length.proposals) // PILES
        if [len(pile) for pile in piles] != [size] * PILES:
            raise IllegalMove(
                tr("the proposals are dealt into {piles} piles of {size}", piles=PILES, size=size)
            )
        return tuple(tuple(sorted(pile)) for pile in piles)


def _seats(written: tuple[Seat, ...]) -> tuple[Seat, Seat]:
    if len(written) > 2:
        raise BadKey(tr("name only the player, or the dummy and then the player"), "seats")
    if written and not written[-1].is_human:
        raise BadKey(tr("the last seat is the player’s, and a person plays it"), "seats")
    dummy = written[0].name if len(written) == 2 else "Dummy"
    return Seat(name=dummy, player="dummy"), written[-1] if written else Seat(name=YOU)
