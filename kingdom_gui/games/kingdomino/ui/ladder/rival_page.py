"""The play page against one named rival, whose result moves the player's rating."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import signed, tr
from kingdom_gui.games.kingdomino.solo.ladder import Ladder
from kingdom_gui.games.kingdomino.solo.rivals import Rival
from kingdom_gui.games.kingdomino.ui.ladder.rung import tally_words
from kingdom_gui.games.kingdomino.ui.ladder.starting import play_rival
from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.end_screen import Offer
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.picture import Picture


class RivalPage(PlayPage):
    def __init__(self, shell: Shell, session: KingdominoSession, rival: Rival) -> None:
        super().__init__(shell, session)
        self._rival = rival

    def title(self) -> str:
        return tr("{game} · against {name}", game=super().title(), name=self._rival.name)

    def end_details(self) -> QWidget:
        ladder, rival = self._ladder(), self._rival
        words = column(
            ElidedLabel(rival.title, "heading", px=18),
            ElidedLabel(tally_words(ladder.tally(rival)), "quiet"),
            Label(self._rating_words(ladder), "accent", wrap=True),
            spacing=2,
        )
        details = QWidget()
        row(Picture(rival.face, size=(64, 64)), (words, 1), spacing=12, on=details)
        return details

    def end_buttons(self) -> Sequence[Offer]:
        following = self._ladder().next_rival
        offers: list[Offer] = [(tr("Play again"), self.new_deal), *self.end_actions()]
        offers.append((tr("All rivals"), partial(self.shell.run, Command.RIVALS)))
        has_won = self.state.seats[self.session.timeline.summary.winners[0]].is_human
        if has_won and following.rating > self._rival.rating:
            onward = tr("Play {name}", name=following.name)
            return (onward, partial(play_rival, self.shell, following)), *offers
        return *offers, (tr("Save a picture"), self.save_picture)

    def _ladder(self) -> Ladder:
        return Ladder.read(self.session.history.index)

    def _rating_words(self, ladder: Ladder) -> str:
        files = [game.file for game in ladder.games]
        if self.session.path.name not in files:
            return tr(
                "Not rated: that takes a first try at a shipped variant, with no undo or hint."
            )
        at = files.index(self.session.path.name)
        before, after = ladder.ratings[at : at + 2]
        return tr("Your rating: {rating} ({change})", rating=after, change=signed(after - before))
