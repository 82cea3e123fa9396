import random
from collections import Counter
from dataclasses import replace

import pytest

from kingdom_gui import game_list
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom, Placement
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.sheet import buildable
from kingdom_gui.games.kingdomino.sheet.buildable import (
    is_buildable,
    search,
    search_together,
    verdict,
)
from tests.games.kingdomino.rules.random_kingdoms import (
    can_be_played,
    played,
    sized,
    swapped,
    tiled,
    with_box,
)
from tests.helpers import played_out, run, timeline_of

FEW_KINDS = ["W0 W0"] * 3 + ["F0 F0"] * 2 + ["W0 F0"] * 2 + ["W1 F0", "W0 L0", "F0 L0"]


def read(rows):
    return read_kingdom(rows, sized(5).tiles)


def assert_builds(order, goal, rules):
    kingdom = Kingdom(castle=goal.castle)
    for domino, placement in order:
        assert rules.tiles.box[domino.number] == domino
        kingdom = kingdom.place(domino, placement, rules.kingdom.frame)
    assert kingdom.squares == goal.squares
    assert len({domino.number for domino, _ in order}) == len(order)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("C", True),
        ("C W1 F0 F0 F0", True),
        ("W0 W0", False),  # no castle
        ("C W0", False),  # half a domino
        ("C W1 F1", False),  # no such domino
        ("C W0 W0 F0 F0", False),  # the forest touches nothing of its own
        ("C . W0 W0", False),
        ("W0 W0 C W0 W0 / . . W0 / . . W0", False),  # a third wheat-wheat
        ("F0 F0 C F0 F0 F0 F0", False),  # past the frame
        ("C W0 W0 L0 F0 / . . . L1 F0", False),  # each of the last two waits for the other
        ("G0 L0 F0 F0 F0 / G0 F0 F0 F1 G0 / G0 S1 C F0 G0 / G0 S2 L0 G2 G1 / F0 L1 L0 G1 W0", True),
    ],
)
def test_known_kingdoms(rows, expected):
    assert is_buildable(read(rows), sized(5)) == expected


def test_a_castle_that_must_be_in_the_centre():
    kingdom = read("C F0 F0 F0 F0")
    assert is_buildable(kingdom, sized(7))
    assert not is_buildable(kingdom, game_list.CATALOGUE.load("islands"))


@pytest.mark.parametrize("size", [3, 4, 5, 7, 9])
def test_whatever_was_played_gets_a_legal_order(size):
    rng, rules = random.Random(size), sized(size)
    for _ in range(8):
        kingdom = played(rules, rng)
        assert_builds(verdict(kingdom, rules).order, kingdom, rules)


@pytest.mark.parametrize(
    ("size", "box", "count"), [(3, FEW_KINDS, 80), (4, FEW_KINDS, 80), (4, None, 60)]
)
def test_agrees_with_trying_every_game(size, box, count):
    rng, rules = random.Random(size), with_box(size, box) if box else sized(size)
    answers = Counter()
    for _ in range(count):
        kingdom = swapped(
            rng.choice([played, played, tiled] if size % 2 else [played])(rules, rng), rng
        )
        order = verdict(kingdom, rules).order
        assert (order is not None) == can_be_played(kingdom, rules)
        if order:
            assert_builds(order, kingdom, rules)
        answers[order is None] += 1
    assert min(answers[True], answers[False]) >= 3


@pytest.mark.parametrize(
    "rows",
    [
        ". F0 F0 F0 L1 W0 M3 / F1 L0 C G0 W0 W0 F1 / W0 F1 L0 F0 F0 F0 W1 / W0 W0 W0 M1 L1 F0 G0 / "
        "W0 L1 W0 G0 F1 G0 G1 / W0 W0 F0 F0 F0 F0 W0 / W0 S1 . W1 F0 F0 F0",
        " / ".join(["W0 " * 9] * 4 + ["W0 " * 4 + "C" + " W0" * 4] + ["W0 " * 9] * 4),
    ],
)
def test_hard_kingdoms_take_few_steps(rows):
    assert sum(1 for _ in search(read(rows), sized(9))) < 500


def test_dominoes_that_are_known_keep_their_places():
    rules = sized(5)
    kingdom = Kingdom()
    for number, y in ((6, 0), (5, 1)):
        kingdom = kingdom.with_domino(rules.tiles.box[number], Placement((1, y), (2, y)))
    assert verdict(kingdom, rules).order == kingdom.laid


def test_says_where_it_stuck():
    assert verdict(read("C W0 W0 F0 F0"), sized(5)).stuck == {(3, 0), (4, 0)}


def test_the_score_command_tells(write):
    files = write("yes.txt", "C W1 F0"), write("no.txt", "C W1 F1")
    assert [line["buildable"] for line in run("score", "--json", *files).lines] == [True, False]
    assert "cannot be built" in run("score", files[1]).out


def test_past_its_bound_the_search_cannot_tell(write, monkeypatch):
    monkeypatch.setattr(buildable, "MOST_STEPS", 1)
    file = write("kingdom.txt", "C W1 F0")
    assert run("score", "--json", file).lines[0]["buildable"] is None
    assert "could not tell" in run("score", file).out


def test_the_kingdoms_of_a_played_game_fit_one_box():
    start = timeline_of("classic", seats=list("ABCD"), deal_number=3)
    state = played_out(start, random.Random(3)).state
    kingdoms = [replace(each.kingdom, laid=()) for each in state.holdings]
    assert not any(search_together(kingdoms, state.rules))
    assert any(search_together([*kingdoms[:3], kingdoms[0]], state.rules))
