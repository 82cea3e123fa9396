"""The unfinished games, to go on with or to remove."""

from pathlib import Path
from textwrap import fill

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.record import can_be_shown
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import unfinished_games
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.system.spare_names import set_aside
from kingdom_gui.core.wording import listed, tr
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.play.game_name import game_name
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.two_line_list import Row, TwoLineList

_AT_A_TIME = 25
_LETTERS_ACROSS = 85


class SavedGamesDialog(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page, tr("Unfinished games"), width=680)
        self._shell = page.shell
        self._paths = unfinished_games()
        self._list: TwoLineList[Path] = TwoLineList(self.windowTitle())
        self._list.setMinimumHeight(320)
        self.body.addWidget(self._list)
        self._list.verticalScrollBar().valueChanged.connect(self._list_more_at_the_end)
        self._list_more()
        if not self._paths:
            self._list.hide()
            self.add_text(tr("There are none. A game is kept here from its first move on."))
            self.add_button(tr("Close"), kind="primary")
            return
        self._news = self.add_text("", "quiet")
        self.add_button(tr("Remove"), self._remove, "quiet", closes=False)
        self.add_button(tr("Close"), self.reject, closes=False)
        # The start page may be offering to continue a game that has been removed here.
        self.rejected.connect(page.resume)
        resume = self.add_button(tr("Continue"), self._resume, "primary")
        self._list.itemDoubleClicked.connect(resume.click)
        self._list.setCurrentRow(0)
        self._list.setFocus()

    def _list_more_at_the_end(self, position: int) -> None:
        if position == self._list.verticalScrollBar().maximum():
            self._list_more()

    def _list_more(self) -> None:
        shown = self._list.count()
        self._list.add_rows(map(self._row, self._paths[shown : shown + _AT_A_TIME]))

    def _row(self, path: Path) -> Row[Path]:
        try:
            record, timeline = load_record(path, CATALOGUE)
        except InputError as fault:
            return Row(path, tr("Cannot be opened"), fill(str(fault), _LETTERS_ACROSS))
        summary = timeline.summary
        parts = [summary.progress, listed(each.title for each in summary.standings)]
        if record.at_table:
            parts.append(tr("at a real table"))
        if record.started and can_be_shown(record.started):
            parts.append(wording.moment(record.started.timestamp()))
        return Row(path, game_name(record), " · ".join(parts))

    def _resume(self) -> None:
        if self._paths:
            self._shell.open_files([self._paths[self._list.currentRow()]])

    def _remove(self) -> None:
        row = self._list.currentRow()
        if row < 0:
            return
        try:
            set_aside(self._paths[row])
        except OSError as error:
            self._tell(tr("The game could not be removed: {reason}.", reason=reason(error)))
            return
        del self._paths[row]
        self._list.remove_row(row)
        self._tell(tr("Removed. Its file is kept in the folder “removed”, among your games."))

    def _tell(self, news: str) -> None:
        self._news.setText(news)
        announce(self, news)
