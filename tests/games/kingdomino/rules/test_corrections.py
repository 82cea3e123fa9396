import random

from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.games.kingdomino.rules.corrections import Correction
from kingdom_gui.games.kingdomino.rules.moves import parse_move
from tests.helpers import play, played_out, timeline_of

WITH_DOROTHY = ["Ann", {"name": "Dorothy", "player": "dorothy"}]
SOLO = timeline_of(
    "crown-of-thorns",
    deal=[1, 45, 46, 47, 2, 41, 43, 44, 13, 36, 37, 38, 4, 30, 31, 32],
    moves=[
        "pick 1",
        "place 1 1,0 2,0",
        "pick 2",
        "place 2 2,1 2,2",
        "pick 13",
        "place 13 -1,0 -2,0",
    ],
)


def test_a_moved_domino_strands_only_from_the_first_move_that_leaned_on_it():
    corrected = Correction(SOLO).with_move(1, parse_move("place 1 0,1 0,2"))
    assert [str(entry.move) for entry in corrected.stranded] == list(SOLO.record.moves[3:])
    assert "must touch" in corrected.fault
    whole = corrected.with_move(3, parse_move("place 2 1,1 1,2"))
    assert (whole.stranded, whole.timeline.record.moves[4:]) == ((), SOLO.record.moves[4:])


def test_a_corrected_number_is_corrected_in_the_moves_too():
    record = Correction(SOLO).with_number(8, 19).timeline.record
    assert (record.deal[8], record.moves[4:]) == (19, ("pick 19", "place 19 -1,0 -2,0"))


def test_a_number_that_was_entered_later_swaps_with_the_wrong_one():
    record = Correction(SOLO).with_number(1, 41).timeline.record
    assert (record.deal[1], record.deal[5]) == (41, 45)


def test_a_number_that_reorders_the_line_reorders_the_turns():
    tracked = play(
        timeline_of("classic", seats=["A", "B", "C"], deal=[1, 20, 30, 2, 3, 4]),
        *("pick 1", "pick 20", "pick 30", "place 1 1,0 2,0", "pick 2"),
        *("place 20 0,1 0,2", "pick 3", "place 30 -1,0 -2,0", "pick 4"),
    )
    corrected = Correction(tracked).with_number(0, 25)
    assert corrected.stranded == ()
    assert corrected.timeline.record.moves[3::2] == (
        "place 20 0,1 0,2",
        "place 25 1,0 2,0",
        "place 30 -1,0 -2,0",
    )


def test_whatever_is_corrected_replays_and_no_move_goes_missing():
    rng = random.Random(5)
    start = timeline_of("princess-dorothy", seats=WITH_DOROTHY, deal=rng.sample(range(1, 49), 24))
    game = played_out(start, rng)
    for _ in range(15):
        index = rng.randrange(len(game.played))
        other = rng.choice(game.game.legal_moves(game.played[index].before))
        for corrected in (
            Correction(game).with_move(index, other),
            Correction(game).with_number(rng.randrange(24), rng.randrange(1, 49)),
        ):
            assert len(corrected.entries) == len(game.played)
            assert (
                Timeline.replay(game.game, corrected.timeline.record).state
                == corrected.timeline.state
            )
