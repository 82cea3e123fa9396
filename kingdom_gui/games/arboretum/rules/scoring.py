"""Best paths, and the right to score them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kingdom_gui.core.play.cells import Cell, in_reading_order, neighbours
from kingdom_gui.games.arboretum.rules.cards import HIGHEST, LOWEST, Card, Grove
from kingdom_gui.games.arboretum.rules.ruleset import PathScoring


@dataclass(frozen=True)
class Path:
    """A run of rising cards, with the parts of its worth."""

    cells: tuple[Cell, ...]
    cards: tuple[Card, ...]
    for_length: int
    for_one_species: int
    for_start: int
    for_end: int

    @property
    def points(self) -> int:
        return self.for_length + self.for_one_species + self.for_start + self.for_end


@dataclass(frozen=True)
class Holding:
    """One hand's cards of one species. `eight_cancelled`: the rival holds the 1."""

    values: tuple[int, ...]
    eight_cancelled: bool

    @property
    def total(self) -> int:
        return sum(self.values) - HIGHEST * self.eight_cancelled


@dataclass(frozen=True)
class SpeciesScore:
    species: str
    path: Path | None
    yours: Holding
    qs: Holding

    @property
    def has_right(self) -> bool:
        return self.yours.total >= self.qs.total

    @property
    def path_points(self) -> int:
        return self.path.points if self.path else 0

    @property
    def points(self) -> int:
        return self.path_points if self.has_right else 0


@dataclass(frozen=True)
class Layout:
    """All that scoring looks at: the arboretum and both hands."""

    grove: Grove
    hand: tuple[Card, ...] = ()
    q_hand: tuple[Card, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.grove.values(), *self.hand, *self.q_hand)

    def scores(self, scoring: PathScoring, species: Iterable[str] = ()) -> list[SpeciesScore]:
        """For each of these species, then for any other that lies here."""
        paths = best_paths(self.grove, scoring)
        names = dict.fromkeys([*species, *sorted(card.species for card in self.cards)])
        return [
            SpeciesScore(
                name,
                paths.get(name),
                holding(name, self.hand, self.q_hand),
                holding(name, self.q_hand, self.hand),
            )
            for name in names
        ]

    def total(self, scoring: PathScoring) -> int:
        return sum(score.points for score in self.scores(scoring))


def holding(species: str, hand: tuple[Card, ...], rival: tuple[Card, ...]) -> Holding:
    values = tuple(sorted(card.value for card in hand if card.species == species))
    return Holding(values, HIGHEST in values and Card(species, LOWEST) in rival)


def best_paths(grove: Grove, scoring: PathScoring) -> dict[str, Path]:
    """Each species' best path; a species with none is left out."""
    best: dict[str, Path] = {}
    for cells in _longest_runs(grove):
        species = grove[cells[0]].species
        if len(cells) > 1 and grove[cells[-1]].species == species:
            path = _path(grove, cells, scoring)
            if species not in best or path.points > best[species].points:
                best[species] = path
    return best


def _longest_runs(grove: Grove) -> Iterator[tuple[Cell, ...]]:
    """The longest mixed and the longest one-species run between any two cards.

    With both ends and the kind fixed, a longer run is never worth less, so the best is among them.
    """
    ending_at: dict[Cell, dict[tuple[Cell, bool], tuple[Cell, ...]]] = {}
    for cell, card in sorted(grove.items(), key=lambda laid: (laid[1].value, laid[0])):
        runs = ending_at[cell] = {(cell, True): (cell,)}
        for before in in_reading_order(neighbours(cell)):
            if before not in ending_at or grove[before].value == card.value:
                continue
            for (start, is_pure), run in ending_at[before].items():
                kind = (start, is_pure and grove[start].species == card.species)
                if len(run) >= len(runs.get(kind, ())):
                    runs[kind] = (*run, cell)
        yield from runs.values()


def _path(grove: Grove, cells: tuple[Cell, ...], scoring: PathScoring) -> Path:
    cards = tuple(grove[cell] for cell in cells)
    is_pure = len(cards) >= scoring.one_species_from and len({c.species for c in cards}) == 1
    return Path(
        cells,
        cards,
        for_length=scoring.per_card * len(cards),
        for_one_species=scoring.one_species * len(cards) * is_pure,
        for_start=scoring.starts_with_1 * (cards[0].value == LOWEST),
        for_end=scoring.ends_with_8 * (cards[-1].value == HIGHEST),
    )
