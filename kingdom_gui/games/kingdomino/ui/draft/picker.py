"""Picking from the new line: by a click, by dragging the king, or by keys."""

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent

from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.moves import Pick
from kingdom_gui.games.kingdomino.ui.art.pieces import seat_picture
from kingdom_gui.games.kingdomino.ui.draft.draft_panel import DraftPanel
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.ui.look import art
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER

_KING = (52, 84)


class Picker(QObject):
    #: A Pick move, legal or not.
    picked = Signal(object)
    #: The pointer or the keyboard's cursor is on this position of the new line, or on None.
    pointed = Signal(object)

    def __init__(self, panel: DraftPanel, carrier: Carrier) -> None:
        super().__init__(panel)
        self._panel, self._carrier = panel, carrier
        self._scene: Scene | None = None
        self._cursor: int | None = None
        panel.view.picked.connect(self._pick)
        panel.view.pointed.connect(self._point)

    def show_scene(self, scene: Scene, cursor: int | None) -> None:
        self._scene = scene
        self._point(cursor)

    def lift_king(self, pointer: QPoint) -> None:
        if self._scene is not None:
            name = seat_picture(self._scene.state.set_up, self._scene.state.seat)
            picture = art.pixmap(name, *_KING, self._panel.devicePixelRatioF())
            self._carrier.lift(self, picture, QPoint(_KING[0] // 2, _KING[1] * 2 // 3), pointer)

    def take_key(self, event: QKeyEvent) -> bool:
        """A digit picks; arrows go through the open dominoes only, and Enter picks."""
        scene, key = self._scene, Qt.Key(event.key())
        if scene is None or event.isAutoRepeat():
            return False
        if 0 <= key - Qt.Key.Key_1 < len(scene.state.new_line):
            self._pick(key - Qt.Key.Key_1)
        elif scene.task is not Task.PICK or key not in (*ARROWS, *ENTER):
            return False
        elif key in ENTER and self._cursor is not None:
            self._pick(self._cursor)
        else:
            self._step(draft.open_positions(scene.state), sum(ARROWS.get(key, (0, 1))))
        return True

    def hover(self, point: QPoint) -> None:
        self._point(self._panel.view.position_at(point))

    def drop(self, point: QPoint) -> bool:
        scene, position = self._scene, self._panel.view.position_at(point)
        if scene is None or position is None:
            return False
        self._pick(position)
        return position in draft.open_positions(scene.state)

    def turn(self, quarters: int) -> None:
        """A king has no way round."""

    def put_back(self) -> None:
        self._point(None)

    def _step(self, positions: list[int], way: int) -> None:
        index = positions.index(self._cursor) + way if self._cursor in positions else min(0, way)
        position = positions[index % len(positions)]
        self._point(position)
        announce(self._panel, self._panel.view.new[position].accessibleName())

    def _point(self, position: int | None) -> None:
        if self._scene is not None:
            if position is not None and position >= len(self._scene.state.new_line):
                position = None
            self._cursor = position
            self._panel.view.show_cursor(position if self._scene.task is Task.PICK else None)
            self._panel.show_note(self._scene, position)
            self.pointed.emit(position)

    def _pick(self, position: int) -> None:
        if self._scene is not None:
            self.picked.emit(Pick(self._scene.state.new_line[position].domino.number))
