"""Opening a picture file, and saying why if it cannot be. Light enough for the window to use."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from PIL import Image, PngImagePlugin, UnidentifiedImageError

from kingdom_gui.core.errors import NOWHERE, InputError, Location
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.wording import tr

Source = Path | bytes  # a picture file, or its contents

_MOST_MEGAPIXELS = 210
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")

# Pillow's own limits refuse a phone's largest photos, and a PNG with a long note in it.
Image.MAX_IMAGE_PIXELS = _MOST_MEGAPIXELS * 1_000_000
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


@contextmanager
def opened_photo(source: Source) -> Iterator[Image.Image]:
    """The picture, not yet decoded. Raises InputError, also for damage met within the block."""
    place = Location(str(source)) if isinstance(source, Path) else NOWHERE
    try:
        file: BinaryIO = source.open("rb") if isinstance(source, Path) else BytesIO(source)
    except OSError as error:
        raise InputError(tr("cannot be read: {reason}", reason=reason(error)), place) from None
    # Pillow warns of large pictures and of damaged EXIF, neither of which stops a reading.
    with file, warnings.catch_warnings(action="ignore"):
        try:
            header = file.read(12)
            file.seek(0)
            image = Image.open(file, formats=_formats_for(header, place))
            check_size(*image.size, place)
            yield image
        except UnidentifiedImageError:
            raise InputError(_why_unknown(header), place) from None
        except Image.DecompressionBombError:
            raise _too_large(place) from None
        except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
            raise InputError(_damaged(), place) from None


def check_size(width: int, height: int, place: Location = NOWHERE) -> None:
    if width * height > _MOST_MEGAPIXELS * 1_000_000:
        raise _too_large(place)


def _damaged() -> str:
    return tr("the picture is cut off or damaged; copy it from the camera again")


def _too_large(place: Location) -> InputError:
    cause = tr(
        "the photo is over the limit of {limit} megapixels; save a smaller copy",
        limit=_MOST_MEGAPIXELS,
    )
    return InputError(cause, place)


def _is_heic(header: bytes) -> bool:
    return header[4:8] == b"ftyp" and header[8:] in _HEIF_BRANDS


def _formats_for(header: bytes, place: Location) -> tuple[str, ...]:
    if not _is_heic(header):
        return _FORMATS
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        cause = tr(
            "HEIC photos need an extra library: run “pip install pillow-heif”, or send the photo "
            "with “Use your phone”, or export it as a JPEG (in Photos on a Mac: File > Export)"
        )
        raise InputError(cause, place) from None
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return ("HEIF",)


def _why_unknown(header: bytes) -> str:
    if not header:
        return tr("the file is empty")
    if header.startswith((b"\xff\xd8", b"\x89PNG")) or header[8:] == b"WEBP" or _is_heic(header):
        return _damaged()
    return tr("this is not a JPEG, PNG, WebP or HEIC picture")
