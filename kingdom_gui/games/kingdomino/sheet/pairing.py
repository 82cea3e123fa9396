"""The ways in which a kingdom's squares could pair up into dominoes, and how to rule them out.

Every two neighbouring squares that match a domino in the box are a *pair*. A set of pairs is an
integer with one bit for each, and so is a square: the set of the pairs that would cover it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square

Pairs = int
Kind = frozenset[Square]


class DeadEnd(Exception):
    """The pairs that are left cannot cover these cells."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        super().__init__()
        self.cells = frozenset(cells)


class _Supply(NamedTuple):
    """Something that all these pairs use, and that is enough for `stock` cells."""

    pairs: Pairs
    stock: int


def kind_of(domino: Domino) -> Kind:
    return frozenset(domino.halves)


def each(pairs: Pairs) -> Iterator[int]:
    """The pairs' indices."""
    while pairs:
        lowest = pairs & -pairs
        yield lowest.bit_length() - 1
        pairs ^= lowest


class Pairing:
    """What never changes while one kingdom is searched, or several that lie well apart."""

    def __init__(
        self, squares: Mapping[Cell, Square], castles: Iterable[Cell], box: Iterable[Domino]
    ) -> None:
        self._squares = squares
        stock = Counter(map(kind_of, box))
        self.pairs = [
            (cell, other)
            for cell in sorted(squares)
            for other in neighbours(cell)[:2]
            if other in squares and self.kind((cell, other)) in stock
        ]
        self.everything: Pairs = (1 << len(self.pairs)) - 1
        self.covering = dict.fromkeys(sorted(squares), 0)
        of_kind = dict.fromkeys(map(self.kind, self.pairs), 0)
        for index, pair in enumerate(self.pairs):
            of_kind[self.kind(pair)] |= 1 << index
            for cell in pair:
                self.covering[cell] |= 1 << index
        self._kinds = {kind: _Supply(pairs, stock[kind]) for kind, pairs in of_kind.items()}
        self._overlapping = [self.covering[a] ^ self.covering[b] for a, b in self.pairs]
        self._by_castle = self._over(cell for castle in castles for cell in neighbours(castle))
        self._joining = [self._joined_by(index) for index in range(len(self.pairs))]
        self._markets = list(self._list_markets())

    def kind(self, pair: tuple[Cell, Cell]) -> Kind:
        return frozenset((self._squares[pair[0]], self._squares[pair[1]]))

    def plenty(self, index: int) -> float:
        """How many dominoes the box has for each pair of this one's kind."""
        pairs, stock = self._kinds[self.kind(self.pairs[index])]
        return stock / pairs.bit_count()

    def taking(self, left: Pairs, index: int) -> Pairs:
        return left & ~self._overlapping[index]

    def narrowed(self, left: Pairs) -> Pairs:
        """Without the pairs that can be seen to be impossible; raises DeadEnd."""
        before = None
        while left != before:
            before = left
            left = self._forced(self._reachable(left))
        for cells, supplies in self._markets:
            self._share_out(left, cells, supplies)
        return left

    def waves(self, left: Pairs) -> Iterator[Pairs]:
        """The pairs that touch the castle, then those that may be laid against them, and so on."""
        wave = left & self._by_castle
        while wave:
            yield wave
            left &= ~wave
            joined = 0
            for index in each(wave):
                joined |= self._joining[index]
            wave = left & joined

    def _reachable(self, left: Pairs) -> Pairs:
        left = sum(self.waves(left))
        if bare := [cell for cell, pairs in self.covering.items() if not pairs & left]:
            raise DeadEnd(bare)
        return left

    def _forced(self, left: Pairs) -> Pairs:
        """A square with one pair left takes it, and with it a domino from the box."""
        taken = 0
        for cell, pairs in self.covering.items():
            options = pairs & left
            if not options:
                raise DeadEnd([cell])
            if options.bit_count() == 1:
                taken |= options
                left = self.taking(left, options.bit_length() - 1)
        for pairs, stock in self._kinds.values():
            used = (taken & pairs).bit_count()
            if used > stock:
                raise DeadEnd(cell for index in each(taken & pairs) for cell in self.pairs[index])
            if used == stock:
                left &= taken | ~pairs
        return left

    def _list_markets(self) -> Iterator[tuple[list[Cell], list[_Supply]]]:
        """Groups of cells, each with the supplies that its cells compete for.

        On a chessboard a domino covers one dark cell and one light. So each cell needs a partner
        and a domino that no other cell of its shade has, and a half that shows its square.
        """
        dark, light = ([c for c in self.covering if sum(c) % 2 == shade] for shade in (0, 1))
        most, fewest = (dark, light) if len(dark) >= len(light) else (light, dark)
        yield most, [_Supply(self.covering[cell], 1) for cell in fewest]
        yield dark, list(self._kinds.values())
        yield light, list(self._kinds.values())
        for square in sorted(set(self._squares.values())):
            halves = [
                _Supply(pairs, stock * 2 // len(kind))
                for kind, (pairs, stock) in self._kinds.items()
                if square in kind
            ]
            yield [cell for cell in self.covering if self._squares[cell] == square], halves

    def _share_out(self, left: Pairs, cells: Sequence[Cell], supplies: Sequence[_Supply]) -> None:
        """Gives every cell a supply, by augmenting paths, or raises DeadEnd."""
        served: list[list[Cell]] = [[] for _ in supplies]
        wanted: dict[Cell, list[int]] = {}

        def serve(cell: Cell, tried: set[int]) -> bool:
            for index in wanted[cell]:
                if len(served[index]) < supplies[index].stock:
                    served[index].append(cell)
                    return True
            for index in wanted[cell]:
                if index not in tried:
                    tried.add(index)
                    for place, rival in enumerate(served[index]):
                        if serve(rival, tried):
                            served[index][place] = cell
                            return True
            return False

        for cell in cells:
            options = self.covering[cell] & left
            wanted[cell] = [i for i, supply in enumerate(supplies) if supply.pairs & options]
            tried: set[int] = set()
            if not serve(cell, tried):
                raise DeadEnd([cell, *(rival for index in tried for rival in served[index])])

    def _over(self, cells: Iterable[Cell]) -> Pairs:
        found = 0
        for cell in cells:
            found |= self.covering.get(cell, 0)
        return found

    def _joined_by(self, index: int) -> Pairs:
        """The pairs that may be laid once this one lies."""
        alike = (
            other
            for cell in self.pairs[index]
            for other in neighbours(cell)
            if other in self._squares
            and self._squares[other].terrain == self._squares[cell].terrain
        )
        return self.taking(self._over(alike), index)
