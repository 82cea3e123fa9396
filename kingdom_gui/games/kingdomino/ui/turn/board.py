"""The mat and the score beside it: shows a scene, and turns gestures on it into placements."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.gains import Gain, gains
from kingdom_gui.games.kingdomino.rules.kingdom import Cell, Placement
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.rules.scoring import Score, bonus_points, bonuses_in_reach
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid
from kingdom_gui.games.kingdomino.ui.turn import hint_marks
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.views.aim import facing
from kingdom_gui.games.kingdomino.ui.views.hand import Hand
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import Display, KingdomView, cells_in_play
from kingdom_gui.games.kingdomino.ui.views.score_panel import Extra, ScorePanel, bonus_name
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ENTER


class Board(QObject):
    #: A Place move, legal or not; it replaces the scene's `just_laid` if there is one.
    placed = Signal(object)
    #: The player wants the domino just laid in the hand again, or back where it lay.
    moving = Signal(bool)
    #: The ghost would add these points, or there is no ghost (None).
    aimed = Signal(object)

    def __init__(self, parent: QObject, carrier: Carrier) -> None:
        super().__init__(parent)
        self.view = KingdomView(tr("The kingdom"))
        self.scores = ScorePanel()
        self.hand = Hand(self.view, carrier)
        self._scene: Scene | None = None
        self._hint: Hint | None = None
        self._score = Score(())
        self._gains: dict[Placement, Gain] = {}
        self._pressed_at: QPointF | None = None
        self.view.overlays.append(self._paint_hint)
        self.view.labels.append(self._label_hint)
        self.view.pointed.connect(self._point)
        self.view.left.connect(self._leave)
        self.view.pressed.connect(self._press)
        self.view.released.connect(self._release)
        self.view.turned.connect(self.hand.turn)
        self.scores.regions.pointed.connect(self.view.light)
        self.hand.aimed.connect(self._preview)
        self.hand.dropped.connect(self._drop)
        self.hand.missed.connect(self._drop)

    def show_scene(self, scene: Scene, hint: Hint | None = None) -> None:
        self._scene, self._pressed_at = scene, None
        self._hint = hint if scene.task is Task.PLACE else None
        state, kingdom = scene.state, scene.kingdom
        self._score = results.current_score(state, scene.seat)
        self.hand.let_go()
        self._gains = self._take_up(scene) if scene.task is Task.PLACE else {}
        # The mat stays as it was until the pick, so that the domino lies where it was dropped.
        settled = scene.just_laid.before.holding.kingdom if scene.just_laid else kingdom
        bounds = cells_in_play(settled, state.frame)
        self.view.show_display(
            Display(
                kingdom,
                state.rules.tiles,
                bounds,
                scene.seat,
                caption=self._caption(scene, shows_all=bounds == settled.reach(state.frame)),
                open_cells={cell for placement in self._gains for cell in placement},
                tags={
                    max(r.cells): f"({r.worth})" for r in self._score.regions if r.worth > r.points
                },
            )
        )
        self.scores.show_score(
            self._score, state.rules.tiles, list(self._extras(state, scene.seat))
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
        elif event.key() == Qt.Key.Key_T and scene.can_tax:
            self.placed.emit(place.with_next_tax())
        else:
            return False
        return True

    @property
    def _advised(self) -> Place | None:
        return self._hint.place if self._hint else None

    def _paint_hint(self, painter: QPainter, grid: Grid) -> None:
        if self._hint and (place := self._advised):
            hint_marks.paint_under_ghost(painter, grid, self._hint, place)

    def _label_hint(self, painter: QPainter, grid: Grid) -> None:
        if place := self._advised:
            hint_marks.paint_over_ghost(painter, grid, place)

    def _aim(self, point: QPointF) -> None:
        """On the hint's squares the ghost keeps to the hint, until the player turns it."""
        place, cell = self._advised, self.view.cell_at(point)
        if place and cell in place.placement and self.hand.facing == facing(place.placement):
            self.aim_at_hint()
        else:
            self.hand.point_at(None if self._scene and cell in self._scene.kingdom else point)

    def _take_up(self, scene: Scene) -> dict[Placement, Gain]:
        state, domino = scene.state, scene.state.in_hand
        placements = scene.kingdom.placements(domino, state.frame)
        if domino.is_symmetric:
            placements += [Placement(b, a) for a, b in placements]
        taxed = state.rules.scoring.collectors > 0
        found = gains(self._score, domino, placements, needs_collector=taxed)
        badges = {placement: f"+{gain.points}" for placement, gain in found.items()}
        turn = facing(scene.last_place.placement) if scene.last_place else 0
        self.hand.hold(domino, state.rules.tiles, badges, turn)
        return found

    def _caption(self, scene: Scene, *, shows_all: bool) -> str:
        if self._advised:
            return tr("Points given away by using each square")
        state, parts = scene.state, []
        if state.table.games > 1:
            game = tr("Game {n} of {all}")
            parts.append(game.format(n=state.game_number + 1, all=state.table.games))
        if (count := state.rules.kingdom.count) > 1:
            parts.append(tr("Kingdom {n} of {all}", n=state.stage % count + 1, all=count))
        if scene.kingdom.castle is None:
            limit = "{name}"
        elif [at for at, seat in enumerate(state.seats) if seat.is_human] != [scene.seat]:
            limit = tr("{name}: at most {frame}")
        elif shows_all:
            limit = tr("Your {frame} can still reach this far")
        else:
            limit = tr("Your kingdom must fit in {frame}")
        return " · ".join(
            [*parts, limit.format(name=state.seats[scene.seat].name, frame=state.frame)]
        )

    def _extras(self, state: State, seat: int) -> Iterator[Extra]:
        holding, rules = state.holdings[seat], state.rules
        if state.phase not in (Phase.ENTER, Phase.OVER) and not state.table.is_dorothy(seat):
            for bonus, is_open in bonuses_in_reach(
                holding.kingdom, rules, holding.discards
            ).items():
                name = f"{bonus_name(bonus)} +{bonus_points(rules)[bonus]}"
                yield Extra(name, tr("in reach") if is_open else tr("lost"), is_open)
        if holding.discards:
            name = tr("Discards: {n}", n=holding.discards)
            yield Extra(name, f"{self._score.for_discards:+}" if self._score.for_discards else "")
        if state.earlier:
            yield Extra(tr("With earlier kingdoms"), str(results.total(state, seat)))
        if state.table.target is not None:
            is_met = results.total(state, seat) >= state.table.target
            yield Extra(tr("Target"), str(state.table.target), is_met)

    def _preview(self, placement: Placement | None) -> None:
        gain = self._gains.get(placement) if placement else None
        self.scores.show_preview(gain.points if gain else None, gain.by_region if gain else {})
        self.aimed.emit(gain.points if gain else None)

    def _drop(self, placement: Placement) -> None:
        """The advised placement brings the advised collector with it."""
        if self._hint and self._hint.advises(placement):
            self.placed.emit(self._advised)
        elif self.hand.domino is not None:
            self.placed.emit(Place(self.hand.domino.number, placement))

    def _is_just_laid(self, cell: Cell) -> bool:
        scene = self._scene
        place = scene.last_place if scene and scene.task is not Task.PLACE else None
        return place is not None and cell in place.placement

    def _point(self, point: QPointF) -> None:
        if self._scene is None:
            return
        if self._pressed_at is not None:
            if (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
                self._lift_again(self._pressed_at)
            return
        cell = self.view.cell_at(point)
        region = self._score.region_at(cell)
        self.view.light(region)
        self.scores.regions.light(region)
        self._aim(point)
        can_lift = self._is_just_laid(cell)
        self.view.setCursor(
            Qt.CursorShape.OpenHandCursor if can_lift else Qt.CursorShape.ArrowCursor
        )

    def _leave(self) -> None:
        self.view.light(None)
        self.scores.regions.light(None)
        if not self.hand.is_carried:
            self.hand.point_at(None)

    def _press(self, point: QPointF) -> None:
        scene, cell = self._scene, self.view.cell_at(point)
        if scene is None:
            return
        if self._is_just_laid(cell) and scene.can_tax:
            self._pressed_at = point  # a click taxes, and a drag moves
        elif self._is_just_laid(cell):
            self._lift_again(point)
        elif scene.task is Task.PLACE and cell not in scene.kingdom:
            self._aim(point)
            self.hand.lay()

    def _release(self, point: QPointF) -> None:
        pressed, self._pressed_at = self._pressed_at, None
        if pressed is not None and self._scene and (place := self._scene.last_place):
            cell = self.view.cell_at(pressed)
            self.placed.emit(replace(place, tax=None if place.tax == cell else cell))

    def _lift_again(self, point: QPointF) -> None:
        self.moving.emit(True)
        self.hand.lift(self.view.mapToGlobal(point).toPoint())
