"""The keys of Age of Giants."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.play.ruleset import about
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.expansions.numbers import DominoNumber, printed
from kingdom_gui.games.kingdomino.rules.expansions.shipped import Shipped


class Symbol(StrEnum):
    """What a domino shows besides its squares. Laying it causes a step."""

    GIANT = "giant"
    FOOTPRINTS = "footprints"


class GiantRules(Shipped):
    file = "age-of-giants.yaml"

    dominoes: Annotated[
        dict[DominoNumber, str],
        Field(max_length=60),
        about("Dominoes", "Those added to the box: two squares and a symbol, like F0 W0 giant."),
    ]
    line: Annotated[int, Field(ge=2, le=8), about("Line", "How many are drawn for each line.")]
    cuts: Annotated[
        dict[Annotated[int, Field(ge=1)], tuple[Annotated[int, Field(ge=1)], ...]],
        about("Cuts", "For each length that a line is cut to, the positions that go out."),
    ]
    quests: Annotated[int, Field(ge=0, le=8), about("Quests", "How many are turned up.")]

    @model_validator(mode="after")
    def _check(self) -> Self:
        for length, out in self.cuts.items():
            if self.line - len(set(out)) != length or max(out, default=1) > self.line:
                cause = tr(
                    "this does not cut a line of {line} to {length}", line=self.line, length=length
                )
                raise BadKey(cause, "cuts", length)
        for number, text in self.dominoes.items():
            words = text.lower().split()
            if len(words) != 3 or words[2] not in list(Symbol):
                cause = tr("write two squares and then 'giant' or 'footprints', like F0 W0 giant")
                raise BadKey(cause, "dominoes", str(printed(number)))
        return self
