"""A session's medals, as its page shows them."""

from kingdom_gui.core.play.medals import Medal
from kingdom_gui.core.play.solo import solo_seat
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.ui.page.session import AnySession


class SoloStanding:
    """Where the one person of a solo deal stands. Make a new one after each change."""

    def __init__(self, session: AnySession) -> None:
        self._timeline = timeline = session.timeline
        summary = timeline.summary
        seat = solo_seat(timeline.record, session.state.seats, summary)
        self.medals = None if seat is None else session.medals
        self.is_judged = self.medals is not None or session.awaits_medals
        self.seat = seat or 0
        self.score = summary.standings[self.seat].score or 0

    @property
    def medal(self) -> Medal:
        return self.medals.earned(self.score) if self.medals else Medal.NONE

    def expert_game(self) -> AnyTimeline | None:
        from kingdom_gui.core.progress.medal_scores import expert_game

        return expert_game(self._timeline, self.medals) if self.medals else None
