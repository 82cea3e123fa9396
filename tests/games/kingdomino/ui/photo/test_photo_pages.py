"""Scoring from photos in the real window."""

import subprocess
import sys

import pytest
from PIL import ImageFilter
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from kingdom_gui.app.start.start_page import StartPage
from kingdom_gui.games.kingdomino.ui.editor.editor_page import EditorPage
from kingdom_gui.games.kingdomino.ui.photo.corners_page import CornersPage
from tests.games.kingdomino.photo.photos import FULL, HOLED, encoded, photo, rows_of, table, turned

PATIENCE = 60_000


@pytest.fixture
def read(user, qtbot):
    """Waits for the reading, and gives the rows of each kingdom on the page."""

    def wait():
        qtbot.waitUntil(lambda: isinstance(user.page, EditorPage), timeout=PATIENCE)
        return [rows_of(entry.kingdom) for entry in user.page.sheet.entries]

    return wait


def test_a_chosen_photo_is_scored_and_its_corners_can_be_moved(user, read, write, choose_file):
    choose_file(write("mine.jpg", encoded(photo(FULL, turn=8))))
    user.press_button("Score from a photo")
    assert user.page.busy
    assert read() == [FULL]
    assert "36" in user.text()
    user.find("The photo, straightened")

    user.press_button("Move corners")
    view = user.find("The kingdom's corners")
    top_left, top_right, bottom_right, bottom_left = view.corners()
    for top, bottom in ((top_left, bottom_left), (top_right, bottom_right)):
        user.drag((view, bottom), (view, bottom + (top - bottom) / 5))
    user.find("Squares down").setFocus()
    user.key("Down")
    user.press_button("Read the kingdom")
    assert read() == [FULL[:4]]
    user.key("Ctrl+Z")
    assert read() == [FULL]


def test_four_photos_fill_a_score_sheet_and_a_fifth_is_told_of(user, read, write):
    kingdoms = [FULL, HOLED, turned(FULL), turned(HOLED), FULL]
    paths = [write(f"{n}.jpg", encoded(photo(rows))) for n, rows in enumerate(kingdoms)]
    user.window.open_files([write("broken.png", b"?"), *paths])
    assert read() == kingdoms[:4]
    assert user.page.title() == "Score sheet"
    assert "broken.png" in user.window.toast.text()
    assert "first 4" in user.window.toast.text()


def test_a_pasted_photo_has_its_doubts_marked(user, read):
    picture = photo(FULL)
    box = (280, 380, 360, 460)
    picture.paste(picture.crop(box).filter(ImageFilter.GaussianBlur(20)), box)
    QApplication.clipboard().setImage(QImage.fromData(encoded(picture, "BMP")))
    user.key("Ctrl+V")
    read()
    assert (1, 3) in user.page.sheet.entries[0].doubts
    assert "Pasted photo" in user.text()
    QApplication.clipboard().clear()


def test_with_no_kingdom_there_is_no_score_but_corners_to_move(user, write, qtbot):
    user.window.open_files([write("table.jpg", encoded(table()))])
    qtbot.waitUntil(lambda: isinstance(user.page, CornersPage), timeout=PATIENCE)
    assert "table.jpg: no kingdom was found" in user.window.toast.text()

    view = user.find("The kingdom's corners")
    before = view.corners()
    user.key("3", "Shift+Left", "Up")
    assert (view.corners()[2] - before[2]).toPoint() == QPointF(-12, -2).toPoint()
    user.window.toast.dismiss()
    user.drag((view, view.corners()[2]), (view, before[0] - QPointF(9, 9)))
    assert view.outline.is_convex

    user.key("Enter")
    prompt = user.find("What to do next")
    qtbot.waitUntil(lambda: "No kingdom lies" in prompt.text(), timeout=PATIENCE)
    user.key("Esc")
    assert user.page.sheet.is_blank


def test_a_cut_off_file_leaves_the_window_where_it_was(user, write, qtbot):
    user.window.open_files([write("half.jpg", encoded(table())[:3000])])
    qtbot.waitUntil(lambda: isinstance(user.page, StartPage), timeout=PATIENCE)
    assert "half.jpg: the picture is cut off" in user.window.toast.text()


def test_heic_is_refused_at_once_with_a_way_out(user, write):
    assert not user.window.open_files([write("IMG_1.HEIC", b"\0\0\0\x18ftypheic")])
    assert "as a JPEG" in user.window.toast.text()


def test_reading_can_be_cancelled(user, write):
    user.window.open_files([write("table.jpg", encoded(table()))])
    user.press_button("Cancel")
    assert isinstance(user.page, StartPage)


def test_the_window_leaves_numpy_and_opencv_to_its_worker():
    code = "import sys, kingdom_gui.games.kingdomino.ui.photo.opening; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "cv2"} & set(loaded.stdout.split())
