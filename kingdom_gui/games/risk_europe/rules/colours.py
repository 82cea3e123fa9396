"""The colour of each camp’s pieces."""

from collections.abc import Sequence

FIELDS = {
    "blue": "#3478D4",
    "orange": "#E8791A",
    "green": "#2FA06A",
    "purple": "#9560CF",
    "red": "#E0533F",
    "yellow": "#D9A410",
}


def colour_names(camps: Sequence[str]) -> list[str]:
    """A camp that is named for a colour gets it; the others get those that are left."""
    wanted = [name.casefold() for name in camps]
    left = (field for field in FIELDS if field not in wanted)
    return [name if name in FIELDS else next(left) for name in wanted]
