"""What is pointed out on the map, over the position itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kingdom_gui.games.risk_europe.rules.events import Route


@dataclass(frozen=True)
class Arrow:
    route: Route
    camp: int


@dataclass(frozen=True)
class Marks:
    """`targets` can be chosen now and light up; `present` is in gold; `badges` are short notes."""

    targets: frozenset[str] = frozenset()
    present: frozenset[str] = frozenset()
    draggable: frozenset[str] = frozenset()
    badges: Mapping[str, str] = field(default_factory=dict)
    arrows: tuple[Arrow, ...] = ()
    earlier_arrows: tuple[Arrow, ...] = ()
