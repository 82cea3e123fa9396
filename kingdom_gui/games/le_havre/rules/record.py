"""The keys of a Le Havre game record."""

from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Words
from kingdom_gui.games.le_havre.rules.ruleset import LeHavreRules

SHORT = "short"
SIMPLE = "light"


class LeHavreRecord(Record):
    """What the box has dealt so far: tiles and special buildings in order, proposals by pile."""

    ruleset: LeHavreRules
    supply: tuple[int, ...] = ()
    proposals: tuple[tuple[int, ...], ...] = ()
    specials: Words = ()
    target: int | None = None
