import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.rulesets.catalogue import fronts
from kingdom_gui.game_list import CATALOGUE

HEAD = "format: 1\ngame: kingdomino\nid: mine\nname: Mine\n"


def test_mappings_merge_lists_replace_and_null_deletes(write):
    text = "extends: crown-of-thorns\ndraft:\n  next_after: {2: [4], 4: null}\nKingdom: {Size: 7}"
    rules = CATALOGUE.load(str(write("mine.yaml", HEAD + text)))
    assert rules.draft.next_after == {1: (1, 2, 3, 4), 2: (4,), 3: (1, 2)}
    assert (rules.kingdom.size, rules.kingdom.castle, rules.summary) == (7, "free", "")


def test_extends_takes_a_path_from_the_file_or_a_users_id(write, home):
    write("home/rulesets/any-name.yml", HEAD + "extends: islands\nscoring: {collectors: 2}")
    write("a/base.yaml", "id: base\nextends: mine\nkingdom: {size: 5}")
    rules = CATALOGUE.load(str(write("a/b/top.yaml", "id: top\nextends: ../base.yaml")))
    assert (rules.scoring.collectors, rules.kingdom.size, rules.name) == (2, 5, "top")


def test_a_ruleset_with_no_tiles_gets_the_box(write):
    rules = CATALOGUE.load(str(write("mine.yaml", HEAD + "table: {1: {dominoes: 8}}")))
    assert len(rules.tiles.box) == 48


def test_a_ruleset_written_whole_reads_back_the_same(write):
    text = "extends: classic\ntiles: {dominoes: {48: null}}\ntable: {4: null}"
    for rules in (CATALOGUE.load(str(write("m.yaml", HEAD + text))), CATALOGUE.load("islands")):
        assert CATALOGUE.load(str(write("whole.yaml", rules.as_yaml()))) == rules


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            "extends: classic\nkingdom:\n  sise: 5",
            7,
            "kingdom.sise: unknown key; did you mean 'size'",
        ),
        (
            "extends: classic\nkingdom:\n  size: 12",
            7,
            "kingdom.size: must be less than or equal to 9",
        ),
        ("extends: classic\nkingdom:\n  size: big", 7, "must be a whole number, not 'big'"),
        ("extends: classic\nkingdom:\n  castle: left", 7, "'free' or 'centre'"),
        ("extends: classic\nkingdom: 5", 6, "keys with values"),
        ("extends: classic\ntable:\n  2: {dominoes: 26}", 7, "multiple of the line"),
        ("extends: classic\ntable:\n  2: {dominoes: 52}", 7, "holds only 48"),
        ("extends: classic\ntable:\n  4: {line: 3}", 7, "too short for 4 kings"),
        ("extends: classic\ntable:\n  5: {dominoes: 40}", 7, "table.5"),
        ("extends: classic\ntiles:\n  dominoes:\n    3: W0 X1", 8, "not a known terrain"),
        ("extends: islands\nkingdom:\n  size: 6", 7, "no centre"),
        ("extends: crown-of-thorns\ntable:\n  1:\n    line: 5", 7, "multiple of the line"),
        ("extends: classic\nkingdom:\nsize: 7", 7, "indent it under 'kingdom:'"),
        ("extends: classic\nsummary: Mine: hard", 6, "quotes around text that holds a colon"),
        ("extends: clasic", 5, "did you mean 'classic'"),
        ("extends: mine.yaml", 5, "cycle"),
        ("extends: arboretum-solo", 5, "another game"),
        ("", 1, "table: this key is missing"),
    ],
)
def test_a_fault_names_the_users_file_line_and_key(text, line, cause, write):
    path = write("mine.yaml", HEAD + text)
    with pytest.raises(InputError, match=cause) as refused:
        CATALOGUE.load(str(path))
    assert (refused.value.place.file, refused.value.place.line) == (str(path), line)


def test_a_newer_format_is_refused_before_its_keys_are_judged(write):
    with pytest.raises(InputError, match="format 2, from a newer version"):
        CATALOGUE.load(str(write("new.yaml", "format: 2\ngame: chess\nwings: 4")))


def test_the_users_broken_files_do_not_hide_the_others(write):
    write("home/rulesets/a.yaml", HEAD + "extends: classic")
    write("home/rulesets/b.yaml", HEAD + "extends: islands")
    write("home/rulesets/c.yaml", "id: classic\nextends: islands")
    write("home/rulesets/d.yaml", "{{{")
    listing = CATALOGUE.listing("kingdomino")
    assert [entry.ruleset.id for entry in listing.entries if not entry.shipped] == ["mine"]
    assert len(listing.entries) == 9
    causes = [problem.cause for problem in listing.problems]
    assert ["has this id" in causes[0], "shipped" in causes[1], len(causes)] == [True, True, 3]
    assert CATALOGUE.load("classic").kingdom.size == 5


@pytest.mark.parametrize("number", ["1.1", "2.0", pytest.param("9" * 5000, id="huge")])
def test_any_higher_format_number_is_a_newer_version(number, write):
    with pytest.raises(InputError, match="from a newer version"):
        CATALOGUE.load(str(write("new.yaml", f"format: {number}")))


def test_a_shipped_ruleset_has_the_front_that_its_file_shows():
    listed = [each.ruleset for each in CATALOGUE.listing().entries]
    assert [each.card.order for each in listed] == sorted(each.card.order for each in listed)
    for front, ruleset in zip(fronts().values(), listed, strict=True):
        assert front[:4] == (ruleset.id, ruleset.game, ruleset.name, ruleset.summary)
        assert front.art in (None, ruleset.card.art)
