"""The keys of a Kingdomino game record."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from kingdom_gui.core.formats.schema import ANY_CASE
from kingdom_gui.core.play.record import Record
from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules


def _number_if_written_so(value: object) -> object:
    is_number = isinstance(value, str) and value.removeprefix("-").isdecimal() and len(value) < 10
    return int(str(value)) if is_number else value


class KingdominoRecord(Record):
    """`king_order` counts seats from 1. `target` is a score, or the name of a ruleset's target.

    `track: draft` leaves people's placements out; `track: score` has only finished kingdoms.
    """

    ruleset: KingdominoRules
    king_order: tuple[int, ...] = ()
    deal: tuple[int, ...] = ()
    track: Annotated[Literal["draft", "score"], ANY_CASE] | None = None
    target: Annotated[int | str, BeforeValidator(_number_if_written_so)] | None = None
