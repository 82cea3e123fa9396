"""The half of a play page that fills the end screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.game import M, R, S, unplayed
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.page.session import Session
from kingdom_gui.ui.play import daily_result
from kingdom_gui.ui.play.comparison import side_by_side
from kingdom_gui.ui.play.end_screen import BreakdownRow, EndScreen, Offer
from kingdom_gui.ui.play.personal_scores import personal_lines
from kingdom_gui.ui.play.score_table import columns_of, lined_up
from kingdom_gui.ui.play.solo_standing import SoloStanding
from kingdom_gui.ui.play.verdict import Verdict, verdict_of, with_medal
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.forms.deal_chooser import new_deal_number


class ResultPage(Page, Generic[R, S, M]):
    """A game overrides what it has more to say about. Each part is asked for at every showing."""

    def __init__(self, shell: Shell, session: Session[R, S, M]) -> None:
        super().__init__(shell)
        self.session = session
        self._end_screen: EndScreen | None = None
        self._owes_sound = not session.timeline.is_over

    @property
    def state(self) -> S:
        return self.session.state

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
        return daily_result.strip(self.session)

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

    def next_games(self) -> Sequence[Offer]:
        """The end screen's first buttons. A real box is shuffled again, so its deal is gone."""
        if self.session.timeline.record.at_table:
            return ((tr("New game"), self.new_deal),)
        return (tr("New deal"), self.new_deal), (tr("Same deal again"), self.same_deal)

    def end_actions(self) -> Sequence[Offer]:
        """Buttons that the end screen has besides the usual ones."""
        shell, session = self.shell, self.session
        if shell.can_review(session.timeline):
            return ((tr("Review"), lambda: shell.review(self._with_medals())),)
        return ((tr("Step through"), lambda: shell.step_through(session.timeline)),)

    def drawing(self) -> Drawing:
        return self.shell.drawing(self.session.timeline)

    def title(self) -> str:
        record = self.session.timeline.record
        name = translated(record.ruleset.name)
        if record.deal_number is None:
            return name
        if record.daily is not None:
            day = wording.dated(record.daily, tr("d MMM yyyy"))
            return tr("{name} · the daily of {date}", name=name, date=day)
        return tr("{name} · deal {number}", name=name, number=record.deal_number)

    def new_deal(self) -> None:
        record = self.session.timeline.record
        number = None if record.at_table else new_deal_number()
        self.shell.start_game(self.session.match.game.redeal(record, number))

    def same_deal(self) -> None:
        """Starting again halfway is an undo of all. The history itself knows a replay."""
        record, timeline = self.session.record, self.session.timeline
        again = unplayed(timeline.record)
        if not (timeline.is_over or record.at_table or timeline.summary.practice):
            has_moved = any(not step.automatic for step in timeline.played)
            marks = {"undo", *record.assisted} if has_moved else set(record.assisted)
            again = again.model_copy(update={"assisted": tuple(sorted(marks - {"corrected"}))})
        self.shell.start_game(again)

    def save_picture(self) -> None:
        file_dialogs.save_picture(self, self.title(), self.drawing())

    def _filled_end_screen(self) -> QWidget:
        screen = self._end_screen = self._end_screen or EndScreen()
        session, solo, verdict = self.session, SoloStanding(self.session), self.verdict()
        rows, unit, expert = self.breakdown(), self.score_unit(), solo.expert_game()
        if theirs := self.breakdown_of(expert.state) if expert else ():
            rows, theirs = lined_up(rows, theirs)
        columns = columns_of(session.timeline.summary, rows)
        if expert is not None and theirs:
            found = columns_of(expert.summary, theirs)[solo.seat]
            columns.append(found._replace(name=tr("Expert"), is_quiet=True))
        screen.position.show_drawing(self.result_drawing(expert))
        screen.banner.show_verdict(verdict)
        screen.gauge.show_score(solo.medals, solo.score)
        screen.gauge.setVisible(solo.is_judged)
        screen.table.show_scores([label for label, _ in rows], columns, unit or tr("Total"))
        screen.show_note([] if unit else personal_lines(session))
        screen.show_details(self.end_details())
        screen.show_chart(self.end_chart())
        if self._owes_sound and solo.medals:
            self._owes_sound = False
            sound.play_medal(0 if verdict.is_loss else solo.medal)
        screen.offer(self.end_buttons())
        return screen

    def _with_medals(self) -> Timeline[R, S, M]:
        timeline = self.session.timeline
        record = timeline.record.model_copy(update={"medals": self.session.medals})
        return replace(timeline, record=record)
