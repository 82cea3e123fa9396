"""The first challenge: a short game on the real board, with a lesson at each step."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.solo.campaign.chapters import challenge_ids
from kingdom_gui.games.kingdomino.ui.campaign.challenge_page import ChallengePage
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from kingdom_gui.ui.look import fonts
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.button import Button


def challenge_page(shell: Shell, session: KingdominoSession) -> ChallengePage:
    challenge = session.record.challenge
    has_lessons = challenge is None or challenge.id == challenge_ids()[0]
    return (GuidedPage if has_lessons else ChallengePage)(shell, session)


class GuidedPage(ChallengePage):
    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        self.lead.set_role("heading")
        self.lesson.setFont(fonts.body(15))
        self.card.setMinimumHeight(116)

    def corner_button(self) -> Button:
        skip = Button(tr("Skip"), "quiet")
        skip.setAccessibleName(tr("Skip the guided game"))
        skip.clicked.connect(self.shell.go_home)
        return skip

    def lesson_now(self) -> tuple[str, str]:
        state = self.scene.state
        if self.scene.task is Task.DISCARD:
            return tr("No room"), tr("A domino that fits nowhere is discarded.")
        picks, placings = self._lessons()
        lessons = picks if self.scene.task is Task.PICK else placings
        return lessons[min(max(0, state.round - (lessons is placings)), len(lessons) - 1)]

    def _lessons(self) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
        picks = [
            (
                tr("Pick a domino"),
                tr(
                    "You build a kingdom from dominoes, one in each round. Click one on the left. "
                    "Try the 3rd: a crowned forest starts on the goals at the top right."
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
                    "crowns: {score} in all so far. Point at a row on the right to see one.",
                    score=results.total(self.scene.state, 0),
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
                    "frame shows how far it can still reach."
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
