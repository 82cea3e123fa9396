"""The panel beside the map: one challenge's story, start and goals."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import listed, tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules import stars
from kingdom_gui.games.kingdomino.rules.expansions.names import expansion_name
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from kingdom_gui.games.kingdomino.ui.art import pictures
from kingdom_gui.games.kingdomino.ui.campaign.goal_list import GoalList
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.panel import Panel


class Briefing(Panel):
    def __init__(self, history: History) -> None:
        super().__init__(padding=16)
        self._history = history
        self._caption = ElidedLabel(role="caption", px=11)
        self._name = Label(role="title", wrap=True, px=25)
        self._story = Label(role="quiet", wrap=True, px=15)
        self._start = DrawingView(tr("The start"))
        self._terms = Label(role="quiet", wrap=True, px=13)
        self.goals = GoalList(14)
        self._note = Label(role="quiet", wrap=True, px=13)
        self.play = Button(kind="primary")
        self.play.setMinimumHeight(42)
        self.watch = Button(tr("Watch the solution"), icon="eye")
        heading = column(self._caption, self._name, self._story, 2, spacing=0)
        start = (self._start, 1), self._terms
        column(heading, *start, self.goals, 2, self.play, self.watch, self._note, on=self)

    def show_challenge(self, challenge_id: str, journey: Journey) -> None:
        record, chapter = (
            chapters.shipped_challenge(challenge_id),
            chapters.chapter_of(challenge_id),
        )
        assert record.challenge
        assert chapter
        state, ids = Timeline.opening(Kingdomino(), record).state, chapters.challenge_ids()
        number = ids.index(challenge_id) + 1
        self._caption.setText(tr("Challenge {number} of {all}", number=number, all=len(ids)))
        self._name.setText(translated(record.challenge.name))
        self._story.setText(translated(record.challenge.story))
        self._start.show_drawing(Drawing(QSize(600, 600), partial(_paint_start, state=state)))
        self._terms.setText(_terms(state))
        best = self._best_try(challenge_id, journey)
        self.goals.show_goals(stars.progress(best or state), has_figures=best is not None)
        lacking, tries = journey.lacking(chapter), journey.tries_to_solution(challenge_id)
        self.play.setText(tr("Play again") if journey.tries(challenge_id) else tr("Play"))
        self.play.setEnabled(not lacking)
        self.watch.setVisible(not tries)
        self._note.setVisible(bool(lacking or (tries and best)))
        self._note.setText(
            _how_to_open(chapter.after, lacking)
            if chapter.after and lacking
            else _how_to_watch(tries)
        )

    def _best_try(self, challenge_id: str, journey: Journey) -> State | None:
        try:
            best = journey.best(challenge_id)
            return self._history.timeline(best).state if best else None
        except InputError:
            return None


def _paint_start(painter: QPainter, rect: QRectF, state: State) -> None:
    """The half-built kingdoms, or else the first dominoes."""
    rounded_box(painter, rect, 12, theme.current().mat)
    if not state.holdings[0].kingdom.laid:
        line = [slot.domino for slot in state.lines[0]]
        room = rect.adjusted(20, 20, -20, -24)
        pictures.draw_dominoes(painter, room, line, state.rules.tiles)
        return
    exhibits = pictures.exhibits_of(state)
    pictures.draw_kingdoms(painter, rect.adjusted(4, 4, -4, -4), exhibits, state.rules.tiles)


def _terms(state: State) -> str:
    set_up, rules = state.set_up, state.rules
    left = tr_plural("{count} domino to lay", "{count} dominoes to lay", set_up.dominoes_each)
    how = tr("one at a time")
    if len(state.seats) > 1:
        how = tr("against {rivals}", rivals=listed(translated(s.name) for s in state.seats[1:]))
    elif set_up.expansions:
        how = listed(map(expansion_name, set_up.expansions))
    elif rules.scoring.collectors:
        how = tr_plural("{count} tax collector", "{count} tax collectors", rules.scoring.collectors)
    elif rules.draft.enabled:
        how = (
            tr("each position once in four")
            if rules.draft.once_per_phase
            else tr("picked from a line")
        )
    return " · ".join((str(state.frame), left, how))


def _how_to_open(before: chapters.Chapter, lacking: int) -> str:
    return tr_plural(
        "Earn a star in {count} more challenge of {chapter} to open this chapter.",
        "Earn a star in {count} more challenges of {chapter} to open this chapter.",
        lacking,
        chapter=translated(before.name),
    )


def _how_to_watch(tries: int) -> str:
    return tr_plural(
        "After {count} more try you may watch the solution.",
        "After {count} more tries you may watch the solution.",
        tries,
    )
