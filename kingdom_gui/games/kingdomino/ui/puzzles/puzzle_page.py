"""An ending on the play page: the last line lies face up, and only the best score will do."""

from collections.abc import Sequence
from functools import reduce

from kingdom_gui.core.play.game import unplayed
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.progress.puzzles import next_puzzle, solved_puzzles
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.solo.puzzles.solver import solve
from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage
from kingdom_gui.games.kingdomino.ui.puzzles.maker import EndingMaker
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.end_screen import Offer
from kingdom_gui.ui.play.game_name import game_name
from kingdom_gui.ui.play.verdict import LOST, Verdict
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture

PICTURE = "start/puzzles"


class PuzzlePage(PlayPage):
    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        self._number = session.record.puzzle or 0
        self._target = self.state.set_up.target or 0
        aim = Label(tr("Reach {score}", score=self._target), "heading")
        how = Label(tr("Every domino is face up."), "quiet", wrap=True, px=13)
        goal = Panel(padding=10)
        row(Picture(PICTURE, size=(44, 40)), (column(aim, how, spacing=0), 1), on=goal)
        self.add_goals(goal)
        session.changed.connect(self._cheer)
        self._maker = EndingMaker(shell)
        self._maker.prepare(self._following(), lambda _: None)

    @property
    def busy(self) -> bool:
        return super().busy or self._maker.awaited is not None

    def title(self) -> str:
        return game_name(self.session.record)

    def commands(self) -> Handlers:
        """The moves that led here are not the player's to correct."""
        offered = super().commands()
        return {each: offered[each] for each in offered if each is not Command.MOVE_LIST}

    def face_up(self) -> Sequence[Domino] | None:
        state, deal = self.scene.state, self.session.record.deal
        return [state.rules.tiles.box[number] for number in deal[state.drawn :]] or None

    def new_deal(self) -> None:
        self._maker.start(self._following())

    def same_deal(self) -> None:
        """Halfway, it is the same try with its moves undone."""
        if self.session.timeline.is_over:
            super().same_deal()
            return
        while self.session.match.can_undo:
            self.session.undo()

    def verdict(self) -> Verdict:
        if self._is_solved:
            best = tr("No other ending scores more than {score}.", score=self._target)
            return Verdict(PICTURE, tr("Solved"), (best,))
        short = self._target - results.total(self.state, 0)
        headline = tr_plural("{count} point short", "{count} points short", short)
        return Verdict(
            LOST, headline, (tr("There is a way to {score}.", score=self._target),), True
        )

    def end_buttons(self) -> Sequence[Offer]:
        following: Offer = tr("Next puzzle"), self.new_deal
        every: Offer = tr("All puzzles"), lambda: self.shell.run(Command.PUZZLES)
        if self._is_solved:
            return following, every
        again: Offer = tr("Try again"), self.same_deal
        return again, (tr("Show the solution"), self._show_solution), following, every

    def interrupt(self) -> None:
        super().interrupt()
        if self._maker.awaited is not None:
            self._maker.cancel()

    def leave(self) -> None:
        self._maker.cancel()
        self.session.changed.disconnect(self._cheer)
        super().leave()

    @property
    def _is_solved(self) -> bool:
        return bool(self.session.timeline.summary.winners)

    def _following(self) -> int:
        return next_puzzle(solved_puzzles(self.session.history.index), after=self._number)

    def _cheer(self) -> None:
        if self._is_solved:
            sound.play_medal(3)

    def _show_solution(self) -> None:
        timeline = self.session.timeline
        start = Timeline.replay(timeline.game, unplayed(timeline.record))
        self.shell.step_through(reduce(Timeline.then, solve(start).moves, start))
