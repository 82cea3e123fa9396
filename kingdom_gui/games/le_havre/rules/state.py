"""A position: whose turn it is, the offers and the harbour."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import CHANCE, NOBODY, Actor, Event
from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules.harbour import Harbour, Owner
from kingdom_gui.games.le_havre.rules.ruleset import Good
from kingdom_gui.games.le_havre.rules.set_up import Piles, SetUp


class Topic(Enum):
    SET_UP = auto()
    SUPPLY = auto()
    INTEREST = auto()
    DUMMY = auto()
    PLAYER = auto()
    HARVEST = auto()
    FEEDING = auto()
    TOWN = auto()
    SPECIAL = auto()
    SHIP = auto()
    AGAIN = auto()
    NOTE = auto()


ROUND_END = (Topic.HARVEST, Topic.FEEDING, Topic.TOWN, Topic.SPECIAL, Topic.SHIP)


class Kind(Enum):
    OFFER = auto()
    BUILDING = auto()
    SHIP = auto()


@dataclass(frozen=True)
class Notice(Event):
    """What to do on the table. `subject` is the offer, building or ship pile concerned."""

    topic: Topic
    subject: tuple[Kind, str] | None = None


@dataclass(frozen=True)
class OpenTurn:
    """After the main action, the player may still build, buy and sell until the dummy rolls.

    If that action ended the round, `before_round_end` is the harbour that they deal with.
    """

    builds: int = 0
    ship_builds: int = 0
    site: str = ""
    before_round_end: Harbour | None = None
    is_final: bool = False


@dataclass(frozen=True)
class State:
    """`turn` counts from 0 through the whole game, and on through the final actions."""

    set_up: SetUp
    offers: Mapping[Good, int]
    harbour: Harbour
    turn: int = 0
    tiles: tuple[int, ...] = ()
    piles: Piles | None = None
    open_turn: OpenTurn | None = None
    rolls: int = 0
    # The dummy's roll in this turn or the last, until the player acts.
    face: int | None = None
    awaits_choice: bool = False
    sheet: Mapping[str, int] = field(default_factory=dict)
    is_corrected: bool = False
    # The simple mode: what chance may pick, and what it may no longer pick for this roll.
    ticked: frozenset[tuple[Kind, str]] = frozenset()
    passed_over: tuple[str, ...] = ()

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.set_up.seats

    @property
    def actor(self) -> Actor:
        if self.is_over:
            return NOBODY
        if self.is_final:
            return self.set_up.final_seats[self.turn - self.set_up.turns]
        return CHANCE if self.needs_tile else self.turn % len(self.seats)

    @property
    def round(self) -> int:
        return min(self.turn // self.set_up.turns_per_round + 1, self.set_up.rounds)

    @property
    def position(self) -> int:
        """The supply tile of this turn, from 0."""
        return self.turn % self.set_up.turns_per_round

    @property
    def is_final(self) -> bool:
        return self.turn >= self.set_up.turns

    @property
    def is_over(self) -> bool:
        return self.turn >= self.set_up.turns + len(self.set_up.final_seats)

    @property
    def may_build(self) -> bool:
        """Whether the player's visit has a building or a ship left to build."""
        turn = self.open_turn or OpenTurn()
        harbour = turn.before_round_end or self.harbour
        builds = turn.builds and harbour.owned_by(Owner.PROPOSAL)
        return bool(builds or (turn.ship_builds and harbour.ships_on_offer)) and not self.is_over

    @property
    def needs_tile(self) -> bool:
        return not (self.set_up.is_simple or self.is_final) and self.position >= len(self.tiles)

    @property
    def unseen_tiles(self) -> list[int]:
        return [tile for tile in self.set_up.rules.supply_tiles if tile not in self.tiles]

    @property
    def unseen_specials(self) -> list[str]:
        return [
            key
            for key in self.set_up.rules.special_buildings
            if self.harbour.owner(key) is Owner.BOX and key not in self.harbour.specials
        ]

    @property
    def proposals(self) -> list[str]:
        """All that are left, the lowest number first."""
        left = self.harbour.owned_by(Owner.PROPOSAL)
        return sorted(left, key=lambda key: self.set_up.buildings[key].number or 0)

    @property
    def proposal_piles(self) -> list[list[str]]:
        """What is left of each pile, from the top; no piles while their order is not known."""
        left, numbered = self.proposals, self.set_up.numbered
        return [[numbered[n] for n in pile if numbered[n] in left] for pile in self.piles or ()]

    @property
    def top_proposals(self) -> list[str]:
        """Those known to be on top, lowest first. The piles are sorted, so the lowest always is."""
        tops = {pile[0] for pile in self.proposal_piles if pile}
        return [key for index, key in enumerate(self.proposals) if index == 0 or key in tops]

    def check_open(self, building: str) -> None:
        """Raises IllegalMove unless the building is built and of a kind that can be entered."""
        card, name = self.set_up.check_building(building), self.set_up.name(building)
        if building not in self.harbour.built:
            raise IllegalMove(tr("the {building} has not been built", building=name))
        if not card.can_enter:
            raise IllegalMove(tr("the {building} cannot be entered", building=name))


Outcome = tuple[State, list[Notice]]
