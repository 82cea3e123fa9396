"""What one square shows: its ground, its motif and its crowns, in a box 100 units wide."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kingdom_gui.core.play.record import COLOURS
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import rounded_box, saved
from kingdom_gui.ui.look.pixmaps import is_vector

MOTIFS = ("wheat", "forest", "lake", "grass", "swamp", "mine", "desert", "snow", "volcano", "plain")
VARIANTS = 3
UNITS = 100
BLEED = 14  # the ground runs on past the square, as far as the wavy seam may need it

_CASTLE = "castle"
_SQUARE = QRectF(0, 0, UNITS, UNITS)
_CROWNS_IN_A_ROW = 3
_MOST_CROWNS_DRAWN = 9
_SWELLS = (9, -8, 6)

# On a small square, for up to three crowns: their centres, their width and the emblem's box.
_SMALL_LAYOUTS: tuple[tuple[tuple[tuple[int, int], ...], int, QRectF | None], ...] = (
    ((), 0, _SQUARE),
    (((32, 29),), 52, QRectF(33, 33, 68, 68)),
    (((27, 27), (73, 27)), 45, QRectF(22, 44, 56, 56)),
    (((27, 27), (73, 27), (50, 70)), 45, None),
)


class Extras(NamedTuple):
    """What an expansion puts on a square. All but the giants are the names of pictures."""

    giants: int = 0
    token: str = ""
    tile: str = ""
    symbol: str = ""


@dataclass(frozen=True)
class Face:
    """One half of a domino. A motif that is not in MOTIFS is drawn as `plain`."""

    colour: str
    motif: str
    crowns: int = 0  # those that show
    variant: int = 0  # any whole number; it chooses among the motif's three pictures
    extras: Extras | None = None

    def reduced(self, *, small: bool) -> "Face":
        """The one face that stands for all that look like this, so that they are painted once."""
        if self.motif == _CASTLE:
            return self
        variant = 0 if small else self.variant % VARIANTS
        return Face(self.colour, self.motif, self.crowns, variant, self.extras)


def castle_face(colour: int = 0) -> Face:
    """With roofs in its king's colour, which is a place in COLOURS."""
    return Face("#B9ABD6", _CASTLE, 0, colour)


def ground(face: Face) -> Iterator[tuple[QPainterPath, QColor]]:
    """Rolling bands in tones of the face's colour, from back to front."""
    base = QColor(face.colour)
    swell = _SWELLS[face.variant % VARIANTS]
    if face.motif == _CASTLE:
        yield _band(-BLEED, 0), base
    elif face.motif == "wheat":
        yield _band(-BLEED, 0), base
        for row, top in enumerate(range(14, 110, 15)):
            yield _band(top, swell * 0.7), base if row % 2 else _toned(base, 0.06)
    else:
        yield _band(-BLEED, 0), _toned(base, 0.035)
        yield _band(34, swell), base
        yield _band(70, -swell), _toned(base, -0.035)


def draw_subject(painter: QPainter, face: Face, *, small: bool) -> None:
    """Draw what stands on the ground; `small` asks for one bold emblem in place of a scene."""
    motif = face.motif if face.motif in MOTIFS else "plain"
    with saved(painter):
        # Inside the slab's rim.
        painter.translate(3, 0)
        painter.scale(0.94, 0.94)
        if face.motif == _CASTLE:
            colour = face.variant % len(COLOURS)
            art.draw_vector(painter, f"kingdomino/castle-{colour + 1}", _SQUARE)
        elif face.extras and (face.extras.giants or face.extras.tile):
            _draw_occupied(painter, motif, face.crowns, face.extras, small=small)
        elif face.extras and small and not face.crowns:
            _draw_emblem(painter, motif, QRectF(36, 36, 64, 64))
        elif face.crowns > (len(_SMALL_LAYOUTS) - 1 if small else _MOST_CROWNS_DRAWN):
            _draw_numbered_crown(painter, motif, face.crowns)
        elif small:
            _draw_small(painter, motif, face.crowns)
        else:
            _draw_large(painter, motif, face)
        if face.extras:
            _draw_discs(painter, face.extras, small=small)


def piece_picture(name: str) -> str:
    """Of the giant, or of a symbol, a resource or a tile by its id."""
    return f"kingdomino/pieces/{name}"


def _draw_discs(painter: QPainter, extras: Extras, *, small: bool) -> None:
    token = QRectF(2, 4, 54, 54) if small else QRectF(3, 5, 38, 38)
    symbol = QRectF(42, 42, 58, 58) if small else QRectF(60, 5, 38, 38)
    for name, box in ((extras.token, token), (extras.symbol, symbol)):
        if name:
            art.draw(painter, piece_picture(name), box)


def _draw_occupied(
    painter: QPainter, motif: str, crowns: int, extras: Extras, *, small: bool
) -> None:
    """A figure takes the place of the scene. Where there is room, a hidden crown leaves a trace."""
    # In an SVG file, Qt would turn the faint crown into pixels.
    places = crowns if small or is_vector(painter) else crowns + extras.giants
    width = min(45 if small else 29.5, 90 / max(1, places))
    _draw_emblem(painter, motif, QRectF(-2, 56, 42, 42))
    if extras.tile:
        box = QRectF(24, 22, 76, 76) if crowns + extras.giants else QRectF(22, 6, 78, 90)
        art.draw(painter, piece_picture(extras.tile), box)
    with saved(painter):
        for index in range(places):
            painter.setOpacity(1 if index < crowns else 0.3)
            _draw_crown(painter, 5 + width * (index + 0.5), 5 + width / 2, width)
    height = 66 if extras.tile or extras.giants > 1 or places > 1 else 84
    left = 4 if extras.tile else UNITS - 0.88 * height
    for index in range(extras.giants):
        spot = left if extras.giants == 1 else 2 + index * 40 / (extras.giants - 1)
        art.draw(painter, piece_picture("giant"), QRectF(spot, 99 - height, 0.88 * height, height))


def _draw_large(painter: QPainter, motif: str, face: Face) -> None:
    if face.crowns > _CROWNS_IN_A_ROW:
        top = 56 if face.crowns <= 2 * _CROWNS_IN_A_ROW else 76
        _draw_emblem(painter, motif, QRectF(0, top, UNITS, 98 - top))
    else:
        scene = f"kingdomino/{motif}-{face.variant % VARIANTS + 1}"
        if not (face.crowns or face.extras):
            art.draw_part(painter, scene, "spare")
        art.draw_part(painter, scene, "scene")
    for index in range(face.crowns):
        row, column = divmod(index, _CROWNS_IN_A_ROW)
        _draw_crown(painter, 20.5 + 29.5 * column, 19.5 + 23.5 * row, 28.5)


def _draw_small(painter: QPainter, motif: str, crowns: int) -> None:
    centres, width, emblem = _SMALL_LAYOUTS[crowns]
    if emblem is not None:
        _draw_emblem(painter, motif, emblem)
    for x, y in centres:
        _draw_crown(painter, x, y, width)


def _draw_numbered_crown(painter: QPainter, motif: str, crowns: int) -> None:
    """More crowns than the eye could count at this size are written as a figure."""
    _draw_emblem(painter, motif, QRectF(0, 52, 44, 44))
    _draw_crown(painter, 27, 27, 45)
    badge = QRectF(42, 32, 54, 62)
    rounded_box(painter, badge, 14, theme.LIGHT.panel)
    figure = QPainterPath()
    figure.addText(0, 0, fonts.body(66 if crowns < 10 else 42, fonts.BLACK), str(crowns))
    figure.translate(badge.center() - figure.boundingRect().center())
    painter.fillPath(figure, theme.LIGHT.text)


def _draw_emblem(painter: QPainter, motif: str, box: QRectF) -> None:
    art.draw_vector(painter, f"kingdomino/{motif}-emblem", box)


def _draw_crown(painter: QPainter, x: float, y: float, width: float) -> None:
    art.draw(painter, "kingdomino/crown", QRectF(x - width / 2, y - width / 2, width, width))


def _toned(colour: QColor, step: float) -> QColor:
    """Lighter or darker; by less for a dark colour, where a step shows more."""
    lightness = colour.lightnessF()
    lightness = min(1.0, max(0.0, lightness + step * min(1.0, 0.2 + 1.6 * lightness)))
    return QColor.fromHslF(colour.hslHueF(), colour.hslSaturationF(), lightness)


@cache
def _band(top: float, swell: float) -> QPainterPath:
    far = UNITS + BLEED
    path = QPainterPath()
    path.moveTo(-BLEED, top)
    path.cubicTo(20, top - swell, 40, top - swell, 58, top)
    path.cubicTo(74, top + swell * 0.8, 92, top + swell * 0.6, far, top - swell * 0.4)
    path.lineTo(far, far)
    path.lineTo(-BLEED, far)
    path.closeSubpath()
    return path
