"""What a game with an advisor gives the review: `Exhibitor`, in `ui.<package>.review`."""

from pkgutil import resolve_name
from typing import Any, Generic

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter

from kingdom_gui import game_list
from kingdom_gui.core.play.game import M, R, S


class MoveExhibitor(QObject, Generic[R, S, M]):
    def has_every_move(self, record: R) -> bool:
        """False where a part of the game was not followed."""
        return True

    def words(self, state: S, move: M) -> str:
        """The move in a few words, with no full stop."""
        raise NotImplementedError

    def draw(self, painter: QPainter, rect: QRectF, state: S, move: M, other: M) -> None:
        """The position with the move marked, at the scale that `other` would have beside it."""
        raise NotImplementedError


def exhibitor_of(game_id: str) -> MoveExhibitor[Any, Any, Any]:
    name = f"kingdom_gui.games.{game_list.ENTRIES[game_id].package}.ui.review:Exhibitor"
    made: MoveExhibitor[Any, Any, Any] = resolve_name(name)()
    return made
