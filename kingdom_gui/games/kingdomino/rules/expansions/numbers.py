"""What is on a domino’s back: a number, or a letter, which sorts before every number."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, PlainSerializer

from kingdom_gui.core.wording import tr

_AFTER_Z = ord("Z") + 1


class Letter(int):
    """A to Z are -26 to -1, and print as their letters."""

    def __str__(self) -> str:
        return chr(_AFTER_Z + self)


def read_number(text: str) -> int:
    """Reads `17`, `A` or `a`; raises ValueError."""
    is_letter = re.fullmatch("[A-Za-z]", text)
    return Letter(ord(text.upper()) - _AFTER_Z) if is_letter else int(text)


def printed(number: int) -> int:
    """Gives a number its letter back, if it has been through something that knows only ints."""
    return Letter(number) if number < 0 else number


def _from_file(value: object) -> object:
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("-"):
        raise ValueError(tr("there is no domino {number}", number=value[:9]))
    return read_number(value) if re.fullmatch("[A-Za-z]", value) else value


def as_written(number: int) -> int | str:
    return str(Letter(number)) if number < 0 else number


DominoNumber = Annotated[
    int,
    BeforeValidator(_from_file, json_schema_input_type=int | str),
    AfterValidator(printed),
    PlainSerializer(as_written),
]
