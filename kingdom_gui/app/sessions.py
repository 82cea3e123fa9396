"""The window's one open game, and those that were left before they could be saved."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from kingdom_gui import game_list
from kingdom_gui.app.daily.awarder import Awarder
from kingdom_gui.app.daily.starting import as_opened
from kingdom_gui.core.play.match import Match
from kingdom_gui.core.play.record import YOU, Record, Seat
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.ui.page.saver import Saver
from kingdom_gui.ui.page.session import AnySession, Session

_CLAIM_AFTER_MS = 700


class Sessions(QObject):
    def __init__(self, saver: Saver, parent: QObject) -> None:
        super().__init__(parent)
        self.current: AnySession | None = None
        self.awarder = Awarder(self)
        self._saver = saver
        self._left_unsaved: list[AnySession] = []

    def open(self, record: Record, path: Path | None) -> AnySession:
        """Raises a Refusal if the record does not replay, and the open game then stays."""
        # The file is behind a game that could not be saved, so that game itself goes on.
        held = (self.current, *self._left_unsaved)
        session = next((s for s in held if s and s.is_unsaved and s.path == path), None)
        if session is None:
            paced = game_list.pages_of(record.game).is_paced(record)
            match = Match(game_list.game(record.game), as_opened(record, path), paced=paced)
            session = Session(match, History(game_list.CATALOGUE), self._saver, path)
        self.close()
        self.current = session
        self.awarder.follow(session)
        QTimer.singleShot(_CLAIM_AFTER_MS, self, self._claim)
        return session

    def close(self) -> None:
        self.awarder.stop()
        if self.current is not None:
            self.current.close()
            self._left_unsaved = [s for s in (*self._left_unsaved, self.current) if s.is_unsaved]
            self.current = None

    def _claim(self) -> None:
        if self.current is not None:
            self.current.claim()


def with_profile(record: Record) -> Record:
    """Whichever page set a game up, “You” gets the profile's name and colour."""
    you = load_roster().your_seat
    if you == Seat(name=YOU):
        return record
    seats = tuple(game_list.game(record.game).start(record).seats)
    if any(seat.name == you.name != YOU for seat in seats) or Seat(name=YOU) not in seats:
        return record
    named = tuple(you if seat == Seat(name=YOU) else seat for seat in seats)
    return record.model_copy(update={"seats": named})
