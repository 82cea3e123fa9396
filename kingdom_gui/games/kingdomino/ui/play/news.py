"""What the rivals have just done, and why; at a real table, what to do for Dorothy."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import ordinal, tr
from kingdom_gui.games.kingdomino.rules import narration
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import Insert, Pick
from kingdom_gui.games.kingdomino.rules.tiles import Domino, Tiles
from kingdom_gui.games.kingdomino.ui.art.pictures import dominoes_drawing
from kingdom_gui.games.kingdomino.ui.turn.scene import KingdominoStep
from kingdom_gui.ui.look.drawing import DrawingView
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column, row

_LONGEST_RUN = 8


class Item(NamedTuple):
    """`domino` is as it should lie, half a on the left."""

    index_in_record: int
    text: str
    why: str = ""
    domino: Domino | None = None
    row: int | None = None


def latest(timeline: KingdominoTimeline) -> list[Item]:
    """The computer's last run of moves, in the order made. A line entered by hand ends one."""
    run: list[tuple[int, KingdominoStep]] = []
    index = len(timeline.record.moves)
    for step in reversed(timeline.steps):
        index -= not step.is_draw
        by_hand = not step.automatic or (step.is_draw and timeline.record.at_table)
        if len(run) == _LONGEST_RUN or (run and by_hand):
            break
        if step.automatic and not step.is_draw:
            run.insert(0, (index, step))
    return [_item(index, step, timeline.record.at_table) for index, step in run]


def _item(index: int, step: KingdominoStep, at_table: bool) -> Item:
    state, move = step.before, step.move
    if not (isinstance(move, Pick | Insert) and state.table.is_dorothy(state.seat)):
        return Item(index, step.events[0].text)
    domino, name = state.rules.tiles.box[move.number], state.seats[state.seat].name
    why, picture = narration.dorothys_reason(state, move), narration.domino_name(domino)
    if isinstance(move, Pick):
        position = ordinal([slot.domino for slot in state.new_line].index(domino) + 1)
        order = tr("Put {name}'s king on the {position}, the {domino}.")
        order = order.format(name=name, position=position, domino=picture)
        return Item(index, order if at_table else step.events[0].text, why, domino)
    order = tr("Lay {name}'s {domino} {where}.")
    order = order.format(name=name, domino=picture, where=narration.insertion_spot(state, move))
    lying = domino._replace(a=domino.b, b=domino.a) if move.turned else domino
    return Item(index, order if at_table else step.events[0].text, why, lying, move.row)


class News(QWidget):
    #: The player wants another move in place of the record's move with this index.
    overruled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._items: Sequence[Item] | None = None
        self.setAccessibleName(tr("The rivals' last moves"))
        self._column = column(spacing=2, on=self)
        self._column.setContentsMargins(4, 4, 4, 0)

    def show_items(self, items: Sequence[Item], tiles: Tiles, *, can_overrule: bool) -> None:
        if items == self._items:
            return
        self._items = items
        clear(self._column)
        if not items:
            self._column.addWidget(Label(tr("No rival has moved yet."), "quiet", wrap=True))
        for item in items:
            what = row((Label(item.text, "strong", wrap=True, px=14), 1), spacing=2)
            self._column.addLayout(what)
            why = row((Label(item.why, "quiet", wrap=True, px=13), 1), spacing=6)
            if item.domino and can_overrule:
                picture = DrawingView(narration.domino_name(item.domino))
                picture.setFixedSize(62, 30)
                picture.show_drawing(dominoes_drawing([item.domino], tiles))
                why.insertWidget(0, picture)
                what.addWidget(self._overrule_button(item))
            if item.why:
                self._column.addLayout(why)
            self._column.addSpacing(6)
        self._column.addStretch()

    def _overrule_button(self, item: Item) -> Button:
        button = Button(kind="quiet", icon="pencil")
        button.setAccessibleName(tr("Overrule: {move}", move=item.text))
        button.setProperty("bare", True)
        button.setFixedSize(30, 30)
        button.setToolTip(tr("Overrule this move"))
        button.clicked.connect(lambda: self.overruled.emit(item.index_in_record))
        return button
