"""Undo and redo without limit, as a stack of whole documents."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class UndoStack(Generic[T]):
    """`past` runs from the oldest document and `future` from the nearest."""

    def __init__(self, present: T, past: Iterable[T] = (), future: Iterable[T] = ()) -> None:
        self._documents = list(past)
        self._index = len(self._documents)
        self._documents += [present, *future]

    @property
    def present(self) -> T:
        return self._documents[self._index]

    @property
    def past(self) -> Sequence[T]:
        return self._documents[: self._index]

    @property
    def future(self) -> Sequence[T]:
        return self._documents[self._index + 1 :]

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index + 1 < len(self._documents)

    def push(self, document: T) -> None:
        """A new step to undo."""
        self._index += 1
        self.replace(document)

    def replace(self, document: T) -> None:
        """More of the same step."""
        self._documents[self._index :] = [document]

    def undo(self) -> None:
        self._index -= self.can_undo

    def redo(self) -> None:
        self._index += self.can_redo
