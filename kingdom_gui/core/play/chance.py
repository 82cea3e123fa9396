"""Deal numbers: randomness that is the same on every platform and in every version."""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeVar

T = TypeVar("T")

MAX_DEAL_NUMBER = 2**64 - 1


class Dice:
    """The k-th number, from 0, is SHA-256 of `deal_number/stream/k` as a big-endian integer."""

    def __init__(self, deal_number: int, stream: str) -> None:
        self._prefix = f"{deal_number}/{stream}/"
        self._used = 0

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(f"{self._prefix}{self._used}".encode()).digest()
        self._used += 1
        return int.from_bytes(digest) % limit

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Draws the items one by one, each from those that are left."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]


def deal_of_the_day(day: date) -> int:
    """25 December 2026 is 20261225."""
    return day.year * 10_000 + day.month * 100 + day.day
