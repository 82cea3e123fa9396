"""A tile of The Court is chosen, put on a square, and paid for."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QPoint, Qt

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.aids.worth import purchases
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_piece
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.bonus.characters import tile_rule
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.moves import Buy, Move, Pass
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps import buy
from kingdom_gui.games.kingdomino.rules.steps.buy import Ware
from kingdom_gui.games.kingdomino.ui.expansions import shelf
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card, draw_tile, pile_card
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved, moved_among
from kingdom_gui.games.kingdomino.ui.expansions.marks import Marks, gain_text
from kingdom_gui.games.kingdomino.ui.expansions.paying import Paying
from kingdom_gui.games.kingdomino.ui.expansions.task import (
    Choices,
    Offer,
    StepTask,
    with_cursor,
)
from kingdom_gui.games.kingdomino.ui.turn.prompts import Keys
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER


class BuyTile(StepTask):
    """First there is no `_ware`; then it seeks a square; then it is `_paying`."""

    def __init__(self, state: State, *, shows_points: bool) -> None:
        super().__init__(state, shows_points=shows_points)
        self._kingdom = kingdom = state.holding.kingdom
        self._sites = cache(lambda ware: purchases(kingdom, state.rules, ware.tile, ware.price))
        self._ware: Ware | None = None
        self._cell: Cell | None = None
        self._paying: Paying | None = None
        self._pile: list[Card] = []  # while it is laid open
        self._in_pile: int | None = None

    def prompt(self) -> tuple[str, str]:
        if self._paying:
            return self._paying.prompt()
        if self._ware:
            return tr("Put the tile on a marked square."), tile_rule(self._ware.tile)
        if self._pile:
            card = self._pile_cursor or pile_card(self.state)
            return tr("Choose a tile from the pile."), card.rule
        assert self.state.rules.court is not None
        return tr("Drag a tile into your kingdom, or pass."), tr_plural(
            "It costs {count} token.",
            "It costs {count} tokens of different kinds.",
            self.state.rules.court.price,
        )

    def keys(self) -> Keys:
        if self._paying:
            return [("← →", tr("move")), (tr("Space"), tr("pay with it")), (tr("Enter"), tr("buy"))]
        if self._ware or self._pile:
            return [("← →", tr("move")), (tr("Enter"), tr("choose"))]
        return [
            (f"1–{len(shelf.market_cards(self.state))}", tr("choose")),
            (tr("Enter"), tr("pass")),
        ]

    def main_offer(self) -> Offer | None:
        if self._paying:
            return self.offer(tr("Buy"), self._paying.move)
        return None if self.is_half_made else self.offer(tr("Pass"), Pass())

    def other_offer(self) -> Offer | None:
        text = tr("Close the pile") if self._pile else tr("Put it back")
        return Offer(text, self._start_again) if self.is_half_made else None

    def marks(self) -> Marks:
        if self._paying:
            move = self._paying.move
            return Marks(self.shown({move.cell: self._paying.points}), move, self._paying.cursor)
        if self._ware is None:
            return Marks()
        sites = self._sites(self._ware)
        return Marks(self.shown(self._points), sites[self._cell][0] if self._cell else None)

    def market(self, cards: Sequence[Card]) -> Sequence[Card]:
        from_pile = bool(self._pile or (self._ware and self._ware.from_pile))
        can_pay = any(ware.from_pile and self._can_pay(ware) for ware in buy.wares(self.state))
        return [
            self._priced(card, card.key)
            if isinstance(card.key, Ware)
            else replace(card, is_open=can_pay, is_dim=not can_pay, is_chosen=from_pile)
            for card in cards
        ]

    def choices(self) -> Choices | None:
        if not self._pile:
            return None
        return Choices(tr("In the pile"), with_cursor(self._pile, self._in_pile))

    def picture(self) -> Drawing | None:
        if self._ware:
            return super().picture()
        return shelf.cards_drawing(
            [self._pile_cursor] if self._pile_cursor else shelf.market_cards(self.state),
            numbered=not self._pile,
        )

    def start_from(self, move: Move) -> None:
        self._start_again()
        if not isinstance(move, Buy):
            return
        for ware in buy.wares(self.state):
            if (ware.tile, ware.price) == (move.tile, len(move.pay)):
                self._ware, self._paying = ware, Paying(self.state, move)

    def point(self, cell: Cell | None) -> None:
        if self._ware and not self._paying:
            self._cell = cell if cell in self._points else None

    def press(self, cell: Cell, pointer: QPoint) -> None:
        if self._paying is None:
            self.drop(cell)
        elif cell == self._paying.move.cell:
            self.chosen.emit(self._paying.move)
        elif fault := self._paying.pay_with(cell):
            self.refused.emit(fault)

    def drop(self, cell: Cell | None) -> bool:
        """Where there is only one way to pay, that buys it."""
        if self._ware is None or cell is None:
            return False
        if cell not in self._points:
            bare = buy.paid(
                self._kingdom, [cell] if cell in self._kingdom.cells_with(TOKEN) else []
            )
            self.refused.emit(bare.objection_to(cell, tile_piece(self._ware.tile)))
            return False
        self._paying = Paying(self.state, self._sites(self._ware)[cell][0])
        if not self._paying.has_choice:
            self.chosen.emit(self._paying.move)
        return True

    def take_card(self, key: Hashable, pointer: QPoint | None) -> None:
        was_open = bool(self._pile)
        if key == pile_card(self.state).key:
            self._start_again()
            self._pile = (
                [] if was_open else [self._priced(c, c.key) for c in shelf.pile_cards(self.state)]
            )
        elif isinstance(key, Ware):
            self._take_up(key, pointer)

    def take_key(self, key: Qt.Key, text: str) -> bool:
        cards = shelf.market_cards(self.state)
        if text.isdecimal():
            if 0 < int(text) <= len(cards):
                self.take_card(cards[int(text) - 1].key, None)
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and self.is_half_made:
            self.take_back()
        elif self._pile:
            return self._take_key_in_pile(key, text)
        elif key == Qt.Key.Key_P:
            self.chosen.emit(Pass())
        elif key in ENTER and (offer := self.main_offer()):
            offer.do()
        elif self._paying:
            return self._paying.take_key(key)
        elif self._ware is None or key not in (*ARROWS, *ENTER, Qt.Key.Key_Space):
            return False
        elif self._cell is None:
            self._cell = self.first_of(self._points)
        elif key in ENTER:
            self.drop(self._cell)
        else:
            self._cell = moved(self._cell, self._points, key)
        return True

    @property
    def is_half_made(self) -> bool:
        return bool(self._ware or self._pile)

    def take_back(self) -> None:
        if self._paying:
            self._cell, self._paying = self._paying.move.cell, None
        else:
            self._start_again()

    def put_back(self) -> None:
        self._start_again()

    @property
    def _points(self) -> dict[Cell, int]:
        return {cell: points for cell, (_, points) in self._sites(self._ware).items()}

    @property
    def _pile_cursor(self) -> Card | None:
        return None if self._in_pile is None else self._pile[self._in_pile]

    def _start_again(self) -> None:
        self._ware = self._cell = self._paying = self._in_pile = None
        self._pile = []

    def _can_pay(self, ware: Ware) -> bool:
        return ware.price <= len(buy.purse(self._kingdom))

    def _priced(self, card: Card, ware: Hashable) -> Card:
        """With the most that it would add."""
        sites = self._sites(ware)
        best = gain_text(max(points for _, points in sites.values())) if sites else ""
        badge = best if self.shows_points else ""
        return replace(
            card, badge=badge, is_open=bool(sites), is_dim=not sites, is_chosen=ware == self._ware
        )

    def _take_up(self, ware: Ware, pointer: QPoint | None) -> None:
        if not self._can_pay(ware):
            self.refused.emit(
                tr_plural(
                    "That tile costs {price} kinds of token, and you have {count} kind.",
                    "That tile costs {price} kinds of token, and you have {count} kinds.",
                    len(buy.purse(self._kingdom)),
                    price=ware.price,
                )
            )
        elif not self._sites(ware):
            name = tile_name(ware.tile)
            self.refused.emit(
                tr("No square of your kingdom can take the tile “{tile}”.", tile=name)
            )
        else:
            self._start_again()
            self._ware = ware
            if pointer is None:
                self._cell = self.first_of(self._points)
            else:
                paint = partial(draw_tile, tile=ware.tile, tiles=self.state.rules.tiles)
                self.lifted.emit(paint, pointer)

    def _take_key_in_pile(self, key: Qt.Key, text: str) -> bool:
        if key in ENTER and self._pile_cursor:
            self.take_card(self._pile_cursor.key, None)
            return True
        key = Qt.Key.Key_Right if key in ENTER else key
        at = moved_among(self._pile, self._in_pile, key, text, self.across)
        self._in_pile = self._in_pile if at is None else at
        return at is not None
