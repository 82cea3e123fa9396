"""The three scores that a solo deal is judged by."""

from enum import IntEnum
from typing import Self

from pydantic import model_validator

from kingdom_gui.core.formats.schema import Model
from kingdom_gui.core.wording import tr


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Medals(Model):
    """The least score for each medal. `expert` has the moves of the game that set gold."""

    bronze: int
    silver: int
    gold: int
    expert: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if not 0 < self.bronze < self.silver < self.gold:
            raise ValueError(tr("bronze, silver and gold must rise, from 1 or more"))
        return self

    @property
    def scores(self) -> dict[Medal, int]:
        return {Medal.BRONZE: self.bronze, Medal.SILVER: self.silver, Medal.GOLD: self.gold}

    def earned(self, score: int) -> Medal:
        return Medal(sum(score >= least for least in self.scores.values()))

    def missing(self, score: int) -> int:
        """The points from this score to the next medal; 0 once it is gold."""
        return next((least - score for least in self.scores.values() if least > score), 0)
