"""The keys of an Arboretum ruleset, and of a game's record."""

import re
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, Field

from kingdom_gui.core.errors import BadKey, with_suggestion
from kingdom_gui.core.formats.schema import Model, Name, Word
from kingdom_gui.core.play.readings import Reading, changed
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr, tr_later
from kingdom_gui.games.arboretum.rules.cards import MAX_SPECIES, SPECIES_PATTERN, Card, deck_of

Points = Annotated[int, Field(ge=0, le=100)]


def _species_name(text: str) -> str:
    if not re.fullmatch(SPECIES_PATTERN, text):
        raise ValueError(tr("use at most 30 letters, with hyphens between words, like blue-spruce"))
    return text.casefold()


def _each_once(species: tuple[str, ...]) -> tuple[str, ...]:
    for index, name in enumerate(species):
        if name in species[:index]:
            raise BadKey(tr("{species} is named twice", species=name), index)
    return species


Species = Annotated[
    tuple[Annotated[Word, AfterValidator(_species_name)], ...],
    Field(min_length=2, max_length=MAX_SPECIES),
    AfterValidator(_each_once),
]

READINGS = (
    Reading(
        "last_turn_from_pile",
        tr_later("When the deck has just run out:"),
        {
            True: tr_later("You take one more turn, from the pile"),
            False: tr_later("The game ends at once"),
        },
    ),
)


class PathScoring(Model):
    per_card: Points = 1
    one_species: Points = 1
    one_species_from: Annotated[int, Field(ge=2, le=8)] = 4
    starts_with_1: Points = 1
    ends_with_8: Points = 2


class ArboretumRules(Ruleset):
    """`ranks` gives each rank's lowest score."""

    species: Species
    hand: Annotated[int, Field(ge=1, le=10)] = 7
    last_turn_from_pile: bool = True
    paths: PathScoring = Field(default_factory=PathScoring)
    ranks: dict[Name, int] = Field(default_factory=dict)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.species)

    def not_in_deck(self, card: Card) -> str | None:
        """Why the card cannot be used, if it is of another species."""
        if card.species in self.species:
            return None
        problem = tr("{card} is not in the deck", card=card.name)
        return with_suggestion(problem, card.species, self.species)

    def rank(self, score: int) -> str | None:
        reached = {least: name for name, least in self.ranks.items() if score >= least}
        return reached[max(reached)] if reached else None


class ArboretumRecord(Record):
    """`deal` runs from the top of the deck. `target` is a score, or the name of a rank.

    `species` are those taken from a real box. Being only other names, they keep the list of scores.
    """

    ruleset: ArboretumRules
    species: Species | None = None
    deal: tuple[Word, ...] = ()
    target: Annotated[int | Name, Field(union_mode="left_to_right")] | None = None

    @property
    def takes_medals(self) -> bool:
        return not (self.at_table or self.deal or self.given)

    @property
    def rules(self) -> ArboretumRules:
        """The ruleset, with the species in play."""
        return changed(self.ruleset, "species", self.species) if self.species else self.ruleset
