"""What the player has to do on the real table just now."""

from collections.abc import Sequence

from kingdom_gui.core.play.timeline import Step
from kingdom_gui.games.le_havre.rules.moves import Dealing, MainAction, Move, Roll
from kingdom_gui.games.le_havre.rules.state import ROUND_END, Notice, State, Topic

_ORDER = (Topic.PLAYER, *ROUND_END, Topic.SUPPLY, Topic.INTEREST, Topic.NOTE)


def briefing(steps: Sequence[Step[State, Move]]) -> list[Notice]:
    """All that was announced from the last main action on, in the order in which to do it."""
    mains = [at for at, step in enumerate(steps) if isinstance(step.move, Roll | MainAction)]
    recent = steps[mains[-1] :] if mains else steps
    notices: list[Notice] = []
    for step in recent:
        news = [event for event in step.events if isinstance(event, Notice)]
        if isinstance(step.move, Dealing) and any(each.topic in ROUND_END for each in news):
            notices = [each for each in notices if each.topic not in ROUND_END]
        notices += news
    if mains and isinstance(recent[0].move, MainAction):
        notices.sort(key=lambda each: _ORDER.index(each.topic))
    return notices
