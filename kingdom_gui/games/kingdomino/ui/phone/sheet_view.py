"""A score sheet as the phone shows it."""

import base64

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_kingdom
from kingdom_gui.games.kingdomino.ui.photo.seats import Seats
from kingdom_gui.ui.look import art
from kingdom_gui.ui.widgets import wording

_SIDE = 280  # pixels across a kingdom's picture


class SheetView:
    """`seating` goes up whenever a seat's number may have come to mean another player."""

    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._names: list[str] = []
        self._seating = 0
        self._pictures: dict[int, tuple[Kingdom, int, str]] = {}

    @property
    def seating(self) -> int:
        names = list(self._seats.names)
        if names[: len(self._names)] != self._names:
            self._seating += 1
        self._names = names
        return self._seating

    def facts(self) -> dict[str, object]:
        entries, tally = self._seats.sheet.entries, self._seats.tally()
        seats = [
            {
                "name": shown_name(name),
                "filled": bool(entry.kingdom.squares),
                "score": wording.points(tally.points(index)) if entry.has_score else "",
                "note": _note(entry, self._seats.sheet),
                "picture": self._picture(index, entry.kingdom, tally.colour(index)),
            }
            for index, (name, entry) in enumerate(zip(self._seats.names, entries, strict=True))
        ]
        order = sorted(
            range(len(tally.names)), key=lambda s: (s not in tally.winners, -tally.total(s))
        )
        standings = [
            {
                "name": shown_name(tally.names[seat]),
                "points": tally.total(seat),
                "wins": seat in tally.winners,
            }
            for seat in order
            if len(order) > 1 and self._seats.sheet.is_filled
        ]
        return {
            "seating": self.seating,
            "seats": seats,
            "standings": standings,
            "headline": self._seats.verdict,
        }

    def _picture(self, index: int, kingdom: Kingdom, colour: int) -> str:
        if self._pictures.get(index, ())[:2] != (kingdom, colour):
            tiles = self._seats.sheet.rules.tiles
            self._pictures[index] = kingdom, colour, _data_url(kingdom, tiles, colour)
        return self._pictures[index][2]


def _note(entry: Entry, sheet: Sheet) -> str:
    if not entry.doubts and sheet.awaits_pieces(entry):
        return tr("Add giants, tiles and tokens on the computer.")
    if not entry.doubts:
        return ""
    return tr_plural(
        "Check {count} square on the computer.",
        "Check {count} squares on the computer.",
        len(entry.doubts),
    )


def _data_url(kingdom: Kingdom, tiles: Tiles, colour: int) -> str:
    """Of the kingdom, or of its king while there is none."""
    side = _SIDE if kingdom.squares else _SIDE // 3
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    room = QRectF(image.rect()).adjusted(4, 4, -4, -4)
    with QPainter(image) as painter:
        if kingdom.squares:
            draw_kingdom(painter, Grid.fitting(kingdom.bounds, room), kingdom, tiles, colour)
        else:
            art.draw(painter, f"kingdomino/king-{colour + 1}", room)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return "data:image/png;base64," + base64.b64encode(buffer.data().data()).decode()
