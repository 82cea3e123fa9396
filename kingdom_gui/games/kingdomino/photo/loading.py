"""A photo's pixels: the right way up, in RGB, and no more of them than reading needs."""

import struct
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from kingdom_gui.games.kingdomino.photo.photo_file import Source, opened_photo

_ENOUGH = 1600  # pixels along the longer side
_TOO_MANY = 2200
_JPEG_END = b"\xff\xd9"
_UNDECODED = 128  # the grey that stands for what a JPEG lacks
_MOST_LOST = 0.1  # of its rows
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def load_photo(source: Source) -> Image.Image:
    """Raises InputError."""
    with opened_photo(source) as original:
        try:
            image = _small_rgb(original)
        except OSError:
            if original.format not in ("JPEG", "MPO"):
                raise
            image = _what_is_left(source.read_bytes() if isinstance(source, Path) else source)
        # ImageOps.exif_transpose would turn the full-size picture, and fails on damaged EXIF.
        with suppress(KeyError, SyntaxError, ValueError, struct.error):
            image = image.transpose(_UPRIGHTING[original.getexif()[ExifTags.Base.Orientation]])
        # A copy that is saved must not be turned again by the original's notes.
        image.info.clear()
        return image


def _small_rgb(image: Image.Image) -> Image.Image:
    # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
    shrink = max(1, max(image.size) // _ENOUGH)
    image.draft("RGB", (image.width // shrink or 1, image.height // shrink or 1))
    image.load()
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode not in ("RGB", "RGBA", "L", "CMYK"):
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if (scale := _TOO_MANY / max(image.size)) < 1:
        size = round(image.width * scale) or 1, round(image.height * scale) or 1
        image = image.resize(size, Image.Resampling.BOX)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return image.convert("RGB")


def _what_is_left(jpeg: bytes) -> Image.Image:
    """The whole rows of a JPEG that ends a little early, as viewers show it. Raises OSError."""
    image = _small_rgb(Image.open(BytesIO(jpeg + _JPEG_END), formats=["JPEG"]))
    right_edge = np.asarray(image)[::-1, -1].astype(int)
    is_lost = (abs(right_edge - _UNDECODED) < 3).all(axis=1)
    lost = int(np.cumprod(is_lost).sum())
    if lost > _MOST_LOST * image.height:
        raise OSError
    return image.crop((0, 0, image.width, image.height - lost))
