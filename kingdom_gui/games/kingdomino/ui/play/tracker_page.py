"""The play page beside a real box: the user enters the draws, and Dorothy gives instructions."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from kingdom_gui.core.wording import either, ordinal, tr
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.moves import Draw, Kings
from kingdom_gui.games.kingdomino.ui.art.pictures import dominoes_drawing
from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage
from kingdom_gui.games.kingdomino.ui.turn.line_entry import LineEntry
from kingdom_gui.games.kingdomino.ui.turn.scene import KingdominoSession, Task
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.large_type_view import LargeTypeView, Notice
from kingdom_gui.ui.widgets.layouts import row


class TrackerPage(PlayPage):
    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        self.entry = LineEntry()
        self._instructions = LargeTypeView()
        self.centre.addWidget(self.entry)
        self.centre.addWidget(self._instructions)
        self.entry.entered.connect(lambda number: self.session.play(Draw(number)))
        self.entry.taken_back.connect(self._take_back_a_number)
        self.entry.typed.connect(self.update_large_type)
        self.side.news.overruled.connect(self.open_move_list)
        self._order = Button(tr("Change the order"))
        self._order.clicked.connect(self._ask_for_the_order)
        self.prompt.add_button(self._order)
        mend = Button(tr("Mend"), icon="pencil")
        mend.setToolTip(tr("Mend a slip in the move list"))
        mend.clicked.connect(lambda: self.open_move_list())
        self.prompt.add_button(mend)

    @property
    def _is_scored(self) -> bool:
        """Whether the game came from a score sheet, and so has kingdoms but no moves."""
        return self.session.record.track == "score"

    def centre_widget(self) -> QWidget:
        scene = self.scene
        if scene.task is Task.DRAW:
            self.entry.show_state(scene.state)
            return self.entry
        return self.mat.view if scene.state.holdings[scene.seat].known else self._instructions

    def show_scene(self) -> None:
        super().show_scene()
        state = self.scene.state
        self.mat.scores.setVisible(state.holdings[self.scene.seat].known)
        picks_by_hand = any(not step.automatic for step in self.session.timeline.played)
        self._order.setVisible(len(state.seats) > 1 and not picks_by_hand and bool(state.lines))
        self._instructions.show_notice(self._notice(scores=()))

    def large_type_notice(self) -> Notice:
        return self._notice(super().large_type_notice().scores)

    def new_deal(self) -> None:
        if self._is_scored:
            from kingdom_gui.games.kingdomino.ui.editor.opening import open_score_sheet

            open_score_sheet(self.shell)
        else:
            super().new_deal()

    def next_games(self) -> Sequence[tuple[str, Callable[[], object]]]:
        sheet = (tr("New score sheet"), self.new_deal)
        return (sheet,) if self._is_scored else super().next_games()

    def end_actions(self) -> Sequence[tuple[str, Callable[[], object]]]:
        return () if self._is_scored else super().end_actions()

    def act(self) -> None:
        if self.scene.task is Task.KINGS:
            self._ask_for_the_order()
        else:
            super().act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.scene.task is not Task.DRAW:
            super().keyPressEvent(event)
        elif not self.entry.take_key(event):
            event.ignore()

    def _notice(self, scores: Sequence[tuple[str, int | None]]) -> Notice:
        """Dorothy's orders come first until a person has moved; then whose turn it is."""
        state, steps = self.scene.state, self.session.timeline.played
        orders = self.news if steps and steps[-1].automatic else ()
        lines = [item.text for item in orders]
        shown = [item.domino for item in orders if item.domino]
        lead = self.words()[0]
        if self.scene.task is Task.DRAW:
            shown = shown or [slot.domino for slot in state.lines[-1]]
            typed = [*(str(slot.domino.number) for slot in state.lines[-1]), self.entry.digits]
            so_far = ", ".join(filter(None, typed))
            lines += [tr("So far: {numbers}", numbers=so_far)] if so_far else []
        elif self.scene.task is Task.PICK:
            places = draft.open_positions(state)
            names = either(ordinal(at + 1) for at in places)
            lines.append(tr("Open: the {positions}.", positions=names))
            shown = shown or [state.new_line[at].domino for at in places]
        elif self.scene.is_placing:
            shown = shown or [state.in_hand]
        caption = self.session.timeline.summary.progress
        picture = dominoes_drawing(shown, state.rules.tiles) if shown else None
        return Notice(lead, lines, caption, scores, picture)

    def _take_back_a_number(self) -> None:
        if (
            self.state.lines[-1]
            and self.session.match.can_undo
            and not self.session.timeline.steps[-1].automatic
        ):
            self.session.undo()

    def _ask_for_the_order(self) -> None:
        dialog = Dialog(self, tr("In which order did the kings come out?"), width=460)
        boxes = []
        for place, seat in enumerate(self.state.kings, 1):
            box = QComboBox()
            box.setAccessibleName(ordinal(place))
            box.addItems([each.name for each in self.state.seats])
            box.setCurrentIndex(seat)
            dialog.body.addLayout(row((Label(ordinal(place), "strong"), 1), (box, 5)))
            boxes.append(box)
        dialog.add_button(tr("Cancel"))
        dialog.add_button(tr("Use this order"), lambda: self._set_order(boxes), "primary")
        dialog.open()

    def _set_order(self, boxes: Sequence[QComboBox]) -> None:
        order = tuple(box.currentIndex() for box in boxes)
        if self.scene.task is Task.KINGS:
            self.session.play(Kings(order))
            return
        update = {"king_order": tuple(seat + 1 for seat in order), "moves": ()}
        self.session.revise(self.session.timeline.record.model_copy(update=update))
