"""The ladder: the rivals from the strongest down, and the player's rating."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.play.record import seat_colours
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.solo.ladder import Ladder
from kingdom_gui.games.kingdomino.solo.rivals import rivals
from kingdom_gui.games.kingdomino.ui.ladder.rung import Rung
from kingdom_gui.games.kingdomino.ui.ladder.starting import play_rival
from kingdom_gui.ui.look.painting import CENTRE
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.history_follower import FollowingPage
from kingdom_gui.ui.page.page import GAP, MARGINS, Shell
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.forms.name_field import king_picture
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.line_chart import Chart, LineChart, Series
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture

_CHARTED = 60  # games


class LadderPage(FollowingPage):
    def __init__(self, shell: Shell, history: History) -> None:
        super().__init__(shell, history)
        self._ladder = Ladder(())
        self._rungs = [Rung(rival) for rival in reversed(rivals())]
        for rung in self._rungs:
            rung.clicked.connect(partial(play_rival, shell, rung.rival))
        rungs = column(*self._rungs, spacing=0)
        row((self._profile(), 2), (rungs, 4), spacing=GAP, on=self).setContentsMargins(*MARGINS)

    def title(self) -> str:
        return tr("Rivals")

    def keys(self) -> Sequence[tuple[str, str]]:
        return (tr("Enter"), tr("Play the next rival")), (tr("Esc"), tr("Go back"))

    def follow_history(self) -> None:
        ladder = self._ladder = Ladder.read(self._history.index)
        you, following, games = load_roster().your_seat, ladder.next_rival, ladder.games
        for rung in self._rungs:
            rung.show_tally(ladder.tally(rung.rival), is_next=rung.rival == following)
        self._king.set_picture(king_picture(seat_colours([you.colour])[0]))
        self._name.setText(you.title)
        self._rating.setText(str(ladder.ratings[-1]))
        after = tr_plural("Rating after {count} game", "Rating after {count} games", len(games))
        self._after.setText(after if games else tr("Rating to start with"))
        days = [wording.day(game.finished) for game in games[:1] + games][-_CHARTED:]
        ratings = Series(tr("Your rating"), ladder.ratings[-_CHARTED:])
        self._chart.set_chart(Chart(days, [ratings], level=(following.name, following.rating)))
        self._chart.setVisible(bool(games))
        self._invitation.setVisible(not games)
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            play_rival(self.shell, self._ladder.next_rival)
        else:
            super().keyPressEvent(event)

    def _profile(self) -> Panel:
        self._king = Picture("", size=(84, 130))
        self._name = ElidedLabel(role="title")
        self._rating = Label(role="hero")
        self._after = Label(role="quiet")
        self._chart = LineChart(tr("Your rating"))
        self._invitation = Label(
            tr("Beat one rival to meet the next, or choose any of them."), "heading", wrap=True
        )
        self._invitation.setAlignment(CENTRE)
        rule = tr("Games with undo or hints, and replays, are not rated.")
        edit = Button(tr("Your name and colour"), icon="pencil")
        edit.clicked.connect(lambda: self.shell.run(Command.PLAYERS))
        words = column(None, self._name, self._rating, self._after, None, spacing=0)
        panel = Panel(padding=18)
        column(
            row(self._king, (words, 1), spacing=16),
            (self._chart, 1),
            (self._invitation, 1),
            Label(rule, "quiet", wrap=True, px=13),
            edit,
            spacing=10,
            on=panel,
        )
        return panel
