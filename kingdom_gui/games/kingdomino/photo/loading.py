"""A photo's pixels: the right way up, in RGB, and no more of them than reading needs."""

import struct
from contextlib import suppress

import numpy as np
from PIL import ExifTags, Image

from kingdom_gui.games.kingdomino.photo.network import Pixels
from kingdom_gui.games.kingdomino.photo.photo_file import Source, opened_photo

_LONGEST_SIDE = 2100
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def load_photo(source: Source) -> Pixels:
    """Raises InputError."""
    with opened_photo(source) as original:
        # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
        shrink = _shrink(original)
        original.draft("RGB", (original.width // shrink or 1, original.height // shrink or 1))
        original.load()
        image = _small_rgb(original)
        # ImageOps.exif_transpose would turn the full-size picture, and fails on damaged EXIF.
        with suppress(KeyError, SyntaxError, ValueError, struct.error):
            image = image.transpose(_UPRIGHTING[original.getexif()[ExifTags.Base.Orientation]])
        return np.asarray(image)


def _shrink(image: Image.Image) -> int:
    return -(-max(image.size) // _LONGEST_SIDE)


def _small_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode not in ("RGB", "RGBA", "L", "CMYK"):
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.reduce(_shrink(image))
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return image.convert("RGB")
