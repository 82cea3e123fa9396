"""Scores a sheet, and turns it into a game for the history."""

from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.sheet.tally import (
    Tally,
    entering_moves,
    game_tally,
    loose_tally,
    scored_game,
)
from kingdom_gui.games.kingdomino.ui.editor.workbench import Workbench
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.page.page import Shell


class Scorekeeper:
    """`session` is the game that waits for the sheet's kingdoms, if there is one already."""

    def __init__(
        self, bench: Workbench, session: KingdominoSession | None = None, *, is_sheet: bool = False
    ) -> None:
        self.bench = bench
        self.session = session
        self.is_sheet = is_sheet or session is not None

    @property
    def is_game(self) -> bool:
        """A second kingdom makes the editor a score sheet too."""
        return self.is_sheet or len(self.bench.sheet.entries) > 1

    @property
    def state(self) -> State:
        """The game as it waits for the sheet's kingdoms."""
        return self.session.state if self.session else Kingdomino().start(self._record())

    @property
    def is_last(self) -> bool:
        """Whether the game, or the Dynasty, ends with the sheet's kingdoms."""
        return self.state.stage + 1 == self.state.set_up.stages

    def tally(self) -> Tally:
        sheet = self.bench.sheet
        return (
            game_tally(sheet, self.state) if self.is_game else loose_tally(sheet, self.bench.names)
        )

    def hand_in(self, shell: Shell) -> KingdominoSession:
        """The game with the sheet's kingdoms entered in it, and saved."""
        sheet = self.bench.sheet
        session = self.session or shell.open_session(self._record())
        session.play(*entering_moves(sheet, session.state))
        return session

    def _record(self) -> KingdominoRecord:
        return scored_game(self.bench.sheet, self.bench.names)
