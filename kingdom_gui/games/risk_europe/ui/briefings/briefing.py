"""One card of steps: a turn, a battle's end, a round's recap or its checklist."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from kingdom_gui.games.risk_europe.rules.events import Rolled
from kingdom_gui.games.risk_europe.rules.state import Battle
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep


class Topic(Enum):
    BOX = auto()
    TURN = auto()
    BATTLE = auto()
    RECAP = auto()
    CHECKLIST = auto()


class Line(NamedTuple):
    text: str
    detail: str = ""
    places: tuple[str, ...] = ()
    arrows: tuple[Arrow, ...] = ()


@dataclass
class Briefing:
    """`alarm` announces an attack on a person. A run stops at a briefing that `halts`."""

    topic: Topic
    heading: str
    round: int
    camp: int
    lines: list[Line] = field(default_factory=list)
    orders: list[RiskStep] = field(default_factory=list)
    dice: tuple[Battle, Rolled] | None = None
    alarm: str = ""
    threatened: str | None = None
    halts: bool = False
