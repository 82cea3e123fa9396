"""What a play page does besides play: the result, and handing the game on to other pages."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_text
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.play import breakdown, result
from kingdom_gui.games.kingdomino.ui.turn import foresight
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.play.end_screen import BreakdownRow
from kingdom_gui.ui.play.match_page import MatchPage
from kingdom_gui.ui.widgets.prompts.large_type_view import Notice


class KingdomsPage(MatchPage[KingdominoRecord, State, Move]):
    #: The one on show.
    scene: Scene

    @property
    def has_result(self) -> bool:
        return self.scene.task is Task.OVER

    def breakdown(self) -> Sequence[BreakdownRow]:
        return breakdown.rows(self.state)

    def points_in_reach(self, seat: int) -> int:
        return foresight.points_in_reach(self.state, seat)

    def large_type_notice(self) -> Notice:
        names = (seat.title for seat in self.state.seats)
        scores = list(zip(names, live_score.totals(self.state), strict=True))
        return replace(super().large_type_notice(), scores=scores)

    def breakdown_of(self, expert: State) -> Sequence[BreakdownRow]:
        return breakdown.rows(expert)

    def result_drawing(self, expert: KingdominoTimeline | None) -> Drawing:
        return result.result_drawing(self.state, expert.state if expert else None)

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            Command.COPY: self._copy_kingdom,
            Command.OPEN_IN_EDITOR: self._open_in_editor,
            Command.MOVE_LIST: self.open_move_list,
        }

    def open_move_list(self, index: int | None = None) -> None:
        from kingdom_gui.games.kingdomino.ui.corrections.move_list_page import MoveListPage

        self.shell.push_page(MoveListPage(self.shell, self.session, index))

    def _copy_kingdom(self) -> None:
        QApplication.clipboard().setText(kingdom_text(self.scene.kingdom, self.state.rules.tiles))
        self.shell.inform(tr("The kingdom is copied as text."))

    def _open_in_editor(self) -> None:
        from kingdom_gui.games.kingdomino.ui.editor.launch import open_kingdoms

        state = self.scene.state
        named = [(seat.name, state.holdings[at].kingdom) for at, seat in enumerate(state.seats)]
        open_kingdoms(self.shell, self.session, named)
