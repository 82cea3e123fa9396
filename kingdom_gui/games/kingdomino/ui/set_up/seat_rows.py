"""The set-up page's list of who plays."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.record import (
    COLOUR_NAMES,
    COMPUTER_PLAYERS,
    HUMAN,
    ColourName,
    Seat,
    level_name,
    seat_colours,
    shown_name,
)
from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.set_up import DOROTHY
from kingdom_gui.games.kingdomino.rules.variant.ruleset import SEAT_LIMIT
from kingdom_gui.games.kingdomino.solo.rivals import rival_of, rivals
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.forms.name_field import KingButton, NameField
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.picture import Picture


class SeatRows(QWidget):
    changed = Signal()

    def __init__(self, *, computers: bool) -> None:
        super().__init__()
        self._rows = [_SeatRow(seat, computers, self._names) for seat in range(SEAT_LIMIT)]
        self._count = 0
        column(*self._rows, spacing=6, on=self)
        for each in self._rows:
            each.player.currentIndexChanged.connect(self._show_change)
            each.name.edited.connect(self._show_colours)
            each.king.chosen.connect(partial(self._recolour, each))

    def seats(self) -> tuple[Seat, ...]:
        return tuple(each.seat() for each in self._rows[: self._count])

    def set_seats(self, seats: Sequence[Seat]) -> None:
        self._count = len(seats)
        for index, each in enumerate(self._rows):
            each.setVisible(index < len(seats))
            if index < len(seats):
                each.set_seat(seats[index])
        self._show_colours()

    def _names(self) -> list[str]:
        return [seat.name for seat in self.seats()]

    def _recolour(self, chooser: "_SeatRow", colour: ColourName) -> None:
        for each in self._rows:
            each.wish = colour if each is chooser else None if each.wish == colour else each.wish
        self._show_change()

    def _show_change(self) -> None:
        self._show_colours()
        self.changed.emit()

    def _show_colours(self) -> None:
        colours = seat_colours([each.wish for each in self._rows[: self._count]])
        for each, colour in zip(self._rows, colours, strict=False):
            each.show_colour(colour)


class _SeatRow(QWidget):
    def __init__(self, index: int, computers: bool, seated: Callable[[], Iterable[str]]) -> None:
        super().__init__()
        self.wish: ColourName | None = None
        self._colour, self._named = index, ""
        self.king = KingButton(tr("Colour of player {number}", number=index + 1))
        self._dorothy = Picture("kingdomino/dorothy", size=(30, 36))
        self.name = NameField(tr("Name of player {number}", number=index + 1), seated)
        self.name.edited.connect(self._follow_name)
        self.player = Menu(tr("Who plays seat {number}", number=index + 1))
        self.player.addItem(tr("A person"), HUMAN)
        self.player.addItem(tr("Princess Dorothy"), DOROTHY)
        for rival in rivals() if computers else ():
            self.player.addItem(
                tr("{rival} · {rating}", rival=rival.title, rating=rival.rating), rival.player
            )
        for level in COMPUTER_PLAYERS[:-1] if computers else ():
            self.player.addItem(tr("Computer: {level}", level=level_name(level)), level)
        self.player.activated.connect(self._drop_usual_name)
        row(self.king, self._dorothy, (self.name, 1), (self.player, 1), on=self)

    def seat(self) -> Seat:
        name = self.name.name().strip() or self._usual_name()
        return Seat(name=name, player=self.player.currentData(), colour=self.wish)

    def set_seat(self, seat: Seat) -> None:
        self.wish, self._named = seat.colour, seat.name
        self.name.show_name("" if seat.name in COLOUR_NAMES else seat.name)
        self.player.setCurrentIndex(max(0, self.player.findData(seat.player)))

    def show_colour(self, colour: int) -> None:
        is_dorothy = self.player.currentData() == DOROTHY
        self._colour = colour
        self.king.show_colour(colour)
        self.king.setVisible(not is_dorothy)
        self._dorothy.setVisible(is_dorothy)
        self.name.setPlaceholderText(shown_name(self._usual_name()))

    def _usual_name(self) -> str:
        if rival := rival_of(self.player.currentData()):
            return rival.name
        return "Dorothy" if self.player.currentData() == DOROTHY else COLOUR_NAMES[self._colour]

    def _follow_name(self, name: str) -> None:
        self.wish, self._named = self.name.colour_after(self._named, self.wish), name

    def _drop_usual_name(self) -> None:
        """A name that the user typed stays."""
        if self.name.name() in (
            "Dorothy",
            load_roster().your_seat.name,
            *(r.name for r in rivals()),
        ):
            self.name.show_name("")
