"""The ways into the editor from a game's pages."""

from kingdom_gui.games.kingdomino.ui.editor.launch import (
    enter_kingdoms,
    open_kingdoms,
    open_score_sheet,
)

__all__ = ["enter_kingdoms", "open_kingdoms", "open_score_sheet"]
