"""What a square can carry besides its printed crowns, and the sign for each in text."""

from collections.abc import Iterable
from typing import NamedTuple


class Piece(NamedTuple):
    """`crowns` is what it adds to its square, or hides. A square holds at `most` so many.

    A `printed` one is a mark: it may be written on a domino in the box, and is laid with it.
    """

    id: str
    sign: str
    crowns: int = 0
    most: int = 1
    printed: bool = False


COLLECTOR = Piece("collector", "*")
PIECES = [COLLECTOR]


def crowns_with(printed: int, pieces: Iterable[Piece]) -> int:
    return max(0, printed + sum(piece.crowns for piece in pieces))


def read_signs(text: str) -> tuple[Piece, ...] | None:
    """The pieces written after a square's crowns; None if that is not what the text is."""
    found: list[Piece] = []
    while text:
        fitting = (piece for piece in PIECES if text.startswith(piece.sign))
        piece = max(fitting, key=lambda each: len(each.sign), default=None)
        if piece is None or found.count(piece) == piece.most:
            return None
        found.append(piece)
        text = text.removeprefix(piece.sign)
    return in_order(found)


def in_order(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(pieces, key=PIECES.index))


def signs(pieces: Iterable[Piece]) -> str:
    return "".join(piece.sign for piece in in_order(pieces))
