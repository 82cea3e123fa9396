"""The work that the window gives to another process, which alone loads NumPy and OpenCV."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.photo_file import Source
from kingdom_gui.games.kingdomino.photo.reading import NoKingdom, Reading


@dataclass(frozen=True)
class Developed:
    """An upright JPEG of a size to show and to read again, and its kingdom if it has one."""

    picture: bytes
    reading: Reading | None


def warm_up() -> None:
    """Load the libraries and the model, so that the next job starts at once."""
    from kingdom_gui.games.kingdomino.photo.model import load_model

    load_model()


def develop_all(sources: Sequence[Source]) -> list[Developed | InputError]:
    """A refused photo does not stop the rest."""
    results: list[Developed | InputError] = []
    for source in sources:
        try:
            results.append(develop(source))
        except InputError as refusal:
            results.append(refusal)
    return results


def develop(source: Source, outline: Outline | None = None) -> Developed:
    """Raises InputError."""
    from kingdom_gui.games.kingdomino.photo.loading import load_photo
    from kingdom_gui.games.kingdomino.photo.scanning import scan

    photo, picture = load_photo(source), BytesIO()
    Image.fromarray(photo).save(picture, "JPEG", quality=92)
    try:
        return Developed(picture.getvalue(), scan(photo, outline))
    except NoKingdom:
        return Developed(picture.getvalue(), None)
