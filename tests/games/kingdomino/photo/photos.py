"""Photos made from our own art: a kingdom on a table, turned and at a slant."""

from functools import cache
from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from kingdom_gui.app.run import application
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from kingdom_gui.games.kingdomino.ui.art.pictures import Exhibit, kingdoms_drawing

TILES = plain_rules().tiles
FULL = ["G0 L0 F0 F0 F0", "G0 F0 F0 F1 G0", "G0 S1 C F0 G0", "G0 S2 L0 G2 G1", "F0 L1 L0 G1 W0"]
HOLED = [". M2 W0 W1 G0", "W0 G1 L0 W1 F1", ". G0 G2 W0 W0", "W0 S1 W0 W0 C", "S1 S0 W1 W0 L0"]
WITH_GIANTS = [
    "W0 F2 L1 L0 L1",
    "F0 G0 L0 L0 W0",
    "F1 G0 C L0 W1",
    "F0 F0 S1 L0 W0",
    "W1 M0 M2 L2 G1",
]
LARGE = [
    "L0 L0 L0 L1 W0 W0 L0",
    "G1 L1 L1 L0 L0 L0 L0",
    "G0 F0 F0 W1 G0 L1 L0",
    "F0 F0 F0 C G0 W0 G0",
    "F0 G0 F1 S0 S1 W0 W1",
    "F0 F1 W0 S0 S2 W0 W0",
    "F1 W0 W0 S0 S2 G0 M1",
]


FOUR = [FULL, HOLED, FULL[::-1], HOLED[::-1]]


def rows_of(kingdom):
    return kingdom_rows(kingdom, TILES)


def misread(rows, truth):
    """The (column, row) of each square that differs."""
    read, true = (np.array([row.split() for row in each]) for each in (rows, truth))
    return {(column, row) for row, column in np.argwhere(read != true).tolist()}


def turned(rows, quarters=1):
    """Anticlockwise."""
    return [" ".join(row) for row in np.rot90([row.split() for row in rows], quarters)]


@cache
def _drawn(text):
    application(offscreen=True)
    png = kingdoms_drawing([Exhibit(read_kingdom(text, TILES))], TILES).png()
    return Image.open(BytesIO(png)).convert("RGB")


def drawn(rows):
    return _drawn("\n".join(rows)).copy()


def table(size=(800, 600)):
    grain = np.random.default_rng(0).normal(1, 0.07, (120, 6, 1))
    wood = np.clip(grain * (150, 105, 70), 0, 255).astype(np.uint8)
    return Image.fromarray(wood).resize(size, Image.Resampling.BICUBIC)


def photo(rows, turn=0, slant=0, span=0.8, size=(800, 600)):
    """Turned clockwise and tilted away by so many degrees; `span` is its share of the height."""
    picture = np.asarray(drawn(rows).reduce(2 if size[0] < 1000 else 1))
    height, width, _ = picture.shape
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    flat = (corners - corners.mean(axis=0)) / height @ [(cos, sin), (-sin, cos)]
    depth = 1 - flat[:, 1:] * np.sin(np.radians(slant)) / 2.5
    seen = flat * (1, np.cos(np.radians(slant))) / depth * span * size[1] + np.divide(size, 2)
    warp = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    scene = np.array(table(size))
    cv2.warpPerspective(picture, warp, size, scene, borderMode=cv2.BORDER_TRANSPARENT)
    return Image.fromarray(scene)


def whole_table(kingdoms, gap=1.5, turns=(-6, 4, 8, -3), size=(1400, 1100)):
    """Two to a row, so many squares apart."""
    scene = np.array(table(size))
    square = size[1] / (12.5 + gap)
    for index, (rows, turn) in enumerate(zip(kingdoms, turns, strict=False)):
        picture = drawn(rows)
        scale = picture.width / 5.6  # pixels to a square; there is a margin, and a caption above
        left, bottom = 0.3 * scale, picture.height - 0.3 * scale
        tiles = picture.crop((left, bottom - 5 * scale, left + 5 * scale, bottom))
        side = round(5 * square)
        warp = cv2.getRotationMatrix2D((side / 2, side / 2), turn, 1)
        place = (np.array([index % 2, index // 2]) - 0.5) * (5 + gap) * square
        warp[:, 2] += place + np.divide(size, 2) - side / 2
        small = np.asarray(tiles.resize((side, side), Image.Resampling.BOX))
        cv2.warpAffine(small, warp, size, scene, borderMode=cv2.BORDER_TRANSPARENT)
    return Image.fromarray(scene)


def encoded(image, kind="JPEG", **options):
    data = BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()
