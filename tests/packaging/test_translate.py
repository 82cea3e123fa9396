"""The shipped translations are whole, and the tool that keeps them so."""

import pytest
from babel.messages import Catalog

import translate
from checkout import Failure

POLISH = """
msgid "{name} wins"
msgstr "Wygrywa {name}"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "punkt"
msgstr[1] "{count} punkty"
msgstr[2] "{count} punktów"
"""
WINS, POINTS = "{name} wins", ("{count} point", "{count} points")


def wanted(*messages):
    catalogue = Catalog()
    for each in messages:
        catalogue.add(each)
    return catalogue


def edit(source, old, new):
    text = source.read_text("utf-8")
    assert old in text
    source.write_text(text.replace(old, new), "utf-8")


def faults(source, *messages):
    return "\n".join(translate.faults(source, wanted(*messages)))


@pytest.fixture
def polish(tmp_path, write):
    source = tmp_path / "pl.po"
    translate.update(source, wanted(WINS, POINTS), take=write("filled in.po", POLISH))
    translate.compile_translation(source)
    assert faults(source, WINS, POINTS) == ""
    return source


def test_the_shipped_translations_are_whole_and_compiled():
    """To mend one, run packaging/translate.py with its language."""
    sources, needed = sorted(translate.FOLDER.glob("*.po")), translate.template()
    assert {"de", "fr"} <= {each.stem for each in sources}
    assert sorted(translate.FOLDER.glob("*.mo")) == [each.with_suffix(".mo") for each in sources]
    found = [f"{each.name}: {why}" for each in sources for why in translate.faults(each, needed)]
    assert not found, "\n".join(found)


def test_a_new_message_is_missing(polish):
    assert faults(polish, WINS, POINTS, "Undo") == "missing: 'Undo'"


def test_a_message_that_the_program_has_dropped_is_stale(polish):
    assert faults(polish, POINTS).endswith("stale: '{name} wins'")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Wygrywa {name}", "", "missing: '{name} wins'"),
        ("{count} punkty", "", "missing: '{count} point'"),
        ('msgid "{name}', '#, fuzzy\nmsgid "{name}', "fuzzy: '{name} wins'"),
    ],
)
def test_an_unfinished_translation_is_found_with_its_line(polish, old, new, fault):
    edit(polish, old, new)
    translate.compile_translation(polish)
    line, found = faults(polish, WINS, POINTS).split(": ", 1)
    assert (line.split()[0], found) == ("line", fault)


@pytest.mark.parametrize(("old", "new"), [("Wygrywa", "Zwycięża"), ("? 1 : 2;", "? 2 : 1;")])
def test_a_correction_that_was_not_compiled_is_found(polish, old, new):
    edit(polish, old, new)
    assert faults(polish, WINS, POINTS) == "pl.mo is not compiled from pl.po as it is now"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("Wygrywa {name}", f"Wygrywa {each}") for each in ("{imię}", "{name", "on", "{name:d}")),
        ("{count} punktów", "punktów"),
    ],
)
def test_a_changed_placeholder_is_found_and_not_compiled(polish, old, new):
    edit(polish, old, new)
    assert f"became '{new}'" in faults(polish, WINS, POINTS)
    with pytest.raises(Failure, match=r"line \d+: '.*' became"):
        translate.compile_translation(polish)


def test_a_changed_plural_must_be_looked_at_again(polish):
    changed = ("{count} point", "{count} whole points")
    assert "stale" in faults(polish, WINS, changed)
    translate.update(polish, wanted(WINS, changed))
    assert "fuzzy: '{count} point'" in faults(polish, WINS, changed)


def test_what_is_left_is_printed_beside_what_was_dropped_and_taken_back(
    polish, monkeypatch, capsys, write
):
    now = ("{name} has won", POINTS)
    monkeypatch.setattr(translate, "FOLDER", polish.parent)
    monkeypatch.setattr(translate, "template", lambda: wanted(*now))
    translate.main(["pl"])
    to_do, said = capsys.readouterr()
    assert "1 of 2 messages" in said
    assert ('#~ msgstr "Wygrywa {name}"' in to_do, "punkt" in to_do) == (True, False)
    filled_in = write("to do.po", to_do.replace('msgstr ""', 'msgstr "Wygrał {name}"'))
    translate.main(["pl", "--take", str(filled_in)])
    assert capsys.readouterr().out == ""
    assert faults(polish, *now) == ""


def test_what_is_left_has_the_plural_forms_of_its_catalogue(tmp_path, monkeypatch, capsys, write):
    """Ours has two for French, where Babel has three."""
    header = (translate.FOLDER / "fr.po").read_text("utf-8").partition("\n\n")[0]
    (tmp_path / "fr.po").write_text(header, "utf-8")
    monkeypatch.setattr(translate, "FOLDER", tmp_path)
    monkeypatch.setattr(translate, "template", lambda: wanted(WINS, POINTS))
    translate.main(["fr"])
    to_do = capsys.readouterr().out
    assert to_do.count("msgstr[") == 2
    filled_in = write("to do.po", to_do.replace('] ""', '] "{count} pt"'))
    translate.main(["fr", "--take", str(filled_in)])
    left = capsys.readouterr().out
    assert (WINS in left, POINTS[0] in left) == (True, False)
