"""Everything that has happened, in sentences."""

from collections.abc import Iterator

from kingdom_gui.core.play.game import Event
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules.moves import Move
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep
from kingdom_gui.ui.play.game_log import GameLog, Line


class Log(GameLog[State, Move]):
    def __init__(self) -> None:
        super().__init__(_lines)


def _lines(step: RiskStep) -> Iterator[Line]:
    """An event with a picture begins a line; those without run on from it."""
    lines: list[tuple[str | None, list[Event]]] = []
    for event in step.events:
        picture = _picture(step.after, event)
        if picture or not lines:
            lines.append((picture, []))
        lines[-1][1].append(event)
    for picture, events in lines:
        text = " ".join(told.with_reason(event) for event in events)
        yield Line(text, picture, isinstance(events[0], told.RoundEnded | told.BattleEnded))


def _picture(state: State, event: Event) -> str | None:
    match event:
        case told.Ordered() | told.CardShown() | told.Reshuffled():
            return arms(state, event.camp).shield
        case told.BattleBegan() | told.BattleEnded():
            return "risk_europe/swords"
        case told.RoundEnded():
            return "risk_europe/marker"
    return None
