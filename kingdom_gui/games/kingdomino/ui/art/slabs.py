"""Paints dominoes and single squares as slabs of card. It knows nothing of the rules."""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QTransform

from kingdom_gui.games.kingdomino.ui.art.faces import (
    BLEED,
    MOTIFS,
    UNITS,
    Face,
    castle_face,
    draw_subject,
    ground,
)
from kingdom_gui.games.kingdomino.ui.art.slab_shape import SlabShape, overlap, slab_shape
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import saved
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, is_vector, painting_on, ratio_of

__all__ = ["MOTIFS", "Face", "castle_face", "draw_slab", "draw_slab_vector", "slab_pixmap"]

EMBLEM_BELOW = 41  # a square narrower than this shows an emblem, not a scene
_LIFT = 13
_DIMMED_OPACITY = 0.55


def draw_slab(
    painter: QPainter,
    top_left: QPointF,
    square: float,
    faces: tuple[Face, ...],
    vertical: bool = False,
    *,
    shadow: bool = True,
    dimmed: bool = False,
    lit: Iterable[int] = (),
    lifted: bool = False,
) -> None:
    """Draw one face or two, the first on the left or on top, each `square` wide.

    `lit` lists the halves (0, 1) with a gold rim. `lifted` drops the shadow further; to tilt
    the slab as well, rotate the painter. Into an SVG file it goes as shapes.
    """
    if is_vector(painter):
        with saved(painter):
            painter.setOpacity(painter.opacity() * (_DIMMED_OPACITY if dimmed else 1))
            draw_slab_vector(painter, top_left, square, faces, vertical, shadow=shadow, lit=lit)
        return
    pixmap, margin = slab_pixmap(
        square,
        faces,
        vertical,
        ratio=ratio_of(painter),
        shadow=shadow,
        dimmed=dimmed,
        lit=lit,
        lifted=lifted,
    )
    blit(painter, top_left - QPointF(margin, margin), pixmap)


def slab_pixmap(
    square: float,
    faces: tuple[Face, ...],
    vertical: bool = False,
    *,
    ratio: float = 1.0,
    shadow: bool = True,
    dimmed: bool = False,
    lit: Iterable[int] = (),
    lifted: bool = False,
) -> tuple[QPixmap, float]:
    """The cached picture of a slab, and the margin that its shadow needs on every side."""
    blank_slab = _BlankSlab(
        shape=slab_shape(len(faces), vertical),
        pixels=max(1, round(square * ratio)),
        shadow=_shadow_colour().rgba() if shadow else None,
        lift=_LIFT if lifted else 0,
        lit=frozenset(lit),
    )
    small = square < EMBLEM_BELOW
    faces = tuple(face.reduced(small=small) for face in faces)

    def make() -> QPixmap:
        made = blank_slab.printed(faces, small)
        if dimmed:
            made = _dimmed(made)
        made.setDevicePixelRatio(ratio)
        return made

    return cached((blank_slab, faces, small, dimmed, ratio), make), blank_slab.margin / ratio


def draw_slab_vector(
    painter: QPainter,
    top_left: QPointF,
    square: float,
    faces: tuple[Face, ...],
    vertical: bool = False,
    *,
    shadow: bool = True,
    lit: Iterable[int] = (),
) -> None:
    """Draw a slab as plain shapes, with no pixmap and no clip; too slow for the screen."""
    shape = slab_shape(len(faces), vertical)
    with saved(painter):
        painter.translate(top_left)
        painter.scale(square / UNITS, square / UNITS)
        if shadow:
            shape.draw_shadow(painter, _shadow_colour(), 0)
        shape.draw_card(painter, frozenset(lit))
        for half, face in enumerate(faces):
            with saved(painter):
                painter.translate(shape.origin(half))
                window = shape.windows[half].translated(-shape.origin(half))
                for band, colour in ground(face):
                    painter.fillPath(overlap(band, window), colour)
                draw_subject(painter, face, small=square < EMBLEM_BELOW)
        shape.draw_grooves(painter)


@dataclass(frozen=True)
class _BlankSlab:
    """A slab before its faces are printed, measured in device pixels; many dominoes share one."""

    shape: SlabShape
    pixels: int  # to a square
    shadow: int | None
    lift: float
    lit: frozenset[int]

    @property
    def margin(self) -> int:
        reach = 0 if self.shadow is None else 8 + 1.6 * self.lift
        return math.ceil(reach * self.pixels / UNITS)

    def printed(self, faces: tuple[Face, ...], small: bool) -> QPixmap:
        made = self._layer((self, "card"), self._draw_card).copy()
        scale = self.pixels / UNITS
        to_pixels = QTransform.fromScale(scale, scale)
        with painting_on(made) as painter:
            painter.translate(self.margin, self.margin)
            for half, face in enumerate(faces):
                # A clip would leave jagged edges; a shape filled with a picture is antialiased.
                bleed = _bleed(self.pixels)
                painter.setBrushOrigin(
                    to_pixels.map(self.shape.origin(half)) - QPointF(bleed, bleed)
                )
                picture = QBrush(_face_pixmap(face, self.pixels, small))
                painter.fillPath(to_pixels.map(self.shape.windows[half]), picture)
            grooves = self._layer((self.shape, self.pixels, self.margin), self.shape.draw_grooves)
            painter.drawPixmap(-self.margin, -self.margin, grooves)
        return made

    def _draw_card(self, painter: QPainter) -> None:
        if self.shadow is not None:
            self.shape.draw_shadow(painter, QColor.fromRgba(self.shadow), self.lift)
        self.shape.draw_card(painter, self.lit)

    def _layer(self, key: Hashable, draw: Callable[[QPainter], None]) -> QPixmap:
        size = self.shape.rect.size() * self.pixels / UNITS
        return cached(key, lambda: _rendered(size, self.margin, self.pixels, draw))


def _face_pixmap(face: Face, pixels: int, small: bool) -> QPixmap:
    def draw(painter: QPainter) -> None:
        for band, colour in ground(face):
            painter.fillPath(band, colour)
        draw_subject(painter, face, small=small)

    size = QSizeF(pixels, pixels)
    return cached((face, pixels, small), lambda: _rendered(size, _bleed(pixels), pixels, draw))


def _bleed(pixels: int) -> int:
    return math.ceil(BLEED * pixels / UNITS)


def _rendered(size: QSizeF, margin: int, pixels: int, draw: Callable[[QPainter], None]) -> QPixmap:
    """What `draw` paints in units, at `pixels` to a square and with a margin all round."""
    made = blank(size.width() + 2 * margin, size.height() + 2 * margin)
    with painting_on(made) as painter:
        painter.translate(margin, margin)
        painter.scale(pixels / UNITS, pixels / UNITS)
        draw(painter)
    return made


def _dimmed(slab: QPixmap) -> QPixmap:
    """Half grey and see-through."""
    made = blank(slab.width(), slab.height())
    with painting_on(made) as painter:
        painter.setOpacity(_DIMMED_OPACITY)
        painter.drawPixmap(0, 0, slab)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.setOpacity(0.4)
        painter.drawImage(0, 0, slab.toImage().convertToFormat(QImage.Format.Format_Grayscale8))
    return made


def _shadow_colour() -> QColor:
    colours = theme.current()
    return theme.faded(colours.shadow, 0.7 if colours.is_dark else 0.42)
