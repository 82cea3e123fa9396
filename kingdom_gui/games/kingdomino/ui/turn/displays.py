"""What the mat shows of a scene: its framing, its caption and the aids that are on."""

from dataclasses import replace

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.room import dead_cells
from kingdom_gui.games.kingdomino.rules.scoring import Score
from kingdom_gui.games.kingdomino.ui.aids import Aids
from kingdom_gui.games.kingdomino.ui.turn import (
    captions,
    foresight,
)
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.views.framing import cells_in_play
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import Display

_FINISHED = (Task.KINGDOM_DONE, Task.ENTER, Task.OVER)


class Displays:
    def __init__(self) -> None:
        self._first: dict[tuple[int, int], Kingdom] = {}

    def of(self, scene: Scene, score: Score, aids: Aids, *, has_heat: bool) -> Display:
        state, kingdom = scene.state, scene.kingdom
        shown = Display(
            kingdom,
            state.rules.tiles,
            kingdom.bounds,
            state.set_up.colours[scene.seat],
            captions.caption(scene),
        )
        tags = {max(r.cells): f"({r.worth})" for r in score.regions if r.worth > r.points}
        if scene.task in _FINISHED or kingdom.castle is None or not kingdom.fits(state.frame):
            return replace(shown, tags=tags)
        # The view waits until a domino is there to stay, so that it lies where it was dropped.
        settled = scene.before_laying.holdings[scene.seat].kingdom
        return replace(
            shown,
            bounds=cells_in_play(settled, state.frame),
            caption=tr("Points given away by using each square") if has_heat else shown.caption,
            tags=tags,
            still=state.frame if aids.still_mat else None,
            first=self._first_seen(scene, settled),
            dead_cells=dead_cells(kingdom, state.frame) if aids.dead_holes else (),
            areas=foresight.bonus_areas(state, scene.seat) if aids.bonus_guides else {},
        )

    def _first_seen(self, scene: Scene, kingdom: Kingdom) -> Kingdom:
        """The kingdom as it was when the game was opened, or as far back as undo has gone."""
        key = (scene.state.stage, scene.seat)
        if key not in self._first or not self._first[key].squares.keys() <= kingdom.squares.keys():
            self._first[key] = kingdom
        return self._first[key]
