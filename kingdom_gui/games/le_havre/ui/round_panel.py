"""The round, what its end will bring, what to do on the real table, and the log."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from kingdom_gui.core.wording import listed, tr
from kingdom_gui.games.le_havre.rules import turns, words
from kingdom_gui.games.le_havre.rules.briefing import HarbourStep, turn_starts
from kingdom_gui.games.le_havre.rules.moves import Move
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui.notices import log_lines
from kingdom_gui.ui.play.game_log import GameLog
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.progress import ProgressDashes
from kingdom_gui.ui.widgets.prompts.step_list import StepList
from kingdom_gui.ui.widgets.prompts.steps import Steps

_LOW = 480  # a lower panel keeps its room for the steps
_LEAST_LOG = 70
_GAP = 10


class RoundPanel(Panel):
    """`asking` is a widget for its foot."""

    def __init__(self, steps: Steps, asking: QWidget) -> None:
        super().__init__(padding=14)
        self.setMinimumWidth(290)
        self.setMaximumWidth(440)
        self.lists = _Lists(steps)
        self._round = Label(role="title")
        self._of = ElidedLabel(role="quiet", px=15)
        self._track = ProgressDashes()
        self._card = Label(role="quiet", wrap=True, px=13)
        heading = row(self._round, (self._of, 1))
        column(heading, self._track, self._card, 5, (self.lists, 1), asking, spacing=6, on=self)

    def show_state(self, state: State) -> None:
        rounds, turn = state.set_up.rounds, state.position + 1
        self._round.setText(tr("Round {number}", number=state.round))
        self._of.setText(
            tr("of {rounds} · final action", rounds=rounds)
            if state.is_final
            else tr("of {rounds} · turn {turn}", rounds=rounds, turn=turn)
        )
        self._track.set_progress(state.round + state.is_final, rounds)
        self._card.setText("" if state.is_final else _round_card(state))
        self._card.setVisible(not state.is_final)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._track.setVisible(self.height() > _LOW)


class _Lists(QWidget):
    """The steps to do take the height that they need. The log has the rest, and lends it to
    the description of the piece that is pointed at."""

    def __init__(self, steps: Steps) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.to_do = StepList(steps, picture_height=38)
        self.to_do.setParent(self)
        self._starts: set[int] = set()
        self._log = GameLog[State, Move](lambda step: log_lines(step, id(step) in self._starts))
        self._below, log, card = QWidget(self), QWidget(), QWidget()
        self._name = Label(role="heading", wrap=True)
        self._facts = Label(wrap=True, px=15)
        self._facts.setAlignment(Qt.AlignmentFlag.AlignTop)
        column(Label(tr("Log"), "caption"), self._log, spacing=3, on=log)
        column(self._name, self._facts, None, spacing=3, on=card)
        self._pages = QStackedLayout(self._below)
        self._pages.addWidget(log)
        self._pages.addWidget(card)
        steps.changed.connect(self._share_height)

    def show_log(self, steps: Sequence[HarbourStep]) -> None:
        self._starts = {id(steps[at]) for at in turn_starts(steps)}
        self._log.show_steps(steps)

    def describe(self, name: str, facts: str) -> None:
        """With no name, the log comes back."""
        self._name.setText(name)
        self._facts.setText(facts)
        self._pages.setCurrentIndex(1 if name else 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 60)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        wanted = self.to_do.heightForWidth(self.width()) if self.to_do.steps.to_do else 0
        below = self.rect().adjusted(0, wanted + _GAP * bool(wanted), 0, 0)
        self.to_do.setGeometry(0, 0, self.width(), min(wanted, self.height()))
        self.to_do.setVisible(bool(wanted))
        self._below.setGeometry(below)
        self._below.setVisible(below.height() >= _LEAST_LOG)


def _round_card(state: State) -> str:
    card = state.set_up.round_card(state.round)
    brought = 0 if state.set_up.is_simple else min(turns.ships_food(state), card.food)
    food = words.tokens(card.food, "food")
    parts = [
        tr("harvest") if card.harvest else tr("no harvest"),
        tr("{food} ({brought} from ships)", food=food, brought=brought) if brought else food,
    ]
    if card.town_builds is not None:
        is_special = card.town_builds == "special"
        parts.append(tr("a special building") if is_special else tr("a town building"))
    parts.append(f"{words.ship_name(state.set_up.rules, card.ship)}\u00a0({card.value})")
    return tr("At its end: {parts}.", parts=listed(parts))
