import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.system.files import read_text
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, kingdom_text, read_kingdom
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from tests.helpers import variant

TILES = plain_rules().tiles
ROWS = [". W1 F0", "W0 C .", "L1* . G2"]
CLEAN = "\n".join(ROWS)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.lower(),
        ". wheat1 Forest\nW castle\nLAKE1* . grass2",
        CLEAN.replace(" ", "\u00a0\u2003"),
        "\tW1\tF0\nW0\tC\t\nL1*\t\tG2",
        ",W1,F0,,\r\nW0,C\r\nL1*,,G2\r\n,,,\r\n",
        '"";"W1";"F0"\n"W0";"C";""\n"L1*";"";"G2"',
        '"" "W1" "F0"\n"W0" "C" ""\n"L1*" "" "G2"',
        "Title,,\n,,\nA,B,C\n,W1,F0\n,,# a comment\nW0,C,\nL1*,,G2",
        CLEAN.replace("\n", "\n\t\n \t \n"),
        ".,\tW1,\tF0\nW0, C\nL1*, ., G2",
        "| . | W1 | F0 |\n|---|---|---|\n| W0 | C | |\n| L1* | | G2 |",
        f"My forest kingdom, game 3\n\n{CLEAN}\n\n",
        f"```text\n{CLEAN}\n```",
        f"Ann / game 3\n{CLEAN}",
        f"Forest kingdom\n{CLEAN}",
        "A,B,C\n,W1,F0\nW0,C,\nL1*,,G2",
        CLEAN.replace("\n", "  # a comment\n\n"),
        CLEAN.replace("\n", "\r"),
        " / ".join(ROWS),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        f"# Zoë’s\n{CLEAN}".encode("cp1252"),
        ". . . . . . . . . . . .\n" + "\n".join(". " * 12 + row for row in ROWS),
    ],
)
def test_every_usual_way_of_writing_reads_the_same(content, write):
    kingdom = read_kingdom(read_text(write("k.txt", content)), TILES)
    assert kingdom_rows(kingdom, TILES) == ROWS


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("W0 X1 F0\nC W0 W0", (1, 4), "not a known terrain"),
        ("C WO\nW0 W0", (1, 3), "not a known terrain"),
        ("C forrest1\nW0 W0", (1, 3), "did you mean 'forest'"),
        ("W0 F!\nW0 W0", (1, 4), "not a square"),
        ("Title\n\nC W0\nW0 forrest1", (4, 4), "did you mean 'forest'"),
        ("whet forrest / C F1", (1, 1), "did you mean 'wheat'"),
        ("C W0 / W0 C", (1, 11), "second castle"),
        ("C W12", (1, 3), "too many crowns"),
        ("W0 W0 C*", (1, 7), "cannot stand on the castle"),
        ("only a title", (1, 1), "not a known terrain"),
        ("C " + "W0 " * 9, (1, 27), "limit of 9x9"),
        ("C W0\n" + "W0 W0\n" * 9, (10, 1), "limit of 9x9"),
        ("W0 W0\n" * 25, (25, 1), "limit of 24"),
        ("# nothing\n", (None, None), "no rows"),
    ],
)
def test_a_fault_is_named_with_its_place(text, place, cause):
    with pytest.raises(InputError, match=cause) as refused:
        read_kingdom(text, TILES, "k.txt")
    assert (refused.value.place.line, refused.value.place.column) == place
    assert str(refused.value).startswith("k.txt")


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_row_of_separators_alone_is_empty_squares(separator):
    kingdom = read_kingdom("W1_C\n_\nW0_F0".replace("_", separator), TILES)
    assert kingdom_rows(kingdom, TILES) == ["W1 C", ". .", "W0 F0"]


def test_dorothys_line_may_be_24_long():
    assert len(read_kingdom("W0 F1\n" * 24, TILES).squares) == 48


def test_a_rulesets_own_terrain_reads_by_name_or_letter():
    rules = variant("extends: classic\ntiles: {terrains: {desert: {letter: d, colour: '#EEDD99'}}}")
    assert kingdom_rows(read_kingdom("desert1 D C", rules.tiles), rules.tiles) == ["D1 D0 C"]


def test_written_text_reads_back():
    kingdom = read_kingdom(CLEAN, TILES)
    assert read_kingdom(kingdom_text(kingdom, TILES), TILES) == kingdom
