"""Any game, move by move."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider

from kingdom_gui.app.history import phrases
from kingdom_gui.core.play.game import unplayed
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.wording import tr
from kingdom_gui.game_list import pages_of
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.play.game_name import game_name
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.list_rows import SentenceList
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar

MOVE_MS = 1200


class StepPage(Page):
    """Position N is the game after N moves and the draws that followed them.

    The moves that set a puzzle up are nobody's, and are left out.
    """

    escape_goes_back = True

    def __init__(self, shell: Shell, timeline: AnyTimeline) -> None:
        super().__init__(shell)
        self._timeline = timeline
        played = timeline.played[timeline.record.given or 0 :]
        self._states = [*(step.before for step in played), timeline.state]
        told = [" ".join(event.text for event in step.events) or str(step.move) for step in played]
        self._sentences = [tr("The game is set up."), *told]
        self._board = DrawingView(tr("The position"))
        self._prompt = PromptBar()
        self._prompt.set_keys([("← →", tr("step")), (tr("Esc"), tr("back"))])
        board = column((self._board, 1), self._controls(), spacing=GAP)
        middle = row((board, 5), (self._side_panel(), 2), spacing=GAP + 6)
        column((middle, 1), self._prompt, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self._show(self._position)

    @property
    def _position(self) -> int:
        return self._slider.value()

    def title(self) -> str:
        return tr("{name} · step by step", name=game_name(self._timeline.record))

    def commands(self) -> Handlers:
        return {
            Command.SAME_DEAL: lambda: self.shell.start_game(unplayed(self._timeline.record)),
            Command.SAVE_PICTURE: lambda: file_dialogs.save_picture(
                self, self.title(), self._drawing()
            ),
        }

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Left, Right"), tr("One move back or on")),
            (tr("Home, End"), tr("The start or the end")),
            (tr("Esc"), tr("Go back")),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        goals: dict[int, int] = {
            Qt.Key.Key_Left: self._position - 1,
            Qt.Key.Key_Up: self._position - 1,
            Qt.Key.Key_Right: self._position + 1,
            Qt.Key.Key_Down: self._position + 1,
            Qt.Key.Key_Space: self._position + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self._slider.maximum(),
        }
        if event.key() in goals:
            self._slider.setValue(goals[event.key()])
        else:
            super().keyPressEvent(event)

    def _controls(self) -> Panel:
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(tr("Move"))
        self._slider.setRange(0, len(self._states) - 1)
        self._slider.valueChanged.connect(self._show)
        self._previous = Button(tr("Previous"), icon="chevron-left")
        self._previous.clicked.connect(lambda: self._slider.setValue(self._position - 1))
        self._next = Button(tr("Next"), "primary", icon="chevron-right")
        take_quick_clicks(self._previous, self._next)
        self._next.clicked.connect(lambda: self._slider.setValue(self._position + 1))
        self._watch = Button(tr("Watch"), icon="play")
        self._watch.setCheckable(True)
        self._watch.toggled.connect(self._play)
        self._clock = QTimer(self, interval=MOVE_MS)
        self._clock.timeout.connect(self._next.click)
        panel = Panel(padding=10)
        row(self._watch, self._previous, (self._slider, 1), self._next, spacing=14, on=panel)
        return panel

    def _play(self, is_on: bool) -> None:
        if not is_on:
            self._clock.stop()
            return
        self._slider.setValue(self._position + 1 if self._next.isEnabled() else 0)
        if self._watch.isChecked():
            self._clock.start()

    def _side_panel(self) -> Panel:
        self._progress = ElidedLabel(role="heading")
        standings = self._timeline.summary.standings
        self._scores = [Label(role="heading") for _ in standings]
        lines = [
            row((ElidedLabel(each.title, "strong"), 1), score)
            for each, score in zip(standings, self._scores, strict=True)
        ]
        self._moves = SentenceList(tr("Moves"))
        self._moves.addItems(
            [f"{at}.  {text}" if at else text for at, text in enumerate(self._sentences)]
        )
        self._moves.currentRowChanged.connect(self._slider.setValue)
        heading = column(self._progress, *lines, spacing=0)
        heading.setContentsMargins(10, 4, 10, 0)
        panel = Panel(padding=10)
        panel.setMinimumWidth(320)
        panel.setMaximumWidth(460)
        column(heading, (self._moves, 1), on=panel)
        return panel

    def _drawing(self) -> Drawing:
        return pages_of(self._timeline.record.game).drawing(self._states[self._position])

    def _show(self, position: int) -> None:
        last = self._slider.maximum()
        summary = self._timeline.game.summary(self._states[position])
        self._board.show_drawing(self._drawing())
        self._progress.setText(summary.progress)
        pages = pages_of(self._timeline.record.game)
        scores = pages.scores_on_show(self._states[position], summary)
        for label, score in zip(self._scores, scores, strict=True):
            label.setText(phrases.score(score))
        self._moves.setCurrentRow(position)
        self._previous.setEnabled(position > 0)
        self._next.setEnabled(position < last)
        if position == last:
            self._watch.setChecked(False)
        lead = tr("Move {number} of {last}.", number=position, last=last)
        self._prompt.say(
            lead if position else tr("Step on to see each move."), self._sentences[position]
        )
