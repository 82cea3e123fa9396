"""The ways into making and installing a variant. Each imports only what it shows."""

from pathlib import Path

from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.ui.page.page import Shell


def open_variant_editor(shell: Shell, ruleset: Ruleset | None = None) -> None:
    """On the user's own ruleset, or on a copy of any other."""
    from kingdom_gui.app.variants.variant_page import VariantPage

    if shell.has_page and isinstance(shell.page, VariantPage):
        shell.page.begin_with(ruleset)
    else:
        shell.push_page(VariantPage(shell, ruleset))


def install_variant(shell: Shell, path: Path) -> None:
    """Raises InputError if the file is no sound ruleset."""
    from kingdom_gui.app.variants.installer import Installer

    Installer(shell, path).start()
