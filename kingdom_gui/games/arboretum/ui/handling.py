"""Turns dragging, clicks and keys on the table into moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.cells import Cell
from kingdom_gui.core.play.game import CHANCE
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules import judge
from kingdom_gui.games.arboretum.rules.cards import Card, open_cells
from kingdom_gui.games.arboretum.rules.moves import Deal, Draw, Give, Move, Play
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRecord
from kingdom_gui.games.arboretum.rules.state import Phase, State
from kingdom_gui.games.arboretum.ui import wording
from kingdom_gui.games.arboretum.ui.grove_view import Ghost
from kingdom_gui.games.arboretum.ui.table import Table
from kingdom_gui.games.arboretum.ui.zone import CardCargo, Zone, is_over
from kingdom_gui.ui.page.session import Session
from kingdom_gui.ui.widgets.carrier import Carrier

ArboretumSession = Session[ArboretumRecord, State, Move]

_DRAW_KEYS: dict[int, Draw] = {Qt.Key.Key_D: Draw.DECK, Qt.Key.Key_P: Draw.PILE}


class Handling(QObject):
    #: A Prompt for the card in the air.
    telling = Signal(object)
    put_back = Signal()

    def __init__(self, page: QWidget, table: Table, session: ArboretumSession) -> None:
        super().__init__(page)
        self._table, self._session = table, session
        self._carrier = Carrier(page)
        self._held: Card | None = None
        self._advised: Move | None = None
        self._by_keys = False
        for rack, source in ((table.deck, Draw.DECK), (table.top, Draw.PILE)):
            rack.chosen.connect(lambda _, rack=rack, source=source: self._choose(rack, source))
            rack.lifted.connect(partial(self._pull, source))
        table.buried.lifted.connect(self._refuse_buried)
        table.box.chosen.connect(lambda card: self._choose(table.box, Deal(card)))
        table.box.typed.connect(lambda name: self.telling.emit(wording.typing(self._state, name)))
        table.hand.lifted.connect(self._lift)
        table.hand.chosen.connect(self._take)
        table.hand.pointed.connect(self._weigh_gift)
        table.grove.lifted.connect(self._lift_again)
        table.grove.cursor_moved.connect(self._aim)
        table.grove.chosen.connect(self._lay_by_keys)

    @property
    def _state(self) -> State:
        return self._session.state

    @property
    def _last_play(self) -> Play | None:
        """The card just laid, which can be moved until one is given."""
        timeline = self._session.timeline
        is_own = len(timeline.record.moves) > (timeline.record.given or 0)
        move = timeline.steps[-1].move if is_own and self._state.phase is Phase.GIVE else None
        return move if isinstance(move, Play) else None

    @property
    def _active(self) -> Zone:
        """Where the keys go."""
        table, state = self._table, self._state
        if state.actor is CHANCE:
            return table.box
        if state.phase is Phase.DRAW:
            return table.top if state.pile and self._advised is not Draw.DECK else table.deck
        return table.grove if self._held else table.hand

    def start_afresh(self) -> None:
        """Shows the state with nothing in the air."""
        self._held = self._advised = None
        for zone in self._table.zones:
            zone.set_away(None)
        self._table.hand_panel.invite(False)
        self._table.show(self._state)
        self._pass_focus()

    def _pass_focus(self) -> None:
        zone = self._active
        zone.take_focus(is_keyed=self._by_keys and zone is not self._table.box)
        self._weigh_gift(self._table.hand.current if self._by_keys else None)

    def interrupt(self) -> None:
        self._carrier.cancel()
        if self._held:
            self._put_back()

    def take_key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key in _DRAW_KEYS and self._state.phase is Phase.DRAW:
            self._by_keys = True
            if not event.isAutoRepeat():
                self._session.play(_DRAW_KEYS[key])
        elif key == Qt.Key.Key_Escape:
            return self._cancel()
        elif key == Qt.Key.Key_Backspace and (play := self._last_play):
            self._hold(play.card, play.cell)
        elif not self._table.grove.take_zoom_key(event):
            zone = self._active
            zone.take_focus(is_keyed=zone.is_keyed)
            return zone.take_key(event)
        return True

    def show_advice(self, move: Move) -> None:
        """The keys' cursor goes there too, so that Enter takes the advice."""
        self.interrupt()
        table, self._advised = self._table, move
        if isinstance(move, Draw):
            self._active.take_focus(is_keyed=True)
        if isinstance(move, Play | Give):
            table.hand.mark([move.card])
            table.hand.move_cursor_to(move.card)
            table.hand.take_focus(is_keyed=True)
        if isinstance(move, Play):
            table.grove.advised = move.cell
            table.grove.move_cursor_to(move.cell)
            self._preview(move.card, move.cell)
        table.deck.mark([None] if move is Draw.DECK else ())
        table.top.mark(self._state.pile if move is Draw.PILE else ())

    def _cancel(self) -> bool:
        """Takes back what is half done. A real deck has shown nothing yet, so that is no undo."""
        if self._held:
            self._put_back()
            return True
        if self._state.is_drawing_from_deck:
            record = self._session.timeline.record
            return self._session.revise(record.model_copy(update={"moves": record.moves[:-1]}))
        return self._table.deck.cancel_press() or self._table.top.cancel_press()

    def _choose(self, zone: Zone, move: Move) -> None:
        self._by_keys = zone.is_keyed
        self._session.play(move)

    def _pull(self, source: Draw, card: Card | None, point: QPoint) -> None:
        """A card from the deck or the pile is drawn when it is dropped anywhere else."""
        rack = self._table.deck if source is Draw.DECK else self._table.top

        def drop(at: QPoint) -> bool:
            return not is_over(rack, at) and self._session.play(source)

        if self._allows(source):
            self._carry(card, point, lambda _: None, drop)
            self._table.hand_panel.invite(True)

    def _refuse_buried(self) -> None:
        self._session.refused.emit(tr("only the top card of the pile can be drawn"))

    def _lift(self, card: Card, point: QPoint) -> None:
        drop = partial(self._drop, card, self._session.play)
        if self._state.phase is Phase.GIVE:
            self._carry(card, point, partial(self._hover_gift, card), drop)
        elif self._allows(Play(card, open_cells(self._state.grove)[0])):
            self._carry(card, point, partial(self._hover_play, card), drop)

    def _lift_again(self, card: Card, point: QPoint) -> None:
        if self._last_play and self._last_play.card == card:
            drop = partial(self._drop, card, self._commit)
            self._carry(card, point, partial(self._hover_play, card), drop)
            self._show_before_play()
        else:
            self._session.refused.emit(tr("a card that is laid never moves"))

    def _carry(
        self,
        card: Card | None,
        point: QPoint,
        hover: Callable[[QPoint], object],
        drop: Callable[[QPoint], bool],
    ) -> None:
        self.interrupt()
        self._by_keys = False
        for zone in self._table.zones:
            zone.set_away(card)
        width = max(52, self._table.grove.grid.rect((0, 0)).width())
        cargo = CardCargo(hover, drop, self._put_back)
        cargo.lift(self._carrier, self._table.cards, card, width, point)

    def _put_back(self) -> None:
        self.start_afresh()
        self.put_back.emit()

    def _hover_play(self, card: Card, point: QPoint) -> None:
        grove = self._table.grove
        self._preview(card, grove.cell_under(point) if is_over(grove, point) else None)

    def _hover_gift(self, card: Card, point: QPoint) -> None:
        self._weigh_gift(card)
        self.telling.emit(wording.giving(card, is_over(self._table.q_panel, point)))

    def _drop(self, card: Card, lay: Callable[[Play], bool], point: QPoint) -> bool:
        table = self._table
        if is_over(table.grove, point):
            return lay(Play(card, table.grove.cell_under(point)))
        return is_over(table.q_panel, point) and self._session.play(Give(card))

    def _commit(self, play: Play) -> bool:
        return self._session.amend(play) if self._last_play else self._session.play(play)

    def _take(self, card: Card | None) -> None:
        self._by_keys = True
        if card is None:
            return
        if self._state.phase is Phase.GIVE:
            self._session.play(Give(card))
            return
        cells, (x, y) = open_cells(self._state.grove), self._table.grove.cursor_cell
        nearest = min(cells, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
        if self._allows(Play(card, nearest)):
            self._hold(card, nearest)

    def _hold(self, card: Card, cell: Cell) -> None:
        self._held, self._by_keys = card, True
        self._table.hand.set_away(card)
        if self._last_play:
            self._show_before_play()
        self._table.grove.move_cursor_to(cell)
        self._pass_focus()
        self._aim(cell)

    def _aim(self, cell: Cell) -> None:
        if self._held:
            self._preview(self._held, cell)

    def _lay_by_keys(self, cell: Cell) -> None:
        if self._held:
            self._commit(Play(self._held, cell))

    def _before_play(self) -> State:
        return self._session.timeline.steps[-1].before if self._last_play else self._state

    def _show_before_play(self) -> None:
        self._table.show(self._before_play())

    def _preview(self, card: Card, cell: Cell | None) -> None:
        before, gain, ghost = self._before_play(), None, None
        if cell is not None and cell in open_cells(before.grove):
            after = judge.apply(before, Play(card, cell))
            gain = _path_points(after) - _path_points(before)
            ghost = Ghost(card, cell, after.scores, f"+{gain}" if gain else "")
        self._table.grove.show_ghost(ghost)
        self._table.score.preview(ghost.scores if ghost else ())
        self.telling.emit(wording.aiming(card, gain, cell, before.grove))

    def _weigh_gift(self, card: Card | None) -> None:
        state = self._state
        if state.phase is Phase.GIVE and not self._held:
            after = judge.apply(state, Give(card)) if card and card in state.hand else state
            self._table.score.preview(after.scores)

    def _allows(self, move: Move) -> bool:
        """Asks the judge, and says why not."""
        try:
            judge.apply(self._state, move)
        except IllegalMove as refusal:
            self._session.refused.emit(str(refusal))
            return False
        return True


def _path_points(state: State) -> int:
    return sum(score.path_points for score in state.scores)
