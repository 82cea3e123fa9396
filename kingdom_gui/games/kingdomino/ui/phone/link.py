"""Joins a score sheet to phones: it runs the server, and brings their photos to the sheet."""

import math
from functools import partial
from http import HTTPStatus

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.phone.server import Server
from kingdom_gui.games.kingdomino.phone.site import Answer, Site, Upload, busy
from kingdom_gui.games.kingdomino.photo.jobs import Photo, read_photos
from kingdom_gui.games.kingdomino.ui.phone.sheet_view import SheetView
from kingdom_gui.games.kingdomino.ui.photo.desk import PhotoDesk
from kingdom_gui.games.kingdomino.ui.photo.seats import KingdomPhoto, known_for

IDLE_MINUTES = 60


class PhoneLink(QObject):
    #: The server has started or stopped.
    changed = Signal()
    #: A phone has opened the page.
    opened = Signal()
    _arrived = Signal(object)

    def __init__(self, desk: PhotoDesk) -> None:
        super().__init__(desk)
        self._desk, self._seats = desk, desk.seats
        self.server: Server | None = None
        self._view = SheetView(desk.seats)
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MINUTES * 60_000)
        self._idle.timeout.connect(self._doze)
        self._arrived.connect(self._take)
        desk.page.changed.connect(self._publish)
        desk.stopped.connect(self.stop)

    def start(self, host: str) -> None:
        """At a new secret address. Raises OSError."""
        self.stop()
        site = Site(self.opened.emit, self._arrived.emit)
        site.publish(self._view.facts())
        self.server = Server(site, host)
        self._idle.start()
        self._desk.reader.warm_up()
        self.changed.emit()

    def stop(self) -> None:
        server, self.server = self.server, None
        if server is not None:
            self._idle.stop()
            server.stop()
            self.changed.emit()

    def _doze(self) -> None:
        self.stop()
        self._desk.page.shell.inform(tr("No photo came for an hour, so the phone’s page is off."))

    def _publish(self) -> None:
        if self.server is not None:
            self.server.site.publish(self._view.facts())

    def _take(self, upload: Upload) -> None:
        if upload.answer.cancelled():
            return
        self._idle.start()
        if refusal := self._obstacle(upload):
            _tell(upload, refusal)
            return
        known = known_for(self._seats, upload.seat)
        job = partial(read_photos, [upload.photo], known)
        self._desk.reader.read(job, partial(self._finish, upload), partial(_give_up, upload))

    def _obstacle(self, upload: Upload) -> Answer | None:
        if upload.seating != self._view.seating or (upload.seat or 0) >= len(self._seats.names):
            text = tr("The players on the computer have changed. Check the name, and try again.")
            return Answer(text, HTTPStatus.CONFLICT)
        return busy() if self._desk.is_asking else None

    def _finish(self, upload: Upload, photos: list[Photo | InputError]) -> None:
        if not upload.answer.set_running_or_notify_cancel():
            return
        answer = _unusable(tr("The sheet could not take this kingdom. Look at the computer."))
        try:
            answer = self._obstacle(upload) or self._enter(photos[0], upload.seat) or answer
        finally:
            upload.answer.set_result(answer)

    def _enter(self, photo: Photo | InputError, seat: int | None) -> Answer | None:
        if isinstance(photo, InputError):
            return _unusable(tr("That cannot be used: {reason}.", reason=photo))
        name = tr("From the phone")
        kingdoms = [KingdomPhoto(name, photo.picture, reading) for reading in photo.readings]
        if not kingdoms:
            return _unusable(
                tr("No kingdom was found. Try again from above, with all of it in view.")
            )
        if seat is None:
            self._desk.share_out(kingdoms)
            return Answer(tr("Now say on the computer whose each kingdom is."))
        aimed_at = min(
            kingdoms, key=lambda each: math.dist(each.reading.outline.middle, (0.5, 0.5))
        )
        if not self._seats.fill({seat: aimed_at.entry()}):
            return None
        if aimed_at.reading.may_go_on:
            return Answer(tr("Part of the kingdom may be missing. If so, take it again."))
        return Answer(tr("It is on the sheet."))


def _unusable(message: str) -> Answer:
    return Answer(message, HTTPStatus.UNPROCESSABLE_ENTITY)


def _give_up(upload: Upload, why: str | None) -> None:
    text = why or tr("The reading was cancelled on the computer.")
    _tell(upload, Answer(text, HTTPStatus.SERVICE_UNAVAILABLE))


def _tell(upload: Upload, answer: Answer) -> None:
    if upload.answer.set_running_or_notify_cancel():
        upload.answer.set_result(answer)
