"""Hands the variant that is being edited to the window's saver."""

from kingdom_gui.core.rulesets.variant_in_progress import VariantDocument, Version
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.saver import Work


class VariantAutosave:
    """Each variant that was left unsaved keeps its own last version, and is tried again."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._work: Work | None = None
        self._latest: list[Version] = []

    @property
    def fault(self) -> OSError | None:
        return self._shell.saver.unsaved.get(self._work) if self._work else None

    def follow(self, document: VariantDocument) -> None:
        self.close()
        shell = self._shell
        latest = self._latest = []

        def write() -> None:
            if kept := document.save(latest[0]):
                shell.warn(
                    tr(
                        "The file had been changed elsewhere. That version is kept as {file}",
                        file=kept,
                    )
                )

        self._work = Work(write, lambda: latest[0].text, lambda: document.path)

    def save(self, version: Version) -> None:
        assert self._work is not None
        self._latest[:] = [version]
        self._shell.saver.save(self._work)

    def close(self) -> None:
        if self._work is not None:
            self._shell.saver.close(self._work)

    def forget(self) -> None:
        if self._work is not None:
            self._shell.saver.forget(self._work)
