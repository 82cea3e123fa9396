"""A Dynasty's table between two games."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.art.pieces import seat_picture
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture


class Standings(Panel):
    def __init__(self) -> None:
        super().__init__(padding=18)
        self.setAccessibleName(tr("Standings"))
        self._after = Label(role="quiet", px=15)
        self._rows = column(spacing=18)
        title = Label(tr("Standings"), "title")
        column(title, self._after, 18, self._rows, None, spacing=0, on=self)

    def show_games(self, state: State, games: int) -> None:
        """The first `games` games, with the leader on top."""
        self._after.setText(tr("After game {n} of {all}", n=games, all=state.set_up.games))
        scores = {seat: _by_game(state, seat)[:games] for seat in range(len(state.seats))}
        best = max(map(sum, scores.values()))
        clear(self._rows)
        for seat in sorted(scores, key=lambda each: -sum(scores[each])):
            total = sum(scores[seat])
            name = ElidedLabel(state.seats[seat].title, "strong", px=16)
            top = row((name, 1), Label(str(total), "title"))
            lines = column(top, _Bar(scores[seat], best, leads=total == best), spacing=0)
            king = Picture(seat_picture(state.set_up, seat), size=(36, 56))
            self._rows.addLayout(row(king, (lines, 1), spacing=10))


def _by_game(state: State, seat: int) -> list[int]:
    totals, count = (
        [score.total for score in results.scores(state, seat)],
        state.rules.kingdom.count,
    )
    return [sum(totals[at : at + count]) for at in range(0, len(totals), count)]


class _Bar(QWidget):
    """A length for each game; the leader's reaches the end."""

    def __init__(self, scores: list[int], best: int, *, leads: bool) -> None:
        super().__init__()
        self._scores, self._best, self._leads = scores, max(1, best), leads
        self.setAccessibleName(" + ".join(map(str, scores)))
        self.setFixedHeight(24)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, left = theme.current(), 0.0
        fill, ink = (
            (colours.gold, colours.on_gold) if self._leads else (colours.accent, colours.on_accent)
        )
        least = 28  # holds a figure
        spare = self.width() - least * len(self._scores)
        with QPainter(self) as painter:
            rounded_box(painter, self.rect(), 7, colours.slot)
            for score in self._scores:
                part = QRectF(
                    left, 0, least + spare * max(0, score) / self._best - 2, self.height()
                )
                rounded_box(painter, part, 7, fill)
                elided_text(painter, part, str(score), fonts.body(13, fonts.BLACK), ink, CENTRE)
                left = part.right() + 2
