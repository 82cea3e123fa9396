"""The guided first game: a short one on the real board, with a lesson over the mat."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QSizePolicy

from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.system.paths import shipped
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel


def start_guided_game(shell: Shell) -> None:
    record, _ = load_record(shipped("rulesets") / "data" / "guided-game.yaml", CATALOGUE)
    shell.show_page(GuidedPage(shell, shell.open_session(record)))


class GuidedPage(PlayPage):
    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        self._topic = Label(role="heading")
        self._lesson = Label(wrap=True, px=15)
        skip = Button(tr("Skip"), "quiet")
        skip.setAccessibleName(tr("Skip the guided game"))
        skip.clicked.connect(shell.go_home)
        card = Panel(padding=12)
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        card.setMinimumHeight(116)
        words = column(row(self._topic, None, skip), self._lesson, None, spacing=0, on=card)
        words.setContentsMargins(6, 0, 0, 0)
        self.middle.insertWidget(0, card)

    def show_scene(self) -> None:
        super().show_scene()
        topic, lesson = self._lesson_now()
        if lesson != self._lesson.text():
            self._topic.setText(topic)
            self._lesson.setText(lesson)
            announce(self, lesson)

    def next_games(self) -> Sequence[tuple[str, Callable[[], object]]]:
        return ((tr("Choose a real game"), self.shell.go_home),)

    def _lesson_now(self) -> tuple[str, str]:
        state = self.scene.state
        if self.scene.task is Task.DISCARD:
            return tr("No room"), tr("A domino that fits nowhere is discarded.")
        picks, placings = self._lessons()
        lessons = picks if self.scene.task is Task.PICK else placings
        topic, lesson = lessons[min(max(0, state.round - (lessons is placings)), len(lessons) - 1)]
        return topic, lesson.format(score=results.total(state, 0))

    def _lessons(self) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
        picks = [
            (
                tr("Pick a domino"),
                tr(
                    "You build a kingdom from dominoes, one in each round. Click one on the left. "
                    "Try the 3rd: its crown will earn you points."
                ),
            ),
            (
                tr("The price of greed"),
                tr(
                    "The further down the line, the better the domino, but the fewer choices you "
                    "get next time. Point at one to see what it leaves open, then pick."
                ),
            ),
            (
                tr("Squares × crowns"),
                tr(
                    "Touching squares of one terrain are a region, worth its squares times its "
                    "crowns: {score} in all so far. Point at a row on the right to see one."
                ),
            ),
            (
                tr("Changed your mind?"),
                tr(
                    "Until you pick, you can drag the last domino somewhere else. After that "
                    "there is Undo. Now pick your last one."
                ),
            ),
        ]
        placings = [
            (
                tr("Lay it by the castle"),
                tr(
                    "Drag your domino onto the marked squares, or just click there. Any terrain "
                    "may touch the castle. R, a right click or the wheel turns it."
                ),
            ),
            (
                tr("Match a terrain"),
                tr(
                    "One half must touch the castle or its own terrain. Move the domino about: "
                    "the badge shows the points that each place would add."
                ),
            ),
            (
                tr("Mind the frame"),
                tr(
                    "The whole kingdom must fit in 5×5, wherever the castle ends up. The dashed "
                    "frame closes in as you build."
                ),
            ),
            (
                tr("The last domino"),
                tr(
                    "Lay it where it adds most. A full game has 12 rounds, and a good score is "
                    "over 50."
                ),
            ),
        ]
        return picks, placings
