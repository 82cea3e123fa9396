"""The base of the pages on which a game is played."""

from abc import abstractmethod

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from kingdom_gui.core.play.game import M, R, S
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.keep_awake import KeepAwake
from kingdom_gui.ui.page.page import GAP, MARGINS, Shell
from kingdom_gui.ui.page.session import Session
from kingdom_gui.ui.play.medal_gauge import GaugePanel
from kingdom_gui.ui.play.result_page import ResultPage
from kingdom_gui.ui.play.rules_dialog import RulesDialog
from kingdom_gui.ui.play.solo_standing import SoloStanding
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.prompts.large_type_view import LargeTypeView, Notice
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar

_LAYOUT_ROUNDS = 3  # a wrapped text learns its width in one, and asks for its height in the next


class MatchPage(ResultPage[R, S, M]):
    """A game lays its widgets out on `self.board` and answers `refresh`, which is called when the
    page is first shown and after every change. Undo, saving, the rules, large type and the end
    screen come from here. Keys that the page itself handles also work in large type."""

    def __init__(self, shell: Shell, session: Session[R, S, M]) -> None:
        super().__init__(shell, session)
        self.board = QWidget()
        self.prompt = PromptBar()
        #: For a game with medals to place beside its board. It shows itself when there are any.
        self.gauge = GaugePanel()
        self._views = QStackedLayout()
        self._large_type: LargeTypeView | None = None
        self._wants_large_type = False
        self._has_refreshed = False
        self._awake = KeepAwake()
        self._flip = Button()
        self._flip.clicked.connect(self._flip_view)
        self.prompt.add_button(self._flip)
        column((self._views, 1), self.prompt, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self._views.addWidget(self.board)
        session.changed.connect(self._announce_moves)
        session.changed.connect(self.show_change)
        session.judged.connect(self._show_medals)
        session.refused.connect(self.prompt.refuse)

    @property
    def at_table(self) -> bool:
        """Whether the game lies on a real table, so that the screen should stay awake."""
        return self.session.timeline.record.at_table

    @property
    def has_result(self) -> bool:
        """Whether the end screen is due; a page may hold it back while it has a last question."""
        return self.session.timeline.is_over

    @property
    def is_in_large_type(self) -> bool:
        return self._views.currentWidget() is self._large_type

    @abstractmethod
    def refresh(self) -> None:
        """Shows `self.state`, and says what to do next."""

    def points_in_reach(self, seat: int) -> int:
        """Those of the bonuses that will join the score at the end, unless they are lost."""
        return 0

    def large_type_notice(self) -> Notice:
        """What the large-type view says in large type."""
        summary = self.session.timeline.summary
        scores = [(each.title, each.score) for each in summary.standings]
        return Notice(self.prompt.text(), caption=summary.progress, scores=scores)

    def commands(self) -> Handlers:
        match = self.session.match
        offered = {
            Command.UNDO: self.session.undo
            if match.can_undo and not self.session.is_final
            else None,
            Command.REDO: self.session.redo if match.can_redo else None,
            Command.NEW_DEAL: self.new_deal,
            Command.SAME_DEAL: self.same_deal,
            Command.SAVE_AS: self._save_as,
            Command.SAVE_PICTURE: self.save_picture,
            Command.RULES: self._show_rules,
            Command.LARGE_TYPE: self.toggle_large_type,
        }
        return {command: handler for command, handler in offered.items() if handler}

    def toggle_large_type(self) -> None:
        self._wants_large_type = not self.is_in_large_type
        self._choose_view()

    def show_change(self) -> None:
        """Refreshes, and puts the board, the large-type view or the end screen in front."""
        self._has_refreshed = True
        self.interrupt()
        self.refresh()
        self._show_gauge()
        self._choose_view(shows_end=self.has_result)
        self.changed.emit()

    def update_large_type(self) -> None:
        """Call it when `large_type_notice` would answer differently though no move was made."""
        if self._large_type is not None and self._wants_large_type:
            self._large_type.show_notice(self.large_type_notice())

    def showEvent(self, event: QShowEvent) -> None:
        self._awake.hold(self.at_table)
        if not self._has_refreshed:
            self.show_change()
            # The first paint is queued ahead of the new layout, and would show the empty page's.
            for _ in range(_LAYOUT_ROUNDS):
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def hideEvent(self, event: QHideEvent) -> None:
        self._awake.hold(False)

    def leave(self) -> None:
        self.session.changed.disconnect(self._announce_moves)
        self.session.changed.disconnect(self.show_change)
        self.session.judged.disconnect(self._show_medals)
        self.session.refused.disconnect(self.prompt.refuse)

    def _show_gauge(self) -> None:
        solo = SoloStanding(self.session)
        in_reach = self.points_in_reach(solo.seat) if solo.medals else 0
        self.gauge.gauge.show_score(solo.medals, solo.score, in_reach)
        self.gauge.setVisible(solo.is_judged and self.gauge.parentWidget() is not None)

    def _show_medals(self) -> None:
        self._show_gauge()
        if self._views.currentWidget() is self._end_screen:
            self._filled_end_screen()

    def _announce_moves(self) -> None:
        steps = self.session.new_steps
        announce(self, " ".join(event.text for step in steps for event in step.events))

    def _flip_view(self) -> None:
        on_board = self._views.currentWidget() is self.board
        self._wants_large_type = False
        self._choose_view(shows_end=on_board)

    def _choose_view(self, *, shows_end: bool = False) -> None:
        view = self.board
        if shows_end:
            view = self._filled_end_screen()
        elif self._wants_large_type:
            view = self._large_type = self._large_type or LargeTypeView()
            self.update_large_type()
        if view is not self._views.currentWidget():
            if self._views.indexOf(view) < 0:
                self._views.addWidget(view)
            self._views.setCurrentWidget(view)
            (view if shows_end else self).setFocus()
        on_board = view is self.board
        self._flip.setText(tr("Show the result") if on_board else tr("Show the board"))
        self._flip.setVisible(not on_board or self.has_result)

    def _save_as(self) -> None:
        kinds = {".yaml": tr("Game record")}
        file_dialogs.save_as(self, self.title(), kinds, lambda _: self.session.text())

    def _show_rules(self) -> None:
        RulesDialog(self, self.session.timeline).open()
