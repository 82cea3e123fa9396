"""Kingdomino on the start page, which is painted before the rules are loaded."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.ui.campaign.card import CampaignCard
from kingdom_gui.ui.page.game_pages import StartParts, StartTile
from kingdom_gui.ui.page.page import Shell


def start_parts() -> StartParts:
    tools = (
        StartTile(
            "start/edit",
            tr("Edit a kingdom"),
            tr("Lay one out, and score it."),
            _open_editor,
        ),
        StartTile(
            "start/track",
            tr("Track a real game"),
            tr("Follow a game at your table."),
            _open_tracker_set_up,
        ),
        StartTile(
            "start/score-sheet",
            tr("Score a finished game"),
            tr("The whole table’s kingdoms."),
            _open_score_sheet,
        ),
        StartTile(
            "start/photo",
            tr("Score from a photo"),
            tr("No counting up by hand."),
            _open_photos,
        ),
    )
    return StartParts(lambda shell, history: [CampaignCard(shell, history)], tools)


def _open_editor(shell: Shell) -> None:
    from kingdom_gui.games.kingdomino.ui.editor.launch import open_editor

    open_editor(shell)


def _open_score_sheet(shell: Shell) -> None:
    from kingdom_gui.games.kingdomino.ui.editor.launch import open_score_sheet

    open_score_sheet(shell)


def _open_tracker_set_up(shell: Shell) -> None:
    from kingdom_gui.games.kingdomino.ui.set_up.page import open_tracker_set_up

    open_tracker_set_up(shell)


def _open_photos(shell: Shell) -> None:
    from kingdom_gui.games.kingdomino.ui.editor.from_photos import open_photos

    open_photos(shell, [])
