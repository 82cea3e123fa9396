"""Reads a move by a game's table of verbs."""

import re
from collections.abc import Callable, Mapping

from kingdom_gui.core.errors import MalformedMove, quoted, suggestion
from kingdom_gui.core.play.game import M

# For each verb: an example, the pattern of what follows it, and what makes the move of its groups.
Forms = Mapping[str, tuple[str, str, Callable[..., M]]]


def read_move(text: str, forms: Forms[M]) -> M:
    """Reads any letter case and spacing; raises MalformedMove, also for a maker's ValueError."""
    verb, _, rest = " ".join(text.split()).partition(" ")
    if verb.lower() not in forms:
        raise MalformedMove(f"{quoted(verb)} is not a move{suggestion(verb, forms)}")
    example, pattern, make = forms[verb.lower()]
    parts = re.fullmatch(pattern, rest, re.IGNORECASE)
    if parts is None:
        raise MalformedMove(f"write this move like '{example}'")
    try:
        return make(*parts.groups())
    except ValueError as error:
        raise MalformedMove(str(error)) from None
