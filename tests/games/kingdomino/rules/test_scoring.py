import csv
import random
from pathlib import Path

import pytest

from kingdom_gui.games.kingdomino.rules.gains import gain
from kingdom_gui.games.kingdomino.rules.scoring import (
    bonuses_in_reach,
    final_score,
    leaders,
    live_score,
)
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules, read_with_rules
from tests.helpers import played_out, timeline_of, variant

CASES = list(csv.DictReader(Path(__file__).with_name("kingdoms.csv").read_text().splitlines()))
BOTH = ("harmony", "middle-kingdom")


def score(rows, ruleset=None, options=()):
    return final_score(*read_with_rules(rows, None, ruleset, options))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["trap"] or case["rows"])
def test_known_kingdoms(case):
    assert score(case["rows"], options=case["options"].split()).total == int(case["score"])


def test_the_box_holds_96_squares_and_39_crowns():
    box = plain_rules().tiles.box
    assert list(box) == list(range(1, 49))
    assert sum(domino.crowns for domino in box.values()) == 39


def test_middle_kingdom_allows_holes_but_needs_all_four_arms():
    cross = ". . W0 . . / . . W0 . . / W0 W0 C W0 W0 / . . W0 . . / . . W0 . ."
    assert score(cross, options=BOTH).bonuses == {"middle-kingdom": 10, "harmony": 0}
    assert score(cross.removesuffix("W0 . ."), options=BOTH).total == 0


def test_middle_kingdom_without_the_full_span_asks_only_that_nothing_lies_farther():
    loose = variant("extends: classic\nscoring: {middle_kingdom: 10, centre_needs_full_span: no}")
    assert score("C W0 W0", loose).total == 10
    assert score("C W0 W0 W0", loose).total == 0


def test_a_kingdom_larger_than_five_is_judged_as_seven():
    rows = ["W0 " * 7] * 3 + ["W0 W0 W0 C W0 W0 W0"] + ["W0 " * 7] * 3
    assert score("\n".join(rows), options=BOTH).total == 15


def test_no_bonus_is_called_lost_too_soon():
    kingdom, rules = read_with_rules("C W1 F0", None, options=BOTH)
    assert bonuses_in_reach(kingdom, rules, 0) == {"middle-kingdom": True, "harmony": True}
    kingdom, _ = read_with_rules("C W1 F0 F0", None)
    assert bonuses_in_reach(kingdom, rules, 1) == {"middle-kingdom": False, "harmony": False}


def test_only_taxed_regions_score_and_each_once():
    islands = variant("extends: islands")
    assert score("W1* W0* C L1 L1", islands).total == 2
    assert score("W1* W0* C L1 L1").total == 6


@pytest.mark.parametrize(
    ("kingdoms", "tie_breaks", "expected"),
    [
        (["W1 W0", "W1"], ["largest_region", "crowns"], ((0,), None)),
        (
            ["W1 W0 / L0 .", "W2 / L0 / L0 / L0"],
            ["largest_region", "crowns"],
            ((1,), "largest_region"),
        ),
        (["W1 W0", "M2 C / L0 L0"], ["largest_region", "crowns"], ((1,), "crowns")),
        (["W1 W0", "M2 C / L0 L0"], ["largest_region"], ((0, 1), None)),
    ],
)
def test_ties(kingdoms, tie_breaks, expected):
    assert leaders([[score(rows)] for rows in kingdoms], tie_breaks) == expected


@pytest.mark.parametrize("ruleset", ["crown-of-thorns", "islands"])
def test_a_ghosts_gain_is_what_the_placement_really_adds(ruleset):
    timeline = played_out(timeline_of(ruleset, deal_number=3), random.Random(3))
    for state in (step.before for step in timeline.steps if step.before.phase is Phase.PLACE):
        kingdom, domino = state.holding.kingdom, state.in_hand
        before = live_score(kingdom, state.rules)
        placements = kingdom.placements(domino, state.frame)
        for placement in placements:
            found = gain(before, domino, placement, needs_collector=ruleset == "islands")
            after = live_score(kingdom.with_domino(domino, placement), state.rules)
            assert found.points == after.total - before.total
