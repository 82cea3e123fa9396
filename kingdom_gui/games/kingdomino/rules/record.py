"""The keys of a Kingdomino game record."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kingdom_gui.core.formats.schema import ANY_CASE, as_list
from kingdom_gui.core.play.record import Record
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import known_quest
from kingdom_gui.games.kingdomino.rules.challenges.challenge import Challenge
from kingdom_gui.games.kingdomino.rules.expansions.court import TileId
from kingdom_gui.games.kingdomino.rules.expansions.numbers import DominoNumber
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


def _number_if_written_so(value: object) -> object:
    is_number = isinstance(value, str) and value.removeprefix("-").isdecimal() and len(value) < 10
    return int(str(value)) if is_number else value


class KingdominoRecord(Record):
    """`king_order` counts seats from 1. `target` is a score, or the name of a ruleset's target.

    `track: draft` leaves people's placements out; `track: score` has only finished kingdoms.
    `start` lays dominoes before the game. `court` has the tiles in the order turned face up.
    """

    ruleset: KingdominoRules
    king_order: tuple[int, ...] = ()
    deal: tuple[DominoNumber, ...] = ()
    quests: Annotated[
        tuple[Annotated[str, AfterValidator(known_quest)], ...], BeforeValidator(as_list)
    ] = ()
    court: Annotated[tuple[TileId, ...], BeforeValidator(as_list)] = ()
    track: Annotated[Literal["draft", "score"], ANY_CASE] | None = None
    target: Annotated[int | str, BeforeValidator(_number_if_written_so)] | None = None
    start: Annotated[tuple[str, ...], Field(max_length=200)] = ()
    challenge: Challenge | None = None

    @property
    def is_composed(self) -> bool:
        """Whether somebody set the position. Its `deal`, if it has one, is then the whole stack."""
        return bool(self.start or self.challenge)

    @property
    def takes_medals(self) -> bool:
        is_fixed = self.deal or self.quests or self.court
        return not (self.at_table or is_fixed or self.track or self.given or self.is_composed)

    @model_validator(mode="after")
    def _as_composed(self) -> Self:
        """The program always deals, and a challenge's scores make a list of their own."""
        if self.is_composed and self.deal_number is None:
            self.__dict__["deal_number"] = 0
        if self.challenge:
            names = {"id": f"challenge-{self.challenge.id}", "name": self.challenge.name}
            self.__dict__["ruleset"] = self.ruleset.model_copy(update=names)
        return self
