"""How Princess Dorothy chooses: down her ruleset's priority lists until one choice is left."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.dorothy_line import inserted, insertions
from kingdom_gui.games.kingdomino.rules.moves import Insert, Pick
from kingdom_gui.games.kingdomino.rules.scoring import Region, Score, regions
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import AutomaRules

T = TypeVar("T")


class Fit(NamedTuple):
    """What one insertion would do to her line."""

    move: Insert
    points: int
    size: int  # of the largest region that a square of the new domino ends up in
    broken: int


class Offer(NamedTuple):
    """A domino that she could pick, and where it would go in her line as it stands."""

    position: int
    domino: Domino
    fit: Fit


class Choice(NamedTuple, Generic[T]):
    """What she chose, and each priority that narrowed the field on the way."""

    chosen: T
    reasons: tuple[str, ...]


def choose_move(state: State) -> Pick | Insert:
    if state.phase is Phase.PICK:
        return Pick(choose_pick(state).chosen.domino.number)
    return choose_place(state.holding.kingdom, state.in_hand, state.rules.automa).chosen.move


def choose_place(line: Kingdom, domino: Domino, automa: AutomaRules) -> Choice[Fit]:
    before = regions(line)
    fits = [_fit(line, before, domino, move) for move in insertions(line, domino)]
    any_points = any(fit.points > 0 for fit in fits)
    measures: dict[str, Callable[[Fit], int]] = {
        "points": lambda fit: fit.points,
        "size": lambda fit: fit.size,
        "size_if_no_points": lambda fit: 0 if any_points else fit.size,
        "unbroken": lambda fit: -fit.broken,
        "topmost": lambda fit: -fit.move.row,
        "bottommost": lambda fit: fit.move.row,
    }
    return _narrowed(fits, automa.place, measures)


def choose_pick(state: State) -> Choice[Offer]:
    automa, line = state.rules.automa, state.holding.kingdom
    dominoes = {at: state.new_line[at].domino for at in draft.open_positions(state)}
    offers = [Offer(at, d, choose_place(line, d, automa).chosen) for at, d in dominoes.items()]
    measures: dict[str, Callable[[Offer], int]] = {
        "points": lambda offer: offer.fit.points,
        "crowns": lambda offer: offer.domino.crowns,
        "one_terrain": lambda offer: offer.domino.a.terrain == offer.domino.b.terrain,
        "size": lambda offer: offer.fit.size,
        "earliest": lambda offer: -offer.position,
        "latest": lambda offer: offer.position,
    }
    return _narrowed(offers, automa.pick, measures)


def build_line(dominoes: Sequence[Domino], automa: AutomaRules) -> Kingdom:
    """Her line from these dominoes, taken in this order."""
    line = Kingdom(castle=None)
    for domino in dominoes:
        line = inserted(line, domino, choose_place(line, domino, automa).chosen.move)
    return line


def _narrowed(
    field: list[T], priorities: Sequence[str], measures: Mapping[str, Callable[[T], int]]
) -> Choice[T]:
    reasons = []
    for priority in priorities:
        measure = measures[priority]
        best = max(map(measure, field))
        narrowed = [each for each in field if measure(each) == best]
        if len(narrowed) < len(field):
            reasons.append(priority)
        field = narrowed
    return Choice(field[0], tuple(reasons))


def _fit(line: Kingdom, before: tuple[Region, ...], domino: Domino, move: Insert) -> Fit:
    after = regions(inserted(line, domino, move))
    region_of = {cell: index for index, region in enumerate(after) for cell in region.cells}
    broken = sum(
        len({region_of[x, y + (y >= move.row)] for x, y in region.cells}) > 1 for region in before
    )
    size = max(after[region_of[x, move.row]].size for x in (0, 1))
    return Fit(move, Score(after).total - Score(before).total, size, broken)
