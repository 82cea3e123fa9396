"""A kingdom's characters as small portraits, each with its points."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids.shares import Share
from kingdom_gui.games.kingdomino.ui.art.faces import piece_picture
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.label import plain_tooltip

_WIDTH, _HEIGHT, _INDENT = 52, 30, 8


class CharacterList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Characters"))
        self._shares: Sequence[Share] = ()

    def show_shares(self, shares: Sequence[Share]) -> None:
        self._shares = shares
        said = [wording.named_score(share.name, share.points) for share in shares]
        self.setAccessibleDescription(", ".join(said))
        self.setToolTip(plain_tooltip("\n".join(said)))
        self.setVisible(bool(shares))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        font, ink = fonts.body(14, fonts.BLACK), theme.current().text
        with QPainter(self) as painter:
            for index, share in enumerate(self._shares):
                line, place = divmod(index, self._across)
                box = QRectF(_INDENT + place * _WIDTH, line * _HEIGHT, _WIDTH, _HEIGHT - 2)
                art.draw(painter, piece_picture(share.id), box.adjusted(0, 0, 27 - _WIDTH, 0))
                elided_text(painter, box.adjusted(29, 0, 0, 0), str(share.points), font, ink)

    @property
    def _across(self) -> int:
        return max(1, (self.width() - _INDENT) // _WIDTH)

    def _fit(self) -> None:
        self.setFixedHeight(_HEIGHT * math.ceil(len(self._shares) / self._across))
        self.update()
