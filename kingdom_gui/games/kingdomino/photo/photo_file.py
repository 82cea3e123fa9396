"""Opening a picture file, and saying why if it cannot be. Light enough for the window to use."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from PIL import Image, UnidentifiedImageError

from kingdom_gui.core.errors import NOWHERE, InputError, Location
from kingdom_gui.core.system.files import reason

Source = Path | bytes  # a picture file, or its contents

_MOST_MEGAPIXELS = 120
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")

_TOO_LARGE = f"the photo is over the limit of {_MOST_MEGAPIXELS} megapixels; save a smaller copy"
_DAMAGED = "the picture is cut off or damaged; copy it from the camera again"
_NOT_A_PHOTO = "this is not a JPEG, PNG or WebP picture"
_HEIC = (
    "HEIC photos cannot be read; export this one as a JPEG (Photos on a Mac: File > Export), "
    "or on an iPhone choose Settings > Camera > Formats > Most Compatible and take it again"
)


@contextmanager
def opened_photo(source: Source) -> Iterator[Image.Image]:
    """The picture, not yet decoded. Raises InputError, also for damage met within the block."""
    place = Location(str(source)) if isinstance(source, Path) else NOWHERE
    try:
        file: BinaryIO = source.open("rb") if isinstance(source, Path) else BytesIO(source)
    except OSError as error:
        raise InputError(f"cannot be read: {reason(error)}", place) from None
    # Pillow warns of large pictures and of damaged EXIF, neither of which stops a reading.
    with file, warnings.catch_warnings(action="ignore"):
        try:
            header = file.read(12)
            file.seek(0)
            image = Image.open(file, formats=_FORMATS)
            check_size(*image.size, place)
            yield image
        except UnidentifiedImageError:
            raise InputError(_why_unknown(header), place) from None
        except Image.DecompressionBombError:
            raise InputError(_TOO_LARGE, place) from None
        except (OSError, SyntaxError, ValueError, EOFError):
            raise InputError(_DAMAGED, place) from None


def check_size(width: int, height: int, place: Location = NOWHERE) -> None:
    if width * height > _MOST_MEGAPIXELS * 1_000_000:
        raise InputError(_TOO_LARGE, place)


def _why_unknown(header: bytes) -> str:
    if not header:
        return "the file is empty"
    if header[4:8] == b"ftyp" and header[8:] in _HEIF_BRANDS:
        return _HEIC
    if header.startswith((b"\xff\xd8", b"\x89PNG")) or header[8:] == b"WEBP":
        return _DAMAGED
    return _NOT_A_PHOTO
