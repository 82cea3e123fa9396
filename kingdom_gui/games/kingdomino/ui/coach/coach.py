"""All that the play page knows of the advisor. Its parts are imported when first needed."""

from typing import TYPE_CHECKING

from kingdom_gui.games.kingdomino.ui.play.scene import Task

if TYPE_CHECKING:
    from kingdom_gui.games.kingdomino.ui.coach.computer_seats import ComputerSeats
    from kingdom_gui.games.kingdomino.ui.coach.hints import Hints
    from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage


class Coach:
    def __init__(self, page: "PlayPage") -> None:
        self._page = page
        self._seats: ComputerSeats | None = None
        self.hints: Hints | None = None

    @property
    def busy(self) -> bool:
        return self.hints is not None and self.hints.busy

    def follow(self) -> None:
        """Call it whenever the page shows a scene, and when it is uncovered."""
        if self._seats is None and self._page.scene.task is Task.WAIT:
            from kingdom_gui.games.kingdomino.ui.coach.computer_seats import ComputerSeats

            self._seats = ComputerSeats(self._page)
        for part in self._parts():
            part.follow()

    def give_hint(self) -> None:
        from kingdom_gui.games.kingdomino.ui.coach.hints import Hints

        self.hints = self.hints or Hints(self._page)
        self.hints.ask()

    def stop(self) -> None:
        for part in self._parts():
            part.stop()

    def _parts(self) -> "list[Hints | ComputerSeats]":
        return [part for part in (self.hints, self._seats) if part is not None]
