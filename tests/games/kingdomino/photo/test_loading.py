"""Photo files as cameras, phones and editors really leave them."""

import sys
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from tests.games.kingdomino.photo.photos import encoded, table

HEIC_HEADER = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
SPECKLED = Image.fromarray(np.random.default_rng(0).integers(256, size=(30, 40, 3), dtype=np.uint8))


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("lost", [2, 100])
def test_a_jpeg_that_ends_a_little_early_keeps_its_whole_rows(lost, progressive):
    data = encoded(table(), progressive=progressive)
    whole, left = np.asarray(load_photo(data)), np.asarray(load_photo(data[:-lost]))
    assert len(left) >= len(whole) - 32
    assert abs(whole[: len(left) - 16].astype(int) - left[:-16]).mean() < 1


def test_a_png_with_a_long_note():
    note = PngImagePlugin.PngInfo()
    note.add_text("Comment", "a long story " * 300_000, zip=True)
    assert load_photo(encoded(table(), "PNG", pnginfo=note)).size == (800, 600)


@pytest.mark.parametrize(
    ("size", "kept"),
    [((4208, 3120), 2104), ((4000, 3000), 2000), ((3000, 2000), 2200), ((16320, 12240), 2040)],
)
def test_a_large_photo_is_shrunk_once(size, kept):
    assert load_photo(encoded(Image.new("L", size))).width == kept


@pytest.mark.parametrize("mode", ["RGBA", "L", "LA", "I;16"])
def test_a_png_keeps_every_pixel(mode):
    picture = SPECKLED if mode == "RGBA" else SPECKLED.convert("L")
    deep = Image.fromarray(np.asarray(picture.convert("L")).astype(np.uint16) * 257)
    data = encoded(deep if mode == "I;16" else picture.convert(mode), "PNG")
    assert np.array_equal(load_photo(data), picture.convert("RGB"))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright_and_keeps_no_note_to_turn_it_again(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = encoded(SPECKLED, exif=exif)
    upright = load_photo(data)
    assert np.array_equal(upright, ImageOps.exif_transpose(Image.open(BytesIO(data))))
    assert upright.info == {}


def test_damaged_exif_is_passed_over():
    damaged = encoded(SPECKLED, exif=b"Exif\0\0MM\0*\xff\xff")
    assert np.array_equal(load_photo(damaged), load_photo(encoded(SPECKLED)))


def test_heic_is_read_upright():
    pillow_heif = pytest.importorskip("pillow_heif")
    pillow_heif.register_heif_opener()
    upright = Image.linear_gradient("L").resize((96, 128)).convert("RGB")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = encoded(upright.transpose(Image.Transpose.ROTATE_90), "HEIF", exif=exif.tobytes())
    assert abs(np.asarray(load_photo(data), int) - np.asarray(upright)).mean() < 4
    for broken in (data[:-40], HEIC_HEADER):
        with pytest.raises(InputError, match="cut off or damaged"):
            load_photo(broken)


def test_without_its_library_heic_is_refused_with_a_way_out(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InputError, match=r"pip install pillow-heif.*as a JPEG"):
        load_photo(HEIC_HEADER)
