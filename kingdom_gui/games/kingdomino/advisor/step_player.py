"""Giants, footprints and purchases, by the points that they bring at once."""

from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids.shares import live_total
from kingdom_gui.games.kingdomino.rules.aids.worth import step_changes
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import State


def advise(state: State) -> Advice[Move]:
    now = live_total(state, state.seat)
    rated = [RatedMove(move, now + points) for move, points in step_changes(state).items()]
    rated.sort(key=lambda each: -each.expected)
    why = tr("No other choice leaves more points, as the kingdom stands.")
    return Advice(rated[0].move, tuple(rated), why=why)
