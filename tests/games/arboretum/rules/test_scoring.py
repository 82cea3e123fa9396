import random

import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.cells import neighbours
from kingdom_gui.games.arboretum.rules.cards import deck_of
from kingdom_gui.games.arboretum.rules.layout_text import layout_text, read_layout
from kingdom_gui.games.arboretum.rules.ruleset import PathScoring
from kingdom_gui.games.arboretum.rules.scoring import best_paths
from tests.helpers import run

USUAL = PathScoring()
KNOWN = [
    ("oak1 oak2 oak3 oak4 oak5 oak6 oak7 oak8", {"oak": 19}),
    ("cassia3 cassia4 cassia7", {"cassia": 3}),
    ("cassia3 oak4 cassia6 cassia7", {"cassia": 4}),
    ("oak1 oak3 oak4 oak8", {"oak": 11}),
    ("cassia4 jacaranda6 / spruce3 spruce7 / oak2 oak8", {"oak": 8, "spruce": 4}),
    (
        ". dogwood1 cassia4 cassia5 . . / cassia1 oak2 cassia3 cassia6 cassia7 dogwood8"
        " / . jacaranda3 dogwood4 dogwood5 . .",
        {"cassia": 10, "dogwood": 11},
    ),
    (
        ". . . cassia8 . / . maple8 . spruce6 . / cherry8 maple7 cherry6 cassia5 spruce4"
        " / . cherry2 cassia4 maple4 . / . . spruce1 cherry3 . / . . cherry1 cassia2 ."
        " / . . . maple1 .",
        {"cassia": 8, "cherry": 11, "maple": 11, "spruce": 6},
    ),
    ("oak3", {}),
    ("oak2 oak3", {"oak": 2}),
]


@pytest.mark.parametrize(("rows", "points"), KNOWN)
def test_known_arboretums(write, rows, points):
    path = write("a.txt", rows.replace(" / ", "\n"))
    answer = run("score", path, "--ruleset", "arboretum-solo", "--json").json
    assert {species: path["points"] for species, path in answer["paths"].items()} == points
    assert answer["score"] == sum(points.values())


def test_the_best_path_is_not_always_the_longest():
    grove = read_layout("oak2 oak3 oak6 oak7 / . maple4 maple5 .").grove
    path = best_paths(grove, USUAL)["oak"]
    assert ([str(card) for card in path.cards], path.points) == (
        ["oak2", "oak3", "oak6", "oak7"],
        8,
    )


def every_run(grove, run):
    yield run
    for cell in neighbours(run[-1]):
        if cell in grove and grove[cell].value > grove[run[-1]].value:
            yield from every_run(grove, [*run, cell])


@pytest.mark.parametrize("seed", range(40))
def test_best_paths_agree_with_trying_every_run(seed):
    rng = random.Random(seed)
    rules = USUAL if seed % 2 else PathScoring(one_species_from=3, starts_with_1=5, one_species=2)
    cards = rng.sample(deck_of("abc"), 20)
    grove = {divmod(index, 5): card for index, card in enumerate(cards)}
    expected = {}
    for cells in (each for cell in grove for each in every_run(grove, [cell])):
        laid = [grove[cell] for cell in cells]
        first, last = laid[0], laid[-1]
        if first != last and first.species == last.species:
            pure = len(laid) >= rules.one_species_from and len({c.species for c in laid}) == 1
            points = len(laid) * (1 + pure * rules.one_species)
            points += rules.starts_with_1 * (first.value == 1) + 2 * (last.value == 8)
            expected[first.species] = max(points, expected.get(first.species, 0))
    assert {name: path.points for name, path in best_paths(grove, rules).items()} == expected


@pytest.mark.parametrize(
    ("yours", "qs", "sums", "points"),
    [
        ("", "", (0, 0), 2),
        ("oak4 oak1", "oak5", (5, 5), 2),
        ("oak4", "oak5", (4, 5), 0),
        ("oak8", "oak1", (0, 1), 0),
        ("oak1", "oak8", (1, 0), 2),
        ("oak1 oak8", "oak4 oak5", (9, 9), 2),
        ("oak8", "maple1 oak7", (8, 7), 2),
    ],
)
def test_the_right_to_score(yours, qs, sums, points):
    layout = read_layout(f"oak2 oak3\nhand: {yours}\nQ: {qs}")
    oak = layout.scores(USUAL, ["oak"])[0]
    assert ((oak.yours.total, oak.qs.total), layout.total(USUAL)) == (sums, points)


@pytest.mark.parametrize(
    "text",
    [
        "OAK1\tOak2\r\n\tmaple3\r\n",
        "My arboretum\n\noak1,oak2\n,maple3 # the last card\n",
        '"oak1";"oak2"\n"";"maple3"',
        "| oak1 | oak2 |\n|---|---|\n| . | maple3 |",
    ],
)
def test_text_reads_as_people_save_it(text):
    assert layout_text(read_layout(text)) == "oak1   oak2\n.      maple3\n"


@pytest.mark.parametrize("text", ["oak1 oak2\nhand: oak3 elm1\nQ: oak8\n", "Q: oak8\n", ".\n"])
def test_text_is_written_as_it_is_read(text):
    assert layout_text(read_layout(text)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("oak9 oak2\noak3", "line 1, column 1: there is no card 'oak9'"),
        ("oak1 oak2\noak3 oak", "line 2, column 6: 'oak' is not a card"),
        ("oak1 oak2\noak1", "line 2, column 1: oak1 is there twice; the other is at line 1"),
        ("oak1 oak2\nq: elm1 oak2", "line 2, column 9: oak2 is there twice"),
        (" ".join(map(str, deck_of("abcdefghijk"))), "limit of 80 cards"),
        ("oak1" + " ." * 80 + " oak2", "spans more than the limit"),
        ("0ak1 oak2\noak3", "line 1, column 1: '0ak1' is not a card"),
        ("", "no rows"),
    ],
)
def test_bad_text_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        read_layout(text)
