"""Scoring from photos in the real window."""

import subprocess
import sys
from random import Random

import pytest
from PIL import ImageFilter
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from kingdom_gui.core.storage.roster import Player, Roster, save_roster
from kingdom_gui.games.kingdomino.rules.moves import Pick
from kingdom_gui.games.kingdomino.ui.photo.seats import known_for
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import KingdomView
from tests.games.kingdomino.photo.photos import (
    FOUR,
    FULL,
    HOLED,
    encoded,
    photo,
    rows_of,
    table,
    whole_table,
)
from tests.games.kingdomino.ui.editor.editing import is_blank, saved_sheet, sheet_file
from tests.helpers import played_out, timeline_of
from tests.ui.thinking import wait_until

PATIENCE = 60_000


def on_the_sheet(user):
    """The page may have room for only one kingdom, and a dialog may cover it."""
    if sheet_file():
        return [rows_of(each.kingdom) if each.is_begun else None for each in saved_sheet().entries]
    views = (each for each in user.window.findChildren(KingdomView) if each.isVisible())
    return [None if (rows := each.accessibleDescription()) == "." else rows for each in views]


@pytest.fixture
def read(user):
    """Waits for the reading, and gives the rows of each kingdom on the page."""

    def wait():
        wait_until(lambda: not (user.sees("Reading…") or user.sees("The kingdom’s corners")), 60)
        return on_the_sheet(user)

    return wait


def on_the_roster(*names):
    save_roster(Roster(players=tuple(Player(name=name) for name in names)))


@pytest.mark.usefixtures("new_photo_reader")
def test_a_chosen_photo_is_scored_and_its_corners_can_be_moved(user, read, write, choose_file):
    choose_file(write("mine.jfif", encoded(photo(FULL, turn=8))))
    user.press_button("Score from a photo")
    assert user.sees("Reading…")
    assert read() == [FULL]
    assert "36" in user.text()
    user.find("The photo, straightened")
    assert not user.find("Wheat").isChecked()

    user.press_button("Move corners")
    view = user.find("The kingdom’s corners")
    top_left, top_right, bottom_right, bottom_left = view.corners()
    for top, bottom in ((top_left, bottom_left), (top_right, bottom_right)):
        user.drag((view, bottom), (view, bottom + (top - bottom) / 5))
    user.tab_to("Squares down")
    user.key("Down")
    user.press_button("Read the kingdom")
    assert read() == [FULL[:4]]
    assert "may lie outside" in user.text()
    user.key("Ctrl+Z")
    assert read() == [FULL]
    assert "may lie outside" not in user.text()


def test_four_photos_fill_a_score_sheet_and_a_fifth_is_told_of(user, read, write):
    paths = [write(f"{n}.jpg", encoded(photo(rows))) for n, rows in enumerate([*FOUR, FULL])]
    user.window.open_files([write("broken.png", b"?"), *paths])
    assert "broken.png" in user.notice
    assert "first 4" in user.notice
    assert read() == FOUR
    assert user.title == "Score sheet"


def test_side_by_side_the_prompt_says_where_the_photo_is(user, read, write):
    user.window.open_files([write("mine.jpg", encoded(whole_table(FOUR[:1])))])
    read()
    user.press_button("Add a kingdom")
    user.key("PgUp")
    assert user.prompt == "Compare it with the photo. “One at a time” shows the two side by side."
    user.press_button("One at a time")
    assert user.sees("The kingdom’s photo")
    assert "One at a time" not in user.prompt


def test_photos_by_button_and_by_paste_keep_the_rest_of_the_sheet(user, read, write, choose_file):
    on_the_roster("Ann", "Ben")
    user.press_button("Score a finished game")
    user.press_button("Harmony")
    picture = photo(FULL)
    box = (280, 380, 360, 460)
    picture.paste(picture.crop(box).filter(ImageFilter.GaussianBlur(20)), box)
    choose_file(write("ben.jpg", encoded(photo(HOLED))))
    user.press_button("Photo of kingdom 2")
    assert read() == [None, HOLED]

    user.key("PgUp")
    QApplication.clipboard().setImage(QImage.fromData(encoded(picture, "BMP")))
    user.key("Ctrl+V")
    QApplication.clipboard().clear()
    assert read()[1] == HOLED
    assert (1, 3) in saved_sheet().entries[0].doubts
    assert "Pasted photo" in user.text()
    assert (saved_sheet().names, saved_sheet().options) == (["Ann", "Ben"], ("harmony",))
    user.key("Ctrl+Z")
    assert read() == [None, HOLED]


def test_a_photo_of_the_table_asks_whose_each_kingdom_is(user, read, write):
    on_the_roster("Ann", "Ben", "Cy", "Di", "Ed")
    user.window.open_files([write("table.jpg", encoded(whole_table(FOUR)))])
    assert read() == [None]
    user.press_button("Ann")
    user.press_button("Back")
    user.press_button("Ed")
    user.press_button("Leave this one out")
    assert "Kingdom 3 of 4" in user.text()
    user.key("Return")
    user.press_button("Cy")
    assert read() == [FOUR[0], *FOUR[2:]]
    assert saved_sheet().names == ["Ed", "Ann", "Cy"]
    user.key("Ctrl+Z")
    assert read() == [None]


def test_photos_dropped_on_a_tracked_draft_go_to_those_who_drafted_them(user, read, write):
    deal = {"seats": ["Ann", "Ben"], "deal": tuple(range(13, 37))}
    built = played_out(timeline_of("classic", **deal), Random(1))
    draft = timeline_of("classic", track="draft", **deal)
    for step in built.played:
        draft = draft.then(step.move) if isinstance(step.move, Pick) else draft
    anns, bens = (rows_of(holding.kingdom) for holding in built.state.holdings)
    user.begin(draft.record)
    user.window.open_files(
        [write(f"{n}.jpg", encoded(photo(k))) for n, k in enumerate([bens, anns])]
    )
    assert read() == [None, None]
    user.key("Return")
    assert read() == [anns, bens]
    known, (ann, ben) = known_for(user.page, 1), (h.kingdom for h in built.state.holdings)
    assert len(known.drafted) == 12
    assert {(laid.domino.a, laid.domino.b) for laid in ben.laid} <= set(known.drafted)
    assert len(known.elsewhere) == len(ann.squares) - len(saved_sheet().entries[0].doubts)


def test_with_no_kingdom_there_is_no_score_but_corners_to_move(user, write, qtbot):
    user.window.open_files([write("table.jpg", encoded(table()))])
    qtbot.waitUntil(lambda: user.sees("The kingdom’s corners"), timeout=PATIENCE)
    assert "table.jpg: no kingdom was found" in user.notice

    view = user.find("The kingdom’s corners")
    before = view.corners()
    user.key("3", "Shift+Left", "Up")
    assert (view.corners()[2] - before[2]).toPoint() == QPointF(-12, -2).toPoint()
    user.press_button("Dismiss")
    user.drag((view, view.corners()[2]), (view, before[0] - QPointF(9, 9)))
    assert view.outline.is_convex

    user.key("Enter")
    prompt = user.find("What to do next")
    qtbot.waitUntil(lambda: "No kingdom lies" in prompt.text(), timeout=PATIENCE)
    user.key("Esc")
    assert is_blank(user)


def test_a_cut_off_file_is_refused(user, read, write):
    user.window.open_files([write("half.jpg", encoded(table())[:3000])])
    assert read() == [None]
    assert "half.jpg: the picture is cut off" in user.notice


def test_a_chosen_file_that_is_no_picture_is_refused_at_once(user, write, choose_file):
    choose_file(write("notes.jpg", "Ann 36"))
    user.press_button("Score from a photo")
    assert user.sees("Edit a kingdom")
    assert "notes.jpg: this is not a JPEG" in user.notice


@pytest.mark.usefixtures("new_photo_reader")
def test_reading_can_be_cancelled(user, write):
    user.window.open_files([write("mine.jpg", encoded(photo(FULL)))])
    user.press_button("Cancel")
    assert not user.sees("Reading…")
    assert is_blank(user)


def test_a_sheet_loads_neither_the_reader_nor_the_server():
    code = "import sys, kingdom_gui.games.kingdomino.ui.editor.from_photos; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "cheroot", "segno"} & set(loaded.stdout.split())
