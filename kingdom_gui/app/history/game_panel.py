"""The chosen game: its last position, and what can be done with it."""

import textwrap

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QGridLayout

from kingdom_gui.app.history import phrases
from kingdom_gui.app.history.bg_stats import BgStatsDialog
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.game import Kind
from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.system.spare_names import set_aside
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import ENTRIES, pages_of
from kingdom_gui.ui.look.drawing import DrawingView
from kingdom_gui.ui.look.painting import RIGHT
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, plain_tooltip
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel

# Replaying waits until the choice rests, so that a held arrow key stays quick.
_REST_MS = 80
_NOTE_SHOWN = 100


class GamePanel(Panel):
    #: The game's file has been taken away, or was found to be gone or changed.
    outdated = Signal()

    def __init__(self, shell: Shell, history: History) -> None:
        super().__init__(padding=14)
        self._shell = shell
        self._history = history
        self._entry: FinishedGame | None = None
        self._caption = ElidedLabel(role="quiet", px=13)
        self._picture = DrawingView(tr("The game’s last position"))
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._draw)
        self._note = Label(role="body", wrap=True, px=13)
        self._note.setAccessibleName(tr("Note"))
        self._step = Button(tr("Step through"), "primary")
        self._step.clicked.connect(self.step_through)
        self._correct = Button(tr("Correct"))
        self._correct.setToolTip(tr("Open its score sheet again"))
        self._correct.clicked.connect(self._open_sheet)
        self._correct.hide()
        send = IconButton("qr-code", tr("Send to BG Stats"), "quiet")
        send.clicked.connect(self._send)
        self._review = Button(tr("Review"))
        self._review.setToolTip(tr("Let the expert go over the moves"))
        self._review.clicked.connect(self._open_review)
        reopen = Button(tr("Open"))
        reopen.setToolTip(tr("Open the game at its result"))
        reopen.clicked.connect(self._open)
        remove = IconButton("trash", tr("Remove from the history"), "quiet")
        remove.clicked.connect(self.ask_to_remove)
        heading = row((self._caption, 1), send, remove, spacing=0)
        actions = column(self._step, row(self._correct, self._review, reopen, spacing=6), spacing=6)
        self._totals = QGridLayout()
        self._totals.setHorizontalSpacing(8)
        self._totals.setVerticalSpacing(2)
        self._totals.setColumnStretch(0, 1)
        column(heading, self._totals, (self._picture, 1), self._note, actions, spacing=6, on=self)

    @property
    def busy(self) -> bool:
        return self._rest.isActive()

    def show_game(self, entry: FinishedGame) -> None:
        if entry == self._entry:
            return
        self._entry = entry
        caption = wording.moment(entry.finished)
        if entry.deal_number is not None and not entry.practice:
            caption = tr("{when} · deal {number}", when=caption, number=entry.deal_number)
        self._caption.setText(caption)
        self._note.setText(textwrap.shorten(entry.note, _NOTE_SHOWN, placeholder="…"))
        self._note.setToolTip(plain_tooltip(entry.note))
        self._note.setVisible(bool(entry.note))
        self._step.setVisible(entry.kind is not Kind.SCORED)
        self._correct.set_kind("primary" if entry.kind is Kind.SCORED else "plain")
        self._show_totals(entry)
        self._rest.start()

    def step_through(self) -> None:
        if timeline := self._timeline():
            self._shell.step_through(timeline)

    def ask_to_remove(self) -> None:
        if (entry := self._entry) is None:
            return
        dialog = Dialog(self, tr("Remove this game?"), width=460)
        dialog.add_text(f"{translated(entry.variant)}, {wording.moment(entry.finished)}", "strong")
        dialog.add_text(phrases.result(entry))
        dialog.add_button(tr("Keep it"), kind="primary")
        dialog.add_button(tr("Remove it"), lambda: self._remove(entry))
        dialog.open()

    def _show_totals(self, entry: FinishedGame) -> None:
        """How the games of a Dynasty, or any kingdoms in a row, add up."""
        clear(self._totals)
        for line, result in enumerate(each for each in entry.results if each.parts):
            total = Label(f"= {phrases.score(result.score)}", "strong", px=14)
            name = shown_name(result.name, result.player)
            self._totals.addWidget(ElidedLabel(name, "strong", px=14), line, 0)
            self._totals.addWidget(ElidedLabel(phrases.parts(result), "quiet"), line, 1, RIGHT)
            self._totals.addWidget(total, line, 2, RIGHT)

    def _remove(self, entry: FinishedGame) -> None:
        path = self._history.path(entry)
        try:
            copies = self._history.index.copies(entry.identity) or [entry.file]
            kept, *_ = [set_aside(path.with_name(file)) for file in copies]
        except OSError as error:
            self._shell.warn(
                tr("{file} could not be removed: {reason}.", file=path, reason=reason(error))
            )
        else:
            self._shell.inform(tr("Its record is kept as {file}", file=kept))
        self.outdated.emit()

    def _open(self) -> None:
        if self._entry is not None and not self._shell.open_files(
            [self._history.path(self._entry)]
        ):
            self.outdated.emit()

    def _open_sheet(self) -> None:
        entry, timeline = self._entry, self._timeline()
        if entry and timeline and (correct := pages_of(entry.game).corrector(timeline)):
            session = self._shell.open_session(timeline.record, self._history.path(entry))
            self._shell.show_session(session)
            correct(self._shell, session)

    def _send(self) -> None:
        if self._entry is not None:
            BgStatsDialog(self, self._entry, ENTRIES[self._entry.game]).open()

    def _open_review(self) -> None:
        if (timeline := self._timeline()) and self._shell.can_review(timeline):
            self._shell.review(timeline)

    def _timeline(self) -> AnyTimeline | None:
        try:
            return self._history.timeline(self._entry) if self._entry else None
        except Refusal as refusal:
            self._shell.warn(str(refusal))
            self.outdated.emit()
            return None

    def _draw(self) -> None:
        assert self._entry is not None
        try:
            timeline = self._history.timeline(self._entry)
        except Refusal:
            self._picture.show_drawing(None)
            self.outdated.emit()
        else:
            has_sheet = pages_of(self._entry.game).corrector(timeline) is not None
            self._correct.setVisible(has_sheet)
            self._review.setVisible(not has_sheet)
            self._review.setEnabled(self._shell.can_review(timeline))
            self._picture.show_drawing(self._shell.drawing(timeline))
