"""What each expansion brings to a sheet: its pieces, how many there are, and its dominoes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_piece
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.piece import Piece
from kingdom_gui.games.kingdomino.rules.board.pieces import COLLECTOR
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.bonus.characters import tile_rule
from kingdom_gui.games.kingdomino.rules.expansions.court import CourtRules, court_tiles, tile_name
from kingdom_gui.games.kingdomino.rules.expansions.giants import GiantRules, Symbol
from kingdom_gui.games.kingdomino.rules.expansions.names import (
    COURT,
    EXPANSIONS,
    GIANTS,
    expansion_name,
)
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules

# A giant's sign in text is g, which as a key paints grass.
KEYS = {"!": GIANT, TOKEN.sign: TOKEN}


class Supply(NamedTuple):
    """One kind of piece. With no `stock`, it never runs out."""

    piece: Piece
    option: str
    name: str
    rule: str
    stock: int | None = None

    @property
    def key(self) -> str:
        return next((key for key, piece in KEYS.items() if piece == self.piece), "")

    @property
    def why_not(self) -> str:
        return tr(
            "“{piece}” belongs to {expansion}, which is not chosen.",
            piece=self.name,
            expansion=expansion_name(self.option),
        )


def _giants(rules: KingdominoRules) -> Iterator[Supply]:
    dominoes = (rules.age_of_giants or GiantRules.usual()).dominoes.values()
    stock = sum(text.lower().endswith(Symbol.GIANT) for text in dominoes)
    yield Supply(GIANT, GIANTS, tr("Giant"), tr("A giant hides one crown."), stock)


def _court(rules: KingdominoRules) -> Iterator[Supply]:
    rule = tr("A resource token counts only for the characters around it.")
    yield Supply(TOKEN, COURT, tr("Token"), rule)
    copies = Counter((rules.the_court or CourtRules.usual()).pile)
    for tile in court_tiles():
        yield Supply(tile_piece(tile), COURT, tile_name(tile), tile_rule(tile), copies[tile])


_SUPPLIES: dict[str, Callable[[KingdominoRules], Iterator[Supply]]] = {
    GIANTS: _giants,
    COURT: _court,
}


def supplies(rules: KingdominoRules, options: Iterable[str] = EXPANSIONS) -> dict[Piece, Supply]:
    return {each.piece: each for option in options for each in _SUPPLIES[option](rules)}


def supplied(kingdom: Kingdom, rules: KingdominoRules) -> Counter[Supply]:
    """The expansions' pieces in a kingdom, whether those are chosen or not."""
    pieces = [piece for each in kingdom.pieces.values() for piece in each if piece != COLLECTOR]
    return Counter(map(supplies(rules).__getitem__, pieces) if pieces else ())


def other_dominoes(rules: KingdominoRules) -> dict[Domino, str]:
    """Those that an expansion would add to this box, each with its option."""
    found: dict[Domino, str] = {}
    for option in EXPANSIONS:
        with suppress(BadKey):
            box = rules.with_options([option]).tiles.box
            found |= {each: option for each in box.values() if each.number not in rules.tiles.box}
    return found


def known_dominoes(rules: KingdominoRules, numbers: Iterable[int]) -> dict[int, Domino]:
    """The box; with the other expansions' dominoes too, if it lacks any of these numbers."""
    box = rules.tiles.box
    if box.keys() >= set(numbers):
        return box
    return {each.number: each for each in other_dominoes(rules)} | box


def only_with(square: Square, rules: KingdominoRules) -> str | None:
    """The expansion that has this square, if the box lacks it."""
    if any(square in each.halves for each in rules.tiles.box.values()):
        return None
    others = other_dominoes(rules).items()
    return next((option for each, option in others if square in each.halves), None)


def expansions_of(kingdom: Kingdom, rules: KingdominoRules) -> list[str]:
    """Those that have the squares of the kingdom which this box lacks."""
    options = {only_with(square, rules) for square in set(kingdom.squares.values())}
    return sorted(filter(None, options))
