"""Where the play page's panels stand, and how they share its width."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.ui.draft.draft_panel import DraftPanel
from kingdom_gui.games.kingdomino.ui.play.rivals import Rivals
from kingdom_gui.games.kingdomino.ui.play.side_panel import SidePanel
from kingdom_gui.games.kingdomino.ui.play.standings import Standings
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene
from kingdom_gui.ui.look import fonts
from kingdom_gui.ui.page.page import GAP, MARGINS
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel

_BAR_AND_MARGINS = 90
_CARD_EDGES = 36
_GAPS = MARGINS[0] + MARGINS[2] + 3 * GAP


class Columns:
    """From the left: the draft, the mat, the rivals and the score. `moves` tells of the rivals."""

    def __init__(self, on: QWidget, set_up: SetUp, mat: Board, moves: QWidget | None) -> None:
        self._set_up = set_up
        self._has_draft = set_up.track != "score"  # a score sheet has only kingdoms
        self._people = sum(not set_up.is_dorothy(seat) for seat in range(len(set_up.seats))) - 1
        # One rival's kingdom leaves room beneath it.
        beneath = moves if len(set_up.seats) == 2 and self._people == 1 else None
        self.draft = DraftPanel(set_up)
        self.rivals = Rivals(set_up)
        self.side = SidePanel(set_up.rules.tiles, None if beneath else moves)
        #: It holds the `centre`, and whatever is laid over that.
        self.stage = QWidget()
        self.centre = QStackedLayout(self.stage)
        self.middle = column((self.stage, 1), spacing=0)
        self.goals = column(spacing=GAP)
        self._standings = Standings()
        self._standings.hide()
        self._left, self._right = QWidget(), QWidget()
        left = column((self._standings, 1), self.draft, spacing=GAP, on=self._left)
        # A stretch makes Qt start from the score's least height, so the side panel is served first.
        right = column(self.goals, (mat.scores, 1), spacing=GAP, on=self._right)
        if set_up.rules.draft.enabled and self._has_draft:
            mat.scores.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.side.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        (right if set_up.rules.draft.enabled else left).addWidget(self.side)
        if not self._has_draft:
            self.side.hide()
        self._moves_heading = Label(tr("Their moves"), "heading", px=19)
        if beneath:
            card = Panel(padding=10)
            column(row(4, self._moves_heading), beneath, on=card)
            self.rivals.add_beneath(card)
        row(self._left, (self.middle, 1), self.rivals, self._right, spacing=GAP, on=on)
        self.centre.addWidget(mat.view)
        self.rivals.setVisible(len(set_up.seats) > 1)

    def show_scene(self, scene: Scene, face_up: Sequence[Domino] | None, *, counts: bool) -> None:
        """Between the games of a Dynasty, the standings take the place of the empty draft."""
        if face_up is None:
            self.side.show_unseen(scene.state, counts=counts)
        else:
            self.side.show_in_order(scene.state, face_up, counts=counts)
        if games := scene.games_finished:
            self._standings.show_games(scene.state, games)
        self._standings.setVisible(games > 0)
        self.draft.setVisible(not games)
        self._left.setVisible(games > 0 or self._has_draft)

    def fit(self, page: QSize) -> None:
        width, rivals = page.width(), len(self._set_up.seats) - 1
        self.draft.fit(page.height())
        left = _within(width * (0.225 if rivals else 0.25), 272, 440)
        right = _within(width * (0.2 if self._people > 0 else 0.25), 244, 420)
        self._left.setFixedWidth(left)
        self._right.setFixedWidth(right)
        if self._people <= 0:
            self.rivals.set_width(_within(width * 0.115, 124, 220))
            return
        lines = self.rivals.width_of_lines
        spare = width * (0.69 if lines else 0.65) - left - right - lines - _GAPS  # the rest is mat
        tallest = (page.height() - _BAR_AND_MARGINS) / self._people + 10
        across = _within(min(width * 0.19, spare, tallest), 124, 380)
        self.rivals.set_width(across)
        heading = self._moves_heading
        heading.setFont(fonts.fitting_title(heading.text(), 19, across - _CARD_EDGES))


def _within(width: float, least: int, most: int) -> int:
    return round(min(max(width, least), most))
