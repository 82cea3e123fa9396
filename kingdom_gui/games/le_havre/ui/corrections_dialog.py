"""Every count that the program keeps, open to correction."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtWidgets import QBoxLayout, QComboBox, QGridLayout, QWidget

from kingdom_gui.core.wording import tr, tr_as
from kingdom_gui.games.le_havre.rules import moves, words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Move
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, Ship
from kingdom_gui.games.le_havre.ui.move_dialog import (
    HarbourDialog,
    HarbourSession,
    NumbersEdit,
    counter,
)
from kingdom_gui.games.le_havre.ui.piles_dialog import PilesDialog
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.picture import Picture


class CorrectionsDialog(HarbourDialog):
    """Only what was changed becomes a move."""

    def __init__(self, parent: QWidget, session: HarbourSession) -> None:
        super().__init__(parent, session, tr("Correct the harbour"), 780)
        state, set_up = self.state, self.state.set_up
        self._round = counter(tr("Round"), state.round, 1, set_up.rounds)
        turn = set_up.turns_per_round if state.is_final else state.position + 1
        self._turn = counter(tr_as("of a round", "Turn"), turn, 1, set_up.turns_per_round)
        self._clock = (state.round, turn)
        clock = row(*_captioned(self._round, self._turn))
        self.body.addLayout(clock)
        if not set_up.is_simple:
            self._tiles = NumbersEdit(tr("Supply tiles, in order"), state.tiles)
            clock.addLayout(_captioned(self._tiles)[0], 1)
            self._add_offers()
            self._add_buildings()
            self._add_ships()
            self.add_button(tr("The proposal piles…"), lambda: PilesDialog(parent, session).open())
        self.finish(tr("Correct"))

    def moves(self) -> Sequence[Move]:
        clock = (self._round.value(), self._turn.value())
        found: list[Move] = [moves.SetTurn(*clock)] if clock != self._clock else []
        if not self.state.set_up.is_simple:
            found = [*self._counts(), *self._buildings(), *self._ships(), *found]
        return found

    def _add_offers(self) -> None:
        grid = QGridLayout()
        self._offers = {good: counter(words.good(good), self.state.offers[good]) for good in GOODS}
        for index, (good, box) in enumerate(self._offers.items()):
            grid.addLayout(
                row(Picture(f"le_havre/{good}", size=(24, 26)), Label(words.good(good)), spacing=4),
                0,
                index,
            )
            grid.addWidget(box, 1, index)
        self.body.addLayout(grid)

    def _add_buildings(self) -> None:
        set_up, harbour = self.state.set_up, self.state.harbour
        every = sorted((set_up.name(key), key) for key in set_up.buildings)
        self._building = _choice(tr("Move a building"), [(tr("none"), ""), *every], "")
        places = [
            (tr("the town"), Owner.TOWN),
            (tr("you"), Owner.PLAYER),
            (tr("the dummy"), Owner.DUMMY),
            (tr("its proposal pile"), Owner.PROPOSAL),
            (tr("the box"), Owner.BOX),
        ]
        self._owner = _choice(tr("To"), [(t, o.value) for t, o in places], Owner.TOWN.value)
        rooms = [(tr("at home"), ""), *(each for each in every if each[1] in harbour.built)]
        names = (tr("The dummy’s disc"), tr("Your disc"))
        self._discs = [
            _choice(n, rooms, at or "") for n, at in zip(names, harbour.discs, strict=True)
        ]
        self.body.addLayout(row(*_captioned(self._building, self._owner, *self._discs)))

    def _add_ships(self) -> None:
        self._ship_piles, self._fleet = {}, {}
        for ship in self.state.set_up.rules.ships:
            name = words.ship_name(self.state.set_up.rules, ship)
            pile = self.state.harbour.ship_piles[ship]
            self._ship_piles[ship] = NumbersEdit(tr("Pile: {ship}", ship=name), pile)
            self._fleet[ship] = NumbersEdit(tr("Yours: {ship}", ship=name), self._own(ship))
        self.body.addLayout(row(*_captioned(*self._ship_piles.values())))
        self.body.addLayout(row(*_captioned(*self._fleet.values())))
        self.add_text(tr("Give ships by their values; a pile’s top ship comes last."), "quiet")

    def _own(self, ship: str) -> tuple[int, ...]:
        return tuple(each.value for each in self.state.harbour.fleet if each.ship == ship)

    def _counts(self) -> Iterator[Move]:
        if self._tiles.numbers() != self.state.tiles:
            yield moves.SetSupply(self._tiles.numbers())
        for good, box in self._offers.items():
            if box.value() != self.state.offers[good]:
                yield moves.SetOffer(good, box.value())

    def _buildings(self) -> Iterator[Move]:
        if building := self._building.currentData():
            yield moves.SetOwner(building, Owner(self._owner.currentData()))
        for seat, box in enumerate(self._discs):
            if (place := box.currentData() or None) != self.state.harbour.discs[seat]:
                yield moves.SetDisc(seat, place)

    def _ships(self) -> Iterator[Move]:
        for ship, edit in self._ship_piles.items():
            if edit.numbers() != self.state.harbour.ship_piles[ship]:
                yield moves.SetShips(ship, edit.numbers())
        fleet = {ship: edit.numbers() for ship, edit in self._fleet.items()}
        if any(values != self._own(ship) for ship, values in fleet.items()):
            yield moves.SetFleet(tuple(Ship(ship=s, value=v) for s in fleet for v in fleet[s]))


def _choice(name: str, entries: Iterable[tuple[str, str]], chosen: str) -> QComboBox:
    box = Menu(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for text, value in entries:
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(chosen))
    return box


def _captioned(*fields: QWidget) -> list[QBoxLayout]:
    return [
        column(Label(each.accessibleName(), "quiet", px=13), each, spacing=2) for each in fields
    ]
