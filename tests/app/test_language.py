"""From a translator's file to the window and its worker."""

import pytest
from babel.messages import Catalog
from PySide6.QtCore import QLocale, QTranslator

import translate
from checkout import Failure
from kingdom_gui.app.language import choose_language
from kingdom_gui.core.system import language
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.ui.widgets import wording

NOON_ON_30_NOVEMBER_2026 = 1_796_040_000


def fill_in(source, old, new):
    text = source.read_text("utf-8")
    assert old in text
    source.write_text(text.replace(old, new), "utf-8")


def wanted():
    messages = Catalog()
    messages.add("{name} wins")
    messages.add(("{count} point", "{count} points"))
    return messages


@pytest.fixture
def polish(tmp_path, monkeypatch, qapp):
    source = tmp_path / "translations" / "pl.po"
    translate.update(source, wanted())
    fill_in(source, 'wins"\nmsgstr ""', 'wins"\nmsgstr "Wygrywa {name}"')
    for form, text in enumerate(["punkt", "{count} punkty", "{count} punktów"]):
        fill_in(source, f'msgstr[{form}] ""', f'msgstr[{form}] "{text}"')
    translate.compile_translation(source)
    monkeypatch.setattr(language, "_folder", lambda: source.parent)
    monkeypatch.delenv("KINGDOM_GUI_LANGUAGE", raising=False)
    usual = QLocale()
    yield source
    language.use_translation(None)
    QLocale.setDefault(usual)
    for each in qapp.findChildren(QTranslator):
        qapp.removeTranslator(each)


@pytest.fixture
def start(polish, qapp, monkeypatch):
    def on_a_system_in(name):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))
        choose_language(qapp)

    return on_a_system_in


def test_the_systems_language_is_used_with_its_own_plurals(start):
    start("pl_PL")
    assert tr("{name} wins", name="Ann") == "Wygrywa Ann"
    points = [tr_plural("{count} point", "{count} points", count) for count in (1, 22, 25)]
    assert points == ["punkt", "22 punkty", "25 punktów"]
    assert "lis" in wording.day(NOON_ON_30_NOVEMBER_2026)


@pytest.mark.parametrize(
    ("system", "chosen", "said"),
    [("pl_PL", "en", "A wins"), ("en_GB", "PL", "Wygrywa A"), ("pl_PL", "../pl", "A wins")],
)
def test_the_variable_overrides_the_system(start, monkeypatch, system, chosen, said):
    monkeypatch.setenv("KINGDOM_GUI_LANGUAGE", chosen)
    start(system)
    assert tr("{name} wins", name="A") == said


@pytest.mark.parametrize("system", ["ar_EG", "fa_IR", "bn_BD"])
def test_english_has_english_dates_and_one_kind_of_digit(start, system):
    start(system)
    assert wording.day(NOON_ON_30_NOVEMBER_2026) in ("30 Nov 2026", "1 Dec 2026")
    assert QLocale().toString(1234) == "1234"


def test_an_update_keeps_what_is_translated(polish):
    more = wanted()
    more.add("Undo")
    translate.update(polish, more)
    assert translate.compile_translation(polish) == (2, 3)


@pytest.mark.parametrize("wrong", ["{imię}", "{name", "ktoś", "{name:d}"])
def test_a_changed_placeholder_is_refused(polish, wrong):
    fill_in(polish, "Wygrywa {name}", f"Wygrywa {wrong}")
    with pytest.raises(Failure, match=r"line \d+: '\{name\} wins' became"):
        translate.compile_translation(polish)
