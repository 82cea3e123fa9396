"""The kernel's entry points for playing: single moves and guided playouts."""

from kingdom_gui.core.thinking.compiling import entry, inner
from kingdom_gui.games.kingdomino.advisor.kernel.draft import (
    appraise_line,
    is_valued,
    take_turn,
    width_for,
)
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    AS_IT_STANDS,
    DRAW,
    NOBODY,
    OVER,
    Array,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.plan import value_hand
from kingdom_gui.games.kingdomino.advisor.kernel.turns import draw, legal_moves, play


@entry
def list_moves(rules: Record, game: Record, work: Record) -> int:
    return legal_moves(rules, game, work.moves)


@entry
def advance(rules: Record, game: Record, move: int) -> None:
    """Makes a legal move, or the draw if one is due."""
    if game.phase == DRAW:
        draw(rules, game)
    else:
        play(rules, game, move)


@inner
def _finish_round(
    rules: Record, net: Record, game: Record, advised: int, width: int, work: Record
) -> None:
    while game.phase != DRAW and game.phase != OVER:
        take_turn(rules, net, game, advised, width, work)


@inner
def _value_seats(
    rules: Record, net: Record, game: Record, advised: int, width: int, work: Record, scores: Array
) -> None:
    for king in range(rules.kings):
        seat = rules.seat_of[king]
        if is_valued(rules, seat) and not game.valued >> seat & 1:
            beam = width_for(seat, advised, width)
            game.worth[seat] = value_hand(rules, net, game, king, beam, work)
            game.valued |= 1 << seat
        scores[seat] = game.worth[seat]


@entry
def appraise_picks(rules: Record, net: Record, game: Record, width: int, work: Record) -> None:
    """Done once, this serves every position that follows from `game` in the same round."""
    appraise_line(rules, net, game, NOBODY, width, work)


@entry
def play_out(
    rules: Record,
    net: Record,
    start: Record,
    advised: int,
    stacks: Array,
    draws: int,
    width: int,
    work: Record,
    scores: Array,
) -> None:
    """For each order of the stack, plays on through `draws` more draws and values every kingdom.

    The rest of the round is the same for them all, and is played once, into `work.start`.
    """
    game, work.start[0] = work.game[0], start
    if draws != AS_IT_STANDS:
        _finish_round(rules, net, work.start[0], advised, width, work)
    for playout in range(len(stacks)):
        work.game[0] = work.start[0]
        for index in range(game.unseen):
            game.stack[index] = stacks[playout, index]
        for _ in range(min(draws, game.draws_left)):
            draw(rules, game)
            _finish_round(rules, net, game, advised, width, work)
        _value_seats(rules, net, game, advised, width, work, scores[playout])
