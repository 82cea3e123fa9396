"""Which language the window takes, and what follows it beside the messages."""

import errno
import json
from datetime import datetime

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton

from kingdom_gui.app.language import choose_language
from kingdom_gui.app.preferences import LANGUAGE
from kingdom_gui.core.progress.kept_reviews import kept_review
from kingdom_gui.core.storage.history.entries import moves_id
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.system.language import language_in_use, use_translation
from kingdom_gui.core.wording import listed, numeral, percent, tr, tr_plural
from kingdom_gui.games.kingdomino.phone.page import sheet_page
from kingdom_gui.ui.widgets import wording
from tests.finished_games import finished, made_up_review
from tests.ui.driver import Driver, new_window

CHRISTMAS_EVE = datetime(2026, 12, 24, 12).timestamp()


@pytest.fixture
def start(qapp, monkeypatch):
    def on_a_system_in(name):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))
        choose_language(qapp)

    monkeypatch.delenv("KINGDOM_GUI_LANGUAGE")
    usual = QLocale()
    yield on_a_system_in
    use_translation(None)
    QLocale.setDefault(usual)
    for each in qapp.findChildren(QTranslator):
        qapp.removeTranslator(each)


@pytest.mark.parametrize(
    ("system", "setting", "variable", "spoken"),
    [
        ("de_AT", "system", "", "de"),
        ("fr_CA", "system", "", "fr"),
        ("ja_JP", "system", "", "en"),
        ("de_DE", "fr", "", "fr"),
        ("de_DE", "en", "", "en"),
        ("de_DE", "xx", "", "de"),
        ("de_DE", 7, "", "de"),
        ("de_DE", "de", "en", "en"),
        ("en_GB", "de", "FR", "fr"),
        ("de_DE", "de", "../de", "en"),
    ],
)
def test_the_variable_comes_before_the_setting_and_that_before_the_system(
    start, monkeypatch, system, setting, variable, spoken
):
    monkeypatch.setenv("KINGDOM_GUI_LANGUAGE", variable)
    LANGUAGE.set(setting)
    start(system)
    assert language_in_use() == spoken


def test_a_language_is_chosen_by_its_own_name_and_says_when_it_comes(start, user, home):
    start("en_GB")
    user.key("Ctrl+,")
    menu = user.find("Language", QComboBox)
    names = [menu.itemText(at) for at in range(menu.count())]
    assert names == ["As the system", "English", "Deutsch", "Français"]
    before = set(user.text().splitlines())
    menu.setFocus()
    user.key("Down")
    assert set(user.text().splitlines()) == before
    user.key("Down")
    (note,) = set(user.text().splitlines()) - before
    user.press_button("Done")
    assert json.loads((home / "settings.json").read_bytes())["language"] == "de"
    assert tr("Undo") == "Undo"
    start("en_GB")
    english = "The language changes the next time you start Kingdom GUI."
    assert note == tr(english) != english


def test_the_settings_say_when_the_variable_overrides_them(user):
    user.key("Ctrl+,")
    assert "KINGDOM_GUI_LANGUAGE is set" in user.text()
    user.press_button("Done")


@pytest.mark.parametrize(
    ("system", "written"),
    [
        ("en_US", ["24 Dec 2026", "1,234.5", "40%", "a, b and c"]),
        ("de_DE", ["24. Dez. 2026", "1.234,5", "40 %", "a, b und c"]),
        ("fr_FR", ["24 déc. 2026", "1 234,5", "40 %", "a, b et c"]),
        *((name, ["24 Dec 2026", "1,234.5", "40%", "a, b and c"]) for name in ("ar_EG", "bn_BD")),
    ],
)
def test_dates_numbers_and_lists_are_written_in_the_language(start, system, written):
    start(system)
    found = [wording.day(CHRISTMAS_EVE), numeral(1234.5, ",.1f"), percent(40), listed("abc")]
    assert [" ".join(each.split()) for each in found] == written
    assert QLocale().toString(1234) == "1234"


def test_a_message_has_the_languages_numbers_and_leaves_names_alone(start):
    start("de_DE")
    assert tr("{name} {loss:.1f}", name="v1.2,3", loss=2.25) == "v1.2,3 2,2"
    assert tr_plural("{count:,} game", "{count:,} games", 12_000).startswith("12.000 ")


def test_french_has_no_plural_at_nought(start):
    start("fr_FR")
    assert [wording.points(count).split()[1] for count in (0, 1, 2)] == ["point", "point", "points"]


def test_qts_own_words_follow(start):
    start("de_DE")
    user = Driver(new_window())
    tip = user.find(tr("Start page"), QPushButton).toolTip()
    user.window.close()
    field = QLineEdit()
    assert "Strg+W" in tip
    assert "Rückgängig" in field.createStandardContextMenu().actions()[0].text()


def test_the_phones_page_and_the_systems_reasons_follow(start):
    start("fr_FR")
    page = sheet_page().text
    assert ('<html lang="fr">' in page, "Take a photo" in page) == (True, False)
    assert "space" not in reason(OSError(errno.ENOSPC, "No space left on device")).split()


def test_a_review_in_another_language_is_not_shown(start):
    game = finished()
    made_up_review(game, {})
    assert kept_review(moves_id(game.record)).moves
    start("de_DE")
    assert not kept_review(moves_id(game.record)).moves
