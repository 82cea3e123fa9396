"""The ways in which input is refused. Each message is meant for the player."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class Refusal(Exception):
    """Something the user gave cannot be used; anything else that is raised is our fault."""


class MalformedMove(Refusal):
    """The text is not a move of this game."""


class IllegalMove(Refusal):
    """The move breaks a rule, which the message names."""


@dataclass(frozen=True)
class Location:
    """A spot in a user's file, as far as it is known. Lines and columns count from 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        parts = [
            self.file,
            f"line {self.line}" if self.line else None,
            f"column {self.column}" if self.column else None,
        ]
        return ", ".join(part for part in parts if part)


NOWHERE = Location()


class InputError(Refusal):
    """A file or text that cannot be read, with the place and the cause."""

    def __init__(self, cause: str, place: Location = NOWHERE) -> None:
        super().__init__(cause, place)
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place != NOWHERE else self.cause


class BadKey(Refusal, ValueError):
    """A value that clashes with others. `path` leads to its key, so that its line can be named."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path


def quoted(text: object) -> str:
    """A user's text, cut short and made safe to print in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[:41])
    return f"'{shown}'" if len(shown) <= 40 else f"'{shown[:40]}…'"


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest valid one, or the few there are."""
    names = {name.casefold(): name for name in known}
    if nearest := get_close_matches(word[:80].casefold(), names, n=1):
        return f"; did you mean '{names[nearest[0]]}'?"
    return f"; choose from {', '.join(names.values())}" if 0 < len(names) <= 16 else ""
