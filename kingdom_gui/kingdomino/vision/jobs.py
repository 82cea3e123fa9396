"""The work that the window gives to another process, which alone loads NumPy and OpenCV."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from kingdom_gui.core.errors import InputError
from kingdom_gui.kingdomino.vision.outline import Outline
from kingdom_gui.kingdomino.vision.photo_file import Source
from kingdom_gui.kingdomino.vision.reading import NoKingdom, Reading


@dataclass(frozen=True)
class Developed:
    """An upright JPEG of a size to show and to read again, and its kingdom if it has one."""

    picture: bytes
    reading: Reading | None


def develop(source: Source, outline: Outline | None = None) -> Developed | InputError:
    from kingdom_gui.kingdomino.vision.loading import load_photo
    from kingdom_gui.kingdomino.vision.scanning import scan

    try:
        photo = load_photo(source)
    except InputError as refusal:
        return refusal
    picture = BytesIO()
    Image.fromarray(photo).save(picture, "JPEG", quality=92)
    try:
        return Developed(picture.getvalue(), scan(photo, outline))
    except NoKingdom:
        return Developed(picture.getvalue(), None)
