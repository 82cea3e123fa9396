"""The expansions' pieces, to be taken into a kingdom."""

from collections import Counter
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.expansions.court import resources
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.supplies import Supply, supplied, supplies
from kingdom_gui.games.kingdomino.ui.art.faces import piece_picture
from kingdom_gui.games.kingdomino.ui.editor.card_chooser import CardChooser
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card, draw_giant, tile_card
from kingdom_gui.ui.look import art
from kingdom_gui.ui.widgets.keys import ENTER


class PieceTray(CardChooser):
    """Each card's key is its Supply. Those that are all in use are dimmed."""

    def __init__(self) -> None:
        super().__init__(tr("Pieces to place"), (*ENTER, Qt.Key.Key_Space))

    def refresh(self, sheet: Sheet) -> None:
        rules = sheet.rules
        used = sum((supplied(entry.kingdom, rules) for entry in sheet.entries), Counter())
        self.show_cards(
            [
                replace(
                    piece_card(each, rules.tiles),
                    is_dim=each.stock is not None and used[each] >= each.stock,
                )
                for each in supplies(rules, rules.expansions).values()
            ]
        )


def piece_card(supply: Supply, tiles: Tiles) -> Card:
    if tile := tile_among([supply.piece]):
        return tile_card(supply, tile, tiles)
    paint = {GIANT: draw_giant, TOKEN: _draw_tokens}[supply.piece]
    return Card(supply, supply.name, paint, tr("key {key}", key=supply.key), supply.rule)


def _draw_tokens(painter: QPainter, rect: QRectF) -> None:
    """All four kinds, since a token takes its kind from the square."""
    side = min(rect.width(), rect.height()) / 2
    for at, resource in enumerate(resources().values()):
        disc = QRectF(rect.center().x(), rect.center().y(), side, side)
        art.draw(
            painter,
            piece_picture(resource.id),
            disc.translated(-side * (at % 2), -side * (at // 2)),
        )
