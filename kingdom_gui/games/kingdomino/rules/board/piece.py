"""Something that a square carries besides its printed crowns."""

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


def crowns_with(printed: int, pieces: Iterable[Piece]) -> int:
    return max(0, printed + sum(piece.crowns for piece in pieces))
