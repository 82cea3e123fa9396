"""At a real table: naming what was turned up, or was done in a kingdom that is not followed."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.moves import DrawQuest, DrawTile, Move, Pass, Send, Take
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.table import DRAWS
from kingdom_gui.games.kingdomino.ui.art.pieces import seat_picture
from kingdom_gui.games.kingdomino.ui.expansions import shelf
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card, quest_card, tile_card
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved_among
from kingdom_gui.games.kingdomino.ui.expansions.task import (
    Choices,
    Offer,
    StepTask,
    with_cursor,
)
from kingdom_gui.games.kingdomino.ui.turn.prompts import Keys
from kingdom_gui.ui.look import art
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.widgets.keys import ENTER


class ChooseCard(StepTask):
    """Each card's key is its move."""

    def __init__(self, state: State, *, shows_points: bool) -> None:
        super().__init__(state, shows_points=shows_points)
        draw = DRAWS.get(state.phase)
        moves = draw.choices(state) if draw else judge.legal_moves(state)
        self._missing = draw.missing(state) if draw else 0
        self._can_pass = Pass() in moves
        self._cards = [_card(state, move) for move in moves if move != Pass()]
        self._at: int | None = None

    def prompt(self) -> tuple[str, str]:
        lead = {
            Phase.QUEST: tr_plural("Enter {count} quest.", "Enter {count} quests.", self._missing),
            Phase.TILE: tr_plural(
                "Enter {count} face-up tile.", "Enter {count} face-up tiles.", self._missing
            ),
            Phase.SEND: tr("Enter who was sent a giant, or pass."),
            Phase.BUY: tr("Enter the tile that was bought, or pass."),
        }[self.state.phase]
        how = tr("Click a card.")
        return lead, how if self._at is None else self._cards[self._at].name

    def keys(self) -> Keys:
        return [("A–Z", tr("find")), ("← →", tr("move")), (tr("Enter"), tr("choose"))]

    def main_offer(self) -> Offer | None:
        return self.offer(tr("Pass"), Pass()) if self._can_pass else None

    def choices(self) -> Choices:
        title = tr("What was turned up?") if self._missing else tr("What happened at the table?")
        return Choices(title, with_cursor(self._cards, self._at))

    def picture(self) -> Drawing | None:
        return None if self._at is None else shelf.cards_drawing([self._cards[self._at]])

    def start_from(self, move: Move) -> None:
        self._at = next((at for at, card in enumerate(self._cards) if card.key == move), None)

    def take_card(self, key: Hashable, pointer: QPoint | None) -> None:
        if any(card.key == key for card in self._cards):
            self.chosen.emit(key)

    def take_key(self, key: Qt.Key, text: str) -> bool:
        if key in ENTER and self._at is not None:
            self.chosen.emit(self._cards[self._at].key)
        elif key in ENTER and self._can_pass:
            self.chosen.emit(Pass())
        elif (at := moved_among(self._cards, self._at, key, text, self.across)) is not None:
            self._at = at
        else:
            return False
        return True


def _card(state: State, move: Move) -> Card:
    match move:
        case DrawQuest(quest):
            return replace(quest_card(quest, state.rules), key=move)
        case Take(tile, from_pile=True):
            return replace(tile_card(move, tile, state.rules.tiles), note=tr("from the pile"))
        case DrawTile(tile) | Take(tile):
            return tile_card(move, tile, state.rules.tiles)
    assert isinstance(move, Send)
    assert move.seat is not None
    king = partial(_draw_king, seat_picture(state.set_up, move.seat))
    return Card(move, state.seats[move.seat].title, king)


def _draw_king(name: str, painter: QPainter, rect: QRectF) -> None:
    art.draw(painter, name, rect)
