"""The sheets that were open before this one, so that opening another never loses one."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.sheet.autosave import Autosave, load_sheet
from kingdom_gui.games.kingdomino.ui.editor.shelves import newest_first
from kingdom_gui.ui.widgets import wording

_MOST = 15


class EarlierMenu(QMenu):
    chosen = Signal(Path)

    def __init__(self, parent: QWidget, autosave: Autosave) -> None:
        super().__init__(parent)
        self._autosave = autosave
        self.setAccessibleName(tr("Earlier work"))
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for path, text in islice(self._earlier(), _MOST):
            action = self.addAction(text.replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.chosen.emit(path))
        if self.isEmpty():
            self.addAction(tr("There is no earlier work")).setEnabled(False)

    def _earlier(self) -> Iterator[tuple[Path, str]]:
        for path in newest_first(self._autosave.folder):
            with suppress(InputError, OSError):
                if path == self._autosave.path or (sheet := load_sheet(path)).is_blank:
                    continue
                scores = (
                    _scored(entry.name[:20], final_score(entry.kingdom, sheet.rules).total)
                    for entry in sheet.entries
                )
                yield path, " · ".join([wording.moment(path.stat().st_mtime), *scores])


def _scored(name: str, score: int) -> str:
    return wording.named_score(name, score) if name else wording.points(score)
