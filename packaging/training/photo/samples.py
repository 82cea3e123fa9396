"""Boards in our own art, labelled for the photo model to learn from.

Run `python -m training.photo.samples FOLDER`.
"""

import sys
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from kingdom_gui.games.kingdomino.photo.network import CELLS, EMPTY
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from kingdom_gui.games.kingdomino.ui.art.pieces import face_of
from kingdom_gui.games.kingdomino.ui.art.slabs import Face, castle_face, draw_slab

_SIDE = 6
_TABLES = ("#E9DDC4", "#DFD0B1", "#1B222E", "#232C3B", "#FFFFFF")


def write_samples(folder: Path, count: int = 40) -> None:
    (folder / "drawn").mkdir(parents=True, exist_ok=True)
    chance = Random(0)
    labels = ["photo,group,rows"]
    for number in range(count):
        rows = [chance.choices(CELLS[:EMPTY], k=_SIDE) for _ in range(_SIDE)]
        name = f"drawn/{number}.png"
        _draw(rows, chance).save(str(folder / name))
        labels.append(f"{name},drawn,{' / '.join(map(' '.join, rows))}")
    (folder / "labels.csv").write_text("\n".join(labels) + "\n", encoding="utf-8")


def _draw(rows: list[list[str]], chance: Random) -> QImage:
    square = chance.choice((64, 96))
    image = QImage(_SIDE * square, _SIDE * square, QImage.Format.Format_RGB32)
    image.fill(chance.choice(_TABLES))
    bare = [(x, y) for y in range(_SIDE) for x in range(_SIDE)]
    with QPainter(image) as painter:
        while bare:
            x, y = bare.pop(0)
            slab = [(x, y)]
            partner = chance.choice([(x + 1, y), (x, y + 1)])
            if partner in bare and "C" not in (rows[y][x], rows[partner[1]][partner[0]]):
                bare.remove(partner)
                slab.append(partner)
            faces = tuple(_face(rows[row][column], chance.randrange(12)) for column, row in slab)
            draw_slab(painter, QPointF(x, y) * square, square, faces, vertical=slab[-1][1] > y)
    return image


def _face(cell: str, variant: int) -> Face:
    tiles = plain_rules().tiles
    return castle_face(variant) if cell == "C" else face_of(tiles.square(cell), tiles, variant)


if __name__ == "__main__":
    application = QApplication(["samples", "-platform", "offscreen"])
    write_samples(Path(sys.argv[1]))
