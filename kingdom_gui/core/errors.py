"""The ways in which input is refused. Each message is meant for the player."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kingdom_gui.core.wording import tr


class Refusal(Exception):
    """Something the user gave cannot be used; anything else that is raised is our fault."""


class MalformedMove(Refusal):
    """The text is not a move of this game."""


class IllegalMove(Refusal):
    """The move breaks a rule, which the message names."""


class Location(NamedTuple):
    """A spot in a user's file, as far as it is known. Lines and columns count from 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        parts = [
            self.file,
            tr("line {number}", number=self.line) if self.line else None,
            tr("column {number}", number=self.column) if self.column else None,
        ]
        return ", ".join(part for part in parts if part)


NOWHERE = Location()


class InputError(Refusal):
    """A file or text that cannot be read. `path` leads to the faulty key, if there is one.

    Its steps are keys as text, and the items of lists as numbers from 0.
    """

    def __init__(
        self, cause: str, place: Location = NOWHERE, path: Sequence[str | int] = ()
    ) -> None:
        super().__init__(cause, place, path)
        self.cause = cause
        self.place = place
        self.path = tuple(path)

    def __str__(self) -> str:
        return ": ".join(filter(None, [str(self.place), key_name(self.path), self.cause]))


def key_name(path: Sequence[str | int]) -> str:
    """Like `dominoes, item 3.crowns`."""
    name = ""
    for step in path:
        if isinstance(step, int):
            name = tr("{key}, item {number}", key=name, number=step + 1)
        else:
            name = f"{name}.{step[:40]}" if name else step[:40]
    return name


class BadKey(Refusal, ValueError):
    """A value that clashes with others. `path` leads to its key, so that its line can be named."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path


def quoted(text: object) -> str:
    """A user's text, cut short and made safe to print in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[:41])
    return f"'{shown}'" if len(shown) <= 40 else f"'{shown[:40]}…'"


def with_suggestion(problem: str, word: str, known: Iterable[str]) -> str:
    """A whole message about an unknown word, then the nearest valid one or the few there are."""
    from difflib import get_close_matches

    names = {name.casefold(): name for name in known}
    if nearest := get_close_matches(word[:80].casefold(), names, n=1):
        return tr("{problem}; did you mean '{name}'?", problem=problem, name=names[nearest[0]])
    if 0 < len(names) <= 16:
        choices = ", ".join(names.values())
        return tr("{problem}; choose from {choices}", problem=problem, choices=choices)
    return problem
