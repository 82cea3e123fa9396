"""A folder of labelled photos: its `labels.csv` gives each one's `photo`, `group` and `rows`."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.network import CELLS, Floats


@dataclass(frozen=True)
class LabelledPhoto:
    """`cells` are indexes of CELLS, as the photo shows them. A group is a game or a camera."""

    path: Path
    group: str
    cells: Floats

    @property
    def is_drawn(self) -> bool:
        return self.path.parent.name == "drawn"

    @property
    def is_cropped(self) -> bool:
        """Does the kingdom fill the picture exactly?"""
        return self.is_drawn or self.path.parent.name == "cropped"


def read_labels(folder: Path) -> list[LabelledPhoto]:
    path = folder / "labels.csv"
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise InputError(f"{path} cannot be read: {error}") from None
    photos = []
    table = csv.DictReader(lines, restval="")
    for row in table:
        try:
            rows = [line.upper().split() for line in row["rows"].split("/")]
            cells = np.array([[CELLS.index(cell) for cell in line] for line in rows])
            photos.append(LabelledPhoto(folder / row["photo"], row["group"], cells))
        except (KeyError, ValueError):
            raise InputError(
                f"{path}, line {table.line_num}: expected a photo, a group, "
                "and rows of equal length like `W0 F1 / C .`"
            ) from None
    return photos
