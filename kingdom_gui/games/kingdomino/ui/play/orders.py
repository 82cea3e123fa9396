"""At a real table: Dorothy's moves as numbered steps for the player to carry out."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.timeline import Step
from kingdom_gui.core.wording import ordinal, tr
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import Insert, Move, Pick
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.words import narration
from kingdom_gui.games.kingdomino.ui.art.orders import order_drawing
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.prompts.step_list import StepList
from kingdom_gui.ui.widgets.prompts.steps import Instruction, Steps


class Order(NamedTuple):
    index_in_record: int
    step: Step[State, Move]
    instruction: Instruction


class Orders(QWidget):
    #: The player wants another move in place of the record's move with this index.
    overruled = Signal(int)

    def __init__(self, game_id: str | None) -> None:
        super().__init__()
        self.steps = Steps(game_id, self)
        self._orders: list[Order] = []
        self._none = Label(tr("No rival has moved yet."), "quiet", wrap=True)
        self._overrule = Button(tr("Overrule"), "quiet", icon="pencil")
        self._overrule.setToolTip(tr("Make another move for her"))
        self._overrule.clicked.connect(self._ask_to_overrule)
        listing = StepList(self.steps, picture_height=68)
        column(self._none, (listing, 1), row(self._overrule, None), spacing=2, on=self)

    @property
    def current(self) -> Order | None:
        """The first that is not ticked."""
        left = len(self.steps.to_do)
        return self._orders[-left] if 0 < left <= len(self._orders) else None

    def follow(self, timeline: KingdominoTimeline) -> None:
        """Her reasons take a while to work out, so each is kept as long as its step is."""
        known = {id(order.step): order.instruction for order in self._orders}
        self._orders = [
            Order(index, step, known.get(id(step)) or _instruction(step))
            for index, step in enumerate(timeline.played)
            if step.automatic
        ]
        self.steps.follow([order.instruction for order in self._orders])
        self._none.setVisible(not self._orders)
        self._overrule.setVisible(bool(self._orders))

    def _ask_to_overrule(self) -> None:
        self.overruled.emit((self.current or self._orders[-1]).index_in_record)


def _instruction(step: Step[State, Move]) -> Instruction:
    state, move = step.before, step.move
    heading = state.seats[state.seat].title if isinstance(state.actor, int) else ""
    if heading and state.round:
        heading = tr("{name} in round {n}", name=heading, n=state.round)
    if not (isinstance(move, Pick | Insert) and state.set_up.is_dorothy(state.seat)):
        return Instruction(step.events[0].text, heading)
    why = narration.dorothys_reason(state, move)
    return Instruction(_order(state, move), heading, why, order_drawing(state, move))


def _order(state: State, move: Pick | Insert) -> str:
    if isinstance(move, Insert):
        return narration.insertion_order(state, move)
    domino = state.rules.tiles.box[move.number]
    return tr(
        "Put {name}’s king on the {position}, the {domino}.",
        name=state.seats[state.seat].title,
        position=ordinal(state.position_of(move.number) + 1),
        domino=narration.domino_name(domino),
    )
