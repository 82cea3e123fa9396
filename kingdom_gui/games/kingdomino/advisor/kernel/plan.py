"""A seat's best use of the dominoes that it can see: a beam search over the learned value."""

import math

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import place, placements
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import lowest
from kingdom_gui.games.kingdomino.advisor.kernel.layout import MAX_BEAM, NOBODY, PICK, PLACE, Record
from kingdom_gui.games.kingdomino.advisor.kernel.outlook import describe_supply
from kingdom_gui.games.kingdomino.advisor.kernel.turns import (
    open_positions,
    play,
    seat_to_move,
    spent_after,
)
from kingdom_gui.games.kingdomino.advisor.kernel.value import look_ahead, value

_NO_MOVE_YET = -2


@inner
def _best_placements(
    rules: Record, net: Record, start: int, stop: int, domino: int, width: int, work: Record
) -> int:
    """Tries the domino on the beam's kingdoms from `start` to `stop`, and ranks the best few."""
    kept = 0
    for parent in range(start, stop):
        for index in range(placements(rules, work.beam[parent], domino, work.moves)):
            place(rules, work.beam[parent], domino, work.moves[index], work.trial[0])
            worth = value(rules, net, work.trial[0], work)
            if kept == width and worth <= work.best_value[kept - 1]:
                continue
            kept = min(kept + 1, width)
            rank = kept - 1
            while rank and work.best_value[rank - 1] < worth:
                work.best_value[rank] = work.best_value[rank - 1]
                work.best_parent[rank] = work.best_parent[rank - 1]
                work.best_move[rank] = work.best_move[rank - 1]
                rank -= 1
            work.best_value[rank] = worth
            work.best_parent[rank] = parent
            work.best_move[rank] = work.moves[index]
    return kept


@inner
def _list_hand(rules: Record, game: Record, seat: int, work: Record) -> int:
    """Lists the dominoes that the seat holds, in the order that it must lay them."""
    size = 0
    for turn in range(game.turn, game.held_count):
        if rules.seat_of[game.held_by[turn]] == seat and game.held[turn] != NOBODY:
            work.hand[size] = game.held[turn]
            size += 1
    for position in range(game.line_count):
        king = game.picked_by[position]
        if king != NOBODY and rules.seat_of[king] == seat:
            work.hand[size] = game.line[position]
            size += 1
    return size


@inner
def _lay_hand(
    rules: Record, net: Record, game: Record, seat: int, width: int, work: Record
) -> tuple[int, int]:
    """Fills the beam with the best kingdoms that the seat's hand makes; returns their range."""
    size = _list_hand(rules, game, seat, work)
    king = 0
    while rules.seat_of[king] != seat:
        king += 1
    work.beam[0] = game.kingdoms[seat]
    work.first_move[0] = _NO_MOVE_YET
    start, stop = 0, 1
    for index in range(max(size, 1)):
        work.to_come = game.to_come[seat] + max(size - index - 1, 0)
        look_ahead(rules, net, game.last[king], game.spent[king], work)
        if size == 0:
            work.best_value[0] = value(rules, net, work.beam[0], work)
            break
        kept = _best_placements(rules, net, start, stop, work.hand[index], width, work)
        start = MAX_BEAM - start
        stop = start + kept
        for rank in range(kept):
            parent, move = work.best_parent[rank], work.best_move[rank]
            place(rules, work.beam[parent], work.hand[index], move, work.beam[start + rank])
            work.first_move[start + rank] = work.first_move[parent] if index else move
    return start, stop


@inner
def plan(
    rules: Record, net: Record, game: Record, seat: int, width: int, picks: bool, work: Record
) -> float:
    """The value of the seat's best plan: laying its hand, and then a pick if it `picks` now.

    The plan's first placement, its pick and the kingdom it leads to are left in `work`.
    """
    if not work.quick:
        describe_supply(rules, game, work)
    start, stop = _lay_hand(rules, net, game, seat, width, work)
    work.beam_start, work.beam_size = start, stop - start
    work.placement = work.first_move[start]
    work.goal[0] = work.beam[start]
    if not picks:
        return float(work.best_value[0])
    best = -math.inf
    king, positions = game.held_by[game.turn], open_positions(rules, game)
    work.to_come = game.to_come[seat] - 1
    while positions:
        position = lowest(positions)
        positions &= positions - 1
        domino = game.line[position]
        look_ahead(rules, net, position, spent_after(rules, game, king, position), work)
        _best_placements(rules, net, start, stop, domino, width, work)
        if work.best_value[0] > best:
            best, parent = work.best_value[0], work.best_parent[0]
            work.placement, work.pick = work.first_move[parent], position
            place(rules, work.beam[parent], domino, work.best_move[0], work.goal[0])
    return best


@inner
def _most_crowns(rules: Record, game: Record) -> int:
    """The pick of a seat whose kingdom is not followed: most crowns, then one terrain."""
    best = pick = NOBODY
    positions = open_positions(rules, game)
    while positions:
        position = lowest(positions)
        positions &= positions - 1
        domino = game.line[position]
        appeal = 2 * (rules.crowns[domino, 0] + rules.crowns[domino, 1])
        appeal += rules.terrain[domino, 0] == rules.terrain[domino, 1]
        if appeal > best:
            best, pick = appeal, position
    return pick


@inner
def take_turn(rules: Record, net: Record, game: Record, width: int, work: Record) -> float:
    """Plays what is left of the turn by the best plan, and returns the plan's value."""
    seat, picks = seat_to_move(rules, game), game.line_count > 0
    worth = 0.0
    if rules.builds[seat]:
        worth = plan(rules, net, game, seat, width, picks, work)
    else:
        work.pick = _most_crowns(rules, game)
    if game.phase == PLACE:
        play(rules, game, work.placement)
    if picks and game.phase == PICK:
        play(rules, game, work.pick)
    return worth
