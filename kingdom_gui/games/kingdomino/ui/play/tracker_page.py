"""The play page beside a real box: the user enters the draws, and Dorothy gives instructions."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import either, tr
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.moves import Draw, Insert, Kings, Pick
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.sheet.scored_game import has_sheet
from kingdom_gui.games.kingdomino.ui.art.pictures import dominoes_drawing
from kingdom_gui.games.kingdomino.ui.editor import launch
from kingdom_gui.games.kingdomino.ui.play.king_order import KingOrderDialog
from kingdom_gui.games.kingdomino.ui.play.orders import Orders
from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn import prompts
from kingdom_gui.games.kingdomino.ui.turn.line_entry import LineEntry
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.end_screen import Offer
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.prompts.large_type_view import LargeTypeView, Notice


class TrackerPage(PlayPage):
    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        self._built_for = self._table
        self._seen = session.new_steps
        self.side.moves_come_first = True
        self._entry = LineEntry()
        self._instructions = LargeTypeView()
        self.centre.addWidget(self._entry)
        self.centre.addWidget(self._instructions)
        self._entry.entered.connect(self._take_number)
        self._entry.typing.changed.connect(self._show_typing)
        self._orders.overruled.connect(self.open_move_list)
        self._orders.steps.changed.connect(self._show_ticks)
        self._order = Button(tr("Change the order"))
        self._order.clicked.connect(self._ask_for_the_order)
        correct = self._correct = Button(tr("Correct"), icon="pencil")
        correct.setToolTip(tr("Correct a mistake"))
        correct.clicked.connect(lambda: self.open_move_list())
        self._stop = Button(tr("Stop tracking"))
        self._stop.setToolTip(tr("Stop tracking, score at the end"))
        self._stop.clicked.connect(lambda: launch.stop_tracking(shell, session))
        for button in (self._order, self._stop, correct):
            self.prompt.add_button(button)

    @property
    def _is_scored(self) -> bool:
        """Whether the game came from a score sheet, and so has kingdoms but no moves."""
        return self.session.record.track == "score"

    @property
    def _is_alone(self) -> bool:
        """With rivals, each kingdom's card has its score while the mat is away."""
        return len(self.state.seats) == 1 and self.state.holdings[0].known

    @property
    def _has_only_a_sheet(self) -> bool:
        return self._is_scored and has_sheet(self.session.timeline)

    @property
    def _table(self) -> tuple[object, ...]:
        return self.state.rules.id, *(seat.player for seat in self.state.seats)

    def show_change(self) -> None:
        """A corrected sheet can have other seats or another variant, which need a new page."""
        if self._table == self._built_for:
            super().show_change()
        elif self.shell.page is self:
            self.shell.show_session(self.session)

    def moves_widget(self) -> QWidget | None:
        self._orders = Orders(self.session.record.id)
        return None if all(seat.is_human for seat in self.state.seats) else self._orders

    def centre_widget(self) -> QWidget:
        scene = self.scene
        if scene.task is Task.DRAW:
            self._entry.show_state(scene.state)
            return self._entry
        return self.mat.view if scene.state.holdings[scene.seat].known else self._instructions

    def rivals_state(self) -> State:
        """Dorothy's line as far as the current step, which is how it lies on the table."""
        state, order = self.scene.state, self._orders.current
        if order is None or order.step.before.stage != state.stage:
            return state
        seat = order.step.before.seat
        return state.with_holding(seat, order.step.after.holding_in(state.stage, seat))

    def marked_cells(self, seat: int) -> Collection[Cell]:
        """While a row is to be laid for Dorothy, that row."""
        order = self._orders.current
        if order and isinstance(order.step.move, Insert) and order.step.before.seat == seat:
            laid, number = self.rivals_state().holdings[seat].kingdom.laid, order.step.move.number
            return [
                cell for each in laid if each.domino.number == number for cell in each.placement
            ]
        return super().marked_cells(seat)

    def refresh(self) -> None:
        """Whoever enters the next thing has done Dorothy's steps, ticked or not."""
        made = self.session.new_steps
        if made and made is not self._seen and not self.forced_picks.is_picking:
            self._orders.steps.tick_all()
        self._seen = made
        self._orders.follow(self.session.timeline)
        super().refresh()

    def show_scene(self) -> None:
        super().show_scene()
        state = self.scene.state
        if self.scene.task is not Task.DRAW:
            line = [slot.domino.number for slot in state.new_line]
            self._entry.typing.expect(state.rules.tiles.box, line)
        self.mat.scores.setVisible(self.centre.currentWidget() is self.mat.view or self._is_alone)
        picks_by_hand = any(not step.automatic for step in self.session.timeline.played)
        self._order.setVisible(len(state.seats) > 1 and not picks_by_hand and bool(state.lines))
        self._stop.setVisible(not (self._is_scored or self.scene.task in (Task.ENTER, Task.OVER)))
        self._correct.setVisible(not (self._has_only_a_sheet and self.has_result))
        self._instructions.show_notice(self._notice(scores=()))

    def words(self) -> tuple[str, str]:
        lead, rest = super().words()
        if self.scene.task is Task.PICK and (lead, rest) == prompts.words(self.scene):
            rest = self._entry.typing.so_far or tr("Type its number, or click it.")
        return lead, rest

    def prompt_keys(self) -> prompts.Keys:
        ticks = [(tr("Space"), tr("tick the step"))] if self._orders.current else []
        if self.scene.task is not Task.PICK:
            return ticks + super().prompt_keys()
        return ticks + ([(tr("Backspace"), tr("move it again"))] if self.scene.just_laid else [])

    def keys(self) -> Sequence[tuple[str, str]]:
        usual = super().keys()
        return [
            ("0–9", tr("Type a domino’s number, for a new line or to pick it")),
            (tr("Space"), tr("Tick Dorothy’s step; with Shift, take the tick back")),
            *(usual[1:] if self.state.rules.draft.enabled else usual),  # the first is the pick
        ]

    def large_type_notice(self) -> Notice:
        return self._notice(super().large_type_notice().scores)

    def new_deal(self) -> None:
        if self._is_scored:
            launch.open_score_sheet(self.shell)
        else:
            super().new_deal()

    def next_games(self) -> Sequence[Offer]:
        sheet = (tr("New score sheet"), self.new_deal)
        return (sheet,) if self._is_scored else super().next_games()

    def end_actions(self) -> Sequence[Offer]:
        usual = () if self._is_scored else super().end_actions()
        correct = (tr("Correct the sheet"), self._correct_sheet)
        return (*usual, correct) if has_sheet(self.session.timeline) else usual

    def commands(self) -> Handlers:
        own = {Command.OPEN_IN_EDITOR: self._correct_sheet} if self._has_only_a_sheet else {}
        return {**super().commands(), **own}

    def open_move_list(self, index: int | None = None) -> None:
        if self._has_only_a_sheet:
            self._correct_sheet()
        else:
            super().open_move_list(index)

    def act(self) -> None:
        if self.scene.task is Task.KINGS:
            self._ask_for_the_order()
        elif self.scene.task is Task.ENTER:
            launch.enter_kingdoms(self.shell, self.session)
        else:
            super().act()

    def event(self, event: QEvent) -> bool:
        """While a card is to be named, a letter finds it and is no shortcut."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_letter = event.text().isalpha() and not event.modifiers()
            if is_letter and self.scene.task is Task.STEP and self.scene.question is None:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if any(
            each.take_key(event) for each in (self.steps, self._entry.typing, self._orders.steps)
        ):
            return
        if self.scene.task is not Task.DRAW:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Backspace:
            self._take_back_a_number()
        else:
            event.ignore()

    def _correct_sheet(self) -> None:
        launch.correct_sheet(self.shell, self.session)

    def _take_number(self, number: int) -> None:
        if self.scene.task is Task.DRAW:
            self.session.play(Draw(number))
        else:
            self.gestures.pick(Pick(number))

    def _show_ticks(self) -> None:
        self.show_rivals()
        self.say()

    def _show_typing(self) -> None:
        self.say()
        self.update_large_type()
        self._instructions.show_notice(self._notice(scores=()))

    def _notice(self, scores: Sequence[tuple[str, int | None]]) -> Notice:
        state, digits = self.scene.state, self._entry.typing.digits
        shown, lines = [], []
        if self.scene.task is Task.DRAW:
            shown = [slot.domino for slot in state.lines[-1]]
            so_far = ", ".join(filter(None, [*(str(each.number) for each in shown), digits]))
            lines = [tr("So far: {numbers}", numbers=so_far)] if so_far else []
        elif self.scene.task is Task.PICK:
            shown = [state.new_line[at].domino for at in draft.open_positions(state)]
            numbers = either(each.number for each in shown)
            lines = [
                self._entry.typing.so_far or tr("Type its number: {numbers}.", numbers=numbers)
            ]
        elif self.scene.is_placing:
            shown = [state.in_hand]
        caption = self.session.timeline.summary.progress
        picture = dominoes_drawing(shown, state.rules.tiles) if shown else None
        if task := self.steps.task:
            lines, picture = task.in_large_type(), task.picture()
        return Notice(self.words()[0], lines, caption, scores, picture, self._orders.steps)

    def _take_back_a_number(self) -> None:
        steps = self.session.timeline.steps
        if self.state.lines[-1] and self.session.match.can_undo and not steps[-1].automatic:
            self.session.undo()

    def _ask_for_the_order(self) -> None:
        KingOrderDialog(self, self.state, self._set_order).open()

    def _set_order(self, order: tuple[int, ...]) -> None:
        if self.scene.task is Task.KINGS:
            self.session.play(Kings(order))
            return
        update = {"king_order": tuple(seat + 1 for seat in order), "moves": ()}
        self.session.revise(self.session.timeline.record.model_copy(update=update))
