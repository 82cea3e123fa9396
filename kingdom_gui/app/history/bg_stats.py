"""A finished game as the link that the BG Stats app documents for taking a play."""

import json
from datetime import UTC, datetime
from urllib.parse import quote

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.app.history import phrases
from kingdom_gui.core.game_entry import GameEntry
from kingdom_gui.core.storage.history.entries import FinishedGame, Result
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.dialog import Dialog

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
# A longer link makes a QR code that a phone can hardly read from a screen.
_LONGEST_LINK = 2000
_LONGEST_CODE = 2900


class BgStatsDialog(Dialog):
    def __init__(self, parent: QWidget, entry: FinishedGame, game: GameEntry[object]) -> None:
        # Late, since the window opens without the QR library.
        from kingdom_gui.ui.widgets.qr_code import QrCode

        super().__init__(parent, tr("Send to BG Stats"), width=560)
        link = play_link(entry, game)
        self.add_text(phrases.result(entry), "strong")
        if len(link) > _LONGEST_CODE:
            self.add_text(tr("The names are too long for a code. Copy the link instead."))
        else:
            code = QrCode(tr("Code for BG Stats"))
            code.set_text(link)
            code.setMinimumSize(code.minimumSize().expandedTo(QSize(460, 460)))
            self.body.addWidget(code)
            text = tr("Scan it with a phone that has the BG Stats app. Nothing is sent from here.")
            self.add_text(text, "quiet")
        self.add_button(tr("Copy the link"), lambda: QApplication.clipboard().setText(link))
        self.add_button(tr("Close"), kind="primary")


def play_link(entry: FinishedGame, game: GameEntry[object]) -> str:
    """A note that is too long for the link is cut short."""
    note = entry.note
    while len(link := _link(entry, game, note)) > _LONGEST_LINK and note:
        note = note[:-10]
    return link


def _link(entry: FinishedGame, game: GameEntry[object], note: str) -> str:
    play = {
        "sourceName": "Kingdom GUI",
        "sourcePlayId": entry.identity,
        "playDate": f"{datetime.fromtimestamp(entry.finished, UTC):%Y-%m-%d %H:%M:%S}",
        "board": ", ".join(phrases.variant(entry)),
        "comments": note if note == entry.note else f"{note}…",
        "game": {
            "name": game.name,
            "sourceGameId": game.id,
            **({"bggId": game.bgg_id} if game.bgg_id else {}),
            "highestWins": True,
            "noPoints": False,
        },
        "players": [_player(entry, seat) for seat in range(len(entry.sides))],
    }
    text = json.dumps(play, ensure_ascii=False, separators=(",", ":"))
    return _ADDRESS + quote(text, safe=":,", errors="replace")


def _player(entry: FinishedGame, seat: int) -> dict[str, object]:
    side = entry.sides[seat]
    who = side.who.person if side.is_human else f"{side.player}:{side.who.person}"
    # Two seats of one name must not become one player.
    is_second = side.who in (each.who for each in entry.sides[:seat])
    return {
        "name": side.name,
        "sourcePlayerId": f"{who}:{seat + 1}" if is_second else who,
        **({} if side.score is None else {"score": side.score}),
        "rank": 1 + sum(_standing(each) > _standing(side) for each in entry.sides),
        "winner": side.won,
        "startPlayer": False,
    }


def _standing(side: Result) -> tuple[bool, int]:
    return side.won, side.score or 0
