"""The phone's page: one document with its style, script and words, which loads nothing else."""

import base64
import hashlib
import html
import json
from string import Template
from typing import NamedTuple

from kingdom_gui.core.system.language import language_in_use
from kingdom_gui.core.system.paths import shipped
from kingdom_gui.core.wording import tr

MOST_MEGABYTES = 64
MOST_BYTES = MOST_MEGABYTES * 1_000_000


class Document(NamedTuple):
    """`policy` is the Content-Security-Policy that lets only its own style and script run."""

    text: str
    policy: str


def sheet_page() -> Document:
    words = {
        "camera": tr("Take a photo"),
        "again": tr("Take again"),
        "gallery": tr("Gallery"),
        "table": tr("The whole table"),
        "tableHint": tr("Every kingdom in one photo, a square or more apart."),
        "sending": tr("Sending…"),
        "reading": tr("Reading…"),
        "resend": tr("Send it again"),
        "tooLarge": too_large(),
        "broken": broken(),
        "lost": tr("The sheet is closed, or out of reach. For another, scan a new code."),
    }
    data = json.dumps({"words": words, "mostBytes": MOST_BYTES})
    hint = tr("Photograph each kingdom from above, with all of it in view.")
    return _document(hint, data, _asset("page.js"))


def notice_page(text: str) -> Document:
    return _document(text, "", "")


def too_large() -> str:
    return tr(
        "That photo is over the limit of {limit} MB. Take a smaller one.", limit=MOST_MEGABYTES
    )


def broken() -> str:
    return tr("The photo did not arrive whole. Check the Wi-Fi, and send it again.")


def _document(hint: str, data: str, script: str) -> Document:
    style = _asset("page.css")
    text = Template(_asset("page.html")).substitute(
        language=language_in_use().replace("_", "-"),
        title=html.escape(tr("Score sheet")),
        hint=html.escape(hint),
        data=html.escape(data),
        style=style,
        script=script,
    )
    policy = (
        f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'; "
        "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )
    return Document(text, policy)


def _asset(name: str) -> str:
    return (shipped("assets") / "phone" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
