"""The page on which Risk Europe is played: the map, the camps, the task in hand and the log."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules.moves import Move
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui import agenda, pacing, result
from kingdom_gui.games.risk_europe.ui.briefings.briefing import Topic
from kingdom_gui.games.risk_europe.ui.briefings.pile import Pile
from kingdom_gui.games.risk_europe.ui.camps_panel import CampsPanel
from kingdom_gui.games.risk_europe.ui.corrections import (
    PurseDialog,
    TerritoryDialog,
    keep_for_later,
)
from kingdom_gui.games.risk_europe.ui.map.view import MapView
from kingdom_gui.games.risk_europe.ui.notices import large_type_notice, large_type_prompt
from kingdom_gui.games.risk_europe.ui.offer_buttons import OfferButtons
from kingdom_gui.games.risk_europe.ui.runner import ALWAYS_RUN, RiskSession, Runner
from kingdom_gui.games.risk_europe.ui.task_panel import TaskPanel
from kingdom_gui.games.risk_europe.ui.tasks.briefing import BriefingTask
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.page.page import GAP, Shell
from kingdom_gui.ui.play.end_screen import BreakdownRow
from kingdom_gui.ui.play.match_page import MatchPage
from kingdom_gui.ui.widgets.keys import COMMAND_KEYS, ENTER
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import SHADOW
from kingdom_gui.ui.widgets.prompts.large_type_view import Notice
from kingdom_gui.ui.widgets.prompts.step_list import StepList

_SIDE_WIDTHS = 332, 440


class PlayPage(MatchPage[RiskRecord, State, Move]):
    def __init__(self, shell: Shell, session: RiskSession) -> None:
        super().__init__(shell, session)
        self._map = MapView(self.state)
        self._task = Task(self.state)
        self._camps = CampsPanel(self.state)
        self._panel = TaskPanel()
        self._buttons = OfferButtons()
        self._pile = Pile(session.record.id, self)
        self._runner = Runner(session, self._pile, self)
        self._overruled: list[pacing.RiskStep] = []  # the first is being replaced
        self._returns_to_large_type = False
        self._shown: pacing.RiskTimeline | None = None
        self._kept_board = self.state.board
        self._side = QWidget()
        column(self._camps, (self._panel, 1), spacing=GAP // 2, on=self._side)
        framed = row(self._map)
        framed.setContentsMargins(SHADOW)
        row((framed, 1), self._side, spacing=GAP // 2, on=self.board)
        self.prompt.add_button(self._buttons)
        self._map.picked.connect(lambda territory: self._task.pick(territory))
        self._map.lifted.connect(lambda territory: self._task.lift(territory))
        self._map.pointed.connect(self._show_map)
        self._map.correction_asked.connect(self._correct_territory)
        self._camps.correction_asked.connect(self._correct_territory)
        self._camps.purse_asked.connect(self._correct_purse)
        self._panel.log.recalled.connect(self._show_map)
        self._runner.changed.connect(self._show_task)
        self._runner.moved_on.connect(self.show_change)
        self._pile.ticked.connect(self._follow_tick)
        self._pile.follow(session.timeline)
        self._pile.skip_while(lambda _: session.timeline.is_over)

    @property
    def has_result(self) -> bool:
        return super().has_result and not self._pile.top

    def refresh(self) -> None:
        if self._shown is not self.session.timeline:
            self._shown = self.session.timeline
            self._keep_map_corrections()
            self._panel.log.show_steps(self._shown.steps)
            self._pile.follow(self._shown)
        if not self.at_table and not self.is_in_large_type:
            self._pile.skip_while(lambda briefing: briefing.topic is Topic.CHECKLIST)
        self._next_task()

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Space"), tr("The green button: tick off, draw, roll, confirm")),
            (tr("Shift+Space"), tr("Take the last tick back")),
            ("R", tr("Run on to your turn")),
            ("1–9", tr("Choose a card, an order or a die")),
            (tr("Arrows"), tr("Go to the nearest territory that way")),
            ("N", tr("Go to the next lit territory")),
            (tr("Enter"), tr("Pick that territory")),
            (tr("Esc"), tr("Take the last choice back, or pause")),
            ("C", tr("Correct that territory (or right-click it)")),
            ("+  −  0", tr("Zoom in, zoom out, show the whole map")),
        )

    def breakdown(self) -> Sequence[BreakdownRow]:
        return result.breakdown(self.state)

    def end_chart(self) -> QWidget:
        return result.course_charts(self.session.timeline)

    def score_unit(self) -> str:
        return tr("Crowns")

    def large_type_notice(self) -> Notice:
        return large_type_notice(super().large_type_notice(), self._task, self._pile.steps)

    def toggle_large_type(self) -> None:
        self._returns_to_large_type = False
        super().toggle_large_type()
        self._show_task()

    def interrupt(self) -> None:
        self._map.cancel_drag()

    def leave(self) -> None:
        self._runner.pause()
        super().leave()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._map.isVisible():
            self._map.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = _SIDE_WIDTHS
        share = 0.29 if self.at_table else 0.24
        self._side.setFixedWidth(max(least, min(most, round(self.width() * share))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & COMMAND_KEYS:
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Space and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._pile.steps.take_key(event)
        elif key in (Qt.Key.Key_Space, *ENTER):
            if not event.isAutoRepeat():
                self._buttons.main.click()
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self.interrupt()
            self._task.take_back()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9:
            self._task.type_digit(key - Qt.Key.Key_0)
        elif key == Qt.Key.Key_R:
            self._runner.run_on()
        elif key == Qt.Key.Key_C:
            self._correct_territory(self._map.pointed_at)
        else:
            super().keyPressEvent(event)

    def _next_task(self) -> None:
        self._overruled, timeline = [], self.session.timeline
        if top := self._pile.top:
            self._take_up(
                BriefingTask(timeline, top, self._pile.steps, self._runner, self._tick_off)
            )
        else:
            self._take_up(agenda.task_for(timeline, self._runner))
        if top and top.halts:
            self._runner.pause()
        elif ALWAYS_RUN.get():
            self._runner.run()

    def _tick_off(self) -> None:
        if not self._task.fills_panel and not self.is_in_large_type:
            self._pile.steps.tick_all()
        else:
            next(each for each in self.findChildren(StepList) if each.isVisible()).tick_in_view()

    def _follow_tick(self) -> None:
        if isinstance(self._task, BriefingTask) and self._task.briefing is self._pile.top:
            self._show_task()
        elif not self._runner.go_on():
            self.show_change()

    def _take_up(self, task: Task) -> None:
        if self._task.isAncestorOf(QApplication.focusWidget() or self):
            self.setFocus()
        self._task = task
        task.changed.connect(self._show_task)
        task.chosen.connect(self._play)
        task.refused.connect(self.prompt.refuse)
        self._panel.show_task(task)
        self._camps.show_state(task.state, with_phase=not isinstance(task, BriefingTask))
        if self._returns_to_large_type and not task.call_to_the_board:
            self.toggle_large_type()
        self._show_task()
        for territory in self._map.picture.marks.present:
            self._map.bring_into_view(territory)

    def _show_task(self) -> None:
        task, is_large = self._task, self.is_in_large_type
        others, main, keys = list(task.other_offers()), task.main_offer(), task.keys()
        if is_large and task.call_to_the_board:
            others, main, keys = [], Offer(tr("Enter it"), self._visit_the_board), ()
        elif self._overruled:
            others.insert(
                0, Offer(tr("Keep its order"), lambda: self._overrule(self._overruled[1:]))
            )
        elif self.at_table and (orders := self._pile.orders_to_overrule(self.session.timeline)):
            others.insert(0, Offer(tr("Overrule"), lambda: self._overrule(orders)))
        had_focus = self._buttons.isAncestorOf(QApplication.focusWidget() or self)
        self._buttons.show_offers(others, main)
        if had_focus and not self._buttons.isAncestorOf(QApplication.focusWidget() or self):
            self.setFocus()
        self.prompt.set_picture(task.arms.shield)
        self.prompt.set_keys(keys)
        self.prompt.say(*(large_type_prompt(task) if is_large else task.prompt()))
        self._show_map()
        self.update_large_type()

    def _visit_the_board(self) -> None:
        """Leaves large type for as long as the map is needed."""
        if self.is_in_large_type:
            self.toggle_large_type()
            self._returns_to_large_type = True

    def _show_map(self) -> None:
        marks = self._task.marks(self._map.pointed_at)
        if not self._overruled:
            steps, recalled = self.session.timeline.steps, self._panel.log.chosen_step
            is_told = isinstance(self._task, BriefingTask)
            marks = pacing.with_the_past(marks, self._task.state, steps, recalled, is_told=is_told)
        self._map.show_position(self._task.state, marks)

    def _play(self, move: Move) -> None:
        timeline = self.session.timeline
        if self._overruled:
            index = next(
                at for at, step in enumerate(timeline.played) if step is self._overruled[0]
            )
            moves = (*timeline.record.moves[:index], str(move))
            if self._task.allows(move):
                self.session.revise(timeline.record.model_copy(update={"moves": moves}))
        elif self.session.play(move) and (self.at_table or pacing.is_half_a_beat(move)):
            self._runner.go_on()

    def _overrule(self, orders: list[pacing.RiskStep]) -> None:
        """Asks for another order in place of the first of these, which stands until then."""
        self._overruled = orders
        if orders:
            self._take_up(agenda.order_task(orders[0].before))
            self._visit_the_board()
        else:
            self._next_task()

    def _correct_territory(self, territory: str | None = None) -> None:
        self._runner.pause()
        TerritoryDialog(self, self.session, territory or min(self.state.board)).open()

    def _correct_purse(self, camp: int) -> None:
        self._runner.pause()
        PurseDialog(self, self.session, camp).open()

    def _keep_map_corrections(self) -> None:
        before, self._kept_board = self._kept_board, self.state.board
        if before is self._kept_board or before == self._kept_board:
            return
        if fault := keep_for_later(before, self._kept_board):
            self.shell.warn(fault)
