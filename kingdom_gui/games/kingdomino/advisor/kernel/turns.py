"""The flow of a game: draws, turns and picks."""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import place, placements
from kingdom_gui.games.kingdomino.advisor.kernel.dorothy import insert
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import lowest
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    DRAW,
    NOBODY,
    OVER,
    PICK,
    PLACE,
    Array,
    Record,
)


@inner
def seat_to_move(rules: Record, game: Record) -> int:
    seat: int = rules.seat_of[game.held_by[game.turn]]
    return seat


@inner
def allowed(rules: Record, last: int, spent: int) -> int:
    """The positions that the draft's limits leave to a king, as a mask."""
    positions: int = (1 << rules.line) - 1 if last == NOBODY else rules.next_after[last]
    return positions & ~spent


@inner
def spent_after(rules: Record, game: Record, king: int, position: int) -> int:
    """The positions of its phase that a king will have used once it takes this one."""
    if not rules.once_per_phase or (game.picks[king] + 1) % rules.line == 0:
        return 0
    spent: int = game.spent[king] | 1 << position
    return spent


@inner
def free_positions(game: Record) -> int:
    free = 0
    for position in range(game.line_count):
        if game.picked_by[position] == NOBODY:
            free |= 1 << position
    return free


@inner
def open_to(rules: Record, game: Record, king: int, free: int) -> int:
    """Those of the free positions that the king may take."""
    return free & allowed(rules, game.last[king], game.spent[king]) or free


@inner
def _end_round(game: Record) -> None:
    """The kings on the new line become the order of the next round."""
    game.turn = game.held_count = 0
    for position in range(game.line_count):
        if game.picked_by[position] != NOBODY:
            game.held[game.held_count] = game.line[position]
            game.held_by[game.held_count] = game.picked_by[position]
            game.held_count += 1
    game.line_count = 0


@inner
def _begin_turn(rules: Record, game: Record) -> None:
    """Goes on to the first king, from this turn on, that has something to do."""
    while True:
        if game.turn == game.held_count:
            _end_round(game)
            if game.draws_left or game.held_count == 0:
                game.phase = DRAW if game.draws_left else OVER
                return
        seat, domino = seat_to_move(rules, game), game.held[game.turn]
        if domino != NOBODY and rules.builds[seat]:
            game.phase = PLACE
            return
        if domino != NOBODY and seat == rules.dorothy:
            insert(rules, game.kingdoms[seat], domino)
            game.held[game.turn] = NOBODY
            game.valued &= ~(1 << seat)
        if game.line_count:
            game.phase = PICK
            return
        game.turn += 1


@inner
def draw(rules: Record, game: Record) -> None:
    """Lays out the next line from the end of the stack; with no draft, turns up one domino."""
    game.draws_left -= 1
    game.appraised = 0
    if rules.drafts:
        for drawn in range(rules.line):
            game.unseen -= 1
            domino, position = game.stack[game.unseen], drawn
            while position and game.line[position - 1] > domino:
                game.line[position] = game.line[position - 1]
                position -= 1
            game.line[position] = domino
            game.picked_by[drawn] = NOBODY
        game.line_count = rules.line
    else:
        game.unseen -= 1
        game.held[0], game.held_count = game.stack[game.unseen], 1
        game.held_by[0] = (game.held_by[0] + 1) % rules.kings
        game.to_come[seat_to_move(rules, game)] -= 1
    _begin_turn(rules, game)


@inner
def legal_moves(rules: Record, game: Record, moves: Array) -> int:
    """Lists the placements, or the open positions, and returns how many there are."""
    if game.phase == PLACE:
        kingdom = game.kingdoms[seat_to_move(rules, game)]
        return placements(rules, kingdom, game.held[game.turn], moves)
    positions, found = open_to(rules, game, game.held_by[game.turn], free_positions(game)), 0
    while positions:
        moves[found] = lowest(positions)
        found += 1
        positions &= positions - 1
    return found


@inner
def play(rules: Record, game: Record, move: int) -> None:
    """Makes one of the legal moves."""
    king, seat = game.held_by[game.turn], seat_to_move(rules, game)
    game.appraised &= ~(1 << seat)
    game.valued &= ~(1 << seat)
    if game.phase == PLACE:
        place(rules, game.kingdoms[seat], game.held[game.turn], move, game.kingdoms[seat])
        game.held[game.turn] = NOBODY
    else:
        game.picked_by[move] = king
        game.spent[king] = spent_after(rules, game, king, move)
        game.last[king] = move
        game.picks[king] += 1
        game.to_come[seat] -= 1
        game.turn += 1
    _begin_turn(rules, game)
