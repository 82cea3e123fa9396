"""A position. It knows which cards are unseen, never their order."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from kingdom_gui.core.play.game import CHANCE, NOBODY, Actor
from kingdom_gui.core.play.record import Seat
from kingdom_gui.games.arboretum.rules.cards import Card, Grove
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules
from kingdom_gui.games.arboretum.rules.scoring import Layout, SpeciesScore

DRAWS = 2
CARDS_TO_PILE = 2


class Phase(Enum):
    DEAL_TO_HAND = auto()
    DEAL_TO_PILE = auto()
    DRAW = auto()
    PLAY = auto()
    GIVE = auto()
    OVER = auto()


@dataclass(frozen=True)
class State:
    """`pile` has its top card last. `turn` is 0 during the opening deal."""

    rules: ArboretumRules
    seats: tuple[Seat, ...]
    unseen: frozenset[Card]
    target: int | None = None
    phase: Phase = Phase.DEAL_TO_HAND
    turn: int = 0
    hand: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()
    q_hand: tuple[Card, ...] = ()
    grove: Grove = field(default_factory=dict)
    owed_to_pile: int = 1

    @property
    def actor(self) -> Actor:
        if self.phase is Phase.OVER:
            return NOBODY
        return CHANCE if self.phase in (Phase.DEAL_TO_HAND, Phase.DEAL_TO_PILE) else 0

    @property
    def dealt(self) -> int:
        """How many cards have left the deck."""
        return len(self.rules.deck) - len(self.unseen)

    @property
    def draws_left(self) -> int:
        """How many cards the player has yet to choose a source for in this turn."""
        return self.rules.hand + DRAWS - len(self.hand) if self.phase is Phase.DRAW else 0

    @property
    def is_drawing_from_deck(self) -> bool:
        """Whether the player has chosen the deck, whose card is not yet known."""
        return self.phase is Phase.DEAL_TO_HAND and self.turn > 0

    @property
    def most_turns(self) -> int:
        """The number of the last turn, if the player draws from the pile whenever it has a card."""
        if self.phase is Phase.OVER:
            return self.turn
        deck = len(self.unseen)
        if self.turn == 0:
            deck = len(self.rules.deck) - self.rules.hand - DRAWS
        elif self.phase is Phase.DEAL_TO_PILE:
            deck += CARDS_TO_PILE - self.owed_to_pile
        else:
            drawing = (
                self.rules.hand + DRAWS - len(self.hand) if self.phase is not Phase.GIVE else 0
            )
            turning = int(self.phase is Phase.DEAL_TO_HAND)
            deck -= max(turning, drawing - len(self.pile))
        kept_back = 0 if self.rules.last_turn_from_pile else 1
        return max(self.turn, 1) + max(0, deck - kept_back) // CARDS_TO_PILE

    @property
    def layout(self) -> Layout:
        return Layout(self.grove, self.hand, self.q_hand)

    @cached_property
    def scores(self) -> list[SpeciesScore]:
        """Each species as it would score if the game ended now."""
        return self.layout.scores(self.rules.paths, self.rules.species)

    @property
    def score(self) -> int:
        return sum(score.points for score in self.scores)
