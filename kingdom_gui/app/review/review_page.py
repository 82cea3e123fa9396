"""A finished game gone over by the advisor: what each move lost, par, and a second try."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from kingdom_gui.app.review.comparison import Comparison
from kingdom_gui.app.review.findings import ReviewFindings
from kingdom_gui.app.review.move_list import MoveList
from kingdom_gui.app.review.reviewer import Reviewer
from kingdom_gui.core.play.game import unplayed
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.progress.kept_reviews import KeptReview
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look.drawing import DrawingView
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.play.game_name import game_name
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.line_chart import LineChart
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar
from kingdom_gui.ui.widgets.waiting import Waiting


class ReviewPage(Page):
    """People's moves are rated; where only computers played, the first seat's."""

    escape_goes_back = True

    def __init__(self, shell: Shell, timeline: AnyTimeline) -> None:
        super().__init__(shell)
        self._timeline = timeline
        self._reviewer = Reviewer(timeline, with_par=timeline.record.medals is None)
        self._drawer = self._reviewer.drawer
        self._findings = ReviewFindings(KeptReview(), timeline, self._reviewer.wanted)
        self._has_chosen = False
        self._waiting = Waiting(tr("Going over the moves…"))
        self._comparison = Comparison(self._drawer)
        self._chart = LineChart(tr("Expected final score by move"))
        self._moves = MoveList()
        self._moves.currentRowChanged.connect(self._show_move)
        self._chart.chosen.connect(self._go_to)
        self._chart.activated.connect(lambda _: self._try_again())
        self._prompt = PromptBar()
        self._views = QStackedLayout()
        self._views.addWidget(self._waiting_view())
        self._views.addWidget(self._findings_view())
        column((self._views, 1), self._prompt, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        step = Button(tr("Step through"))
        step.clicked.connect(lambda: shell.step_through(timeline))
        self._prompt.add_button(step)
        self._prompt.say(tr("The expert is going over this game."))
        self._prompt.set_keys([(tr("Esc"), tr("back"))])
        self._reviewer.changed.connect(self._show_review)
        self._reviewer.failed.connect(self._give_up)
        self._show_review()
        self._reviewer.start()

    @property
    def busy(self) -> bool:
        return self._reviewer.busy

    def title(self) -> str:
        return tr("{name} · review", name=game_name(self._timeline.record))

    def commands(self) -> Handlers:
        return {Command.SAME_DEAL: lambda: self.shell.start_game(unplayed(self._timeline.record))}

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Arrows"), tr("One move back or on")),
            ("M", tr("The next mistake")),
            (tr("Enter"), tr("Try again from this move")),
            (tr("Esc"), tr("Go back")),
        )

    def resume(self) -> None:
        self._reviewer.start()

    def leave(self) -> None:
        self._reviewer.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at = self._moves.currentRow()
        actions: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: partial(self._go_to, at - 1),
            Qt.Key.Key_Up: partial(self._go_to, at - 1),
            Qt.Key.Key_Right: partial(self._go_to, at + 1),
            Qt.Key.Key_Down: partial(self._go_to, at + 1),
            Qt.Key.Key_Home: partial(self._go_to, 0),
            Qt.Key.Key_End: partial(self._go_to, self._moves.count() - 1),
            Qt.Key.Key_M: self._go_to_a_mistake,
            **dict.fromkeys(ENTER, self._try_again),
        }
        if event.key() in actions:
            actions[event.key()]()
        else:
            super().keyPressEvent(event)

    def _waiting_view(self) -> QWidget:
        position = DrawingView(tr("The final position"))
        position.show_drawing(self.shell.drawing(self._timeline))
        self._waiting.setFixedWidth(460)
        panel = Panel(padding=20)
        column((position, 4), (row(None, self._waiting, None), 1), on=panel)
        return panel

    def _findings_view(self) -> QWidget:
        names = self._findings.names
        px = 26 if len(names) == 1 else 18
        self._headlines = {seat: ElidedLabel(role="title", px=px) for seat in names}
        self._summary = Label(role="quiet", wrap=True, px=14)
        heading = column(*self._headlines.values(), self._summary, spacing=2)
        heading.setContentsMargins(8, 2, 8, 0)
        self._next_mistake = Button(tr("Next mistake"))
        self._next_mistake.clicked.connect(self._go_to_a_mistake)
        again = Button(tr("Try again from here"), "primary")
        again.clicked.connect(self._try_again)
        side, chart, view = Panel(padding=12), Panel(padding=10), QWidget()
        side.setMinimumWidth(350)
        side.setMaximumWidth(480)
        column(heading, (self._moves, 1), row(self._next_mistake, (again, 1)), on=side)
        column(self._chart, on=chart)
        left = column((self._comparison, 2), (chart, 1), spacing=GAP)
        row((left, 5), (side, 2), spacing=GAP, on=view)
        return view

    def _show_review(self) -> None:
        review, played = self._reviewer.review, self._timeline.played
        findings = self._findings = ReviewFindings(review, self._timeline, self._reviewer.wanted)
        if not findings.moves:
            if review.has_every_move:
                self._give_up(tr("the expert can rate none of these moves"))
            return
        for seat, headline in self._headlines.items():
            headline.setText(findings.headline(seat))
        self._summary.setText(findings.summary())
        self._chart.set_chart(findings.chart())
        self._moves.add_moves(
            (
                each,
                findings.number(each.index),
                findings.whose(each, self._drawer.words(played[each.index].before, each.move)),
                findings.verdict(each),
            )
            for each in findings.moves[self._moves.count() :]
        )
        self._next_mistake.setEnabled(findings.mistake_after(0) is not None)
        self._prompt.set_keys([("← →", tr("step")), ("M", tr("next mistake"))])
        self._views.setCurrentIndex(1)
        if not self._has_chosen:
            self._moves.setCurrentRow(findings.worst())
            self._has_chosen = False
            # Once the heading above the list has its new height.
            QTimer.singleShot(0, self, lambda: self._moves.scrollTo(self._moves.currentIndex()))
        self._chart.set_current(self._moves.currentRow())
        self.changed.emit()

    def _show_move(self, at: int) -> None:
        self._has_chosen = True
        move = self._findings.moves[at]
        self._comparison.show_move(self._timeline.played[move.index].before, move)
        self._chart.set_current(at)
        why = tr("There was a better one. {why}", why=move.why) if move.why else ""
        self._prompt.say(self._findings.verdict(move), why)

    def _go_to(self, at: int | None) -> None:
        if at is not None and 0 <= at < self._moves.count():
            self._moves.setCurrentRow(at)

    def _go_to_a_mistake(self) -> None:
        self._go_to(self._findings.mistake_after(self._moves.currentRow()))

    def _try_again(self) -> None:
        """As a new game, which counts as one with an undo: its player has seen what comes."""
        if self._findings.moves:
            record = self._timeline.record
            index = self._findings.moves[self._moves.currentRow()].index
            update = {"moves": record.moves[:index], "assisted": ("undo",)}
            self.shell.start_game(unplayed(record).model_copy(update=update))

    def _give_up(self, cause: str) -> None:
        self._views.setCurrentIndex(0)
        self._waiting.give_up(tr("There is no review: {cause}.", cause=cause))
        self._prompt.say(tr("You can still step through the game."))
        self.changed.emit()
