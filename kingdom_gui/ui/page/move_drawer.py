"""How a game with an advisor shows one move, for the review."""

from abc import ABC, abstractmethod
from typing import Generic

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.core.play.game import M, R, S


class MoveDrawer(ABC, Generic[R, S, M]):
    def has_every_move(self, record: R) -> bool:
        """False where a part of the game was not followed."""
        return True

    @abstractmethod
    def is_pick(self, move: M) -> bool:
        """Whether it chooses what to have, rather than where that goes."""

    @abstractmethod
    def words(self, state: S, move: M) -> str:
        """The move in a few words, with no full stop."""

    @abstractmethod
    def draw(self, painter: QPainter, rect: QRectF, state: S, move: M, other: M) -> None:
        """The position with the move marked, at the scale that `other` would have beside it."""
