"""A moment in a game: the board, the camps, and who must do what next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any

from kingdom_gui.core.play.game import CHANCE, NOBODY, Actor
from kingdom_gui.core.play.record import HUMAN, Seat
from kingdom_gui.core.wording import tr, tr_later, translated
from kingdom_gui.games.risk_europe.rules.army import Army, Force
from kingdom_gui.games.risk_europe.rules.board import Board, Bonus
from kingdom_gui.games.risk_europe.rules.ruleset import OrderCard, RiskRules

AUTOMATON = "automaton"
COLOURS = (tr_later("Blue"), tr_later("Orange"), tr_later("Green"), tr_later("Purple"))


class Step(Enum):
    """What the game waits for. `State.seat` is the camp concerned."""

    CAPITAL = auto()
    SETTLE = auto()
    STACK = auto()
    DRAW = auto()
    ORDER = auto()
    ROLL = auto()
    REROLL = auto()
    LOSE = auto()
    OVER = auto()

    @property
    def is_chance(self) -> bool:
        return self in (Step.CAPITAL, Step.DRAW, Step.ROLL)


@dataclass(frozen=True)
class Camp:
    name: str
    automaton: bool
    coins: int = 0
    crown_cards: int = 0
    cards: tuple[str, ...] = ()  # a person's hand, or an automaton's deck in no telling order
    stacked: tuple[str, ...] = ()  # a person's cards still to be played this round
    reprieved: bool = False
    out: bool = False

    @property
    def title(self) -> str:
        """What sentences call it."""
        return translated(self.name) if self.name in COLOURS else self.name


@dataclass(frozen=True)
class Turn:
    """The card being played, and what it still allows."""

    camp: int
    card: str
    orders: tuple[str, ...]
    bonus: str | None
    acted: bool = False


@dataclass(frozen=True)
class Battle:
    """A battle under way, or a siege assault."""

    territory: str
    attacker: int
    defender: int
    assault_from: str | None = None
    rank: int = 0  # into the ruleset's ranks; one past them is the general attack
    attacker_dice: tuple[int, ...] = ()  # lying on the table while the defender may re-roll
    defender_dice: tuple[int, ...] = ()
    rerolled: bool = False  # on this pass
    attacker_hit: int = 0  # losses still to be taken
    defender_hit: int = 0
    delegated: frozenset[int] = frozenset()  # people who choose as an automaton would


@dataclass(frozen=True)
class State:
    rules: RiskRules
    board: Board
    camps: tuple[Camp, ...]
    holders: Mapping[str, Force]
    disputes: Mapping[str, Force]  # the attackers, in the order begun
    castles: frozenset[str]
    step: Step = Step.OVER
    seat: int = 0
    round: int = 0  # 0 during set-up
    first: int = 0  # who leads this round
    marker: int = 0  # who holds the first-player marker, and so leads the next
    to_play: tuple[int, ...] = ()  # the camps still to settle, or to play a card this round
    capital: str | None = None  # drawn, and not yet settled
    turn: Turn | None = None
    battle: Battle | None = None
    winners: tuple[int, ...] = ()
    corrected: bool = False

    @property
    def actor(self) -> Actor:
        if self.over:
            return NOBODY
        return CHANCE if self.step.is_chance else self.seat

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(_seat(camp.name, camp.automaton) for camp in self.camps)

    @property
    def over(self) -> bool:
        return self.step is Step.OVER

    @property
    def round_title(self) -> str:
        return tr("Round {number}", number=self.round) if self.round else tr("Set-up")

    @property
    def card(self) -> OrderCard | None:
        return self.rules.cards[self.turn.card] if self.turn else None

    @property
    def turn_order(self) -> list[int]:
        seats = [*range(self.first, len(self.camps)), *range(self.first)]
        return [seat for seat in seats if not self.camps[seat].out]

    def name(self, camp: int) -> str:
        return self.camps[camp].title

    @property
    def waiting_for(self) -> str:
        camp = self.name(self.seat)
        place = self.board.label(self.battle.territory) if self.battle else ""
        return {
            Step.CAPITAL: tr("a capital to be drawn for {camp}", camp=camp),
            Step.SETTLE: tr("footmen to be placed at a capital for {camp}", camp=camp),
            Step.STACK: tr("two cards to be chosen for {camp}", camp=camp),
            Step.DRAW: tr("a card to be drawn for {camp}", camp=camp),
            Step.ORDER: tr("an order for {camp}", camp=camp),
            Step.ROLL: tr("dice to be rolled for {place}", place=place),
            Step.REROLL: tr(
                "the castle’s defender to re-roll or keep the dice for {place}", place=place
            ),
            Step.LOSE: tr("losses to be chosen for {place}", place=place),
        }[self.step]

    def holder(self, territory: str) -> int | None:
        """The camp that holds it; in a dispute, the defender."""
        force = self.holders.get(territory)
        return force.camp if force else None

    def army(self, territory: str, camp: int) -> Army:
        """That camp's units there, defending or attacking."""
        for force in (self.holders.get(territory), self.disputes.get(territory)):
            if force and force.camp == camp:
                return force.army
        return Army()

    def garrison(self, territory: str) -> int:
        """How many units its holder has there."""
        force = self.holders.get(territory)
        return force.army.size if force else 0

    def held(self, camp: int) -> list[str]:
        return self._held.get(camp, [])

    def undisputed(self, camp: int) -> list[str]:
        return [name for name in self.held(camp) if name not in self.disputes]

    def is_secure(self, territory: str, camp: int) -> bool:
        """Whether the camp holds it undisputed."""
        return self.holder(territory) == camp and territory not in self.disputes

    def cities(self, camp: int) -> list[str]:
        return [name for name in self.held(camp) if self.board[name].city]

    def bonuses(self, camp: int) -> dict[str, Bonus]:
        """The camp's bonus tiles, by territory."""
        return {name: tile for name, tile in self.board.tiles.items() if self.holder(name) == camp}

    def crowns(self, camp: int) -> int:
        extra = sum(tile.extra_crowns for tile in self.bonuses(camp).values())
        return len(self.cities(camp)) + extra + self.camps[camp].crown_cards

    def on_board(self, camp: int) -> Army:
        forces = (*self.holders.values(), *self.disputes.values())
        return Army.total(force.army for force in forces if force.camp == camp)

    def reserve(self, camp: int) -> Army:
        """The camp's figures that are still in the box."""
        return self.rules.units.supply.minus(self.on_board(camp))

    @property
    def castles_left(self) -> int:
        return self.rules.castles.supply - len(self.castles)

    @property
    def crown_cards_left(self) -> int:
        return self.rules.crown_cards.supply - sum(camp.crown_cards for camp in self.camps)

    def with_camp(self, camp: int, **changes: Any) -> "State":
        changed = replace(self.camps[camp], **changes)
        return replace(self, camps=(*self.camps[:camp], changed, *self.camps[camp + 1 :]))

    def with_coins(self, camp: int, change: int) -> "State":
        return self.with_camp(camp, coins=self.camps[camp].coins + change)

    def with_army(self, territory: str, camp: int, army: Army) -> "State":
        """With the camp's army there replaced. Beside another camp's, it is the attacker."""
        force = Force(camp, army)
        if self.holder(territory) in (None, camp):
            return replace(self, holders={**self.holders, territory: force})
        return replace(self, disputes={**self.disputes, territory: force})

    def with_more(self, territory: str, camp: int, army: Army) -> "State":
        return self.with_army(territory, camp, self.army(territory, camp).plus(army))

    def with_fewer(self, territory: str, camp: int, army: Army) -> "State":
        return self.with_army(territory, camp, self.army(territory, camp).minus(army))

    def with_forces(self, territory: str, holder: Force | None, attacker: Force | None) -> "State":
        """With all that stands there replaced; a dispute that goes on keeps its place in line."""
        return replace(
            self,
            holders=_put(self.holders, territory, holder),
            disputes=_put(self.disputes, territory, attacker),
        )

    @cached_property
    def _held(self) -> dict[int, list[str]]:
        # In the map's order, so that equal positions put the same choices to the die.
        held: dict[int, list[str]] = {}
        for name in self.board:
            if force := self.holders.get(name):
                held.setdefault(force.camp, []).append(name)
        return held


@cache
def _seat(name: str, automaton: bool) -> Seat:
    return Seat(name=name, player=AUTOMATON if automaton else HUMAN)


def _put(forces: Mapping[str, Force], territory: str, force: Force | None) -> dict[str, Force]:
    if force:
        return {**forces, territory: force}
    return {name: other for name, other in forces.items() if name != territory}
