"""The moves, each with the text that a record holds for it."""

from dataclasses import dataclass
from enum import Enum

from kingdom_gui.core.play.cells import Cell
from kingdom_gui.core.play.move_text import Forms, read_move
from kingdom_gui.games.arboretum.rules.cards import Card, read_card


class Draw(Enum):
    DECK = "deck"
    PILE = "pile"

    def __str__(self) -> str:
        return f"draw {self.value}"


@dataclass(frozen=True)
class Play:
    card: Card
    cell: Cell

    def __str__(self) -> str:
        return f"play {self.card} {self.cell[0]},{self.cell[1]}"


@dataclass(frozen=True)
class Give:
    card: Card

    def __str__(self) -> str:
        return f"give {self.card}"


@dataclass(frozen=True)
class Deal:
    """The deck's top card, turned up. A record keeps these in `deal`."""

    card: Card

    def __str__(self) -> str:
        return f"deal {self.card}"


Move = Draw | Play | Give | Deal

_CARD = r"(\S+(?: [0-9]+)?)"
_NUMBER = r"([-+]?[0-9]{1,6})"
_FORMS: Forms[Move] = {
    "draw": (("draw deck", "draw pile"), "(deck|pile)", Draw),
    "play": (
        "play oak3 0,1",
        f"{_CARD} {_NUMBER} ?, ?{_NUMBER}",
        lambda card, x, y: Play(read_card(card), (int(x), int(y))),
    ),
    "give": ("give oak5", _CARD, lambda card: Give(read_card(card))),
    "deal": ("deal oak5", _CARD, lambda card: Deal(read_card(card))),
}


def parse_move(text: str) -> Move:
    """Reads a move in any letter case and spacing; raises MalformedMove."""
    return read_move(text.casefold(), _FORMS)
