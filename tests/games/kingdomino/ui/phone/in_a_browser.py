"""The phone's page in Chromium, at a phone's size, against the real window.

It needs `chromium` and `chromedriver`, so it runs only when it is named:
`pytest THIS_FILE --basetemp FOLDER`, which keeps its pictures.
"""

import base64
import json
import os
import re
import shutil
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from kingdom_gui.games.kingdomino.phone.page import MOST_BYTES
from tests.games.kingdomino.photo.photos import FOUR, encoded, photo, rows_of
from tests.games.kingdomino.ui.editor.editing import is_blank, saved_sheet

NAMES = ["Ann", "<img src=x onerror=alert(1)>", "Maximiliane-Theodora von Hohenzollern", "ليلى"]
FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
]


class Browser:
    """The few WebDriver commands that are needed."""

    def __init__(self, port, meanwhile):
        self._port, self._meanwhile, self._session = port, meanwhile, ""
        phone = {"deviceMetrics": {"width": 360, "height": 740, "pixelRatio": 2}}
        options = {"binary": shutil.which("chromium"), "args": FLAGS, "mobileEmulation": phone}
        made = self.do("", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})
        self._session = f"/{made['sessionId']}"

    def do(self, command, method="POST", **arguments):
        def send():
            body = json.dumps(arguments) if method == "POST" else None
            with closing(HTTPConnection("127.0.0.1", self._port)) as connection:
                connection.request(method, f"/session{self._session}{command}", body)
                response = connection.getresponse()
                value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        return self._meanwhile(send)

    def value(self, expression):
        return self.do("/execute/sync", script=f"return {expression}", args=[])

    def text(self, selector="body"):
        return self.value(f"document.querySelector('{selector}')?.innerText ?? ''")

    def element(self, selector):
        (key,) = self.do("/element", using="css selector", value=selector).values()
        return f"/element/{key}"

    def choose(self, seat, path):
        self.do(
            self.element(f".card:nth-child({seat + 1}) .gallery input") + "/value", text=str(path)
        )

    def emulate(self, command, **parameters):
        self.do("/goog/cdp/execute", cmd=command, params=parameters)

    def shot(self, path):
        path.write_bytes(base64.b64decode(self.do("/screenshot", "GET")))


@contextmanager
def chromium(meanwhile):
    command = ["chromedriver", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as driver:
        try:
            ports = (re.search(r"successfully on port (\d+)", line) for line in driver.stdout)
            made = Browser(int(next(filter(None, ports))[1]), meanwhile)
            yield made
            made.do("", "DELETE")
        finally:
            driver.terminate()


@pytest.fixture
def browser(meanwhile):
    with chromium(meanwhile) as made:
        yield made


def test_four_kingdoms_and_all_that_can_go_wrong(user, switch_on, browser, write, qtbot, tmp_path):
    def shows(words, selector="body"):
        qtbot.waitUntil(lambda: words in browser.text(selector), timeout=60_000)

    url = switch_on(*NAMES)
    user.shot(tmp_path / "dialog.png")
    browser.do("/url", url=url[:-2] + "/")
    shows("wrong or out of date")
    browser.shot(tmp_path / "wrong.png")
    browser.do("/url", url=url)
    shows("The whole table")
    assert all(name in browser.text() for name in NAMES)
    assert browser.value("document.documentElement.scrollWidth") == 360
    browser.shot(tmp_path / "blank.png")

    browser.choose(0, write("notes.jpg", "Ann 36"))
    shows("not a JPEG")
    browser.choose(1, write("large.jpg", bytes(MOST_BYTES + 1)))
    shows("over the limit")
    paths = [write(f"{seat}.jpg", encoded(photo(rows))) for seat, rows in enumerate(FOUR)]
    browser.emulate("Network.enable")
    browser.emulate("Network.setBlockedURLs", urls=["*/photo/*"])
    browser.choose(2, paths[2])
    shows("did not arrive whole")
    browser.shot(tmp_path / "refused.png")
    assert is_blank(user)

    browser.emulate("Network.setBlockedURLs", urls=[])
    browser.do(browser.element(".card:nth-child(3) button") + "/click")
    shows("36 points")
    for seat in (0, 1, 3):
        browser.choose(seat, paths[seat])
        shows("It is on the sheet", f".card:nth-child({seat + 1})")
    assert [rows_of(entry.kingdom) for entry in saved_sheet().entries] == FOUR
    shows(user.find("Result").text(), "#standings")
    qtbot.waitUntil(lambda: browser.value("scrollY") == 0)
    browser.shot(tmp_path / "standings.png")
    user.shot(tmp_path / "sheet.png")

    user.window.go_home()
    browser.emulate(
        "Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark"}]
    )
    shows("The sheet is closed")
    assert all(name in browser.text("#standings") for name in NAMES)
    browser.shot(tmp_path / "closed.png")
