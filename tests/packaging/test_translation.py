"""A made-up language, in which every string is put in ⟦brackets⟧, through the real tools."""

import ast
import os
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QAbstractButton, QMenu

import translate
from checkout import ROOT, Failure, run
from tests.helpers import record_of
from tests.ui.driver import Driver, new_window

TOOLS = Path(sys.executable).parent


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("assets") / "translations" / "kingdom-gui_de.ts"
    path.parent.mkdir()
    translate.extract(path, TOOLS)
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        for form in list(translation) or [translation]:
            form.text = f"⟦{message.findtext('source')}⟧"
    tree.write(path, encoding="utf-8")
    translate.compile_translation(path, TOOLS)
    return path


@pytest.fixture
def user(qapp, qtbot, source):
    translator = QTranslator()
    assert translator.load(str(source.with_suffix(".qm")))
    qapp.installTranslator(translator)
    window = new_window()
    qtbot.addWidget(window)
    yield Driver(window)
    qapp.removeTranslator(translator)


def calls(node, owner=None):
    """Each `tr` and `translate` below the node: its line, its context and its text, as nodes."""
    match node:
        case ast.ClassDef(name=name):
            owner = name
        case ast.Call(func=ast.Attribute(attr="tr"), args=[text, *_]):
            yield node.lineno, ast.Constant(owner), text
        case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="translate")):
            if name.endswith("Application"):
                yield node.lineno, *node.args[:2]
    for child in ast.iter_child_nodes(node):
        yield from calls(child, owner)


def test_every_string_is_a_literal_and_is_extracted_under_its_own_class(source):
    extracted = {
        (context.findtext("name"), message.findtext("source"))
        for context in ElementTree.parse(source).iter("context")
        for message in context.iter("message")
    }
    asked = {
        f"{file.relative_to(ROOT)}:{line}": tuple(
            node.value if isinstance(node, ast.Constant) else None for node in nodes
        )
        for file in (ROOT / "kingdom_gui").rglob("*.py")
        for line, *nodes in calls(ast.parse(file.read_bytes()))
    }
    assert len(asked) > 1000
    assert [place for place, string in asked.items() if string not in extracted] == []


def test_the_menus_are_translated(user):
    menus = user.window.findChildren(QMenu)
    texts = [action.text() for menu in menus for action in menu.actions() if action.text()]
    assert "⟦Save as…⟧" in texts
    assert [text for text in texts if "⟦" not in text] == []


@pytest.mark.parametrize(
    "ruleset", ["islands", "arboretum-solo", "le-havre-dummy", "risk-europe-solo"]
)
def test_a_page_is_translated_with_the_strings_of_its_base_class(user, ruleset):
    user.window.start_game(record_of(ruleset, deal_number=7))
    assert "⟦" in user.text()
    assert "⟦Show the result⟧" in [b.text() for b in user.page.findChildren(QAbstractButton)]


def test_the_program_loads_the_language_of_the_system(source):
    script = (
        "import pathlib, sys; from kingdom_gui.app import run as app;"
        "app.shipped = lambda _: pathlib.Path(sys.argv[1]);"
        "print(app.application().translate('Menus', 'Undo'))"
    )
    german = os.environ | {"LANGUAGE": "de_AT", "LC_ALL": "de_AT.UTF-8", "PYTHONUTF8": "1"}
    assert run(sys.executable, "-c", script, source.parent.parent, env=german).strip() == "⟦Undo⟧"


@pytest.mark.parametrize("wrong", ["{Nummer}⟧", "{number⟧", "⟧"])
def test_a_translation_that_would_fail_to_format_is_refused(source, write, wrong):
    text = source.read_text("utf-8").replace("deal {number}⟧", f"deal {wrong}")
    broken = write("broken.ts", text)
    with pytest.raises(Failure, match=r"MatchPage: '\{name\} · deal \{number\}' became"):
        translate.compile_translation(broken, TOOLS)
    assert not broken.with_suffix(".qm").exists()
