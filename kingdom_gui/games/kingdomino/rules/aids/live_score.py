"""The score on show in a game. Unlike a record's, it has the bonuses that mount up."""

from dataclasses import replace

from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, earned
from kingdom_gui.games.kingdomino.rules.gains import Gain
from kingdom_gui.games.kingdomino.rules.scoring import Score, attempt
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


def mounted(kingdom: Kingdom, rules: KingdominoRules) -> dict[str, int]:
    """What the quests that can be earned many times, and the characters, give as it stands."""
    worth = rules.scoring.bonus_points
    if not any(BONUSES[name].repeats for name in worth):
        return {}
    so_far = earned(attempt(kingdom, rules, 0), worth)
    return {name: points for name, points in so_far.items() if BONUSES[name].repeats}


def score(state: State, seat: int) -> Score:
    now = results.current_score(state, seat)
    if now.bonuses or now.stated is not None or state.set_up.is_dorothy(seat):
        return now
    return replace(now, bonuses=mounted(state.holdings[seat].kingdom, state.rules))


def total(state: State, seat: int) -> int:
    """With the seat's earlier kingdoms."""
    return results.earlier_points(state, seat) + score(state, seat).total


def totals(state: State) -> list[int | None]:
    """None for a seat whose kingdom is not known."""
    return [total(state, at) if each.known else None for at, each in enumerate(state.holdings)]


def with_mounting(
    gains: dict[Placement, Gain], domino: Domino, kingdom: Kingdom, rules: KingdominoRules
) -> dict[Placement, Gain]:
    """The regions' gains, and what each placement does to the bonuses that mount up."""
    if not (before := mounted(kingdom, rules)):
        return gains

    def more(at: Placement) -> int:
        return sum(mounted(kingdom.with_domino(domino, at), rules).values()) - sum(before.values())

    return {at: each._replace(points=each.points + more(at)) for at, each in gains.items()}
