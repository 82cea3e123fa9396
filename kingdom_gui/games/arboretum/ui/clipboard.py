"""An arboretum on the clipboard."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication

from kingdom_gui.games.arboretum.rules.layout_text import layout_text
from kingdom_gui.games.arboretum.rules.scoring import Layout
from kingdom_gui.ui.page.shell import Shell


def copy_layout(shell: Shell, layout: Layout) -> None:
    QApplication.clipboard().setText(layout_text(layout))
    shell.inform(QCoreApplication.translate("Arboretum", "The arboretum is copied as text."))
