"""The photo's kingdom as seen from straight above, with its doubtful squares ringed."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.drawing import fitted
from kingdom_gui.ui.look.painting import pill, rounded_box, saved

_DETAIL = 140  # pixels to a square in the straightened copy


def corners_in(outline: Outline, photo: QRectF) -> list[QPointF]:
    """The outline's corners, for a photo that fills this rectangle."""
    return [
        photo.topLeft() + QPointF(x * photo.width(), y * photo.height()) for x, y in outline.corners
    ]


def squares_to(outline: Outline, photo: QRectF) -> QTransform:
    """From places in the kingdom, in squares, to a photo that fills this rectangle."""
    perspective = QTransform()
    QTransform.squareToQuad(QPolygonF(corners_in(outline, photo)), perspective)
    return QTransform.fromScale(1 / outline.columns, 1 / outline.rows) * perspective


class PhotoCanvas(QWidget):
    """Draws a picture with rounded corners, scaled smoothly and only once for each size."""

    def __init__(self, picture: QImage) -> None:
        super().__init__()
        self.picture = picture
        self._scaled = QImage()

    def set_picture(self, picture: QImage) -> None:
        self.picture, self._scaled = picture, QImage()
        self.update()

    def picture_rect(self) -> QRectF:
        return fitted(QSizeF(self.picture.size()), QRectF(self.contentsRect()))

    def draw_picture(self, painter: QPainter) -> None:
        rect, ratio = self.picture_rect(), self.devicePixelRatioF()
        size = (rect.size() * ratio).toSize()
        if self._scaled.size() != size:
            self._scaled = self.picture.scaled(
                size, mode=Qt.TransformationMode.SmoothTransformation
            )
        brush = QBrush(self._scaled)
        brush.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, rect.left(), rect.top()))
        with saved(painter):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)


class StraightView(PhotoCanvas):
    """Until it has an outline, it shows the whole photo."""

    def __init__(self, photo: QImage) -> None:
        super().__init__(photo)
        self.setAccessibleName(tr("The photo, straightened"))
        self._photo = photo
        self._outline = Outline()
        self._doubtful: Collection[Cell] = ()
        self._lit: Cell | None = None

    def set_photo(self, photo: QImage, outline: Outline) -> None:
        self._photo = photo
        self.set_outline(outline)

    def set_outline(self, outline: Outline) -> None:
        self._outline = outline
        straight = QImage(
            QSize(outline.columns, outline.rows) * _DETAIL, QImage.Format.Format_RGB32
        )
        straight.fill(Qt.GlobalColor.gray)
        to_squares, _ = squares_to(outline, QRectF(self._photo.rect())).inverted()
        with QPainter(straight) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(to_squares * QTransform.fromScale(_DETAIL, _DETAIL))
            painter.drawImage(0, 0, self._photo)
        self.set_picture(straight)

    def mark(self, doubtful: Collection[Cell]) -> None:
        self._doubtful = doubtful
        self.update()

    def light(self, cell: Cell | None) -> None:
        self._lit = cell
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.LIGHT  # a photo is the same in both themes
        with QPainter(self) as painter:
            self.draw_picture(painter)
            for square in filter(None, map(self._square, self._doubtful)):
                rounded_box(painter, square, 8, outline=colours.text, width=5)
                rounded_box(painter, square.adjusted(1, 1, -1, -1), 7, None, colours.gold, 3)
                badge = square.bottomRight() - QPointF(1, 1) * min(16, square.width() / 6)
                pill(painter, badge, "?", colours.gold, colours.on_gold, px=12)
            if self._lit is not None and (lit := self._square(self._lit)):
                rounded_box(painter, lit, 8, outline=colours.text, width=5)
                rounded_box(painter, lit.adjusted(1, 1, -1, -1), 7, None, colours.panel, 3)

    def _square(self, cell: Cell) -> QRectF | None:
        x, y = cell
        if not (0 <= x < self._outline.columns and 0 <= y < self._outline.rows):
            return None
        whole = self.picture_rect()
        side = whole.width() / self._outline.columns
        return QRectF(whole.left() + x * side, whole.top() + y * side, side, side)
