"""A whole turn. Its pick looks through the rest of the line, at what it leaves to each rival."""

import math

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.dorothy import wish
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import count, lowest
from kingdom_gui.games.kingdomino.advisor.kernel.layout import NOBODY, PICK, PLACE, Record
from kingdom_gui.games.kingdomino.advisor.kernel.plan import appraise, value_hand
from kingdom_gui.games.kingdomino.advisor.kernel.turns import (
    free_positions,
    open_to,
    play,
    seat_to_move,
)


@inner
def is_valued(rules: Record, seat: int) -> bool:
    return bool(rules.builds[seat] or seat == rules.dorothy)


@inner
def width_for(seat: int, advised: int, width: int) -> int:
    """Rivals plan with the narrowest beam, which is much cheaper."""
    return width if advised == NOBODY or seat == advised else 1


@inner
def appraise_line(
    rules: Record, net: Record, game: Record, advised: int, width: int, work: Record
) -> None:
    """Brings up to date what each seat that has yet to pick thinks of the line."""
    for turn in range(game.turn, game.held_count if game.line_count else 0):
        king = game.held_by[turn]
        seat = rules.seat_of[king]
        if is_valued(rules, seat) and not game.appraised >> seat & 1:
            appraise(rules, net, game, king, width_for(seat, advised, width), work)


@inner
def _note_wishes(rules: Record, game: Record, work: Record) -> None:
    """Dorothy picks by her rules. A seat that is not followed wants crowns, then one terrain."""
    for seat in range(rules.seats):
        for position in range(0 if rules.builds[seat] else game.line_count):
            domino = game.line[position]
            if seat != rules.dorothy:
                work.wish[seat, position] = 2 * (rules.crowns[domino, 0] + rules.crowns[domino, 1])
                work.wish[seat, position] += rules.terrain[domino, 0] == rules.terrain[domino, 1]
            elif game.picked_by[position] == NOBODY and game.to_come[seat]:
                work.wish[seat, position] = wish(rules, game.kingdoms[seat], domino, position)


@inner
def _settle(rules: Record, game: Record, king: int, left: int, work: Record) -> int:
    """The king's pick from the positions `left`. Notes what each seat gets from there on."""
    seat, positions = rules.seat_of[king], open_to(rules, game, king, left)
    best, pick = -math.inf, NOBODY
    while positions:
        position = lowest(positions)
        positions &= positions - 1
        merit = work.wish[seat, position]
        if rules.builds[seat]:
            merit = game.appeal[seat, position]
            for other in range(rules.seats):
                share = 1.0 if other == seat else -1.0 / (rules.seats - 1)
                merit += share * work.outcome[left ^ 1 << position, other]
        if merit > best:
            best, pick = merit, position
    for other in range(rules.seats):
        work.outcome[left, other] = work.outcome[left ^ 1 << pick, other]
    work.outcome[left, seat] += game.appeal[seat, pick]
    return pick


@inner
def choose_pick(rules: Record, game: Record, work: Record) -> int:
    """Backwards from the line's last pick, each king takes what best helps it past its rivals."""
    _note_wishes(rules, game, work)
    free, pick = free_positions(game), NOBODY
    for left in range(free + 1):
        if left & ~free:
            continue
        turn = game.turn + count(free ^ left)
        if turn < game.held_count:
            pick = _settle(rules, game, game.held_by[turn], left, work)
        else:
            for seat in range(rules.seats):
                work.outcome[left, seat] = 0
    return pick


@inner
def take_turn(
    rules: Record, net: Record, game: Record, advised: int, width: int, work: Record
) -> None:
    """Plays what is left of the turn, and notes what the seat is then worth."""
    king, seat = game.held_by[game.turn], seat_to_move(rules, game)
    if game.line_count:
        appraise_line(rules, net, game, advised, width, work)
        pick = choose_pick(rules, game, work)
        game.worth[seat] = game.appeal[seat, pick]
        if game.phase == PLACE:
            play(rules, game, game.first_move[seat, pick])
        if game.phase == PICK:
            play(rules, game, pick)
    else:
        game.worth[seat] = value_hand(rules, net, game, king, width_for(seat, advised, width), work)
        play(rules, game, work.first_move[work.beam_start])
    game.valued |= 1 << seat
