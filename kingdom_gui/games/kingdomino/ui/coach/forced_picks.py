"""Makes a person's pick when only one domino is open."""

from PySide6.QtCore import QObject, QTimer

from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task


class ForcedPicks(QObject):
    def __init__(self, parent: QObject, session: KingdominoSession) -> None:
        super().__init__(parent)
        self.is_picking = False
        self._session = session
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._pick)

    def follow(self, scene: Scene, pause_ms: int) -> None:
        """Not after an undo, which could otherwise never get past a forced pick."""
        self.stop()
        is_forced = scene.task is Task.PICK and len(judge.legal_moves(scene.state)) == 1
        if is_forced and not self._session.match.can_redo:
            self._pause.start(pause_ms)

    def stop(self) -> None:
        self._pause.stop()

    def _pick(self) -> None:
        self.is_picking = True
        self._session.play(*judge.legal_moves(self._session.state))
        self.is_picking = False
