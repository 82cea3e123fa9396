"""The ways from the play page to other pages, which are imported only when they are taken."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_text

if TYPE_CHECKING:
    from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage


def copy_kingdom(page: "PlayPage") -> None:
    QApplication.clipboard().setText(kingdom_text(page.scene.kingdom, page.state.rules.tiles))
    page.shell.inform(tr("The kingdom is copied as text."))


def open_in_editor(page: "PlayPage") -> None:
    from kingdom_gui.games.kingdomino.ui.editor.opening import open_kingdoms

    state = page.scene.state
    named = [
        (seat.name, holding.kingdom)
        for seat, holding in zip(state.seats, state.holdings, strict=True)
    ]
    open_kingdoms(page.shell, state.rules, named)


def enter_kingdoms(page: "PlayPage") -> None:
    from kingdom_gui.games.kingdomino.ui.editor import opening

    opening.enter_kingdoms(page.shell, page.session)


def open_move_list(page: "PlayPage", index: int | None = None) -> None:
    from kingdom_gui.games.kingdomino.ui.corrections.move_list_page import MoveListPage

    page.shell.push_page(MoveListPage(page.shell, page.session, index))
