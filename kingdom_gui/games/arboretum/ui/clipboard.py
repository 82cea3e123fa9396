"""An arboretum on the clipboard."""

from PySide6.QtWidgets import QApplication

from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.layout_text import layout_text
from kingdom_gui.games.arboretum.rules.scoring import Layout
from kingdom_gui.ui.page.page import Shell


def copy_layout(shell: Shell, layout: Layout) -> None:
    QApplication.clipboard().setText(layout_text(layout))
    shell.inform(tr("The arboretum is copied as text."))
