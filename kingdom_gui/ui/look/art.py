"""The SVG pictures under assets/, named by path without the suffix: `kingdomino/king-1`."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QPainter, QPainterPath, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kingdom_gui.core.system.paths import shipped
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, is_vector, painting_on, ratio_of

_FIT = Qt.AspectRatioMode.KeepAspectRatio
_COVER = Qt.AspectRatioMode.KeepAspectRatioByExpanding
_ICON_SIZES = (18, 36, 72)


def exists(name: str) -> bool:
    """Whether there is a picture of that name."""
    return _path(name).is_file()


def size(name: str) -> QSizeF:
    """The picture's own size, which gives its proportions."""
    return _renderer(name, False).viewBoxF().size()


def pixmap(
    name: str, width: float, height: float, ratio: float = 1.0, colour: QColor | None = None
) -> QPixmap:
    """The picture centred in `width` x `height`, at `ratio` device pixels to a unit.

    With a colour, the whole picture is painted in it, as line icons are.
    """

    def make() -> QPixmap:
        made = blank(width * ratio, height * ratio)
        with painting_on(made) as painter:
            draw_vector(painter, name, made.rect())
            if colour is not None:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(made.rect(), colour)
        made.setDevicePixelRatio(ratio)
        return made

    tint = None if colour is None else colour.rgba()
    return cached((name, round(width * ratio), round(height * ratio), ratio, tint), make)


def draw(painter: QPainter, name: str, rect: QRect | QRectF) -> None:
    """Draw the picture centred in `rect`: from the cache, or as shapes into an SVG file."""
    if is_vector(painter):
        draw_vector(painter, name, rect)
    else:
        made = pixmap(name, rect.width(), rect.height(), ratio_of(painter))
        blit(painter, QPointF(rect.topLeft()), made)


def draw_vector(painter: QPainter, name: str, rect: QRect | QRectF) -> None:
    """Draw the picture's shapes centred in `rect`; too slow to do in every frame."""
    _renderer(name, is_vector(painter)).render(painter, _placed(name, QRectF(rect), _FIT))


def draw_part(painter: QPainter, name: str, part: str) -> None:
    """Draw the shapes of one group of the picture, by its id, in the picture's own units."""
    renderer = _renderer(name, is_vector(painter))
    renderer.render(painter, part, renderer.boundsOnElement(part))


def part_bounds(name: str, part: str) -> QRectF:
    """Where the shape with that id lies, in the picture's own units."""
    return _renderer(name, False).boundsOnElement(part)


def draw_cover(
    painter: QPainter,
    name: str,
    rect: QRect | QRectF,
    radius: float = 0,
    *,
    all_corners: bool = False,
) -> None:
    """Fill `rect` with the middle of the picture; `radius` rounds the top corners, for a card."""
    ratio = ratio_of(painter)
    width, height = round(rect.width() * ratio), round(rect.height() * ratio)

    def make() -> QPixmap:
        made = blank(width, height)
        with painting_on(made) as inner:
            _renderer(name, False).render(inner, _placed(name, QRectF(made.rect()), _COVER))
        if radius:
            made = _rounded(made, radius * ratio, all_corners)
        made.setDevicePixelRatio(ratio)
        return made

    blit(
        painter,
        QPointF(rect.topLeft()),
        cached(("cover", name, width, height, ratio, radius, all_corners), make),
    )


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """A line icon of assets/icons, by default in the present theme's text colour."""
    colours = theme.current()
    made = QIcon()
    for side in _ICON_SIZES:
        for mode, tint in (
            (QIcon.Mode.Normal, colours.text if colour is None else colour),
            (QIcon.Mode.Disabled, colours.disabled),
        ):
            made.addPixmap(pixmap(f"icons/{name}", side, side, colour=tint), mode)
    return made


def draw_icon(painter: QPainter, name: str, rect: QRect | QRectF, colour: QColor) -> None:
    """Draw a line icon of assets/icons centred in `rect`."""
    made = pixmap(f"icons/{name}", rect.width(), rect.height(), ratio_of(painter), colour)
    blit(painter, QPointF(rect.topLeft()), made)


def _rounded(picture: QPixmap, radius: float, all_corners: bool) -> QPixmap:
    outline = QPainterPath()
    below = 0 if all_corners else radius
    outline.addRoundedRect(QRectF(picture.rect()).adjusted(0, 0, 0, below), radius, radius)
    rounded = blank(picture.width(), picture.height())
    with painting_on(rounded) as painter:
        painter.fillPath(outline, QBrush(picture))
    return rounded


def _placed(name: str, rect: QRectF, mode: Qt.AspectRatioMode) -> QRectF:
    placed = QRectF(QPointF(), size(name).scaled(rect.size(), mode))
    placed.moveCenter(rect.center())
    return placed


def _path(name: str) -> Path:
    return shipped("assets") / f"{name}.svg"


@lru_cache(maxsize=96)
def _renderer(name: str, exporting: bool) -> QSvgRenderer:
    source = _path(name).read_bytes()
    if exporting:
        # QSvgGenerator outlines opaque, unstroked paths in black; not so translucent ones.
        source = source.replace(b"<svg ", b'<svg stroke-opacity=".999" ', 1)
    return QSvgRenderer(source)
