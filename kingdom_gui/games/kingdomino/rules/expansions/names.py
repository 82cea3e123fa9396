"""The expansions, as options."""

from kingdom_gui.core.wording import tr_later, translated

GIANTS = "age-of-giants"
COURT = "the-court"
EXPANSIONS = {GIANTS: tr_later("Age of Giants"), COURT: tr_later("The Court")}


def expansion_name(option: str) -> str:
    return translated(EXPANSIONS[option])


def usual_spelling(name: str) -> str:
    """Of the id of an option, a bonus or a tile."""
    return name.strip().lower().replace("_", "-").replace(" ", "-")
