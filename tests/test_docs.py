"""The README's examples run as shown, and the manual's links and files are valid."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from kingdom_gui import api
from tests.helpers import run

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def test_the_readmes_commands_print_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (session,) = blocks(README, "console")
    steps = re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", session)
    assert len(steps) == session.count("$ ")
    for line, shown in steps:
        program, *arguments = shlex.split(line)
        if program == "cat":
            Path(arguments[0]).write_text(shown)
        else:
            assert run(*arguments).out == shown


def test_the_readmes_python_gives_what_it_shows():
    (example,) = blocks(README, "pycon")
    test = doctest.DocTestParser().get_doctest(example, {}, "README", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, 2)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere_and_whole_files_are_read(page, write):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
    for text in (each for each in blocks(page, "yaml") if each.startswith("format:")):
        command = ["replay"] if "\nruleset:" in text else ["rules", "check"]
        assert run(*command, write("example.yaml", text)).err == ""


def test_the_python_names_give_what_the_commands_print(write):
    path = write("game.yaml", "format: 1\ngame: kingdomino\nruleset: islands\ndeal: [7]")
    assert {"file": str(path), **api.replay(path)} == run("replay", path, "--json").json
    assert api.score("oak2 oak3", "arboretum-solo")["score"] == 2
    with pytest.raises(api.Refusal, match="line 1, column 6"):
        api.score("C W1 X")
