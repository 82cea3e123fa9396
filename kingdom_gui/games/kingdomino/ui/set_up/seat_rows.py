"""The set-up page's list of who plays."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from kingdom_gui.core.play.record import HUMAN, Seat
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.ruleset import MAX_SEATS
from kingdom_gui.games.kingdomino.rules.set_up import DOROTHY
from kingdom_gui.games.kingdomino.ui.set_up.choices import SEAT_NAMES
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.picture import Picture


class SeatRows(QWidget):
    changed = Signal()

    def __init__(self, *, computers: bool) -> None:
        super().__init__()
        self._rows = [_SeatRow(seat, computers) for seat in range(MAX_SEATS)]
        self._count = 0
        column(*self._rows, spacing=6, on=self)
        for each in self._rows:
            each.player.currentIndexChanged.connect(lambda: self.changed.emit())

    def seats(self) -> tuple[Seat, ...]:
        return tuple(each.seat() for each in self._rows[: self._count])

    def set_seats(self, seats: Sequence[Seat]) -> None:
        self._count = len(seats)
        for index, each in enumerate(self._rows):
            each.setVisible(index < len(seats))
            if index < len(seats):
                each.set_seat(seats[index])


class _SeatRow(QWidget):
    def __init__(self, index: int, computers: bool) -> None:
        super().__init__()
        self._index = index
        self._picture = Picture("", size=(26, 36))
        self.name = QLineEdit(maxLength=24)
        self.name.setAccessibleName(tr("Name of player {n}", n=index + 1))
        self.player = QComboBox()
        self.player.setAccessibleName(tr("Who plays seat {n}", n=index + 1))
        players = {HUMAN: tr("A person"), DOROTHY: tr("Princess Dorothy")}
        if computers:
            players |= {
                "random": tr("Computer: beginner"),
                "greedy": tr("Computer: greedy"),
                "strong": tr("Computer: strong"),
                "expert": tr("Computer: expert"),
            }
        for player, text in players.items():
            self.player.addItem(text, player)
        self.player.activated.connect(self._rename)
        self.player.currentIndexChanged.connect(self._show_player)
        row(self._picture, (self.name, 1), (self.player, 1), on=self)
        self._show_player()

    def seat(self) -> Seat:
        name = self.name.text().strip() or self._usual_name()
        return Seat(name=name, player=self.player.currentData())

    def set_seat(self, seat: Seat) -> None:
        self.name.setText(seat.name)
        self.player.setCurrentIndex(max(0, self.player.findData(seat.player)))

    def _usual_name(self) -> str:
        return "Dorothy" if self.player.currentData() == DOROTHY else SEAT_NAMES[self._index]

    def _rename(self) -> None:
        """A name that the user typed stays."""
        if self.name.text() in (*SEAT_NAMES, "Dorothy", "You"):
            self.name.setText(self._usual_name())

    def _show_player(self) -> None:
        is_dorothy = self.player.currentData() == DOROTHY
        figure = "dorothy" if is_dorothy else f"king-{self._index + 1}"
        self._picture.set_picture(f"kingdomino/{figure}")
        self.name.setPlaceholderText(self._usual_name())
