"""Takes a sheet's photos, has them read, and gives each kingdom to its seat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.jobs import Photo, read_each_again, read_photos
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.photo_file import Source
from kingdom_gui.games.kingdomino.photo.reading import Reading
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.ui.photo.corners_page import CornersPage
from kingdom_gui.games.kingdomino.ui.photo.photo_panel import PhotoPanel
from kingdom_gui.games.kingdomino.ui.photo.reader import Reader
from kingdom_gui.games.kingdomino.ui.photo.reading_card import ReadingCard
from kingdom_gui.games.kingdomino.ui.photo.seating import Seating
from kingdom_gui.games.kingdomino.ui.photo.seats import KingdomPhoto, Seats, known_for
from kingdom_gui.games.kingdomino.ui.photo.sources import ask_for_photos, name_of
from kingdom_gui.games.kingdomino.ui.photo.whose_dialog import WhoseDialog
from kingdom_gui.ui.page.page import Page


class PhotoDesk(QObject):
    #: The page is going.
    stopped = Signal()

    def __init__(self, page: Page, seats: Seats) -> None:
        super().__init__(page)
        self.page, self.seats, self._shell = page, seats, page.shell
        self.reader = Reader(self)
        self.reader.changed.connect(page.changed)
        #: The active kingdom's photo, for the page to place.
        self.panel = PhotoPanel()
        self.panel.corners.clicked.connect(self._move_corners)
        self.is_asking = False
        ReadingCard(page, self.reader)
        page.changed.connect(self._follow)

    @property
    def busy(self) -> bool:
        return self.reader.busy

    def ask(self, index: int) -> None:
        """For that seat's photo."""
        self.reader.warm_up()
        title = tr("Choose a photo of {name}’s kingdom", name=shown_name(self.seats.names[index]))
        self.take(ask_for_photos(self._shell, title), index)

    def take(self, sources: Sequence[Source], index: int | None = None) -> None:
        """One kingdom goes to that seat, or to the active one. Several are shared out."""
        if not sources:
            return
        if len(sources) > (most := self.seats.sheet.rules.most_seats):
            self._shell.warn(tr("This score sheet takes the first {count} photos.", count=most))
            sources = sources[:most]
        index = self.seats.active if index is None else index
        known = known_for(self.seats, index if len(sources) == 1 else None)
        then = partial(self._take_photos, sources, index, len(self.seats.names))
        self.reader.read(partial(read_photos, sources, known), then, self._give_up)

    def share_out(self, kingdoms: Sequence[KingdomPhoto]) -> None:
        """Asks whose each is."""
        seating = Seating(
            self.seats, len(kingdoms), [player.name for player in load_roster().players]
        )
        dialog = WhoseDialog(self.page, kingdoms, seating)
        dialog.finished.connect(lambda: setattr(self, "is_asking", False))
        dialog.accepted.connect(lambda: self._seat(kingdoms, seating))
        self.is_asking = True
        dialog.open()

    def light(self, cell: Cell | None) -> None:
        self.panel.light(cell)

    def stop(self) -> None:
        self.stopped.emit()
        self.reader.changed.disconnect(self.page.changed)
        self.reader.cancel()

    def _follow(self) -> None:
        self.panel.show_entry(self.seats.sheet.entries[self.seats.active])

    def _give_up(self, why: str | None) -> None:
        if why:
            self._shell.warn(why)

    def _take_photos(
        self, sources: Sequence[Source], index: int, seats: int, photos: list[Photo | InputError]
    ) -> None:
        kingdoms: list[KingdomPhoto] = []
        is_seat_there = seats <= len(self.seats.names)
        for name, photo in zip(map(name_of, sources), photos, strict=True):
            if isinstance(photo, InputError):
                self._shell.refuse(photo)
            elif photo.readings:
                kingdoms += [KingdomPhoto(name, photo.picture, each) for each in photo.readings]
            elif len(sources) == 1 and is_seat_there:
                text = tr(
                    "{name}: no kingdom was found. If there is one, move the four corners onto it.",
                    name=name,
                )
                self._shell.warn(text)
                self._set_corners(index, name, photo.picture, Outline())
            else:
                text = tr(
                    "{name}: no kingdom was found. Open it alone to set its corners by hand.",
                    name=name,
                )
                self._shell.warn(text)
        if len(kingdoms) == len(sources) == 1 and is_seat_there:
            self.seats.fill({index: kingdoms[0].entry()})
        elif kingdoms and self._is_anonymous(kingdoms):
            self.seats.fill({seat: each.entry() for seat, each in enumerate(kingdoms)})
        elif kingdoms:
            self.share_out(kingdoms)

    def _is_anonymous(self, kingdoms: Sequence[KingdomPhoto]) -> bool:
        """With a photo to each kingdom, and nobody known by name, their order is all there is."""
        sheet = self.seats.sheet
        is_one_each = len({each.picture for each in kingdoms}) == len(kingdoms)
        has_names = any(entry.name for entry in sheet.entries) or load_roster().players
        return is_one_each and sheet.is_blank and self.seats.can_add and not has_names

    def _seat(self, kingdoms: Sequence[KingdomPhoto], seating: Seating) -> None:
        given, names = {}, {}
        for kingdom, owner, seat in zip(kingdoms, seating.chosen, seating.places(), strict=False):
            if owner is not None and seat is not None:
                given[seat], names[seat] = kingdom, owner.name if owner.seat is None else ""
        known = {seat: known_for(self.seats, seat) for seat in given}
        again = {
            seat: (each.picture, each.reading.outline, known[seat])
            for seat, each in given.items()
            if known[seat].drafted
        }

        def fill(readings: Mapping[int, Reading]) -> None:
            better = {seat: replace(given[seat], reading=each) for seat, each in readings.items()}
            entries = sorted((given | better).items())
            self.seats.fill({seat: each.entry(names[seat]) for seat, each in entries})

        if again:
            self.reader.read(partial(read_each_again, again), fill, self._give_up)
        elif given:
            fill({})

    def _move_corners(self) -> None:
        if photo := self.panel.photo:
            self._set_corners(self.seats.active, photo.name, photo.picture, photo.reading.outline)

    def _set_corners(self, index: int, name: str, picture: bytes, outline: Outline) -> None:
        page = CornersPage(self._shell, picture, outline, known_for(self.seats, index))
        page.read.connect(
            lambda reading: self.seats.fill({index: KingdomPhoto(name, picture, reading).entry()})
        )
        self._shell.push_page(page)
