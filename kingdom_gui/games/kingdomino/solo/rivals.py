"""The ladder's rivals, from the weakest."""

from typing import NamedTuple

from kingdom_gui.core.play.record import LEVELS, Seat
from kingdom_gui.core.wording import tr

# Measured by tests/benchmarks/ladder.py. A lead of 400 wins ten games for each that it loses.
RATINGS = {
    "level-1": 800,
    "level-2": 950,
    "level-3": 1110,
    "level-4": 1260,
    "level-5": 1430,
    "level-6": 1640,
    "expert": 1780,
    "random": 670,
    "greedy": 1260,
    "strong": 1760,
}


class Rival(NamedTuple):
    player: str
    name: str
    title: str
    manner: str

    @property
    def face(self) -> str:
        return f"rivals/{self.player}"

    @property
    def rating(self) -> int:
        return RATINGS[self.player]

    @property
    def seat(self) -> Seat:
        return Seat(name=self.name, player=self.player)


def rivals() -> list[Rival]:
    """Their short names go into records, so they are the same in every language."""
    rows = (
        ("Pip", tr("Pip the page"), tr("Matches the pictures, and forgets the crowns.")),
        ("Marta", tr("Marta the miller"), tr("Likes a tidy field, and a crown if one turns up.")),
        ("Odo", tr("Brother Odo"), tr("Counts today’s points, and never tomorrow’s.")),
        ("Bram", tr("Sir Bram"), tr("Has a plan, and often charges past it.")),
        ("Wren", tr("Lady Wren"), tr("Keeps her regions open, and seldom slips.")),
        ("Corvin", tr("Duke Corvin"), tr("Wants your domino as much as his own.")),
        ("Isolde", tr("Queen Isolde"), tr("The expert herself. She gives nothing away.")),
    )
    return [Rival(player, *row) for player, row in zip((*LEVELS, "expert"), rows, strict=True)]


def rival_of(player: str) -> Rival | None:
    return next((each for each in rivals() if each.player == player), None)
