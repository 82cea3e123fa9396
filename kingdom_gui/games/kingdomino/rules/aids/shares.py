"""What each quest and character would bring if the game ended now."""

from typing import NamedTuple

from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Status, earned
from kingdom_gui.games.kingdomino.rules.bonus.characters import character_points
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.scoring import attempt
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


class Share(NamedTuple):
    """`id` is a bonus's or a character's, and only a character has a `cell`.

    `points` are those earned as the kingdom stands. What can be earned only once has them only
    when it is won, and `at_stake` until then.
    """

    id: str
    name: str
    points: int
    status: Status
    at_stake: int = 0
    cell: Cell | None = None


def character_shares(kingdom: Kingdom, rules: KingdominoRules) -> list[Share]:
    """Of any kingdom, in reading order. They add up to its bonus `the-court`."""
    points = character_points(attempt(kingdom, rules))
    tiles = {at: tile_among(kingdom.pieces[at]) or "" for at in in_reading_order(points)}
    return [Share(t, tile_name(t), points[at], Status.WON, cell=at) for at, t in tiles.items()]


def shares(state: State, seat: int) -> list[Share]:
    """One for each bonus and quest, and then one for each character, in the present kingdom."""
    holding, worth = state.holdings[seat], state.rules.scoring.bonus_points
    so_far = earned(attempt(holding.kingdom, state.rules, holding.discards), worth)
    found = []
    for name, status in results.bonus_status(state, seat).items():
        bonus = BONUSES[name]
        if status is Status.WON:
            points = worth[name] if state.set_up.is_dorothy(seat) else so_far[name]
        else:
            points = so_far[name] if bonus.repeats and status is Status.OPEN else 0
        at_stake = worth[name] if status is Status.OPEN and not bonus.repeats else 0
        found.append(Share(name, bonus.name, points, status, at_stake))
    characters = character_shares(holding.kingdom, state.rules) if COURT in worth else []
    return [*(share for share in found if share.id != COURT), *characters]


def live_total(state: State, seat: int) -> int:
    """The seat's total with its shares, which join `results.total` only at the end."""
    score = results.current_score(state, seat)
    without = results.total(state, seat) - sum(score.bonuses.values())
    return without + sum(share.points for share in shares(state, seat))
