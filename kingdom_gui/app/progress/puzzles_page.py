"""The page of puzzles: the game's own, and the player's mistakes."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from kingdom_gui.app.progress.backlog import ReviewBacklog, own_games
from kingdom_gui.app.progress.mistake_page import open_mistakes
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.progress.mistakes import Mistake, due, mistakes_of, read_tries
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import CATALOGUE, MAIN_GAME, pages_of
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box
from kingdom_gui.ui.page.history_follower import FollowingPage
from kingdom_gui.ui.page.page import GAP, MARGINS, Shell
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel

_IN_A_ROUND = 5


class PuzzlesPage(FollowingPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, History(CATALOGUE))
        self._backlog = ReviewBacklog(self._history)
        self._backlog.changed.connect(self.follow_history)
        self._due: list[Mistake] = []
        self._own = pages_of(MAIN_GAME).puzzles(shell, self._history)
        panels = [(each, 1) for each in (self._own, self._mistakes_panel()) if each]
        row(*panels, spacing=GAP, on=self).setContentsMargins(*MARGINS)

    @property
    def busy(self) -> bool:
        return super().busy or self._backlog.busy or bool(self._own and self._own.busy)

    def title(self) -> str:
        return tr("Puzzles")

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Enter"), tr("Solve the next ending")),
            ("M", tr("Find the better move")),
            (tr("Esc"), tr("Go back")),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_M:
            self._begin.click()
        elif event.key() in ENTER and self._own and not event.isAutoRepeat():
            self._own.begin()
        else:
            super().keyPressEvent(event)

    def leave(self) -> None:
        super().leave()
        self._backlog.stop()

    def _mistakes_panel(self) -> Panel:
        self._preview = DrawingView(tr("The next position"))
        self._figures = [Label(role="title") for _ in range(3)]
        names = tr("to try now"), tr("coming back"), tr("put right")
        figures = [
            (column(figure, Label(name, "quiet"), spacing=0), 1)
            for figure, name in zip(self._figures, names, strict=True)
        ]
        self._status = Label(role="quiet", wrap=True, px=13)
        self._begin = Button(tr("Find the better move"), "primary", icon="play")
        self._begin.clicked.connect(
            lambda: open_mistakes(self.shell, self._history, self._due[:_IN_A_ROUND])
        )
        about = tr("Positions from your games where the expert saw more. A missed one returns.")
        panel = Panel(padding=18)
        column(
            Label(tr("Your own mistakes"), "title"),
            Label(about, "quiet", wrap=True, px=15),
            (self._preview, 1),
            row(*figures),
            self._status,
            self._begin,
            spacing=10,
            on=panel,
        )
        for label in panel.findChildren(Label):
            if label in self._figures or label.text() in names:
                label.setAlignment(CENTRE)
        return panel

    def follow_history(self) -> None:
        if self._own:
            self._own.refresh()
        games, tries = own_games(self._history), read_tries()
        self._backlog.follow(games, also={each.game for each in tries})
        mistakes = mistakes_of(games, tries)
        self._due = due(mistakes, date.today())
        learned = sum(each.returns is None for each in mistakes)
        counts = len(self._due), len(mistakes) - len(self._due) - learned, learned
        for figure, count in zip(self._figures, counts, strict=True):
            figure.setText(str(count))
        self._status.setText(self._backlog.caption())
        self._begin.setEnabled(bool(self._due))
        self._preview.show_drawing(Drawing(QSize(), partial(_on_mat, *self._picture(bool(games)))))
        self.changed.emit()

    def _picture(self, has_games: bool) -> tuple[str, Drawing | None]:
        if not has_games:
            return tr("Finish a game, and its puzzles appear here"), None
        if not self._due:
            return tr("Looking for them…") if self._backlog.busy else tr("Nothing for today"), None
        first = self._due[0]
        try:
            before = self._history.timeline(first.game).played[first.move.index].before
        except InputError:
            return translated(first.game.variant), None
        caption = tr("Win back {loss:.1f} points", loss=first.move.loss)
        return caption, pages_of(first.game.game).drawing(before)


def _on_mat(caption: str, position: Drawing | None, painter: QPainter, rect: QRectF) -> None:
    colours = theme.current()
    rounded_box(painter, rect, 12, colours.mat)
    if position is None:
        picture = QRectF(0, 0, 150, 126)
        picture.moveCenter(rect.center())
        art.draw(painter, "start/puzzles", picture.translated(0, -24))
        line = QRectF(rect.left() + 8, picture.bottom() - 14, rect.width() - 16, 34)
        elided_text(painter, line, caption, fonts.title(20), colours.text, CENTRE)
        return
    heading = QRectF(rect.left() + 16, rect.top() + 8, rect.width() - 32, 34)
    elided_text(painter, heading, caption, fonts.title(24), colours.text)
    position.paint(painter, rect.adjusted(8, 40, -8, -4))
