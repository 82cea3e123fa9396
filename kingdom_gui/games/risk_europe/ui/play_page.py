"""The page on which Risk Europe is played: the map, the camps, the task in hand and the log."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import my_box
from kingdom_gui.games.risk_europe.rules.catalogue import CATALOGUE
from kingdom_gui.games.risk_europe.rules.moves import Move
from kingdom_gui.games.risk_europe.rules.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui import agenda, pacing
from kingdom_gui.games.risk_europe.ui.camps_panel import CampsPanel
from kingdom_gui.games.risk_europe.ui.corrections import PurseDialog, TerritoryDialog
from kingdom_gui.games.risk_europe.ui.map.view import MapView
from kingdom_gui.games.risk_europe.ui.notices import large_type_notice
from kingdom_gui.games.risk_europe.ui.offer_buttons import OfferButtons
from kingdom_gui.games.risk_europe.ui.runner import ALWAYS_RUN, RiskSession, Runner
from kingdom_gui.games.risk_europe.ui.task_panel import TaskPanel
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.page.page import GAP, Shell
from kingdom_gui.ui.play.end_screen import BreakdownRow
from kingdom_gui.ui.play.match_page import MatchPage
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.large_type_view import LargeTypeView, Notice
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import SHADOW

_SIDE_WIDTHS = 332, 440
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class PlayPage(MatchPage[RiskRecord, State, Move]):
    def __init__(self, shell: Shell, session: RiskSession) -> None:
        super().__init__(shell, session)
        self.map = MapView(self.state)
        self.task = Task(self.state)
        self._camps = CampsPanel(self.state)
        self._panel = TaskPanel()
        self._buttons = OfferButtons()
        self._runner = Runner(session, self)
        self._interludes: list[agenda.Interlude] = []
        self._overruled: pacing.RiskStep | None = None
        self._shown: pacing.RiskTimeline | None = None
        self._kept_board = self.state.board
        self._side = QWidget()
        column(self._camps, (self._panel, 1), spacing=GAP // 2, on=self._side)
        framed = row(self.map)
        framed.setContentsMargins(SHADOW)
        row((framed, 1), self._side, spacing=GAP // 2, on=self.board)
        self.prompt.add_button(self._buttons)
        self.map.picked.connect(lambda territory: self.task.pick(territory))
        self.map.lifted.connect(lambda territory: self.task.lift(territory))
        self.map.pointed.connect(self._show_map)
        self.map.correction_asked.connect(self._correct_territory)
        self._camps.correction_asked.connect(self._correct_territory)
        self._camps.purse_asked.connect(self._correct_purse)
        self._panel.log.recalled.connect(self._show_map)
        self._runner.changed.connect(self._show_task)

    @property
    def has_result(self) -> bool:
        return super().has_result and not self._interludes

    def refresh(self) -> None:
        if self._shown is not self.session.timeline:
            self._shown = self.session.timeline
            self._take_in_change()
        self._next_task()

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Space"), tr("The green button: next order, roll, confirm")),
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
        state, camps = self.state, range(len(self.state.camps))
        cities = [len(state.cities(camp)) for camp in camps]
        cards = [camp.crown_cards for camp in state.camps]
        return (
            (tr("Cities"), cities),
            (tr("Bonus tiles"), [state.crowns(c) - cities[c] - cards[c] for c in camps]),
            (tr("Crown cards"), cards),
        )

    def score_unit(self) -> str:
        return tr("Crowns")

    def large_type_notice(self) -> Notice:
        news = self._news() if self.task.follows_orders else None
        return large_type_notice(
            super().large_type_notice(), self.task, news, self.map.picture.marks
        )

    def toggle_large_type(self) -> None:
        super().toggle_large_type()
        if self._is_in_large_type() and not self.at_table and not self._interludes:
            self._interludes = agenda.checklist(self.session.timeline, self._go_on)
            if self._interludes:
                self._next_task()

    def interrupt(self) -> None:
        self.map.cancel_drag()

    def leave(self) -> None:
        self._runner.pause()
        super().leave()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.map.isVisible():
            self.map.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = _SIDE_WIDTHS
        self._side.setFixedWidth(max(least, min(most, round(self.width() * 0.24))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & _COMMAND_KEYS:
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Space, *ENTER):
            if not event.isAutoRepeat():
                self._buttons.main.click()
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self.interrupt()
            self.task.take_back()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9:
            self.task.type_digit(key - Qt.Key.Key_0)
        elif key == Qt.Key.Key_R and not self._interludes and not self._overruled:
            self._runner.run()
        elif key == Qt.Key.Key_C:
            self._correct_territory(self.map.pointed_at)
        else:
            super().keyPressEvent(event)

    def _take_in_change(self) -> None:
        timeline, new_steps = self.session.timeline, self.session.new_steps
        self._keep_map_corrections()
        self._panel.log.show_steps(timeline.steps)
        self._interludes = []
        if new_steps:
            stepping = not self._runner.is_running
            self._interludes += agenda.last_words(timeline, self._go_on, stepping=stepping)
        if (self.at_table or self._is_in_large_type()) and (new_steps or not timeline.is_over):
            self._interludes += agenda.checklist(timeline, self._go_on)

    def _is_in_large_type(self) -> bool:
        return any(not view.isHidden() for view in self.findChildren(LargeTypeView))

    def _next_task(self) -> None:
        self._overruled = None
        unread = self._interludes
        self._take_up(
            unread[0]() if unread else agenda.task_for(self.session.timeline, self._runner)
        )
        if unread:
            self._runner.pause()
        elif ALWAYS_RUN.get():
            self._runner.run()

    def _go_on(self) -> None:
        self._interludes = self._interludes[1:]
        self.show_change()

    def _take_up(self, task: Task) -> None:
        if self.task.isAncestorOf(QApplication.focusWidget() or self):
            self.setFocus()
        self.task = task
        task.changed.connect(self._show_task)
        task.chosen.connect(self._play)
        task.refused.connect(self.prompt.refuse)
        self._panel.show_task(task)
        self._camps.show_state(task.state)
        self._show_task()
        for territory in self.map.picture.marks.present:
            self.map.bring_into_view(territory)

    def _show_task(self) -> None:
        task, others = self.task, list(self.task.other_offers())
        if self._overruled:
            others.insert(0, Offer(tr("Keep its order"), self._next_task))
        elif self._may_overrule():
            others.insert(0, Offer(tr("Overrule"), self._overrule))
        had_focus = self._buttons.isAncestorOf(QApplication.focusWidget() or self)
        self._buttons.show_offers(others, task.main_offer())
        if had_focus and not self._buttons.isAncestorOf(QApplication.focusWidget() or self):
            self.setFocus()
        self.prompt.set_picture(task.arms.shield)
        self.prompt.set_keys(task.keys())
        self.prompt.say(*task.prompt())
        self._show_map()
        self.update_large_type()

    def _show_map(self) -> None:
        """The task's marks, with the latest order where they leave room for it."""
        marks, steps = self.task.marks(self.map.pointed_at), self.session.timeline.steps
        recalled = self._panel.log.chosen_step
        if told := recalled or (None if marks.present or self._overruled else self._news()):
            present = marks.present if marks.targets and not recalled else pacing.places_of(told)
            marks = replace(marks, present=present, arrows=marks.arrows or pacing.arrows_of(told))
        if not self._overruled:
            earlier = pacing.this_rounds_arrows(steps, self.state)
            marks = replace(
                marks, earlier_arrows=tuple(a for a in earlier if a not in marks.arrows)
            )
        self.map.show_position(self.task.state, marks)

    def _news(self) -> pacing.RiskStep | None:
        return pacing.last_news(self.session.timeline.steps)

    def _play(self, move: Move) -> None:
        if self._overruled:
            timeline = self.session.timeline
            index = next(at for at, step in enumerate(timeline.played) if step is self._overruled)
            moves = (*timeline.record.moves[:index], str(move))
            if self.task.allows(move):
                self.session.revise(timeline.record.model_copy(update={"moves": moves}))
        elif self.session.play(move) and pacing.is_half_a_beat(move):
            self._runner.step()

    def _may_overrule(self) -> bool:
        steps = self.session.timeline.steps
        return self.at_table and bool(steps) and steps[-1].automatic and not self.state.over

    def _overrule(self) -> None:
        """Asks for another order in place of the automaton's last, which stands until then."""
        self._runner.pause()
        self._overruled = self.session.timeline.steps[-1]
        self._take_up(agenda.order_task(self._overruled.before))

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
        try:
            my_box.keep(CATALOGUE, before, self._kept_board)
        except (Refusal, OSError) as fault:
            cause = reason(fault) if isinstance(fault, OSError) else str(fault)
            words = tr(
                "The correction holds in this game, but was not kept for later: {cause}",
                cause=cause,
            )
            self.shell.warn(words)
