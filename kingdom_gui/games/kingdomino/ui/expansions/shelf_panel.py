"""The strip of quests and tiles above the mat, and the cards that are laid out over the mat."""

from collections.abc import Hashable

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.expansions import shelf
from kingdom_gui.games.kingdomino.ui.expansions.card_grid import CardGrid
from kingdom_gui.games.kingdomino.ui.expansions.cards import pile_card
from kingdom_gui.games.kingdomino.ui.expansions.task import Choices, StepTask
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel

_LOWEST, _HIGHEST = 104, 140


class _Cover(Panel):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.current().table)
        super().paintEvent(event)


class Shelf(Panel):
    """Choices cover the widget that it is `over`. Anybody may look into the pile at any time."""

    #: As CardGrid's.
    pressed = Signal(object, object)

    def __init__(self, over: QWidget) -> None:
        super().__init__(padding=4)
        self._state: State | None = None
        self._task: StepTask | None = None
        self._is_looking = False
        self._row = CardGrid(tr("Quests and tiles"), in_one_row=True)
        column(self._row, on=self)
        self._laid_out = _Cover(over, padding=12)
        self._title = Label(role="heading")
        self._choices = CardGrid(tr("Cards to choose from"))
        column(row(4, self._title), (self._choices, 1), on=self._laid_out)
        self._laid_out.hide()
        self._row.pressed.connect(self._press)
        self._choices.pressed.connect(self._press)
        self.setFixedHeight(_LOWEST)
        over.installEventFilter(self)

    @property
    def across(self) -> int:
        return self._choices.across

    def fit(self, page_height: int) -> None:
        self.setFixedHeight(min(max(page_height // 7, _LOWEST), _HIGHEST))

    def show_state(self, state: State) -> None:
        self._is_looking &= state is self._state
        self._state = state

    def show_task(self, task: StepTask | None) -> None:
        self._task, state = task, self._state
        assert state is not None
        market = shelf.market_cards(state)
        cards = [*shelf.quest_cards(state), *(task.market(market) if task else market)]
        self._row.show_cards(cards)
        self.setVisible(bool(cards))
        choices = task.choices() if task else None
        if self._is_looking and not choices:
            choices = Choices(tr("In the pile"), shelf.pile_cards(state))
        self._laid_out.setVisible(choices is not None)
        if choices is not None:
            self._title.setText(choices.title)
            self._choices.show_cards(choices.cards)
            self._laid_out.raise_()

    def close_pile(self) -> bool:
        """Gives False if nobody was looking into it."""
        was_looking, self._is_looking = self._is_looking, False
        if was_looking:
            self.show_task(self._task)
        return was_looking

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self._laid_out.setGeometry(watched.rect())
        return False

    def _press(self, key: Hashable, pointer: QPoint | None) -> None:
        state, task = self._state, self._task
        if self.close_pile():
            return
        if task is None and state and state.market.pile and key == pile_card(state).key:
            self._is_looking = True
            self.show_task(None)
        else:
            self.pressed.emit(key, pointer)
