"""Where everything in the harbour lies, in units that the view scales."""

import math
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, PILES
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.rules.state import Kind, State

USUAL_SIZE = QSizeF(930, 580)
HEADING = 34  # of a district
UNDER_PILE = 15  # the line that lists the rest of a proposal pile

_SEA, _QUAY, _GAP = 138, 90, 8
_LARGEST_CARD = QSizeF(132, 108)
_FOR_HEADING = 24  # a district of one column must still hold its name and its disc
_LOW, _LOW_SKY, _LOW_QUAY = 500, 26, 68  # a lower harbour shows less sky and a narrower quay
_DISC = QSizeF(32, 31)
_DISTRICTS = (Owner.TOWN, Owner.PLAYER, Owner.DUMMY)


class Sort(Enum):
    OFFER = auto()
    BUILDING = auto()
    SHIP_PILE = auto()
    OWN_SHIP = auto()
    UNKNOWN_PILE = auto()
    DISC = auto()


class Piece(NamedTuple):
    """`key` names a good, building or ship; `place` is a seat, or counts piles or own ships."""

    sort: Sort
    key: str = ""
    place: int = 0


def piece_of(subject: tuple[Kind, str]) -> Piece:
    sorts = {Kind.OFFER: Sort.OFFER, Kind.BUILDING: Sort.BUILDING, Kind.SHIP: Sort.SHIP_PILE}
    return Piece(sorts[subject[0]], subject[1])


def is_yours(state: State, piece: Piece) -> bool:
    is_owned = piece.sort is Sort.BUILDING and state.harbour.owner(piece.key) is Owner.PLAYER
    return is_owned or piece.sort is Sort.OWN_SHIP


class Plan:
    """The sea with tiles and ships, the quay with the offers, and the districts behind it."""

    def __init__(self, state: State, size: QSizeF) -> None:
        self.state = state
        is_simple = state.set_up.is_simple
        self.whole = QRectF(QPointF(), size)
        sky, quay, gap = (_LOW_SKY, _LOW_QUAY, 6) if size.height() < _LOW else (0, _QUAY, 12)
        self.sea = QRectF(0, -sky, size.width(), _SEA)
        self.quay = QRectF(0, self.sea.bottom(), size.width(), 14 if is_simple else quay)
        self.land = self.whole.adjusted(10, self.quay.bottom() + gap, -10, 2 - gap)
        # The simple mode has the table of rolls, and beside it the ticks.
        self.rolls = self.land.adjusted(0, 0, -self.land.width() * 0.56, 0)
        self.inset = self.land.adjusted(self.rolls.width() + _GAP, 0, 0, 0)
        self.pieces: dict[Piece, QRectF] = {}
        self.districts: dict[Owner, QRectF] = {}
        self.piles: list[QRectF] = []
        water = self.sea.adjusted(12, 44, -10, -6)
        self.mooring = water.adjusted(water.width() * (0.8 if is_simple else 0.555), 0, 0, 0)
        track = water.adjusted(0, 0, -self.mooring.width() - 14, 0)
        self.tiles = [_disc_in(cell) for cell in _columns(track, state.set_up.turns_per_round, 4)]
        if not is_simple:
            self._lay_out_pieces()

    def heading(self, owner: Owner) -> QRectF:
        """The room for a district's name, clear of the disc whose home it is."""
        district = self.districts[owner]
        disc = _DISC.width() + 3 if owner in (Owner.PLAYER, Owner.DUMMY) else 0
        return QRectF(district.left() + 9, district.top(), district.width() - 11 - disc, HEADING)

    def _lay_out_pieces(self) -> None:
        offers = _columns(self.quay.adjusted(12, 10, -12, -8), len(GOODS), _GAP)
        self.pieces |= {Piece(Sort.OFFER, g): at for g, at in zip(GOODS, offers, strict=True)}
        ships = self.state.set_up.rules.ships
        for ship, berth in zip(ships, _columns(self.mooring, len(ships), 2), strict=True):
            self.pieces[Piece(Sort.SHIP_PILE, ship)] = berth
        width = min(self.land.width() * 0.17, _LARGEST_CARD.width() + 2 * _GAP)
        self._lay_out_piles(QRectF(self.land.topLeft(), QSizeF(width, self.land.height())))
        self._lay_out_districts(self.land.adjusted(width + _GAP, 0, 0, 0))
        self._lay_out_discs()

    def _lay_out_piles(self, district: QRectF) -> None:
        self.districts[Owner.PROPOSAL] = district
        room = district.adjusted(_GAP, HEADING, -_GAP, -4)
        height, state = room.height() / PILES, self.state
        for index in range(PILES):
            place = QRectF(room.left(), room.top() + index * height, room.width(), height)
            place.setHeight(min(height - UNDER_PILE, _LARGEST_CARD.height()))
            self.piles.append(place)
        for index, place in enumerate(self.piles):
            if state.piles is not None:
                top = state.proposal_piles[index][:1]
                self.pieces |= {Piece(Sort.BUILDING, key): place for key in top}
            elif index == 0 and state.proposals:
                self.pieces[Piece(Sort.BUILDING, state.proposals[0])] = place
            else:
                self.pieces[Piece(Sort.UNKNOWN_PILE, place=index)] = place

    def _lay_out_districts(self, land: QRectF) -> None:
        harbour = self.state.harbour
        cards = [[Piece(Sort.BUILDING, key) for key in harbour.owned_by(o)] for o in _DISTRICTS]
        fleet = [Piece(Sort.OWN_SHIP, each.ship, at) for at, each in enumerate(harbour.fleet)]
        cards[_DISTRICTS.index(Owner.PLAYER)] += fleet
        edges = len(_DISTRICTS) * 2 * _GAP - _GAP + 2 * _FOR_HEADING
        room = QSizeF(land.width() - edges, land.height() - HEADING)
        cell, columns = _best_grid([len(each) for each in cards], room)
        spare = (room.width() - sum(columns) * cell.width()) / len(_DISTRICTS)
        left = land.left()
        for owner, pieces, count in zip(_DISTRICTS, cards, columns, strict=True):
            pad = spare + (0 if owner is Owner.TOWN else _FOR_HEADING)
            width = count * cell.width() + _GAP + pad
            self.districts[owner] = QRectF(left, land.top(), width, land.height())
            for index, piece in enumerate(pieces):
                down, along = divmod(index, count)
                x = left + _GAP + pad / 2 + along * cell.width()
                corner = QPointF(x, land.top() + HEADING + down * cell.height())
                self.pieces[piece] = QRectF(corner, cell - QSizeF(_GAP, _GAP - 2))
            left += width + _GAP

    def _lay_out_discs(self) -> None:
        discs = self.state.harbour.discs
        for seat, owner in ((DUMMY, Owner.DUMMY), (PLAYER, Owner.PLAYER)):
            corner = self.districts[owner].topRight() + QPointF(-_DISC.width() - 5, 1)
            if (building := discs[seat]) is not None:
                card = self.pieces[Piece(Sort.BUILDING, building)]
                beside = 20 if seat == PLAYER and discs[DUMMY] == building else 0
                corner = card.topLeft() + QPointF(beside - 6, card.height() * 0.64 - _DISC.height())
            self.pieces[Piece(Sort.DISC, place=seat)] = QRectF(corner, _DISC)


def _best_grid(counts: list[int], room: QSizeF) -> tuple[QSizeF, list[int]]:
    """The largest cell in which all the cards fit, and each district's columns."""

    def grid(rows: int) -> tuple[QSizeF, list[int]]:
        columns = [max(1, math.ceil(count / rows)) for count in counts]
        cell = QSizeF(room.width() / sum(columns), room.height() / rows).boundedTo(_LARGEST_CARD)
        return cell.boundedTo(QSizeF(cell.height() * 1.5, cell.width() * 1.05)), columns

    cell, columns = max(map(grid, range(3, 13)), key=lambda g: g[0].width() * g[0].height())
    for _ in range(int(room.width() / cell.width() + 1e-6) - sum(columns)):
        fullest = max(range(len(counts)), key=lambda at: (counts[at] + 6) / columns[at])
        columns[fullest] += 1
    return cell, columns


def _columns(rect: QRectF, count: int, gap: float) -> list[QRectF]:
    step = (rect.width() + gap) / count
    return [
        QRectF(rect.left() + index * step, rect.top(), step - gap, rect.height())
        for index in range(count)
    ]


def _disc_in(cell: QRectF) -> QRectF:
    side = min(cell.width() - 3, 66)
    return QRectF(cell.center().x() - side / 2, cell.top() + 36 - side / 2, side, side)
