"""What the server answers. It runs in the server's threads, and never touches the sheet.

Under its secret address there are the page, `sheet/VERSION` and `photo/SEATING/SEAT`. All that a
phone gives is those numbers and a photo's bytes, which stay in memory.
"""

import json
import re
import secrets
import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.phone import page
from kingdom_gui.games.kingdomino.phone.limits import Rate, receive

READING_SECONDS = 60
PHOTOS_A_MINUTE = 30
REQUESTS_A_MINUTE = 600

_SHEET = re.compile(r"sheet/([0-9]{1,9})")
_PHOTO = re.compile(r"photo/([0-9]{1,9})/([0-9]|table)")
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Answer(NamedTuple):
    """What the phone is told of its photo."""

    message: str
    status: HTTPStatus = HTTPStatus.OK


@dataclass(frozen=True)
class Upload:
    """`seat` is None for the whole table; `seating` says which players the phone had on show.

    The server cancels `answer` if it has waited too long, and the photo must then be dropped.
    """

    photo: bytes
    seating: int
    seat: int | None
    answer: Future[Answer] = field(default_factory=Future)


class _Response(NamedTuple):
    status: HTTPStatus
    text: str = ""
    headers: Mapping[str, str] = {"Content-Type": "application/json"}


class Site:
    """A WSGI application. `opened` is called when a phone loads the page, `sent` with its photo."""

    def __init__(self, opened: Callable[[], object], sent: Callable[[Upload], object]) -> None:
        self.secret = secrets.token_urlsafe(24)
        self._opened, self._sent = opened, sent
        self._page = page.sheet_page()
        self._wrong_address = page.notice_page(_wrong_address())
        self._sheet = (0, "")
        self._requests, self._photos = Rate(REQUESTS_A_MINUTE), Rate(PHOTOS_A_MINUTE)
        self._reading = threading.Lock()
        self._upload: Upload | None = None
        self._is_closed = False

    def publish(self, sheet: Mapping[str, object]) -> None:
        """What phones are to show from now on."""
        version = self._sheet[0] + 1
        self._sheet = version, json.dumps({**sheet, "version": version})

    def close(self) -> None:
        """Lets go of a phone that still waits for its answer."""
        self._is_closed = True
        if upload := self._upload:
            upload.answer.cancel()

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, text, headers = self._respond(request)
        body = text.encode()
        length = {"Content-Length": str(len(body))}
        start(f"{status.value} {status.phrase}", [*{**_HEADERS, **headers, **length}.items()])
        return [body]

    def _respond(self, request: WSGIEnvironment) -> _Response:
        secret, slash, path = request["PATH_INFO"].removeprefix("/").partition("/")
        method, length = request["REQUEST_METHOD"], int(request.get("CONTENT_LENGTH") or 0)
        if length > page.MOST_BYTES:
            return _said(page.too_large(), HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        # Even what will be refused is received, since a browser hears no answer until it has sent.
        if (body := receive(request["wsgi.input"], length)) is None:
            return _said(page.broken(), HTTPStatus.REQUEST_TIMEOUT)
        if secrets.compare_digest(secret.encode(), self.secret.encode()):
            if not self._requests.allows():
                return _too_often()
            if method == "GET" and not path:
                return self._open() if slash else _moved(f"/{self.secret}/")
            if method == "GET" and (match := _SHEET.fullmatch(path)):
                version, sheet = self._sheet
                return _Response(HTTPStatus.OK, "null" if int(match[1]) == version else sheet)
            if method == "POST" and (match := _PHOTO.fullmatch(path)):
                seat = None if match[2] == "table" else int(match[2])
                return self._take(body, int(match[1]), seat)
        if method == "GET":
            return _shown(self._wrong_address, HTTPStatus.NOT_FOUND)
        return _said(_wrong_address(), HTTPStatus.NOT_FOUND)

    def _open(self) -> _Response:
        self._opened()
        return _shown(self._page, HTTPStatus.OK)

    def _take(self, photo: bytes, seating: int, seat: int | None) -> _Response:
        if not self._photos.allows():
            return _too_often()
        if not self._reading.acquire(blocking=False):
            return _said(*busy())
        try:
            self._upload = Upload(photo, seating, seat)
            if self._is_closed:
                return _said(_wrong_address(), HTTPStatus.NOT_FOUND)
            self._sent(self._upload)
            return _said(*_awaited(self._upload.answer))
        finally:
            self._upload = None
            self._reading.release()


def busy() -> Answer:
    text = tr("The computer is busy with another photo. Send yours again in a moment.")
    return Answer(text, HTTPStatus.SERVICE_UNAVAILABLE)


def _awaited(answer: Future[Answer]) -> Answer:
    try:
        return answer.result(READING_SECONDS)
    except (TimeoutError, CancelledError):
        if not answer.cancel():
            return answer.result()
        text = tr("The computer did not read the photo. Send it again.")
        return Answer(text, HTTPStatus.SERVICE_UNAVAILABLE)


def _wrong_address() -> str:
    return tr(
        "This address is wrong or out of date. On the computer, press “Use your phone” and scan "
        "the code again."
    )


def _too_often() -> _Response:
    return _said(
        tr("That was too much at once. Wait a minute, and try again."), HTTPStatus.TOO_MANY_REQUESTS
    )


def _said(message: str, status: HTTPStatus) -> _Response:
    return _Response(status, json.dumps({"message": message}))


def _moved(path: str) -> _Response:
    return _Response(HTTPStatus.FOUND, headers={"Location": path})


def _shown(document: page.Document, status: HTTPStatus) -> _Response:
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": document.policy,
    }
    return _Response(status, document.text, headers)
