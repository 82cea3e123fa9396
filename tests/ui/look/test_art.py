"""The pictures under assets/ and the store that caches them."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor

from kingdom_gui.core.system.paths import shipped
from kingdom_gui.ui.look import art
from kingdom_gui.ui.look.pixmaps import PixmapStore, blank

ASSETS = shipped("assets")
NAMES = sorted(
    path.relative_to(ASSETS).with_suffix("").as_posix() for path in ASSETS.rglob("*.svg")
)
IGNORED_TAGS = {"clipPath", "feDropShadow", "feBlend", "svg"}
IGNORED_TEXT = re.compile(r"clip-path|paint-order|blend-mode|rgba\(|hsla?\(|var\(")

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_draws_and_uses_nothing_that_qt_ignores(name, qtlog):
    text = (ASSETS / f"{name}.svg").read_text(encoding="utf-8")
    tags = {node.tag.rpartition("}")[2] for node in ElementTree.fromstring(text).iterfind(".//*")}
    assert not tags & IGNORED_TAGS
    assert not IGNORED_TEXT.search(text)
    assert art.pixmap(name, 48, 48).toImage() != blank(48, 48).toImage()
    assert not qtlog.records


def test_a_dense_screen_gets_more_pixels():
    crown = art.pixmap("kingdomino/crown", 30, 20, 2)
    assert (crown.width(), crown.height(), crown.devicePixelRatio()) == (60, 40, 2)


def test_an_icon_takes_the_colour_asked_for():
    red = QColor("red")
    assert art.icon("hint", red).pixmap(36, 36).toImage().pixelColor(18, 18) == red


def test_the_store_drops_what_was_used_longest_ago():
    store = PixmapStore()

    def get(key):
        return store.get(key, lambda: blank(1024, 1024))

    favourite, forgotten = get("favourite"), get("forgotten")
    for key in range(int(store.budget()) // 2**22 + 1):
        get(key)
        assert get("favourite") is favourite
        assert store.bytes_held <= store.budget()
    assert get("forgotten") is not forgotten
