"""The end of a game: who won, how the scores came about, and what to do next."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.wording import listed, tr
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.page.page import GAP
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, Role
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.scrolled import scrolled

# A line of the table: its label, and a figure for each seat.
BreakdownRow = tuple[str, Sequence[int | str]]


class EndScreen(QWidget):
    """`unit` names what a game counts in place of points; such a count has no best or mean."""

    def __init__(self, offers: Sequence[tuple[str, Callable[[], object]]], unit: str) -> None:
        super().__init__()
        self._unit = unit
        self.setAccessibleName(tr("The result"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._position = DrawingView(tr("The final position"))
        self._headline = Label(role="title", wrap=True, px=32)
        self._verdict = Label(role="accent", wrap=True, px=16)
        self._personal = Label(role="quiet", wrap=True, px=15)
        sheet = QWidget()
        sheet.setAccessibleName(tr("How the scores came about"))
        self._table = QGridLayout()
        self._table.setHorizontalSpacing(16)
        self._table.setVerticalSpacing(10)
        column(self._table, None, on=sheet).setContentsMargins(0, 0, 8, 0)
        buttons = QGridLayout()
        for index, (text, handler) in enumerate(offers):
            button = Button(text, "plain" if index else "primary")
            button.clicked.connect(lambda _=False, handler=handler: handler())
            is_odd_one = index == len(offers) - 1 and not index % 2
            buttons.addWidget(button, *divmod(index, 2), 1, 2 if is_odd_one else 1)
        crown = Picture("kingdomino/crown-plain", size=(64, 56))
        top = row(crown, (column(self._headline, self._verdict, spacing=0), 1), spacing=16)
        panel = Panel(padding=22)
        panel.setMinimumWidth(430)
        panel.setMaximumSize(560, 780)
        column(top, (scrolled(sheet), 1), self._personal, buttons, spacing=14, on=panel)
        row((self._position, 3), (panel, 2), spacing=GAP, on=self)

    def show_result(
        self, session: AnySession, breakdown: Sequence[BreakdownRow], position: Drawing
    ) -> None:
        summary = session.timeline.summary
        self._position.show_drawing(position)
        self._headline.setText(self._who_won(summary))
        self._verdict.setText(self._how(summary))
        self._personal.setText("" if self._unit else self._personal_scores(session))
        self._fill_table(summary, breakdown)
        for label in (self._verdict, self._personal):
            label.setVisible(bool(label.text()))
        announce(self, f"{self._headline.text()} {self._verdict.text()}")

    def _who_won(self, summary: Summary) -> str:
        scored = [each.score for each in summary.standings if each.score is not None]
        if len(scored) == 1:
            return wording.points(scored[0])
        names = [summary.standings[seat].name for seat in summary.winners]
        if len(names) > 1:
            return tr("{names} share the win", names=listed(names))
        if names == ["You"]:
            return tr("You win")
        return tr("{name} wins", name=names[0]) if names else tr("Game over")

    def _how(self, summary: Summary) -> str:
        parts = []
        if summary.tie_break:
            parts.append(tr("Decided by {tie_break}.", tie_break=summary.tie_break))
        if len(summary.standings) == 1 and not summary.winners:
            parts.append(tr("Short of the target."))
        if summary.rank:
            parts.append(tr("Rank: {rank}", rank=summary.rank))
        return " ".join(parts)

    def _personal_scores(self, session: AnySession) -> str:
        history, lines = session.history, []
        standings = session.timeline.summary.standings
        people = sum(seat.is_human for seat in session.state.seats)
        for seat, standing in zip(session.state.seats, standings, strict=False):
            scores = history.personal_scores(session.record, seat.name) if seat.is_human else None
            if scores is None or not scores.count:
                continue
            line = tr("Best {best}, mean {mean:.1f} over {count} games.")
            if scores.count == 1:
                line = tr("A first score under these rules.")
            elif standing.score == scores.best:
                line = tr("The best so far! Mean {mean:.1f} over {count} games.")
            line = line.format(best=scores.best, mean=scores.mean, count=scores.count)
            lines.append(wording.named_score(seat.name, line) if people > 1 else line)
        return "\n".join(lines)

    def _fill_table(self, summary: Summary, breakdown: Sequence[BreakdownRow]) -> None:
        clear(self._table)
        seats = [seat for seat, each in enumerate(summary.standings) if each.score is not None]
        names = [each.name for each in summary.standings]
        totals = [each.score or 0 for each in summary.standings]
        lines: list[tuple[str, Sequence[int | str], Role]] = [
            ("", names if len(seats) > 1 else [], "strong"),
            *((label, figures, "body") for label, figures in breakdown),
            (self._unit or tr("Total"), totals, "heading"),
        ]
        for line, (label, figures, role) in enumerate(lines):
            px = 16 if role == "body" else None
            self._table.addWidget(ElidedLabel(label, role, px=px), line, 0)
            for place, seat in enumerate(seats, 1):
                figure = ElidedLabel(str(figures[seat]) if seat < len(figures) else "", role, px=px)
                figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self._table.addWidget(figure, line, place)
                self._table.setColumnMinimumWidth(place, 52)
        self._table.setColumnStretch(0, 1)
