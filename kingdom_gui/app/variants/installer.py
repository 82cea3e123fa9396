"""Installs a ruleset file that was opened or dropped, and offers to play it."""

from pathlib import Path

from kingdom_gui.app.start.start_page import StartPage
from kingdom_gui.app.variants.variant_page import VariantPage
from kingdom_gui.app.variants.variant_rules import VariantRules
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.rulesets.catalogue import Listed
from kingdom_gui.core.rulesets.own_files import VariantFiles
from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import CATALOGUE, pages_of
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.dialog import Dialog


def install_variant(shell: Shell, path: Path) -> None:
    """Raises InputError if the file is no valid ruleset."""
    _Installer(shell, path).start()


class _Installer:
    def __init__(self, shell: Shell, path: Path) -> None:
        self._shell = shell
        if shell.has_page:
            shell.page.interrupt()
        self._files = VariantFiles(CATALOGUE)
        self._arrival = self._files.examine(path)

    def start(self) -> None:
        if not self._shell.has_page:
            self._shell.go_home()
        ruleset, rival = self._arrival.ruleset, self._arrival.rival
        if rival is None:
            self._install(replace=False)
        elif self._arrival.is_installed:
            self._offer(ruleset, tr("You have {name} already", name=ruleset.name))
        else:
            self._ask_about(rival)

    def _ask_about(self, rival: Listed) -> None:
        dialog = Dialog(self._shell.page.window(), tr("A variant with this id is installed"))
        new, old = self._arrival.ruleset, rival.ruleset
        dialog.add_text(
            tr(
                "“{new}” has the id {id}, and so does “{old}”, which is not the same.",
                new=new.name,
                id=new.id,
                old=translated(old.name),
            )
        )
        dialog.add_button(tr("Cancel"))
        if not rival.shipped:
            dialog.add_button(tr("Replace mine"), lambda: self._install(replace=True))
        dialog.add_button(tr("Keep both"), lambda: self._install(replace=False), "primary")
        dialog.open()

    def _install(self, *, replace: bool) -> None:
        try:
            ruleset = self._files.install(self._arrival, replace=replace).ruleset
        except OSError as error:
            self._shell.warn(
                tr(
                    "The variant could not be installed in {folder}: {reason}.",
                    folder=paths.home(),
                    reason=reason(error),
                )
            )
            ruleset = self._arrival.ruleset
            self._offer(ruleset, tr("{name} can be played without installing", name=ruleset.name))
            return
        if isinstance(self._shell.page, StartPage):
            self._shell.go_home()
        elif isinstance(self._shell.page, VariantPage):
            self._shell.go_back()
            self._shell.push_page(VariantPage(self._shell, ruleset))
        self._offer(ruleset, tr("{name} is installed", name=ruleset.name))

    def _offer(self, ruleset: Ruleset, title: str) -> None:
        shell = self._shell
        dialog = Dialog(shell.page.window(), title, width=640)
        rules = VariantRules()
        rules.show_variant(ruleset)
        if ruleset.summary:
            dialog.add_text(translated(ruleset.summary), "strong")
        dialog.body.addWidget(rules)
        dialog.add_button(tr("Later"))
        dialog.add_button(
            tr("Play it"), lambda: pages_of(ruleset.game).begin(shell, ruleset), "primary"
        )
        dialog.open()
