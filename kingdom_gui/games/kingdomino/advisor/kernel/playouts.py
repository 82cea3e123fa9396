"""The kernel's entry points for playing: single moves and guided playouts."""

from kingdom_gui.core.thinking.compiling import entry
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    AS_IT_STANDS,
    DRAW,
    OVER,
    Array,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.plan import plan, take_turn
from kingdom_gui.games.kingdomino.advisor.kernel.turns import draw, legal_moves, play, seat_to_move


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

    The seat `advised` plans with the network; its rivals play for points, which is much cheaper.
    """
    game = work.game[0]
    for playout in range(len(stacks)):
        work.game[0] = start
        for index in range(game.unseen):
            game.stack[index] = stacks[playout, index]
        drawn = 0
        while (
            draws != AS_IT_STANDS and game.phase != OVER and (game.phase != DRAW or drawn < draws)
        ):
            if game.phase == DRAW:
                draw(rules, game)
                drawn += 1
            else:
                work.quick = seat_to_move(rules, game) != advised
                take_turn(rules, net, game, 1 if work.quick else width, work)
        work.quick = 0
        for seat in range(rules.seats):
            if rules.builds[seat]:
                scores[playout, seat] = plan(rules, net, game, seat, width, False, work)
