"""Whether real, distinct dominoes can be laid legally to make a kingdom, and in which order.

A domino that may be laid stays so whatever is laid elsewhere. So the search is only for a way to
pair the squares up; the order then follows by spreading out from the castle.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom, Laid, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet.pairing import DeadEnd, Pairing, Pairs, each, kind_of

_FIRST_PATIENCE = 30
# About six seconds. Steps are counted, so that every machine gives the same answer.
MOST_STEPS = 20_000
_APART = 1000


@dataclass(frozen=True)
class Buildability:
    """An order in which to lay the dominoes, or None and the cells where every attempt stuck."""

    order: tuple[Laid, ...] | None
    stuck: frozenset[Cell] = frozenset()
    gave_up: bool = False

    @property
    def is_buildable(self) -> bool | None:
        return None if self.gave_up else self.order is not None


def is_buildable(kingdom: Kingdom, rules: KingdominoRules) -> bool | None:
    """None if the search could not tell within its bound."""
    return verdict(kingdom, rules).is_buildable


def verdict(kingdom: Kingdom, rules: KingdominoRules) -> Buildability:
    return next(filter(None, search(kingdom, rules)))


def search(
    kingdom: Kingdom, rules: KingdominoRules, box: Sequence[Domino] | None = None
) -> Iterator[Buildability | None]:
    """None after each short step, so that a window can go on painting, and then the verdict.

    `box` takes the place of the rules' own. Dominoes that the kingdom lists as laid are kept
    where that is possible.
    """
    if kingdom.castle is None or not kingdom.fits(rules.kingdom.frame):
        return iter([Buildability(None)])
    dominoes = rules.tiles.box.values() if box is None else box
    return _bounded(_Search(kingdom, [kingdom.castle], dominoes), MOST_STEPS)


def search_together(
    kingdoms: Sequence[Kingdom], rules: KingdominoRules
) -> Iterator[list[frozenset[Cell]] | None]:
    """Whether one box has the dominoes for all of these, each of which is buildable.

    None after each step. If it has not, the last gives each kingdom's cells where the search stuck.
    """
    squares: dict[Cell, Square] = {}
    castles = []
    for index, kingdom in enumerate(kingdoms):
        squares |= {(x + index * _APART, y): each for (x, y), each in kingdom.squares.items()}
        castles += [(x + index * _APART, y) for x, y in filter(None, [kingdom.castle])]
    together = _Search(Kingdom(squares), castles, rules.tiles.box.values())
    for found in _bounded(together, MOST_STEPS // 10):
        if found is None or found.is_buildable is not False:
            yield None
            continue
        stuck = [(round(x / _APART), x, y) for x, y in found.stuck]
        yield [
            frozenset((x - index * _APART, y) for at, x, y in stuck if at == index)
            for index in range(len(kingdoms))
        ]


def _bounded(search: "_Search", most: int) -> Iterator[Buildability | None]:
    for found in chain(islice(search.steps(), most), [Buildability(None, gave_up=True)]):
        yield found
        if found is not None:
            return


class _Search:
    """Depth first, turning to the cells that have most often been at a dead end."""

    def __init__(self, kingdom: Kingdom, castles: Iterable[Cell], box: Iterable[Domino]) -> None:
        self._kingdom = kingdom
        self._box = list(box)
        self._pairing = Pairing(kingdom.squares, castles, self._box)
        self._known = {tuple(sorted(laid.placement)): laid.domino for laid in kingdom.laid}
        self._blame = dict.fromkeys(kingdom.squares, 0.0)

    def steps(self) -> Iterator[Buildability | None]:
        pairing = self._pairing
        root = pairing.everything
        untried, patience, dead_ends = [root], _FIRST_PATIENCE, 0
        while untried:
            yield None
            try:
                left = pairing.narrowed(untried.pop())
            except DeadEnd as dead_end:
                for cell in dead_end.cells:
                    self._blame[cell] += 1 / len(dead_end.cells)
                dead_ends += 1
                if dead_ends == patience and untried:
                    # The first choices were made blind. Starting again makes them where it hurts.
                    untried, patience, dead_ends = [root], patience * 2, 0
                continue
            if not untried:
                root = left
            choice = self._next_choice(left)
            if choice is None:
                yield Buildability(tuple(self._order(left)))
                return
            untried += [left & ~(1 << choice), pairing.taking(left, choice)]
        worst = max(self._blame.values())
        yield Buildability(
            None, frozenset(c for c, blame in self._blame.items() if 2 * blame > worst)
        )

    def _next_choice(self, left: Pairs) -> int | None:
        """The pair to try next, or None if every square has its partner."""
        options = {cell: pairs & left for cell, pairs in self._pairing.covering.items()}
        undecided = [cell for cell, pairs in options.items() if pairs.bit_count() > 1]
        if not undecided:
            return None
        cell = min(undecided, key=lambda c: options[c].bit_count() / (1 + self._blame[c]))
        return max(each(options[cell]), key=self._promise)

    def _promise(self, index: int) -> tuple[bool, float]:
        return self._pairing.pairs[index] in self._known, self._pairing.plenty(index)

    def _order(self, chosen: Pairs) -> Iterator[Laid]:
        pairing = self._pairing
        pairs = [pairing.pairs[index] for wave in pairing.waves(chosen) for index in each(wave)]
        kept = {self._known[pair]: pair for pair in pairs if self._known.get(pair) in self._box}
        spare = [domino for domino in self._box if domino not in kept]
        for pair in pairs:
            domino = self._known.get(pair)
            if domino is None or kept.get(domino) != pair:
                domino = next(d for d in spare if kind_of(d) == pairing.kind(pair))
                spare.remove(domino)
            is_turned = self._kingdom.squares[pair[0]] != domino.a
            yield Laid(domino, Placement(*(pair[::-1] if is_turned else pair)))
