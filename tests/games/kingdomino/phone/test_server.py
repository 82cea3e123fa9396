"""The phone's server on loopback, with a queue in the sheet's place."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from queue import Queue

import pytest

from kingdom_gui.games.kingdomino.phone import limits, page, server, site
from kingdom_gui.games.kingdomino.phone.server import Server
from kingdom_gui.games.kingdomino.phone.site import Answer, Site
from tests.games.kingdomino.phone.client import ask, send_part


@pytest.fixture
def uploads():
    return Queue()


@pytest.fixture
def serve(monkeypatch, uploads):
    monkeypatch.setattr(server, "PORT", 0)
    running = []

    def start():
        running.append(Server(Site(lambda: None, uploads.put), "127.0.0.1"))
        return running[-1]

    yield start
    for each in running:
        each.stop()


@pytest.fixture
def phones():
    with ThreadPoolExecutor() as pool:
        yield pool


def test_the_page_needs_nothing_from_elsewhere(serve):
    reply = ask(serve().url)
    assert reply.status == 200
    assert not re.search(r"https?:|\bsrc=|@import|url\(", reply.text)
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_the_sheet_is_sent_only_when_it_has_changed(serve):
    running = serve()
    running.site.publish({"seats": ["Ann"]})
    assert ask(running.url + "sheet/0").json == {"seats": ["Ann"], "version": 1}
    assert ask(running.url + "sheet/1").json is None


def test_a_photo_reaches_the_sheet_and_its_answer_the_phone(serve, uploads, phones):
    sending = phones.submit(ask, serve().url + "photo/3/1", b"pixels" * 50_000)
    upload = uploads.get(timeout=30)
    assert (upload.photo, upload.seating, upload.seat) == (b"pixels" * 50_000, 3, 1)
    upload.answer.set_result(Answer("Thanks"))
    assert sending.result().message == "Thanks"


def test_a_wrong_or_old_address_is_told_to_scan_again(serve, uploads):
    old, new = serve(), serve()
    root = new.url.removesuffix(f"{new.site.secret}/")
    assert len(new.site.secret) >= 32
    for url in (root, f"{root}{old.site.secret}/", f"{root}%C3%A9/", new.url + "../pyproject.toml"):
        for reply in (ask(url), ask(url + "photo/0/0", b"pixels")):
            assert reply.status == 404
            assert "scan the code again" in reply.text
            assert new.site.secret not in reply.text
    assert uploads.empty()


def test_an_address_typed_without_its_last_stroke_leads_to_the_page(serve):
    running = serve()
    assert running.url.endswith(ask(running.url[:-1]).headers["Location"])


def test_a_photo_past_the_limit_is_refused_before_it_is_sent(serve, uploads):
    reply = send_part(serve().url + "photo/0/0", b"", page.MOST_BYTES + 1, hangs_up=False)
    assert (reply.status, uploads.empty()) == (413, True)
    assert "64 MB" in reply.message


@pytest.mark.parametrize("fault", ["breaks off", "stalls", "is slow"])
def test_a_broken_upload_is_dropped(serve, uploads, monkeypatch, fault):
    if fault == "stalls":
        monkeypatch.setattr(server, "SILENT_SECONDS", 0.3)
    if fault == "is slow":
        monkeypatch.setattr(limits, "UPLOAD_SECONDS", -1)
    length = 4 if fault == "is slow" else 100
    reply = send_part(serve().url + "photo/0/0", b"half", length, hangs_up=fault != "stalls")
    assert "did not arrive whole" in reply.message
    assert uploads.empty()


def test_a_second_phone_is_asked_to_wait(serve, uploads, phones):
    url = serve().url
    first = phones.submit(ask, url + "photo/0/0", b"one")
    upload = uploads.get(timeout=30)
    assert "busy with another photo" in ask(url + "photo/0/1", b"two").message
    upload.answer.set_result(Answer("Thanks"))
    assert (first.result().status, uploads.empty()) == (200, True)


def test_photos_are_limited_in_rate_and_in_time(serve, uploads, monkeypatch):
    monkeypatch.setattr(site, "PHOTOS_A_MINUTE", 2)
    monkeypatch.setattr(site, "READING_SECONDS", 0)
    url = serve().url
    assert [ask(url + "photo/0/0", b"x").status for _ in range(3)] == [503, 503, 429]
    assert [upload.answer.cancelled() for upload in uploads.queue] == [True, True]


def test_stopping_answers_a_waiting_phone_and_closes_the_port(serve, uploads, phones):
    running = serve()
    waiting = phones.submit(ask, running.url + "photo/0/0", b"one")
    uploads.get(timeout=30)
    running.stop()
    assert "did not read the photo" in waiting.result().message
    with pytest.raises(ConnectionError):
        ask(running.url)


def test_it_takes_another_port_if_its_own_is_in_use(serve, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(server, "PORT", other.getsockname()[1])
        assert ask(serve().url).status == 200
