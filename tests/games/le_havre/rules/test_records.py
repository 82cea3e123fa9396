"""Records and rulesets as people write them, and as the program saves them."""

import contextlib
import random

import pytest

from kingdom_gui import game_list
from kingdom_gui.core.errors import IllegalMove, InputError, MalformedMove
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.storage.record_file import load_record, record_text
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.ruleset import GOODS
from tests.games.le_havre.rules.games import game, plainly
from tests.helpers import legal, play, played_out, run, variant

HEAD = "format: 1\ngame: le-havre\nruleset: le-havre-dummy\n"
SUPPLY = "supply: [3, 1, 7, 2, 5, 4, 6]\n"


@pytest.fixture
def replay(write):
    return lambda keys: run("replay", "--json", write("game.yaml", HEAD + keys)).json


def test_offers_are_those_after_the_supply_step(replay):
    result = replay(f"options: [short]\n{SUPPLY}moves: [roll 3, Take  FISH]")
    assert (result["round"], result["to_move"], result["waiting_for"]) == (1, 1, None)
    assert list(result["offers"].items()) == [
        *{"franc": 5, "fish": 0, "wood": 1, "clay": 2}.items(),
        *{"iron": 2, "grain": 1, "cattle": 2}.items(),
    ]


def test_a_tile_that_the_record_lacks_is_waited_for(replay):
    result = replay("supply: [3]\nmoves: [roll 1]")
    assert (result["to_move"], result["waiting_for"]) == (None, "the 2nd supply tile")


@pytest.mark.parametrize(("options", "rounds"), [([], 14), (["short"], 8)])
def test_rolls_and_offers_alone_play_a_whole_game(replay, options, rounds):
    moves = list(plainly(game(options=options), rounds * 7 + 1).record.moves)
    final = replay(f"options: {options}\n{SUPPLY}moves: {moves[:-1]}")
    assert (final["over"], final["round"], final["to_move"]) == (False, rounds, 2)
    over = replay(f"options: {options}\n{SUPPLY}moves: {moves}")
    assert (over["over"], over["round"], over["to_move"]) == (True, rounds, None)
    assert over["waiting_for"] is None


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("supply: [3, 3]", "supply, item 2: supply tile 3 is there twice"),
        ("supply: [8]", "no supply tile '8'"),
        ("options: [shrot]", "did you mean 'short'"),
        ("proposals: [[1, 3], [5], [7]]", "3 piles of 6"),
        ("options: [short]\nspecials: [farm]", "0 special buildings"),
        ("seats: [A, B, C]", "name only the player"),
        (f"{SUPPLY}moves: [roll 1, take wood, roll 11]", "move 3 ('roll 11'): a D10 shows 1 to"),
        ("moves: [roll 1]", "the 1st supply tile has not been turned up"),
    ],
)
def test_bad_records(replay, keys, message):
    assert message in replay(keys)["error"]


@pytest.mark.parametrize("text", ["", "roll", "roll x", "take coal", "set wood -1", "wealth 3"])
def test_malformed_moves(text):
    with pytest.raises(MalformedMove):
        game(text)


@pytest.mark.parametrize(
    "text",
    [
        "set wood 3",
        "set owner fishery dummy",
        "set disc player home",
        "set ships wooden",
        "set ships wooden 2 4",
        "set fleet",
        "set fleet wooden 2 iron 4",
        "set piles 1 3 / 5 7 / 8 9",
        "set supply 3 1 7",
        "set turn 2 5",
        "tick fishery",
        "untick ship iron",
        "wealth cash 40 loans 1",
    ],
)
def test_moves_read_back_as_written(text):
    timeline = game()
    assert str(timeline.game.parse(text, timeline.state)) == text


@pytest.mark.parametrize("options", [[], ["short"], ["light"]])
def test_a_random_game_ends_and_its_save_replays(write, options):
    timeline = played_out(game(options=options, supply=(), deal_number=7), random.Random(7))
    _, again = load_record(write("save.yaml", record_text(timeline.record)), game_list.CATALOGUE)
    assert again.is_over
    assert again.state == timeline.state


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("dummy: {rolls: {4: null}}", "every face"),
        ("dummy: {rolls: {4: coal}}", "dummy.rolls.4"),
        ("round_cards: {1: {ship: raft}}", "no ship 'raft'"),
        ("buildings: {fishery: {number: 1}}", "another building has this number"),
        ("buildings: {fishery: null}", "no building '3'"),
        ("full_game: {proposals: [1, 3]}", "3 equal piles"),
        ("short_game: {rounds: [3]}", "no round card '3'"),
    ],
)
def test_bad_rulesets(keys, message):
    with pytest.raises(InputError, match=message):
        variant(f"extends: le-havre-dummy\n{keys}")


def random_correction(rng, set_up):
    building = rng.choice(list(set_up.buildings))
    return rng.choice(
        [
            f"set {rng.choice(GOODS)} {rng.randrange(3)}",
            f"set owner {building} {rng.choice(list(Owner))}",
            f"set disc {rng.choice(['dummy', 'player'])} {building}",
            f"set ships {rng.choice(list(set_up.rules.ships))} {rng.randrange(9)}",
            f"set turn {rng.randint(1, 14)} {rng.randint(1, 7)}",
            f"roll {rng.randint(8, 10)}",
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_no_correction_leaves_a_game_stuck_or_unsavable(seed):
    rng, timeline = random.Random(seed), game(deal_number=seed)
    for _ in range(100):
        with contextlib.suppress(IllegalMove):
            timeline = play(timeline, random_correction(rng, timeline.state.set_up))
        if not timeline.is_over:
            timeline = play(timeline, rng.choice(legal(timeline)))
        assert set(timeline.state.harbour.discs) <= {None, *timeline.state.harbour.built}
    assert Timeline.replay(timeline.game, timeline.record).state == timeline.state


@pytest.mark.parametrize(("target", "winners"), [(40, [2]), (41, [])])
def test_wealth_wins_unless_it_misses_the_target(target, winners, write):
    moves = "moves: [set turn 14 7, done, done, wealth cash 40]"
    path = write("game.yaml", f"{HEAD}options: [light]\ntarget: {target}\n{moves}")
    answer = run("replay", path, "--json").json
    assert answer["winners"] == winners
    assert answer["seats"][1] == {"name": "You", "score": 40, "discards": 0}
