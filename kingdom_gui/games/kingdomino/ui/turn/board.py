"""The mat and the score beside it: shows a scene, and turns gestures on it into placements."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.aids.shares import character_shares
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.gains import Gain, gain
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.rules.scoring import Score
from kingdom_gui.games.kingdomino.ui.aids import Aids
from kingdom_gui.games.kingdomino.ui.art import mat
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid
from kingdom_gui.games.kingdomino.ui.turn import (
    captions,
    foresight,
    hint_marks,
    prompts,
)
from kingdom_gui.games.kingdomino.ui.turn.displays import Displays
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.views.aim import facing
from kingdom_gui.games.kingdomino.ui.views.hand import Hand
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import KingdomView
from kingdom_gui.games.kingdomino.ui.views.score_panel import ScorePanel
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.press import Press

_CLICK_GOES_ON = (Task.TAX, Task.DISCARD, Task.KINGDOM_DONE)


class Board(QObject):
    #: A Place move, legal or not; it replaces the scene's `just_laid` if there is one.
    placed = Signal(object)
    #: The player wants the domino just laid in the hand again, or back where it lay.
    moving = Signal(bool)
    #: The ghost has moved to this Placement, or to None.
    aimed = Signal(object)
    #: A click on the mat asks for what the scene's one button does.
    went_on = Signal()
    #: The mat was pressed at this point, during a step that has a task of its own.
    pressed_for_step = Signal(QPointF)

    def __init__(self, parent: QObject, carrier: Carrier) -> None:
        super().__init__(parent)
        self.view = KingdomView(tr("The kingdom"))
        self.scores = ScorePanel()
        self.hand = Hand(self.view, carrier)
        self.aids = Aids.chosen()
        self._scene: Scene | None = None
        self._hint: Hint | None = None
        self._score = Score(())
        self._gains: dict[Placement, Gain] = {}
        self._forfeited = cache(lambda _: list[str]())
        self._press: Press | None = None
        self._displays = Displays()
        self.view.overlays.append(self._paint_hint)
        self.view.labels.append(self._paint_labels)
        self.view.pointed.connect(self._point)
        self.view.left.connect(self._leave)
        self.view.pressed.connect(self._begin_press)
        self.view.released.connect(self._end_press)
        self.view.turned.connect(self._turn)
        self.scores.regions.pointed.connect(self.view.light)
        self.hand.aimed.connect(self.preview)
        self.hand.aimed.connect(self.aimed)
        self.hand.dropped.connect(self._drop)
        self.hand.missed.connect(self._drop)

    def show_scene(
        self, scene: Scene, hint: Hint | None = None, fresh: Collection[Cell] = ()
    ) -> None:
        """The dominoes on the `fresh` cells are ringed."""
        self._scene, self._press = scene, None
        self._hint = hint if scene.task is Task.PLACE else None
        self._score = live_score.score(scene.state, scene.seat)
        self.hand.let_go()
        self._forfeited = cache(partial(foresight.forfeited, scene.state))
        shown = self._displays.of(scene, self._score, self.aids, has_heat=bool(self._advised))
        self.view.show_display(replace(shown, fresh=fresh))
        extras = list(captions.extras(scene, self._score))
        self.scores.show_score(self._score, scene.state.rules.tiles, extras)
        self.scores.show_characters(character_shares(scene.kingdom, scene.state.rules))
        if scene.task is Task.PLACE:
            turn = facing(scene.last_place.placement) if scene.last_place else 0
            self.offer(self.hand, scene.state.in_hand, turn)

    def offer(self, hand: Hand, domino: Domino | None, turn: int = 0) -> None:
        """Puts the domino in that hand, and marks the squares that it can go to."""
        assert self._scene is not None
        state = self._scene.state
        hand.let_go()
        self._gains = self._gains_of(self._scene, domino) if domino else {}
        if domino is not None:
            is_live = self.aids.live_points
            badges = {at: f"{each.points:+}" if is_live else "" for at, each in self._gains.items()}
            hand.hold(domino, state.rules.tiles, badges, turn, self._warning)
        self.view.mark_open({cell for placement in self._gains for cell in placement})

    def points_at(self, placement: Placement | None) -> int | None:
        """What the domino on offer would add there, unless the player would rather not know."""
        found = self._gains.get(placement) if placement and self.aids.live_points else None
        return found.points if found else None

    def forfeited_at(self, placement: Placement) -> list[str]:
        is_due = self.aids.bonus_guides and self._scene and self._scene.task is Task.PLACE
        return self._forfeited(placement) if is_due else []

    def preview(self, placement: Placement | None) -> None:
        points = self.points_at(placement)
        self.scores.show_preview(
            points, self._gains[placement].by_region if placement and points else {}
        )

    def aim_at_hint(self) -> None:
        if place := self._advised:
            self.hand.aim_at(place.placement)

    def take_key(self, event: QKeyEvent) -> bool:
        scene = self._scene
        if event.key() in ENTER and self.hand.placement is None:
            self.aim_at_hint()
        place = scene.last_place if scene else None
        if scene is None or place is None:
            return self.hand.take_key(event)
        if scene.task is Task.PLACE:
            if event.key() != Qt.Key.Key_Escape:
                return self.hand.take_key(event)
            self.moving.emit(False)
        elif event.key() == Qt.Key.Key_Backspace:
            self.moving.emit(True)
            self.hand.aim_at(place.placement)
        elif event.key() == Qt.Key.Key_T and scene.task is Task.TAX:
            self.placed.emit(place.with_next_tax())
        else:
            return False
        return True

    @property
    def _advised(self) -> Place | None:
        return self._hint.place if self._hint else None

    def _gains_of(self, scene: Scene, domino: Domino) -> dict[Placement, Gain]:
        """The advised placement counts the advised collector."""
        placements = scene.kingdom.placements(domino, scene.state.frame)
        if domino.is_symmetric:
            placements += [Placement(b, a) for a, b in placements]
        taxed = scene.state.rules.scoring.collectors > 0
        gains = {
            at: gain(self._score, domino, at, self._move_for(domino, at).tax, needs_collector=taxed)
            for at in placements
        }
        return live_score.with_mounting(gains, domino, scene.kingdom, scene.state.rules)

    def _move_for(self, domino: Domino, placement: Placement) -> Place:
        if self._hint and self._advised and self._hint.advises(placement):
            return self._advised
        return Place(domino.number, placement)

    def _warning(self, placement: Placement) -> str:
        assert self._scene is not None
        worth = self._scene.state.rules.scoring.bonus_points
        lost = sum(worth[bonus] for bonus in self.forfeited_at(placement))
        return f"−{lost}" if lost else ""

    def _paint_hint(self, painter: QPainter, grid: Grid) -> None:
        if self._hint and (place := self._advised):
            hint_marks.paint_under_ghost(painter, grid, self._hint, place)

    def _paint_labels(self, painter: QPainter, grid: Grid) -> None:
        if place := self._advised:
            hint_marks.paint_over_ghost(painter, grid, place)
        elif (scene := self._scene) and scene.task in _CLICK_GOES_ON:
            beside = (
                Bounds.of(scene.last_place.placement) if scene.last_place else scene.kingdom.bounds
            )
            text, view = prompts.action(scene), self.view
            mat.draw_button(
                painter, grid, beside, scene.kingdom, text, view.rect(), view.caption_rect
            )

    def _aim(self, point: QPointF) -> None:
        """On the hint's squares the ghost keeps to the hint, until the player turns it."""
        place, cell = self._advised, self.view.cell_at(point)
        if place and cell in place.placement and self.hand.facing == facing(place.placement):
            self.aim_at_hint()
        elif self.hand.domino is not None:
            self.hand.point_at(None if self._scene and cell in self._scene.kingdom else point)

    def _turn(self, quarters: int) -> None:
        if self.hand.domino is not None:
            self.hand.turn(quarters)

    def _drop(self, placement: Placement) -> None:
        if self.hand.domino is not None:
            self.placed.emit(self._move_for(self.hand.domino, placement))

    def _is_just_laid(self, cell: Cell) -> bool:
        scene = self._scene
        place = scene.last_place if scene and scene.task is not Task.PLACE else None
        return place is not None and cell in place.placement

    def _point(self, point: QPointF) -> None:
        if self._press is not None:
            if self._press.drags_to(point):
                self._lift_again(self._press.at)
            return
        cell = self.view.cell_at(point)
        region = self._score.region_at(cell)
        self.view.light(region)
        self.scores.regions.light(region)
        self._aim(point)
        goes_on = self._scene is not None and self._scene.task in _CLICK_GOES_ON
        cursor = Qt.CursorShape.PointingHandCursor if goes_on else Qt.CursorShape.ArrowCursor
        self.view.setCursor(Qt.CursorShape.OpenHandCursor if self._is_just_laid(cell) else cursor)

    def _leave(self) -> None:
        self.view.light(None)
        self.scores.regions.light(None)
        if self.hand.domino is not None and not self.hand.is_carried:
            self.hand.point_at(None)

    def _begin_press(self, point: QPointF) -> None:
        scene, cell = self._scene, self.view.cell_at(point)
        if scene is None:
            return
        if scene.task is Task.STEP:
            self.pressed_for_step.emit(point)
        elif self._is_just_laid(cell) and scene.task is Task.TAX:
            self._press = Press(point)  # a click taxes, and a drag moves
        elif self._is_just_laid(cell):
            self._lift_again(point)
        elif scene.task in _CLICK_GOES_ON:
            self.went_on.emit()
        elif scene.task is Task.PLACE and cell not in scene.kingdom:
            self._aim(point)
            self.hand.lay()

    def _end_press(self, point: QPointF) -> None:
        press, self._press = self._press, None
        if press is not None and self._scene and (place := self._scene.last_place):
            cell = self.view.cell_at(press.at)
            self.placed.emit(replace(place, tax=None if place.tax == cell else cell))

    def _lift_again(self, point: QPointF) -> None:
        self.moving.emit(True)
        self.hand.lift(self.view.mapToGlobal(point).toPoint())
