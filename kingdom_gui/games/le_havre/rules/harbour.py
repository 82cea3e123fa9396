"""The cards on the table: who owns and who stands in each building, the proposals, the ships."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from kingdom_gui.games.le_havre.rules.ruleset import Ship
from kingdom_gui.games.le_havre.rules.set_up import SetUp


class Owner(StrEnum):
    TOWN = "town"
    PLAYER = "player"
    DUMMY = "dummy"
    PROPOSAL = "proposal"
    BOX = "box"


@dataclass(frozen=True)
class Harbour:
    """`discs` holds a building, or None, for each seat. A ship pile's top is its last value.

    `modernised` are the wharves with a brick on them.
    """

    owners: Mapping[str, Owner]
    ship_piles: Mapping[str, tuple[int, ...]]
    fleet: tuple[Ship, ...]
    discs: tuple[str | None, ...] = (None, None)
    specials: tuple[str, ...] = ()
    unnamed_specials: int = 0
    modernised: frozenset[str] = frozenset()

    @classmethod
    def of(cls, set_up: SetUp) -> Self:
        owners = dict.fromkeys(set_up.length.town, Owner.TOWN)
        owners |= {set_up.numbered[n]: Owner.PROPOSAL for n in sorted(set_up.length.proposals)}
        return cls(owners, dict.fromkeys(set_up.rules.ships, ()), set_up.length.fleet)

    def owner(self, building: str) -> Owner:
        return self.owners.get(building, Owner.BOX)

    def owned_by(self, *owners: Owner) -> list[str]:
        """In the order in which they were come by."""
        return [building for building, owner in self.owners.items() if owner in owners]

    @property
    def built(self) -> list[str]:
        return self.owned_by(Owner.TOWN, Owner.PLAYER, Owner.DUMMY)

    @property
    def ships_on_offer(self) -> dict[str, int]:
        return {ship: pile[-1] for ship, pile in self.ship_piles.items() if pile}

    def handed(self, building: str, owner: Owner) -> Self:
        """With the building in new hands, and any disc in it gone home."""
        others = {key: held for key, held in self.owners.items() if key != building}
        discs = tuple(None if place == building else place for place in self.discs)
        return replace(self, owners=others | {building: owner}, discs=discs)

    def with_disc(self, seat: int, building: str | None) -> Self:
        return replace(self, discs=(*self.discs[:seat], building, *self.discs[seat + 1 :]))

    def with_ship_pile(self, ship: str, pile: tuple[int, ...]) -> Self:
        return replace(self, ship_piles={**self.ship_piles, ship: pile})

    def with_ship_on_top(self, ship: Ship) -> Self:
        return self.with_ship_pile(ship.ship, (*self.ship_piles[ship.ship], ship.value))

    def without_top_ship(self, ship: str) -> Self:
        return self.with_ship_pile(ship, self.ship_piles[ship][:-1])
