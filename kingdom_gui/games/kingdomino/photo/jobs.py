"""The work that the window gives to another process, which alone loads NumPy."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.photo_file import Source
from kingdom_gui.games.kingdomino.photo.reading import Known, NoKingdom, Reading


@dataclass(frozen=True)
class Photo:
    """An upright JPEG of a size to show and to read again, and the kingdoms in it."""

    picture: bytes
    readings: Sequence[Reading]


def warm_up() -> None:
    """Load the libraries, the model and the box, so that the next job starts at once."""
    from kingdom_gui.games.kingdomino.photo.box import box_of_cells
    from kingdom_gui.games.kingdomino.photo.model import load_model

    load_model()
    box_of_cells()


def read_photos(sources: Sequence[Source], known: Known) -> list[Photo | InputError]:
    """As kingdoms of one game. A refused photo does not stop the rest."""
    results: list[Photo | InputError] = []
    for source in sources:
        try:
            results.append(photo := _read_photo(source, known))
        except InputError as refusal:
            results.append(refusal)
        else:
            known = known.after(photo.readings)
    return results


def read_again(picture: bytes, outline: Outline, known: Known) -> Reading | None:
    """The kingdom between these corners of a Photo's picture."""
    from kingdom_gui.games.kingdomino.photo.loading import load_photo
    from kingdom_gui.games.kingdomino.photo.scanning import scan_within

    with suppress(NoKingdom):
        return scan_within(load_photo(picture), outline, known)
    return None


def read_each_again(parts: Mapping[int, tuple[bytes, Outline, Known]]) -> dict[int, Reading]:
    return {key: reading for key, part in parts.items() if (reading := read_again(*part))}


def _read_photo(source: Source, known: Known) -> Photo:
    from kingdom_gui.games.kingdomino.photo.loading import load_photo
    from kingdom_gui.games.kingdomino.photo.scanning import scan

    photo, picture = load_photo(source), BytesIO()
    photo.save(picture, "JPEG", quality=92)
    with suppress(NoKingdom):
        return Photo(picture.getvalue(), scan(photo, known))
    return Photo(picture.getvalue(), ())
