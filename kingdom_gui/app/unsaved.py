"""What the player sees of work that could not be saved."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.core.system.files import reason
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page.file_dialogs import save_as
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.saver import Saver, Work
from kingdom_gui.ui.widgets.dialog import Dialog


def why_unsaved(saver: Saver) -> str:
    """Empty if all is saved."""
    causes = (
        tr(
            "Nothing can be saved in {folder}: {reason}.",
            folder=work.path().parent,
            reason=reason(error),
        )
        for work, error in saver.unsaved.items()
    )
    return " ".join(dict.fromkeys(causes))


class UnsavedDialog(Dialog):
    """With `quit`, it stands between the player and the end of the program."""

    def __init__(
        self, window: QWidget, shell: Shell, quit: Callable[[], object] | None = None
    ) -> None:
        super().__init__(window, tr("Your latest changes are not saved"), width=640)
        self._shell, self._quit = shell, quit
        self._copied: set[Work] = set()
        self._why = self.add_text(why_unsaved(shell.saver))
        advice = tr(
            "Saving is tried again every few seconds while the program runs. You can also save a "
            "copy elsewhere, such as on a memory stick, and open it later with Game > Open."
        )
        self.add_text(advice)
        if quit is not None:
            self.add_button(tr("Quit without saving"), quit)
        self.add_button(tr("Cancel") if quit else tr("Close"))
        self.add_button(tr("Try again"), shell.saver.retry, closes=False)
        self.add_button(tr("Save elsewhere…"), self._save_elsewhere, "primary", closes=False)
        shell.saver.changed.connect(self._follow)

    def _follow(self) -> None:
        if self._shell.saver.unsaved:
            self._why.setText(why_unsaved(self._shell.saver))
        else:
            self._finish()

    def _save_elsewhere(self) -> None:
        for work in [each for each in self._shell.saver.unsaved if each not in self._copied]:
            if not self._copy(work):
                return
            self._copied.add(work)
        self._finish()

    def _copy(self, work: Work) -> bool:
        path = work.path()
        kinds = {path.suffix: tr("Kingdom GUI file")}
        return save_as(self._shell.page, path.stem, kinds, lambda _: work.text()) is not None

    def _finish(self) -> None:
        """A retry that works while the system's file dialog is open must not end the program."""
        if self.isVisible() and QApplication.activeModalWidget() is self:
            self.accept()
            if self._quit is not None:
                self._quit()
