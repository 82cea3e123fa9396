"""What is pasted or opened goes to the page for its kind."""

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from kingdom_gui.app.open_files import openable_kinds
from kingdom_gui.game_list import pages_of


@pytest.fixture
def photos(monkeypatch):
    opened = []
    monkeypatch.setattr(pages_of("kingdomino"), "open_photos", lambda _, each: opened.extend(each))
    return opened


def paste_a_picture(user, text):
    data = QMimeData()
    data.setImageData(QImage(8, 8, QImage.Format.Format_RGB32))
    data.setText(text)
    QApplication.clipboard().setMimeData(data)
    user.key("Ctrl+V")
    QApplication.clipboard().clear()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "https://example.org/my%20kingdom.jpg\n",
        "https://example.org/kingdom.jpg\nMy kingdom",
        "blob:https://example.org/1f0c",
        "data:image/png;base64,AAAA",
        '<img src="kingdom.jpg">',
    ],
)
def test_a_picture_from_a_browser_is_a_photo(user, photos, text):
    paste_a_picture(user, text)
    assert [each.width() for each in photos] == [8]


def test_cells_from_a_spreadsheet_are_a_kingdom_though_they_come_with_a_picture(user, photos):
    paste_a_picture(user, "C\tW1\tW0\nF1\tF0\t.\n")
    assert photos == []
    assert user.title
    assert not user.notice


@pytest.mark.parametrize("name", ["saved.jfif", "IMG_1.JPG"])
def test_a_photo_is_known_by_any_of_its_suffixes(window, photos, write, name):
    path = write(name, b"")
    window.open_files([path])
    assert photos == [path]
    assert f"*{path.suffix.lower()}" in openable_kinds()
