"""Scored boards. The first are from odrevet's and Pompidup's programs, the rest worked by hand."""

import pytest

from kingdom_gui import api
from kingdom_gui.games.kingdomino.rules.aids.shares import character_shares
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from tests.helpers import run, variant

K = "W0 F2 L1 L0 L1 / F0 G0 L0 L0 W0 / F1 G0 C L0 W1 / F0 F0 S1 L0 W0 / W1 M0 M2 L2 G1"
TERRAINS = ("wheat", "forest", "lake", "grass", "swamp", "mine")
COURTIERS = "G2 G0:king M3 / C S0:captain W0:archer / W0:wheat-building W0:queen W0:axeman"


def scored(rows, options, keys=""):
    rules = variant(f"extends: classic\n{keys}").with_options(options)
    return final_score(read_kingdom(rows, rules.tiles), rules)


@pytest.mark.parametrize(
    ("rows", "quest", "regions", "points"),
    [
        *((K, f"local-{t}", 48, n) for t, n in zip(TERRAINS, (0, 5, 20, 10, 5, 0), strict=True)),
        *((K, f"corners-{t}", 48, n) for t, n in zip(TERRAINS, (10, 0, 5, 5, 0, 0), strict=True)),
        (K, "harmony", 48, 5),
        (K, "middle-kingdom", 48, 10),
        (K, "lost-corner", 48, 0),
        (K, "bleak-king", 48, 0),
        (K, "crown-lines", 48, 10),
        (K.replace("L2", "L2g"), "crown-lines", 40, 10),
        (K.replace("L2", "L2gg"), "crown-lines", 32, 0),
        (K.replace("S1", "S1g"), "lost-corner", 47, 0),
        ("C W0 W0 W0 W1g / . . . F0 W0", "bleak-king", 0, 10),
        ("C W0 W0 W0 W1 / . . . F0 W0", "bleak-king", 5, 0),
        ("W0 W0 W0 / W0 C W0 / W0 W0 W0", "local-wheat", 0, 40),
        (". W0 / F0 C / . W0", "local-wheat", 0, 10),
        ("W0 . . . W0 / . . . . . / . . . . . / . . . . . / F0 . . . W0", "corners-wheat", 0, 15),
        ("C . . . W0 / . . . . . / . . . . . / . . . . . / F0 . . . L0", "lost-corner", 0, 20),
        ("W1 F1 L1 / . . C", "crown-lines", 3, 10),
        ("W1 F1g L1 / . . C", "crown-lines", 2, 0),
        ("W0 W0 W0 / W0 W0 . / . . C", "bleak-king", 0, 10),
        ("W0 W0 W1 / W0 W0 . / . . C", "bleak-king", 5, 0),
        ("M0 M0 M0 / M0 M0 . / . . C", "bleak-king", 0, 0),
        ("W0 W0 W0 W0 W0 / W0 W0 W0 W0 W0", "bleak-king", 0, 10),
        ("W1 F0:forest-building L1 / . . C", "crown-lines", 3, 10),
        ("W0+ W0+ F0+ / W0+ W0:farmer F0:merchant / C W0:wheat-building L0+", "the-court", 5, 20),
        (COURTIERS, "the-court", 11, 27),
        ("C W0g:wheat-building W1 / . G0:king G2g", "the-court", 2 + 2, 2),
    ],
)
def test_a_board_scores(rows, quest, regions, points):
    found = api.score(rows, options=[quest])
    assert (found["score"], found["bonuses"]) == (regions + points, {quest: points})
    assert api.score(rows)["score"] == regions


@pytest.mark.parametrize(
    ("rows", "sharing", "runs"),
    [
        ("xxx/xxx/xxx", 80, 80),
        ("xxx/xxx/xxx/..x", 90, 90),
        ("....x/....x/xxxxx/..x../.x...", 40, 30),
        ("/".join(["xxxxx"] * 5), 320, 200),
        ("xxxx", 10, 10),
        ("xxxxx", 20, 10),
    ],
)
def test_lines_of_crowns_by_either_reading(rows, sharing, runs):
    text = " ".join(rows).replace("x", "W1")
    assert scored(text, ["crown-lines"]).bonuses == {"crown-lines": sharing}
    assert (
        scored(text, ["crown-lines"], "readings: {crown_lines: runs}").bonuses["crown-lines"]
        == runs
    )


def test_the_frame_is_slid_once_to_the_best_sum():
    rows, quests = "W0 L0 W0 / L0 L0 L0 / L0 L0 C", ["corners-wheat", "lost-corner"]
    assert scored(rows, quests[:1]).bonuses == {"corners-wheat": 5}
    assert scored(rows, quests).bonuses == {"corners-wheat": 0, "lost-corner": 20}
    assert scored(rows, quests, "readings: {corners: kingdom}").total == 30
    assert scored(rows, quests, "kingdom: {castle: centre}").total == 5


def test_each_character_has_its_share():
    rules = variant("extends: classic")
    shares = character_shares(read_kingdom(COURTIERS, rules.tiles), rules)
    points = {"king": 5, "captain": 7, "archer": 4, "queen": 8, "axeman": 3}
    assert {share.id: share.points for share in shares} == points


def test_the_king_may_be_read_to_count_hidden_crowns():
    keys = "readings: {king_counts_hidden: true}"
    assert scored("C G0:king M3gg", ["the-court"], keys).bonuses == {"the-court": 3}


def test_a_variant_sets_a_quests_points():
    keys = "scoring: {bonuses: {Bleak_King: 7}}"
    assert scored("C W0 W0 / W0 W0 W0", ["bleak-king"], keys).bonuses == {"bleak-king": 7}


@pytest.mark.parametrize("ruleset", ["classic", "islands", "princess-dorothy", "mighty-duel"])
def test_the_command_takes_any_quests_in_any_ruleset(ruleset, tmp_path):
    (path := tmp_path / "kingdom.txt").write_text(K)
    options = ["age-of-giants", "the-court", "Local-Lake", "harmony", "crown-lines"]
    flags = [word for option in options for word in ("--with", option)]
    bonuses = run("score", path, "--ruleset", ruleset, *flags, "--json").json["bonuses"]
    assert bonuses.keys() == {"the-court", "local-lake", "harmony", "crown-lines"}
    assert (bonuses["local-lake"], bonuses["crown-lines"]) == (20, 10)


@pytest.mark.parametrize("rows", ["C W2g F1", "C M0 G0", "F0 W0 C W0 F0 / . . F0 / . . W0"])
def test_the_new_dominoes_build_only_with_the_option(rows):
    assert api.score(rows)["buildable"] is False
    assert api.score(rows, options=["age-of-giants", "the-court"])["buildable"] is True


def test_pieces_are_read_in_any_order_and_written_in_one():
    tiles = variant("extends: classic").tiles
    typed = "c l2G*g W+ w0:Wheat_Building / . wheat0:wheat-buildingg g0:grass-building-2gg g0:king"
    assert kingdom_rows(read_kingdom(typed, tiles), tiles) == [
        "C L2*gg W0+ W0:wheat-building",
        ". W0g:wheat-building G0gg:grass-building-2 G0:king",
    ]


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("W0g", "a giant needs a free crown"),
        ("L2ggg", "a giant needs a free crown"),
        ("W0g:farmer", "a giant needs a free crown"),
        ("Cg", "the castle has none"),
        ("C:farmer", "“Farmer” cannot go on the castle"),
        ("W1:farmer", "“Farmer” cannot go on a square with a printed crown"),
        ("W0+:farmer", "“Farmer” cannot go on a square with a token"),
        ("W0:king:queen", "“Queen” cannot go on another tile"),
        ("F0:wheat-building", "“Mill” goes only on wheat"),
        ("W0:famer", "unknown tile 'famer'; did you mean 'farmer'"),
        ("W1+", "only on a square with no crown"),
        ("S0+", "no resource token for swamp"),
        ("W0++", "not a square"),
    ],
)
def test_a_piece_that_cannot_be_there_is_refused_by_name(word, cause):
    with pytest.raises(api.Refusal, match=f"line 2, column 4: .*{cause}"):
        api.score(f"W0 W0\nW0 {word}")


def test_an_unknown_quest_is_refused_by_name():
    with pytest.raises(api.Refusal, match="'bleak-kin'; did you mean 'bleak-king'"):
        api.score(K, options=["bleak-kin"])
