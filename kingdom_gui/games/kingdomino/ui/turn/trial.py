"""Trying a domino of the new line on the mat, before picking it."""

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent

from kingdom_gui.games.kingdomino.rules.board.kingdom import Laid, Placement
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.views.hand import Hand
from kingdom_gui.ui.widgets.carrier import Carrier


class Trial(QObject):
    """Pointing at a domino marks where it fits. Dragged there, it stays as a ghost."""

    changed = Signal()

    def __init__(self, board: Board, carrier: Carrier) -> None:
        super().__init__(board)
        self.hand = Hand(board.view, carrier)
        self._board = board
        self._scene: Scene | None = None
        self.hand.aimed.connect(board.preview)
        self.hand.aimed.connect(self.changed)
        self.hand.dropped.connect(self.hand.aim_at)

    @property
    def laid(self) -> Laid | None:
        domino, placement = self.hand.domino, self.hand.placement
        return Laid(domino, placement) if domino and placement else None

    def follow(self, scene: Scene) -> Placement | None:
        """Call it before the board is shown. Gives the place tried for the domino now in hand."""
        tried, state = self.laid, scene.state
        self.hand.let_go()
        can_try = scene.task is Task.PICK and state.holding.known and self._board.aids.trying
        self._scene = scene if can_try else None
        is_in_hand = tried and scene.task is Task.PLACE and tried.domino == state.in_hand
        return tried.placement if tried and is_in_hand else None

    def point(self, position: int | None) -> None:
        """At this position of the new line. A ghost on the mat stays until the next one."""
        if self._scene is None or self.hand.is_carried:
            return
        domino = None if position is None else self._scene.state.new_line[position].domino
        if domino != self.hand.domino and (domino or not self.laid):
            self._board.offer(self.hand, domino)

    def pull(self, position: int, pointer: QPoint) -> None:
        self.point(position)
        if self.hand.domino is not None:
            self.hand.lift(pointer)

    def take_key(self, event: QKeyEvent) -> bool:
        """Space and R, as for a domino in hand. The arrows and Enter stay with the line."""
        if event.key() == Qt.Key.Key_Escape and self.laid:
            self._board.offer(self.hand, None)
            return True
        return event.key() in (Qt.Key.Key_Space, Qt.Key.Key_R) and self.hand.take_key(event)
