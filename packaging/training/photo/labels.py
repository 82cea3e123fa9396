"""A folder of labelled photos: its `labels.csv` gives each one's `photo`, `group` and `rows`."""

import csv
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.system.files import read_text
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.network import CELLS, Floats
from training.photo.boards import SQUARE, LabelledSquare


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
    photos = []
    table = csv.DictReader(read_text(path).splitlines(), restval="")
    for row in table:
        try:
            rows = [line.upper().split() for line in row["rows"].split("/")]
            cells = np.array([[CELLS.index(cell) for cell in line] for line in rows])
            photos.append(LabelledPhoto(folder / row["photo"], row.get("group", ""), cells))
        except (KeyError, ValueError):
            raise InputError(
                f"{path}, line {table.line_num}: expected a photo, "
                "and rows of equal length like `W0 F1 / C .`"
            ) from None
    return photos


def read_singles(folder: Path) -> dict[str, list[LabelledSquare]]:
    """By group: the squares of each sheet `squares/GROUP.jpg`, as `GROUP.txt` names them."""
    groups = {}
    for path in sorted(folder.glob("squares/*.txt")):
        rows = [line.upper().split() for line in read_text(path).splitlines() if line.strip()]
        if not rows or not all(word in CELLS for row in rows for word in row):
            raise InputError(f"{path}: expected rows of squares like `W0 F1 C`")
        size = (len(rows[0]) * SQUARE, len(rows) * SQUARE)
        pixels = np.asarray(load_photo(path.with_suffix(".jpg")))
        sheet = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
        squares = sheet.reshape(len(rows), SQUARE, -1, SQUARE, 3)
        groups[path.stem] = [
            (squares[y, :, x], CELLS.index(word))
            for y, row in enumerate(rows)
            for x, word in enumerate(row)
        ]
    return groups
