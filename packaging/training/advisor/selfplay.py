"""Plays games with a network, noting each kingdom it aims for and what that came to be worth."""

import numpy as np

from kingdom_gui.core.thinking.compiling import inner, uncached_entry
from kingdom_gui.games.kingdomino.advisor.kernel.board import score
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    DRAW,
    OVER,
    PLACE,
    POINTS_PER_UNIT,
    SHAPE_FEATURES,
    SUPPLY_FEATURES,
    TABLE_FEATURES,
    TERRAIN_FEATURES,
    Array,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.plan import plan, take_turn
from kingdom_gui.games.kingdomino.advisor.kernel.turns import draw, legal_moves, play, seat_to_move
from kingdom_gui.games.kingdomino.advisor.kernel.value import look_ahead, value
from kingdom_gui.games.kingdomino.advisor.limits import MAX_TERRAINS

LESSON = np.dtype(
    [
        ("table", "f4", TABLE_FEATURES),
        ("supply", "f4", (MAX_TERRAINS, SUPPLY_FEATURES)),
        ("terrain", "f4", (MAX_TERRAINS, TERRAIN_FEATURES)),
        ("shape", "f4", SHAPE_FEATURES),
        ("terrains", "i4"),
        ("now", "f4"),
        ("planned", "f4"),
        ("next", "f4"),  # the value of the plan one turn later
        ("gain", "f4"),  # what the network should have said
    ]
)
# TD(lambda): how much of a lesson comes from later turns rather than the next one.
_LAMBDA = 0.5
_VARIETY = 6  # an alternative turn takes one of this many best placements


@inner
def _note(
    rules: Record, net: Record, game: Record, king: int, work: Record, lesson: Record
) -> None:
    look_ahead(rules, net, game.last[king], game.spent[king], work)
    lesson.planned = value(rules, net, work.goal[0], work)
    lesson.now = score(rules, work.goal[0], work.to_come == 0)
    lesson.terrains = rules.terrains
    for feature in range(TABLE_FEATURES):
        lesson.table[feature] = work.table[feature]
    for feature in range(SHAPE_FEATURES):
        lesson.shape[feature] = work.shape[feature]
    for terrain in range(rules.terrains):
        for feature in range(SUPPLY_FEATURES):
            lesson.supply[terrain, feature] = work.supply[terrain, feature]
        for feature in range(TERRAIN_FEATURES):
            lesson.terrain[terrain, feature] = work.terrain[terrain, feature]


@inner
def _play_to_turn(rules: Record, net: Record, game: Record, advised: int, work: Record) -> None:
    work.quick = 1
    while game.phase == DRAW or (game.phase != OVER and seat_to_move(rules, game) != advised):
        if game.phase == DRAW:
            draw(rules, game)
        else:
            take_turn(rules, net, game, 1, work)
    work.quick = 0


@inner
def _try_another_turn(
    rules: Record, net: Record, game: Record, width: int, luck: int, work: Record, lesson: Record
) -> None:
    """Notes a plausible turn that need not be the best: a good placement, and any pick."""
    king, advised = game.held_by[game.turn], seat_to_move(rules, game)
    picks = game.line_count > 0
    if game.phase == PLACE:
        plan(rules, net, game, advised, _VARIETY, False, work)
        play(rules, game, work.first_move[work.beam_start + luck % work.beam_size])
    if picks:
        play(rules, game, work.moves[(luck >> 8) % legal_moves(rules, game, work.moves)])
    plan(rules, net, game, advised, width, False, work)
    _note(rules, net, game, king, work, lesson)
    _play_to_turn(rules, net, game, advised, work)
    lesson.next = plan(rules, net, game, advised, width, game.line_count > 0, work)


@uncached_entry
def self_play(
    rules: Record,
    net: Record,
    game: Record,
    advised: int,
    width: int,
    luck: Array,
    work: Record,
    lessons: Array,
) -> int:
    """Plays a game out. Each turn of `advised` fills a row of `lessons`; returns how many.

    A row has the turn that was played, then alternatives chosen by the random numbers in `luck`.
    """
    turns, group = 0, lessons.shape[1]
    _play_to_turn(rules, net, game, advised, work)
    while game.to_come[advised] > (game.line_count > 0):
        for other in range(1, group):
            work.game[0] = game
            lesson = lessons[turns, other]
            _try_another_turn(rules, net, work.game[0], width, luck[turns, other], work, lesson)
        king = game.held_by[game.turn]
        take_turn(rules, net, game, width, work)
        _note(rules, net, game, king, work, lessons[turns, 0])
        turns += 1
        _play_to_turn(rules, net, game, advised, work)
    following, surprise = plan(rules, net, game, advised, width, game.line_count > 0, work), 0.0
    for turn in range(turns - 1, -1, -1):
        played = lessons[turn, 0]
        played.next = following
        for lesson in lessons[turn]:
            lesson.gain = (lesson.next + surprise - lesson.now) * rules.scale / POINTS_PER_UNIT
        surprise = _LAMBDA * (surprise + following - played.planned)
        following = played.planned
    return turns
