"""The play page with a challenge's story over the mat, its goals, and its stars at the end."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.wording import listed, tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules import results, stars
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Status
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from kingdom_gui.games.kingdomino.ui.campaign.goal_list import GoalList, spoken
from kingdom_gui.games.kingdomino.ui.campaign.map_page import MapPage
from kingdom_gui.games.kingdomino.ui.campaign.starting import play_challenge, watch_solution
from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.end_screen import Offer
from kingdom_gui.ui.play.verdict import Verdict, verdict_of
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel

_AROUND_GOALS = 136  # the margins of their column, and the prompt under it


class ChallengePage(PlayPage):
    """The guided game of 0.1.0 is shown here too, though it has no `challenge`."""

    def __init__(self, shell: Shell, session: KingdominoSession) -> None:
        super().__init__(shell, session)
        self._challenge = session.record.challenge
        self._id = self._challenge.id if self._challenge else ""
        self._was_over = session.timeline.is_over
        self.goals = GoalList()
        self.lead = Label(role="quiet", wrap=True)
        self.lesson = Label(role="strong", wrap=True, px=14)
        self.card = Panel(padding=9)
        self.card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = column(None, self.lead, self.lesson, None, spacing=1)
        row(6, (words, 1), self.corner_button(), on=self.card)
        self.middle.insertWidget(0, self.card)
        if self._challenge:
            panel = Panel(padding=11)
            column(self.goals, on=panel)
            self.add_goals(panel)

    def lesson_now(self) -> tuple[str, str]:
        """The quiet line over the mat, and the strong one."""
        challenge = self._challenge
        return (translated(challenge.story), translated(challenge.tip)) if challenge else ("", "")

    def corner_button(self) -> Button:
        again = IconButton("turn", tr("Start again"))
        again.clicked.connect(self.same_deal)
        return again

    def title(self) -> str:
        name, chapter = translated(self.session.record.ruleset.name), chapters.chapter_of(self._id)
        if chapter is None:
            return name
        return tr("{chapter} · {challenge}", chapter=translated(chapter.name), challenge=name)

    def commands(self) -> Handlers:
        """Neither the deal nor the rival's moves may be changed."""
        closed = Command.NEW_DEAL, Command.MOVE_LIST
        offered = {key: each for key, each in super().commands().items() if key not in closed}
        return offered | {Command.CAMPAIGN: self._show_map}

    def show_scene(self) -> None:
        super().show_scene()
        lead, lesson = self.lesson_now()
        if lesson != self.lesson.text():
            announce(self, lesson)
        for label, text in ((self.lead, lead), (self.lesson, lesson)):
            label.setText(text)
            label.setVisible(bool(text))
        self.card.setVisible(bool(lead or lesson))
        self._show_goals()
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room()

    def verdict(self) -> Verdict:
        earned, usual = stars.stars(self.state), verdict_of(self.session.timeline)
        if earned is None:
            return usual
        headlines = tr("No star"), tr("One star"), tr("Two stars"), tr("Three stars!")
        outcome = wording.points(results.total(self.state, 0))
        lines = [outcome if len(self.state.seats) == 1 else usual.headline, *self._news(earned)]
        return Verdict(f"campaign/stars-{earned}", headlines[earned], tuple(lines), not earned)

    def end_details(self) -> QWidget | None:
        if self._challenge is None:
            return None
        goals, box = GoalList(15), QWidget()
        goals.show_goals(stars.progress(self.state))
        column(goals, on=box).setContentsMargins(6, 4, 8, 6)
        return box

    def end_buttons(self) -> Sequence[Offer]:
        journey, earned = self._journey(), stars.stars(self.state)
        offers: list[Offer] = [(tr("Try again"), self.same_deal)]
        is_shipped = chapters.chapter_of(self._id) is not None
        if (is_shipped or not self._challenge) and (following := journey.next_challenge(self._id)):
            go_on = partial(play_challenge, self.shell, journey, following)
            offers.insert(1 if earned == 0 else 0, (tr("Next challenge"), go_on))
        offers += [(tr("Map"), self._show_map), *self.end_actions()]
        if self._challenge and self._challenge.solution:
            if earned != STARS and not journey.tries_to_solution(self._id):
                watch = partial(watch_solution, self.shell, self.session.record)
                offers.append((tr("Watch the solution"), watch))
        elif earned == STARS:
            offers.append((tr("Copy as the solution"), self._copy_solution))
        return offers

    def _journey(self) -> Journey:
        return Journey.read(self.session.history.index)

    def _news(self, earned: int) -> list[str]:
        journey, chapter = self._journey(), chapters.chapter_of(self._id)
        games = self.session.history.index.with_fact("challenge")
        before = Journey(game for game in games if game.file != self.session.path.name)
        opened = [c for c in chapters.chapters() if before.lacking(c) and not journey.lacking(c)]
        if opened:
            names = listed(translated(each.name) for each in opened)
            return [tr("The road to {chapter} is open.", chapter=names)]
        if chapter and journey.next_challenge() is None:
            return [tr("Every star of the campaign is yours.")]
        if (best := before.stars(self._id)) > earned:
            return [tr_plural("Your best is {count} star.", "Your best is {count} stars.", best)]
        return []

    def _show_goals(self) -> None:
        before, now = self.goals.goals, stars.progress(self.scene.state)
        self.goals.show_goals(now)
        changed = [new for old, new in zip(before, now, strict=False) if old.status != new.status]
        settled = [each for each in changed if each.status is not Status.OPEN]
        if self.has_result and not self._was_over:
            sound.play_medal(stars.stars(self.state) or 0)
        elif settled:
            announce(self, " ".join(map(spoken, settled)))
            sound.play_medal(any(each.status is Status.WON for each in settled))
        self._was_over = self.has_result

    def _make_room(self) -> None:
        """In a low window the list of regions, which scrolls, gives way to the goals."""
        scores = self.mat.scores
        scores.setMinimumHeight(0)
        above, least = self.goals.height() + _AROUND_GOALS, scores.minimumSizeHint().height()
        room = self.height() - above - self.side.minimumSizeHint().height()
        if self._challenge and self.state.rules.draft.enabled and 0 < room < least:
            scores.setMinimumHeight(room)

    def _show_map(self) -> None:
        self.shell.show_page(MapPage(self.shell, self._id))

    def _copy_solution(self) -> None:
        text = dump_yaml({"solution": self.session.record.moves}, one_to_a_line=True)
        QApplication.clipboard().setText("".join(f"  {line}\n" for line in text.splitlines()))
        self.shell.inform(tr("Copied. Paste it under the goals in the challenge’s file."))
