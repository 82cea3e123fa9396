"""Asks whose each kingdom is, one click to a kingdom."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QGridLayout, QWidget

from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.ui.photo.seating import Seating
from kingdom_gui.games.kingdomino.ui.photo.seats import KingdomPhoto
from kingdom_gui.games.kingdomino.ui.photo.straight_view import PhotoCanvas, corners_in
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.dialog import Dialog

_ACROSS = 4
_NAME_WIDTH = 130


class WhoseDialog(Dialog):
    """It is accepted once `seating` has an owner for every kingdom."""

    def __init__(self, parent: QWidget, kingdoms: Sequence[KingdomPhoto], seating: Seating) -> None:
        super().__init__(parent, tr("Whose kingdom is this?"), 760)
        self._kingdoms, self._seating = kingdoms, seating
        self._step = self.add_text("", "quiet")
        self._view = _Spotlight()
        names = QGridLayout()
        self._buttons_by_name = {
            owner.name: self._button(owner.name) for owner in seating.options()
        }
        for index, button in enumerate(self._buttons_by_name.values()):
            names.addWidget(button, *divmod(index, _ACROSS))
        self.body.addWidget(self._view, 1)
        self.body.addLayout(names)
        self._back = self.add_button(tr("Back"), self._go_back, closes=False)
        self.add_button(tr("Leave this one out"), partial(self._choose, None), closes=False)
        self.add_button(tr("Cancel"), self.reject, closes=False)
        self._ask()

    def _button(self, name: str) -> Button:
        button = Button(self._short(name))
        button.setAccessibleName(shown_name(name))
        button.setAutoDefault(False)
        button.setMinimumHeight(42)
        button.clicked.connect(lambda: self._choose(name))
        return button

    def _choose(self, name: str | None) -> None:
        chosen = self._seating.chosen
        chosen.append(next((each for each in self._seating.options() if each.name == name), None))
        options = self._seating.options()
        if len(self._kingdoms) - len(chosen) == len(options) == 1:
            chosen.append(options[0])
        if len(chosen) == len(self._kingdoms) or not options:
            self.accept()
        else:
            self._ask()

    def _go_back(self) -> None:
        self._seating.chosen.pop()
        self._ask()

    def _ask(self) -> None:
        chosen = self._seating.chosen
        kingdom = self._kingdoms[len(chosen)]
        step = tr("Kingdom {number} of {count}", number=len(chosen) + 1, count=len(self._kingdoms))
        self._step.setText(step)
        self._back.setEnabled(bool(chosen))
        named = [
            (other.reading.outline, self._short(owner.name))
            for other, owner in zip(self._kingdoms, chosen, strict=False)
            if owner and other.picture is kingdom.picture
        ]
        self._view.show_kingdom(kingdom, named)
        likeliest = self._seating.likeliest(kingdom.reading.kingdom)
        offered = {owner.name for owner in self._seating.options()}
        for name, button in self._buttons_by_name.items():
            is_likeliest = likeliest is not None and name == likeliest.name
            button.setEnabled(name in offered)
            button.set_kind("primary" if is_likeliest else "plain")
            if is_likeliest:
                button.setFocus()
        announce(self, step)

    def _short(self, name: str) -> str:
        return self.fontMetrics().elidedText(
            shown_name(name), Qt.TextElideMode.ElideRight, _NAME_WIDTH
        )


class _Spotlight(PhotoCanvas):
    """The photo, dimmed but for one kingdom, with names on those already given out."""

    def __init__(self) -> None:
        super().__init__(QImage())
        self.setAccessibleName(tr("The photo, with one kingdom lit"))
        self.setMinimumHeight(340)
        self._outline = Outline()
        self._named: Sequence[tuple[Outline, str]] = ()

    def show_kingdom(self, kingdom: KingdomPhoto, named: Sequence[tuple[Outline, str]]) -> None:
        self._outline, self._named = kingdom.reading.outline, named
        self.set_picture(QImage.fromData(kingdom.picture))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.LIGHT  # a photo is the same in both themes
        rect = self.picture_rect()
        lit, whole = QPainterPath(), QPainterPath()
        lit.addPolygon(QPolygonF(corners_in(self._outline, rect)))
        lit.closeSubpath()
        whole.addRoundedRect(rect, 8, 8)
        with QPainter(self) as painter:
            self.draw_picture(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(whole.subtracted(lit), theme.faded(colours.shadow, 0.55))
            painter.strokePath(lit, QPen(colours.gold, 4))
            for outline, name in self._named:
                middle = QPolygonF(corners_in(outline, rect)).boundingRect().center()
                pill(painter, middle, name, colours.panel, colours.text, 15)
