"""The card in a corner of the map that says all about the territory pointed at."""

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.panel import Panel

_WIDEST = 290
_MARGIN = 6
_ABOVE_BUTTONS = 46


class TerritoryCard(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._map = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._title = Label(role="strong", wrap=True, px=14)
        self._facts = Label(role="quiet", wrap=True, px=13)
        column(self._title, self._facts, spacing=0, on=self).setContentsMargins(12, 7, 12, 8)
        self.hide()

    def text(self) -> str:
        return f"{self._title.text()}. {self._facts.text()}"

    def show_territory(self, state: State, name: str, avoiding: QPointF) -> None:
        """In the top left corner; in the opposite one when it would hide this point."""
        place = state.board[name]
        title = translated(name)
        if place.city:
            title = tr(
                "{territory}: {city}, tax {tax}",
                territory=title,
                city=state.board.label(name),
                tax=place.tax,
            )
        self._title.setText(title)
        self._facts.setText("\n".join(self._lines(state, name)))
        widest = max(
            label.fontMetrics().size(0, label.text()).width()
            for label in (self._title, self._facts)
        )
        width = min(_WIDEST, widest + 40)
        box = QRect(_MARGIN, _MARGIN, width, self.heightForWidth(width))
        if box.adjusted(0, 0, 50, 50).contains(avoiding.toPoint()):
            room = self._map.rect().adjusted(0, 0, -_MARGIN, -_MARGIN - _ABOVE_BUTTONS)
            box.moveBottomRight(room.bottomRight())
        self.setGeometry(box)
        self.show()

    def _lines(self, state: State, name: str) -> list[str]:
        lines = [tr("Nobody holds it.")]
        if force := state.holders.get(name):
            lines = [
                tr("{camp} holds it with {army}.", camp=state.name(force.camp), army=force.army)
            ]
        if force := state.disputes.get(name):
            lines.append(
                tr("{camp} attacks with {army}.", camp=state.name(force.camp), army=force.army)
            )
        if name in state.castles:
            lines.append(tr("It has a castle."))
        if effects := state.board[name].bonus.effects():
            lines.append(tr("Bonus: {effects}.", effects=listed(effects)))
        return lines
