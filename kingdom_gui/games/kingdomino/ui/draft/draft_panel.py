"""The left panel: the round, the draft, what limits it, and the tax collectors in hand."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.ui.art.pieces import COLLECTOR
from kingdom_gui.games.kingdomino.ui.draft import slot_faces
from kingdom_gui.games.kingdomino.ui.draft.cut_dominoes import CutDominoes
from kingdom_gui.games.kingdomino.ui.draft.draft_view import DraftView
from kingdom_gui.games.kingdomino.ui.turn.foresight import Answer
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.progress import ProgressDashes

_ROOM_FOR_NOTE = 540


class DraftPanel(Panel):
    def __init__(self, set_up: SetUp) -> None:
        super().__init__(padding=12)
        keys = set_up.rules.draft
        self.view = DraftView(set_up.line, has_draft=keys.enabled, has_phases=keys.once_per_phase)
        self._round = Label(role="title")
        self._of = ElidedLabel(role="quiet", px=16)
        self._of.setContentsMargins(0, 7, 0, 0)
        self._pips = ProgressDashes()
        self._note = _Note()
        self._collectors = _Collectors()
        self._cut = CutDominoes()
        self._in_hand = Label(role="quiet")
        top = column(row(self._round, (self._of, 1)), self._pips, spacing=2)
        top.setContentsMargins(6, 0, 6, 4)
        foot = column(self._cut, row(self._in_hand, (self._collectors, 1)), self._note, spacing=4)
        foot.setContentsMargins(5, 0, 5, 3)
        column(top, (self.view, 1), foot, spacing=6, on=self)
        self._has_note = keys.enabled and bool(keys.next_after or keys.once_per_phase)
        self._note.setVisible(self._has_note)
        for widget in (self._in_hand, self._collectors):
            widget.setVisible(set_up.rules.scoring.collectors > 0)
        self._cut.setVisible(bool(set_up.cut))
        self._has_draft = keys.enabled
        if not keys.enabled:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def fit(self, page_height: int) -> None:
        self._note.setVisible(self._has_note and page_height >= _ROOM_FOR_NOTE)
        if not self._has_draft:
            # A lone domino leaves the rest of the column to those still to come.
            self.view.setFixedHeight(max(118, min(178, page_height - 565)))

    def show_scene(
        self, scene: Scene, hint: Hint | None, answer: Answer | None, *, is_lifted: bool
    ) -> None:
        state, set_up = scene.state, scene.state.set_up
        old = slot_faces.old_line(scene, is_lifted=is_lifted)
        self.view.show_lines(state, old, slot_faces.new_line(scene, hint, answer))
        self._cut.show_state(state)
        is_done = scene.task in (Task.KINGDOM_DONE, Task.ENTER, Task.OVER)
        self._pips.set_progress(set_up.rounds + 1 if is_done else state.round, set_up.rounds)
        if is_done or not state.round:
            self._round.setText(tr("Finished") if is_done else tr("First pick"))
        elif set_up.rules.draft.enabled:
            self._round.setText(tr("Round {n}", n=state.round))
        else:
            self._round.setText(tr("Domino {n}", n=state.round))
        self._of.setText(tr("of {n}", n=set_up.rounds) if state.round and not is_done else "")
        left = state.collectors_left(scene.seat)
        self._in_hand.setText(tr("Tax collectors left: {n}", n=left))
        self._collectors.show_count(left, set_up.rules.scoring.collectors)

    def show_note(self, scene: Scene, pointed: int | None) -> None:
        self._note.say(*slot_faces.note(scene, pointed))


class _Note(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lead, self._rest = ElidedLabel(role="strong", px=14), Label(role="quiet", wrap=True)
        self.setFixedHeight(66)
        column(None, self._lead, self._rest, None, spacing=0, on=self).setContentsMargins(
            12, 2, 8, 2
        )

    def say(self, lead: str, rest: str) -> None:
        self._lead.setText(lead)
        self._rest.setText(rest)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._lead.text():
            with QPainter(self) as painter:
                rounded_box(painter, self.rect(), 10, theme.current().slot)


class _Collectors(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._left = self._all = 0
        self.setFixedHeight(40)

    def show_count(self, left: int, in_all: int) -> None:
        self._left, self._all = left, in_all
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(34, (self.width() - 28) / max(1, self._all - 1))
        with QPainter(self) as painter:
            for index in range(self._all):
                painter.setOpacity(1 if index < self._left else 0.18)
                art.draw(painter, COLLECTOR, QRectF(index * pitch, 0, 28, self.height()))
