"""What the program has named is shown in the window's language, and stored in English."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QComboBox, QLineEdit, QTableView

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.progress.medal_scores import medals_for
from kingdom_gui.core.storage.roster import Player, Roster, save_roster
from kingdom_gui.core.system.language import find_translation, use_translation
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.segmented import Segmented
from tests.finished_games import filed, finished
from tests.games.kingdomino.ui.editor.editing import saved_sheet
from tests.helpers import played_out, timeline_of
from tests.ui.driver import settle
from tests.ui.thinking import wait_for


@pytest.fixture(autouse=True)
def german():
    use_translation(find_translation(["de"]))
    yield
    use_translation(None)


def test_only_names_that_the_program_gives_are_translated():
    assert Seat(name="You").title == "Du"
    assert Seat(name="The Marshal", player="expert").title == "Der Marschall"
    assert Seat(name="The Marshal").title == "The Marshal"


def test_the_expert_heads_a_whole_column_beside_arboretums_long_labels(user):
    expert = finished("arboretum-solo", 1)
    medals = medals_for(40, expert.record.moves)
    user.window.open_files([filed(finished("arboretum-solo", 1, medals=medals))])
    settle()
    (name,) = (each for each in user.page.findChildren(Label) if each.text() == "Experte")
    assert name.width() >= name.sizeHint().width()


@pytest.mark.parametrize(("typed", "stored"), [("", "You"), ("ncan", "Duncan")])
def test_you_are_du_in_a_name_field_and_you_in_the_record(user, typed, stored):
    user.press_button("Klassisches Spiel")
    field = user.find("Name von Spieler 1", QLineEdit)
    assert field.text() == "Du"
    user.click(field)
    user.key("End")
    user.type(typed)
    user.press_button("Partie starten")
    assert user.saved_copy().record.seats[0].name == stored


def test_you_are_du_on_the_score_sheet(user):
    save_roster(Roster(players=(Player(name="You"),)))
    user.press_button("Fertige Partie werten")
    user.type("c")
    assert user.find("Name von Spieler 1", QLineEdit).text() == "Du"
    assert saved_sheet().names[0] == "You"


def test_an_unnamed_seat_is_stored_by_its_english_colour(user):
    user.press_button("Klassisches Spiel")
    assert user.find("Name von Spieler 2", QLineEdit).placeholderText() == "Blau"
    user.press_button("Partie starten")
    seat = user.saved_copy().record.seats[1]
    assert (seat.name, seat.title) == ("Blue", "Blau")


def test_a_score_sheets_stand_ins_are_stored_in_english_even_after_a_correction(user):
    user.press_button("Fertige Partie werten")
    user.press_button(tr("Totals only"))
    for number, total in enumerate(("30", "40"), 1):
        user.fill(tr("Total of player {number}", number=number), total)
    user.press_button(tr("Save to history"))
    assert "Spieler 2" in user.text()
    user.press_button(tr("Correct the sheet"))
    field = user.find("Name von Spieler 2", QLineEdit)
    assert field.text() == "Spieler 2"
    user.click(field)
    user.key("End", "Backspace")
    user.type("2")
    field.completer().popup().hide()
    user.press_button(tr("Save the correction"))
    assert [seat.name for seat in user.game.record.seats] == ["Player 1", "Player 2"]


def test_risks_end_screen_names_the_colours_in_german(user):
    end = played_out(timeline_of("risk-europe-solo", deal_number=7), random.Random(3))
    user.begin(end.record)
    assert {"Blau", "Grün", "Lila"} <= set(user.text().splitlines())
    assert "Green" not in user.text()
    assert "Green" in [each.name for each in end.summary.standings]


def test_the_history_translates_you_and_risks_colours(user):
    filed(played_out(timeline_of("risk-europe-solo", deal_number=7), random.Random(3)))
    user.press_button(tr("History"))
    wait_for(user.page)
    players = user.find("Spieler", QTableView).model()
    names = {players.index(row, 0).data() for row in range(players.rowCount())}
    assert names == {"Du", "Blau", "Orange", "Grün"}


def test_the_language_menu_lines_up_with_the_choices_below_it(user):
    user.key("Ctrl+,")
    menu, themes = user.find("Sprache", QComboBox), user.front.findChild(Segmented)
    assert menu.mapToGlobal(QPoint()).x() == themes.mapToGlobal(QPoint()).x()
    user.front.close()


def test_the_historys_columns_are_as_wide_as_their_headings(user):
    filed(finished("crown-of-thorns", 1))
    user.press_button(tr("History"))
    wait_for(user.page)
    table = user.find("Spieler", QTableView)
    header = table.horizontalHeader()
    assert table.model().index(0, 0).data() == "Du"
    shown = [at for at in range(header.count()) if not header.isSectionHidden(at)]
    assert all(header.sectionSize(at) >= header.sectionSizeHint(at) for at in shown)


@pytest.mark.parametrize("role", ["caption", "body"])
def test_a_label_has_room_for_the_accent_of_a_capital(qtbot, role):
    label = Label("Öffnen", role)
    qtbot.addWidget(label)
    label.show()
    settle()
    metrics = label.fontMetrics()
    baseline = label.contentsRect().top() + metrics.ascent()
    assert baseline + metrics.tightBoundingRect("Ö").top() >= 0
