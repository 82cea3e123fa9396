"""What the kingdoms of a sheet have too many of between them."""

from collections import Counter
from collections.abc import Sequence

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import count_halves
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet.problems import Problem, cells_of, content_name
from kingdom_gui.games.kingdomino.sheet.supplies import supplied


def shares_one_box(seats: int, rules: KingdominoRules) -> bool:
    """A table that needs more dominoes than a box has plays with several."""
    return seats > 1 and seats * (rules.kingdom.size**2 // 2) <= len(rules.tiles.box)


def shared_shortages(kingdoms: Sequence[Kingdom], rules: KingdominoRules) -> list[list[Problem]]:
    """For each kingdom, its squares of which they have too many only between them."""
    stock = count_halves(rules.tiles.box.values())
    counts = [Counter(kingdom.squares.values()) for kingdom in kingdoms]
    found: list[list[Problem]] = [[] for _ in kingdoms]
    for square, count in sorted(sum(counts, Counter()).items()):
        if count > stock[square] >= max(each[square] for each in counts):
            text = tr_plural(
                "Together, the kingdoms have {count} square of {square}, "
                "but the box holds {stock}.",
                "Together, the kingdoms have {count} squares of {square}, "
                "but the box holds {stock}.",
                count,
                square=content_name(square),
                stock=stock[square],
            )
            for kingdom, own in zip(kingdoms, found, strict=True):
                if cells := cells_of(kingdom, square):
                    own.append(Problem(text, cells))
    return found


def too_many_pieces(kingdoms: Sequence[Kingdom], rules: KingdominoRules) -> list[list[Problem]]:
    """For each kingdom, its pieces of which the sheet has more than one box."""
    is_one_box = len(kingdoms) == 1 or shares_one_box(len(kingdoms), rules)
    counts = [supplied(kingdom, rules) for kingdom in kingdoms if is_one_box]
    found: list[list[Problem]] = [[] for _ in kingdoms]
    for supply, count in sum(counts, Counter()).items():
        if supply.stock is not None and count > supply.stock:
            text = tr_plural(
                "“{piece}” is on the sheet {count} time, but the box holds {stock}.",
                "“{piece}” is on the sheet {count} times, but the box holds {stock}.",
                count,
                piece=supply.name,
                stock=supply.stock,
            )
            for kingdom, own in zip(kingdoms, found, strict=True):
                if cells := kingdom.cells_with(supply.piece):
                    own.append(Problem(text, frozenset(cells)))
    return found


def shared_domino(cells: frozenset[Cell]) -> Problem:
    return Problem(tr("One box lacks the dominoes for both this kingdom and the others."), cells)
