"""What each expansion does to a variant's box."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.piece import Piece
from kingdom_gui.games.kingdomino.rules.board.pieces import in_order
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN, brings_token
from kingdom_gui.games.kingdomino.rules.expansions.giants import GiantRules, Symbol


def with_giants(tiles: Tiles, giants: GiantRules) -> Tiles:
    """Raises ValueError if its dominoes do not go with this box."""
    added = []
    for number, text in giants.dominoes.items():
        halves, symbol = text.rsplit(maxsplit=1)
        if number in tiles.box:
            raise ValueError(
                tr("Age of Giants adds a domino {number}, and this box has one", number=number)
            )
        try:
            domino = tiles.domino(number, halves)
        except ValueError as fault:
            cause = tr(
                "domino {number} of Age of Giants does not go with this box: {fault}",
                number=number,
                fault=fault,
            )
            raise ValueError(cause) from None
        added.append(domino._replace(symbol=Symbol(symbol.lower())))
    return tiles.with_dominoes(added)


def with_tokens(tiles: Tiles) -> Tiles:
    """A token travels with its domino, so it is a mark on it."""

    def marked(square: Square, marks: tuple[Piece, ...]) -> tuple[Piece, ...]:
        return in_order({*marks, TOKEN}) if brings_token(*square) else marks

    return tiles.with_dominoes(
        each._replace(marks=(marked(each.a, each.marks[0]), marked(each.b, each.marks[1])))
        for each in tiles.box.values()
    )
