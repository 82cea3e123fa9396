"""The base of the pages on which a game is played."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Generic

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from kingdom_gui.core.play.game import M, R, S, unplayed
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.keep_awake import KeepAwake
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.page.session import Session
from kingdom_gui.ui.play import daily_result, medal_words
from kingdom_gui.ui.play.comparison import side_by_side
from kingdom_gui.ui.play.end_screen import BreakdownRow, EndScreen, Offer
from kingdom_gui.ui.play.medal_gauge import GaugePanel
from kingdom_gui.ui.play.personal_scores import personal_lines
from kingdom_gui.ui.play.rules_dialog import RulesDialog
from kingdom_gui.ui.play.score_table import columns_of
from kingdom_gui.ui.play.solo_standing import SoloStanding
from kingdom_gui.ui.play.verdict import Verdict, verdict_of, with_medal
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.deal_chooser import new_deal_number
from kingdom_gui.ui.widgets.large_type_view import LargeTypeView, Notice
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.prompt_bar import PromptBar


class MatchPage(Page, Generic[R, S, M]):
    """A game lays its widgets out on `self.board` and answers `refresh`, which is called when the
    page is first shown and after every change. Undo, saving, the rules, large type and the end
    screen come from here. Keys that the page itself handles also work in large type."""

    def __init__(self, shell: Shell, session: Session[R, S, M]) -> None:
        super().__init__(shell)
        self.session = session
        self.board = QWidget()
        self.prompt = PromptBar()
        #: For a game with medals to place beside its board. It shows itself when there are any.
        self.gauge = GaugePanel()
        self._views = QStackedLayout()
        self._large_type: LargeTypeView | None = None
        self._end_screen: EndScreen | None = None
        self._wants_large_type = False
        self._has_refreshed = False
        self._owes_sound = not session.timeline.is_over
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
    def state(self) -> S:
        return self.session.state

    @property
    def at_table(self) -> bool:
        """Whether the game lies on a real table, so that the screen should stay awake."""
        return self.session.timeline.record.at_table

    @property
    def has_result(self) -> bool:
        """Whether the end screen is due; a page may hold it back while it has a last question."""
        return self.session.timeline.is_over

    @abstractmethod
    def refresh(self) -> None:
        """Shows `self.state`, and says what to do next."""

    def breakdown(self) -> Sequence[BreakdownRow]:
        """How the final scores came about."""
        return ()

    def breakdown_of(self, expert: S) -> Sequence[BreakdownRow]:
        """The same rows for the expert's game, if they can be compared."""
        return ()

    def result_drawing(self, expert: Timeline[R, S, M] | None) -> Drawing:
        """The final position, beside the expert's if there is one."""
        yours = self.drawing()
        return yours if expert is None else side_by_side(yours, self.shell.drawing(expert))

    def score_unit(self) -> str:
        """What the scores count, if it is not points; such a count has no best or mean."""
        return ""

    def verdict(self) -> Verdict:
        """What the end screen says first."""
        verdict, solo = verdict_of(self.session.timeline), SoloStanding(self.session)
        return with_medal(verdict, solo.medals, solo.score) if solo.is_judged else verdict

    def end_details(self) -> QWidget | None:
        """A new widget to show under the verdict."""
        return None

    def end_chart(self) -> QWidget | None:
        """A new widget to show under the final position."""
        return None

    def end_buttons(self) -> Sequence[Offer]:
        """All of the end screen's buttons, the main one first."""
        if self.session.record.daily is None:
            picture = tr("Save a picture"), self.save_picture
            return *self.next_games(), *self.end_actions(), picture
        return (
            (tr("Copy the result"), lambda: daily_result.copy_session(self.shell, self.session)),
            (tr("Calendar"), lambda: self.shell.run(Command.CALENDAR)),
            *self.end_actions(),
            (tr("Same deal again"), self.same_deal),
        )

    def end_actions(self) -> Sequence[Offer]:
        """Buttons that the end screen has besides the usual ones."""
        shell, session = self.shell, self.session
        if shell.can_review(session.timeline):
            return ((tr("Review"), lambda: shell.review(self._with_medals())),)
        return ((tr("Step through"), lambda: shell.step_through(session.timeline)),)

    def large_type_notice(self) -> Notice:
        """What the large-type view says in large type."""
        summary = self.session.timeline.summary
        scores = [(each.name, each.score) for each in summary.standings]
        return Notice(self.prompt.text(), caption=summary.progress, scores=scores)

    def drawing(self) -> Drawing:
        return self.shell.drawing(self.session.timeline)

    def title(self) -> str:
        record = self.session.timeline.record
        name = translated(record.ruleset.name)
        if record.deal_number is None:
            return name
        if record.daily is not None:
            day = medal_words.dated(record.daily, tr("d MMM yyyy"))
            return tr("{name} · the daily of {date}", name=name, date=day)
        return tr("{name} · deal {number}", name=name, number=record.deal_number)

    def commands(self) -> Handlers:
        match = self.session.match
        offered = {
            Command.UNDO: self.session.undo if match.can_undo else None,
            Command.REDO: self.session.redo if match.can_redo else None,
            Command.NEW_DEAL: self.new_deal,
            Command.SAME_DEAL: self.same_deal,
            Command.SAVE_AS: self._save_as,
            Command.SAVE_PICTURE: self.save_picture,
            Command.RULES: self._show_rules,
            Command.LARGE_TYPE: self.toggle_large_type,
        }
        return {command: handler for command, handler in offered.items() if handler}

    def new_deal(self) -> None:
        record = self.session.timeline.record
        number = None if record.at_table else new_deal_number()
        self.shell.start_game(self.session.match.game.redeal(record, number))

    def next_games(self) -> Sequence[Offer]:
        """The end screen's first buttons. A real box is shuffled again, so its deal is gone."""
        if self.session.timeline.record.at_table:
            return ((tr("New game"), self.new_deal),)
        return (tr("New deal"), self.new_deal), (tr("Same deal again"), self.same_deal)

    def same_deal(self) -> None:
        self.shell.start_game(unplayed(self.session.timeline.record))

    def save_picture(self) -> None:
        file_dialogs.save_picture(self, self.title(), self.drawing())

    def toggle_large_type(self) -> None:
        self._wants_large_type = self._views.currentWidget() is not self._large_type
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

    def hideEvent(self, event: QHideEvent) -> None:
        self._awake.hold(False)

    def leave(self) -> None:
        self.session.changed.disconnect(self._announce_moves)
        self.session.changed.disconnect(self.show_change)
        self.session.judged.disconnect(self._show_medals)
        self.session.refused.disconnect(self.prompt.refuse)

    def _with_medals(self) -> Timeline[R, S, M]:
        timeline = self.session.timeline
        record = timeline.record.model_copy(update={"medals": self.session.medals})
        return replace(timeline, record=record)

    def _show_gauge(self) -> None:
        solo = SoloStanding(self.session)
        self.gauge.gauge.show_score(solo.medals, solo.score)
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

    def _filled_end_screen(self) -> QWidget:
        screen = self._end_screen = self._end_screen or EndScreen()
        session, solo, verdict = self.session, SoloStanding(self.session), self.verdict()
        rows, unit, expert = self.breakdown(), self.score_unit(), solo.expert_game()
        columns = columns_of(session.timeline.summary, rows)
        if expert is not None and (theirs := self.breakdown_of(expert.state)):
            found = columns_of(expert.summary, theirs)[solo.seat]
            columns.append(found._replace(name=tr("Expert"), is_quiet=True))
        screen.position.show_drawing(self.result_drawing(expert))
        screen.banner.show_verdict(verdict)
        screen.gauge.show_score(solo.medals, solo.score)
        screen.gauge.setVisible(solo.is_judged)
        screen.table.show_scores([label for label, _ in rows], columns, unit or tr("Total"))
        screen.show_details(self.end_details())
        screen.show_chart(self.end_chart())
        screen.show_note([] if unit else personal_lines(session) + daily_result.lines(session))
        if self._owes_sound and solo.medals:
            self._owes_sound = False
            sound.play_medal(0 if verdict.is_loss else solo.medal)
        screen.offer(self.end_buttons())
        return screen

    def _save_as(self) -> None:
        kinds = {".yaml": tr("Game record")}
        file_dialogs.save_as(self, self.title(), kinds, lambda _: self.session.text())

    def _show_rules(self) -> None:
        RulesDialog(self, self.session.timeline).open()
