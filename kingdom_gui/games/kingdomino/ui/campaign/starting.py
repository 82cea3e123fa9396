"""The ways into a challenge, and to its solution."""

from typing import TYPE_CHECKING

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from kingdom_gui.ui.page.page import Shell

if TYPE_CHECKING:
    from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord


def play_challenge(shell: Shell, journey: Journey, challenge_id: str) -> None:
    """Goes on with a try that was left, or else begins one."""
    if (left := journey.unfinished(challenge_id)) and shell.open_files([left]):
        shell.inform(tr("Your try goes on where you left it."))
    else:
        shell.start_game(chapters.shipped_challenge(challenge_id))


def watch_solution(shell: Shell, record: "KingdominoRecord") -> None:
    try:
        shell.step_through(chapters.solution_of(record))
    except Refusal as fault:
        shell.warn(tr("This solution does not work: {fault}.", fault=fault))


def land_picture(chapter: chapters.Chapter, is_dark: bool) -> str:
    return f"campaign/{chapter.id}-{'night' if is_dark else 'day'}"
