"""Plays games with a network in every seat, and makes lessons of their turns."""

import numpy as np

from kingdom_gui.core.thinking.compiling import inner, uncached_entry
from kingdom_gui.games.kingdomino.advisor.kernel.draft import appraise_line, choose_pick, take_turn
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    DRAW,
    GAME,
    MAX_BEAM,
    NOBODY,
    OVER,
    PLACE,
    POINTS_PER_UNIT,
    Array,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.plan import value_hand
from kingdom_gui.games.kingdomino.advisor.kernel.turns import draw, legal_moves, play, seat_to_move
from training.advisor.lessons import GROUP, note

# A turn that was not played: the game after it, and the domino it took in place of another.
DETOUR = np.dtype([("game", GAME, (1,)), ("king", "i8"), ("swap", "i8", 2)], align=True)
# TD(lambda): how much of a lesson comes from later turns rather than the next one.
_LAMBDA = 0.5
_VARIETY = min(6, MAX_BEAM)  # a detour takes one of this many best placements


@inner
def _swap(dominoes: Array, one: int, other: int) -> None:
    for at in range(len(dominoes)):
        if dominoes[at] == one or dominoes[at] == other:
            dominoes[at] = one + other - dominoes[at]


@inner
def _worth(rules: Record, net: Record, game: Record, width: int, work: Record) -> float:
    """The value to the seat to move of the turn that it will play."""
    if not game.line_count:
        return value_hand(rules, net, game, game.held_by[game.turn], width, work)
    appraise_line(rules, net, game, NOBODY, width, work)
    return float(game.appeal[seat_to_move(rules, game), choose_pick(rules, game, work)])


@inner
def _leave(
    rules: Record, net: Record, game: Record, luck: Array, work: Record, detours: Array
) -> None:
    """Plausible turns that need not be the best: a good placement, and any pick.

    At a table the king keeps its place in the order, so that the rivals' turns serve for all.
    """
    king = game.held_by[game.turn]
    played = choose_pick(rules, game, work) if game.line_count else NOBODY
    if game.phase == PLACE:
        value_hand(rules, net, game, king, _VARIETY, work)
    for other in range(1, GROUP):
        detour = detours[other]
        detour.game[0], detour.king = game, king
        detour.swap[0] = detour.swap[1] = NOBODY
        after = detour.game[0]
        if game.phase == PLACE:
            play(rules, after, work.first_move[work.beam_start + luck[other] % work.beam_size])
        if played != NOBODY:
            pick = work.moves[(luck[other] >> 8) % legal_moves(rules, after, work.moves)]
            detour.swap[0], detour.swap[1] = game.line[played], game.line[pick]
            if rules.seats > 1:
                _swap(after.line, detour.swap[0], detour.swap[1])
            play(rules, after, played if rules.seats > 1 else pick)


@inner
def _rejoin(rules: Record, game: Record, detour: Record, joined: Record) -> None:
    """Makes `joined`, a copy of the game at the seat's next turn, as the detour would have it."""
    king, seat, after = detour.king, seat_to_move(rules, game), detour.game[0]
    joined.kingdoms[seat] = after.kingdoms[seat]
    joined.last[king], joined.spent[king] = after.last[king], after.spent[king]
    _swap(joined.held, detour.swap[0], detour.swap[1])
    _swap(joined.line, detour.swap[0], detour.swap[1])
    joined.appraised &= ~(1 << seat)


@inner
def _look_back(rules: Record, lessons: Array, turns: int) -> None:
    surprise = 0.0
    for turn in range(turns - 1, -1, -1):
        for lesson in lessons[turn]:
            lesson.gain = (lesson.next + surprise - lesson.now) * rules.scale / POINTS_PER_UNIT
        surprise = _LAMBDA * (surprise + lessons[turn, 0].next - lessons[turn, 0].planned)


@inner
def _finish_group(
    rules: Record, net: Record, game: Record, width: int, work: Record, detours: Array, group: Array
) -> None:
    for other in range(1, GROUP):
        if seat_to_move(rules, game) == rules.dorothy:
            group[other] = group[0]
        else:
            work.game[0] = game
            _rejoin(rules, game, detours[other], work.game[0])
            group[other].next = _worth(rules, net, work.game[0], width, work)


@uncached_entry
def self_play(
    rules: Record,
    net: Record,
    game: Record,
    width: int,
    luck: Array,
    work: Record,
    detours: Array,
    lessons: Array,
    turns: Array,
) -> None:
    """Plays a game out. Each seat's `turns` fill as many groups of its `lessons`."""
    waiting = 0
    while game.phase != OVER:
        if game.phase == DRAW:
            draw(rules, game)
            continue
        king, seat = game.held_by[game.turn], seat_to_move(rules, game)
        worth, turn = _worth(rules, net, game, width, work), turns[seat]
        if waiting >> seat & 1:
            lessons[seat, turn - 1, 0].next = worth
            _finish_group(rules, net, game, width, work, detours[seat], lessons[seat, turn - 1])
        waiting &= ~(1 << seat)
        teaches = game.to_come[seat] > (game.line_count > 0)
        if teaches and rules.builds[seat]:
            _leave(rules, net, game, luck[seat, turn], work, detours[seat])
        take_turn(rules, net, game, NOBODY, width, work)
        if teaches:
            for other in range(GROUP if rules.builds[seat] else 1):
                after = detours[seat, other].game[0] if other else game
                note(rules, net, after, king, width, work, lessons[seat, turn, other])
            waiting |= 1 << seat
            turns[seat] += 1
    for seat in range(rules.seats):
        _look_back(rules, lessons[seat], turns[seat])
