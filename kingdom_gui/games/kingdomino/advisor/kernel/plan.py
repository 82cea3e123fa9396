"""A seat's best use of the dominoes that it can see: a beam search over the learned value."""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import place, placements
from kingdom_gui.games.kingdomino.advisor.kernel.dorothy import insert
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import lowest
from kingdom_gui.games.kingdomino.advisor.kernel.layout import MAX_BEAM, NOBODY, Record
from kingdom_gui.games.kingdomino.advisor.kernel.outlook import describe_supply
from kingdom_gui.games.kingdomino.advisor.kernel.turns import free_positions, open_to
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
def _lay_hand(rules: Record, net: Record, game: Record, king: int, width: int, work: Record) -> int:
    """Fills the beam with the best kingdoms that the hand of the king's seat makes.

    Returns how many dominoes it laid.
    """
    seat = rules.seat_of[king]
    size = _list_hand(rules, game, seat, work)
    describe_supply(rules, game, seat, work)
    work.beam[0] = game.kingdoms[seat]
    work.first_move[0] = _NO_MOVE_YET
    start, stop = 0, 1
    for index in range(size):
        if seat == rules.dorothy:
            insert(rules, work.beam[0], work.hand[index])
            continue
        work.to_come = game.to_come[seat] + size - index - 1
        look_ahead(rules, net, game, king, NOBODY, work)
        kept = _best_placements(rules, net, start, stop, work.hand[index], width, work)
        start = MAX_BEAM - start
        stop = start + kept
        for rank in range(kept):
            parent, move = work.best_parent[rank], work.best_move[rank]
            place(rules, work.beam[parent], work.hand[index], move, work.beam[start + rank])
            work.first_move[start + rank] = work.first_move[parent] if index else move
    work.beam_start, work.beam_size = start, stop - start
    return size


@inner
def value_hand(
    rules: Record, net: Record, game: Record, king: int, width: int, work: Record
) -> float:
    """The value of the king's seat once its hand is laid. The best kingdom starts the beam."""
    seat = rules.seat_of[king]
    if _lay_hand(rules, net, game, king, width, work) and seat != rules.dorothy:
        return float(work.best_value[0])
    work.to_come = game.to_come[seat]
    look_ahead(rules, net, game, king, NOBODY, work)
    return value(rules, net, work.beam[0], work)


@inner
def appraise(rules: Record, net: Record, game: Record, king: int, width: int, work: Record) -> None:
    """Notes in `game` what each pick is worth to the king's seat, and how it would lay its hand."""
    seat = rules.seat_of[king]
    _lay_hand(rules, net, game, king, width, work)
    start, stop = work.beam_start, work.beam_start + work.beam_size
    work.to_come = game.to_come[seat] - 1
    positions = free_positions(game)
    if game.turn == game.held_count - 1:
        positions = open_to(rules, game, king, positions)
    while positions:
        position = lowest(positions)
        positions &= positions - 1
        look_ahead(rules, net, game, king, position, work)
        if seat == rules.dorothy:
            work.trial[0] = work.beam[0]
            insert(rules, work.trial[0], game.line[position])
            game.appeal[seat, position] = value(rules, net, work.trial[0], work)
        else:
            _best_placements(rules, net, start, stop, game.line[position], 1, work)
            game.appeal[seat, position] = work.best_value[0]
            game.first_move[seat, position] = work.first_move[work.best_parent[0]]
    game.appraised |= 1 << seat
