"""Reads a move by a game's table of verbs."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from kingdom_gui.core.errors import MalformedMove, quoted, with_suggestion
from kingdom_gui.core.play.game import M
from kingdom_gui.core.wording import either, tr

# For each verb of one or two words: an example or several, the pattern of what follows the verb,
# and what makes the move of the pattern's groups.
Forms = Mapping[str, tuple[str | tuple[str, ...], str, Callable[..., M]]]


class WrongForm(Exception):
    """Raised by a maker, so that the refusal shows its verb's example."""


def read_move(text: str, forms: Forms[M]) -> M:
    """Reads any letter case and spacing; raises MalformedMove, also for a maker's ValueError."""
    words = text.split()
    verb = _verb([word.lower() for word in words[:2]], forms)
    examples, pattern, make = forms[verb]
    try:
        return make(*fields(pattern, " ".join(words[len(verb.split()) :])))
    except WrongForm:
        shown = (f"'{each}'" for each in ([examples] if isinstance(examples, str) else examples))
        raise MalformedMove(tr("write this move like {example}", example=either(shown))) from None
    except ValueError as error:
        raise MalformedMove(str(error)) from None


def fields(pattern: str, text: str) -> tuple[Any, ...]:
    """The groups of a pattern that matches the whole text; raises WrongForm."""
    if found := re.fullmatch(pattern, text, re.IGNORECASE):
        return found.groups()
    raise WrongForm


def _verb(words: list[str], forms: Forms[M]) -> str:
    one, two = " ".join(words[:1]), " ".join(words)
    for verb in (two, one):
        if verb in forms:
            return verb
    typed = two if any(verb.startswith(f"{one} ") for verb in forms) else one
    problem = tr("{verb} is not a move", verb=quoted(typed))
    raise MalformedMove(with_suggestion(problem, typed, forms))
