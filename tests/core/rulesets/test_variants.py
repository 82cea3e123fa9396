"""Writing, exporting and installing a variant."""

import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.rulesets.own_files import VariantFiles, exported
from kingdom_gui.core.rulesets.variant_in_progress import VariantDocument
from kingdom_gui.game_list import CATALOGUE

BIG = "# By a friend\nid: big\nname: Big\nextends: crown-of-thorns\nkingdom:\n  size: 7  # wide\n"


def files():
    return VariantFiles(CATALOGUE)


def copy(ruleset_id="crown-of-thorns", name="My copy"):
    return VariantDocument.copy_of(files(), CATALOGUE.load(ruleset_id), name)


def own_files():
    return sorted(path.name for path in CATALOGUE.user_folder.iterdir())


@pytest.mark.parametrize("shipped", CATALOGUE.shipped_files())
def test_a_copy_of_any_shipped_ruleset_plays_by_the_same_rules(shipped):
    rules = copy(shipped).latest().ruleset.playing_rules()
    assert rules == CATALOGUE.load(shipped).playing_rules() | {"id": "my-copy"}


def test_id_and_file_follow_the_name_of_a_new_variant_only():
    document = copy()
    version = document.latest()
    for name in ("Big", "Classic"):
        version = document.changed(version, [(["name"], name)])
        document.save(version)
    assert own_files() == ["classic-2.yaml"]
    reopened = VariantDocument.opened(files(), document.path)
    assert reopened.changed(reopened.latest(), [(["name"], "X")]).ruleset.id == "classic-2"


def test_clashing_values_name_their_line_and_wait_beside_the_valid_file():
    document = copy()
    changes = [(["kingdom", "size"], 6), (["kingdom", "castle"], "centre")]
    version = document.changed(document.latest(), changes)
    assert "size: 6" in version.text.splitlines()[version.problem.place.line - 1]
    assert version.values["kingdom"]["size"] == 6
    document.save(version)
    assert CATALOGUE.load("my-copy").kingdom.size == 5
    assert VariantDocument.opened(files(), document.path).latest().text == version.text
    document.save(document.changed(version, [(["kingdom", "size"], 7)]))
    assert CATALOGUE.load("my-copy").kingdom.size == 7
    assert own_files() == ["my-copy.yaml"]


def test_a_taken_id_is_a_problem():
    document = copy()
    problem = document.changed(document.latest(), [(["id"], "islands")]).problem
    assert str(problem) == "line 3: id: 'Islands' has this id already; choose another"


def test_an_inherited_key_is_taken_away_with_null(write):
    path = write("home/rulesets/duo.yaml", "id: duo\nextends: classic\n")
    document = VariantDocument.opened(files(), path)
    version = document.changed(document.latest(), [(["table", "3"], None)])
    assert list(version.ruleset.table) == [2, 4]


def test_a_change_made_elsewhere_is_kept(write):
    path = write("home/rulesets/big.yaml", BIG)
    document = VariantDocument.opened(files(), path)
    path.write_text(BIG + "summary: Theirs\n")
    kept = document.save(document.changed(document.latest(), [(["kingdom", "size"], 9)]))
    assert kept.read_text() == BIG + "summary: Theirs\n"
    assert path.read_text() == BIG.replace("7", "9")


def test_an_export_installs_without_the_files_it_extended(write, tmp_path):
    base = write("big.yaml", BIG)
    child = write("child.yaml", "id: child\nname: No\nextends: big.yaml\nscoring: {harmony: 9}")
    ruleset = CATALOGUE.load_file(child)
    write("sent.yaml", exported(ruleset))
    base.unlink()
    files().install(files().examine(tmp_path / "sent.yaml"))
    assert CATALOGUE.load("child").as_data() == ruleset.as_data()
    assert files().examine(tmp_path / "sent.yaml").is_installed


def test_a_rival_stays_unless_it_is_replaced_and_is_then_set_aside(write):
    mine = write("home/rulesets/big.yaml", BIG)
    arrival = files().examine(write("theirs.yaml", BIG.replace("7", "9")))
    assert (arrival.rival.path, arrival.is_installed) == (mine, False)
    beside = files().install(arrival).ruleset
    assert (beside.id, beside.name, mine.read_text()) == ("big-2", "Big 2", BIG)
    files().install(arrival, replace=True)
    assert CATALOGUE.load("big").kingdom.size == 9
    assert (mine.parent / "removed" / "big.yaml").read_text() == BIG


def test_a_shipped_ruleset_is_never_replaced(write):
    arrival = files().examine(write("x.yaml", BIG.replace("id: big", "id: classic")))
    assert files().install(arrival, replace=True).ruleset.id == "classic-2"
    assert CATALOGUE.load("classic").kingdom.size == 5


def test_another_file_of_the_same_name_is_not_written_over(write):
    broken = write("home/rulesets/big.yaml", "id: [")
    assert files().install(files().examine(write("big.yaml", BIG))).path.name == "big-2.yaml"
    assert broken.read_text() == "id: ["


def test_a_faulty_file_is_refused_at_its_line(write):
    with pytest.raises(InputError, match=r"bad\.yaml, line 6: kingdom\.size"):
        files().examine(write("bad.yaml", BIG.replace("7", "70")))
