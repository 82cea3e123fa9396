import random

import pytest

from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.board.kingdom import Frame
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Attempt, Status
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.rules.moves import Discard
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from tests.helpers import play, played_out, timeline_of, variant

ALL = list(BONUSES)
SMALL = "extends: crown-of-thorns\nkingdom: {size: 3}\ndraft: {next_after: null}\n"
TWO_KINGS = SMALL + "table: {1: {kings: 2, dominoes: 4, line: 2}}"
SEATS = [{"name": "A"}, {"name": "B"}]


def kingdom(text):
    return read_kingdom(text, plain_rules().tiles)


def statuses(timeline, seat=0):
    return timeline.game.summary(timeline.state).standings[seat].extra["bonuses"]


def positions(timeline, rng):
    yield timeline
    while timeline.game.legal_moves(timeline.state):
        timeline = played_out(timeline, rng, 1)
        yield timeline


def can_win(timeline, bonus):
    """Tries every way to go on. A discard ends the search for Harmony."""
    moves = timeline.game.legal_moves(timeline.state)
    if not moves:
        return results.current_score(timeline.state, 0).bonuses[bonus] > 0
    if bonus == "harmony" and timeline.state.holdings[0].discards:
        return False
    return any(can_win(timeline.then(move), bonus) for move in moves)


@pytest.mark.parametrize(
    ("rows", "left", "is_open"),
    [
        ("W0 W0 W0 / W0 C W0 / . . W0", 1, True),
        ("W0 . W0 / W0 C W0 / . W0 W0", 1, False),  # two single squares
        ("W0 W0 W0 / W0 C .", 2, True),
        (". W0 . / W0 C W0 / W0 . .", 2, False),
    ],
)
def test_harmony_needs_room_for_the_dominoes_to_come(rows, left, is_open):
    attempt = Attempt(kingdom(rows), Frame(3), True, discards=0, dominoes_left=left)
    assert BONUSES["harmony"].in_reach(attempt) is is_open


def test_harmony_is_lost_once_the_domino_in_hand_fits_nowhere():
    deal = [1, 45, 46, 47, 2, 41, 43, 44, 3, 36, 37, 38, 4, 30, 31, 32, 7, 13, 14, 15, 5, 6, 8, 9]
    ring = play(
        timeline_of("crown-of-thorns", deal=deal, options=ALL),
        *("pick 1", "place 1 -1,-1 0,-1", "pick 2", "place 2 1,-1 1,0"),
        *("pick 3", "place 3 -1,0 -1,1", "pick 4", "place 4 0,1 1,1"),
    )
    assert statuses(ring)["harmony"] == statuses(play(ring, "pick 13"))["harmony"] == "open"
    stuck = play(ring, "pick 7")
    assert stuck.game.legal_moves(stuck.state) == [Discard(7)]
    assert (statuses(stuck)["harmony"], statuses(stuck)["middle-kingdom"]) == ("lost", "open")


@pytest.mark.parametrize(
    "text",
    [
        TWO_KINGS,
        SMALL + "table: {1: {dominoes: 8, line: 2}}",
        TWO_KINGS.replace("size: 3", "size: 4").replace("dominoes: 4", "dominoes: 6"),
    ],
)
def test_no_bonus_is_called_lost_while_it_can_be_won(text):
    rules, rng, tried = variant(text), random.Random(5), 0
    for deal in range(1, 61):
        for timeline in positions(timeline_of(rules, deal_number=deal, options=ALL), rng):
            holding = timeline.state.holdings[0]
            left = (
                timeline.state.set_up.dominoes_each - len(holding.kingdom.laid) - holding.discards
            )
            for bonus, status in statuses(timeline).items():
                if status == "lost" and left <= (3 if bonus == "harmony" else 1):
                    assert not can_win(timeline, bonus), (deal, bonus)
                    tried += 1
    assert tried > 50


def test_a_second_king_may_still_take_a_domino_that_makes_room_for_the_first():
    rules = variant(
        "extends: crown-of-thorns\ntable: {1: {kings: 2, dominoes: 24}}\ndraft: {next_after: null}"
    )
    deal = [1, 2, 45, 46, 3, 4, 41, 43, 5, 6, 14, 37, 7, 8, 9, 10]
    timeline = play(
        timeline_of(rules, deal=deal, options=["harmony"]),
        *("pick 1", "pick 2", "place 1 -1,-1 0,-1", "pick 3", "place 2 1,-1 1,0", "pick 4"),
        *("place 3 -1,0 -1,1", "pick 37", "place 4 0,1 1,1"),
    )
    state = timeline.state
    assert not state.holding.kingdom.has_room_for(state.rules.tiles.box[37], state.frame)
    assert statuses(timeline) == statuses(play(timeline, "pick 14")) == {"harmony": "open"}


@pytest.mark.parametrize(("ruleset", "seats"), [("classic", SEATS), ("princess-dorothy", ())])
def test_a_status_changes_only_from_open_and_ends_as_the_score_has_it(ruleset, seats):
    rng = random.Random(2)
    for deal in range(1, 5):
        game = list(
            positions(timeline_of(ruleset, deal_number=deal, options=ALL, seats=seats), rng)
        )
        for seat in (0, 1):
            earned = results.current_score(game[-1].state, seat).bonuses
            seen = [statuses(timeline, seat) for timeline in game]
            for bonus in ALL:
                course = [each[bonus] for each in seen]
                end = Status.WON if earned.get(bonus) else Status.LOST
                assert set(course[course.index(end) :]) == {end}
                assert set(course) <= {Status.OPEN, end}


def test_a_listed_bonus_counts_before_its_own_key():
    rules = variant(
        "extends: classic\nscoring: {harmony: 5, bonuses: {Harmony: 7, middle-kingdom: 3}}"
    )
    full = kingdom("W0 W0 W0 / W0 C W0 / W0 W0 W0")
    assert final_score(full, rules.with_size(3)).bonuses == {"middle-kingdom": 3, "harmony": 7}
