"""Priority lists: narrowing an automaton's choices, and saying which rule decided."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import attrgetter
from typing import Generic, TypeVar

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.wording import tr, tr_later, translated
from kingdom_gui.games.risk_europe.rules.moves import Move
from kingdom_gui.games.risk_europe.rules.state import State

T = TypeVar("T")


@dataclass(slots=True)
class Option(Generic[T]):
    """A choice, with the figures that a priority list can ask about."""

    choice: T
    tax: int = 0
    capital: bool = False
    units: int = 0  # its own, already there
    enemies: int = 0
    army: int = 0  # the units that it would send
    coins: int = 0
    tax_bonus: bool = False
    distance: int = 0
    camp_units: int = 0


@dataclass(frozen=True)
class Ranking(Generic[T]):
    """The choices that are level at the end of a list, and how they came first."""

    best: tuple[T, ...]
    reason: str


@dataclass(frozen=True)
class Decision:
    move: Move
    reason: str
    level: tuple[Move, ...] = ()  # all that the die chose among

    def because(self, *causes: str) -> "Decision":
        """With what ruled out its earlier choices put before the reason."""
        return replace(self, reason="; ".join([*causes, self.reason]))


@dataclass(frozen=True)
class Wording:
    """A list's reasons: for its `only` choice, its `first` criterion, and those that break `ties`.

    A criterion with no words of its own here has its usual ones.
    """

    only: str
    first: Mapping[str, str]
    ties: Mapping[str, str] = field(default_factory=dict)

    def words(self, criterion: str, *, is_first: bool) -> str:
        own = {**self.ties, **self.first} if is_first else self.ties
        return translated(own.get(criterion, _CRITERIA[criterion][2]))


# The figure that each criterion reads, whether more or less is better, and its usual words.
_CRITERIA = {
    "highest_tax": ("tax", max, tr_later("the richest one")),
    "capital": ("capital", max, tr_later("a capital")),
    "fewest_units": ("units", min, tr_later("the one with fewest units")),
    "most_units": ("units", max, tr_later("the one with most units")),
    "fewest_enemies": ("enemies", min, tr_later("the least defended one")),
    "most_enemies": ("enemies", max, tr_later("the one with most enemy units")),
    "largest_army": ("army", max, tr_later("the army that arrives largest")),
    "most_coins": ("coins", max, tr_later("the one that brings most")),
    "tax_bonus": ("tax_bonus", max, tr_later("the one whose bonus comes with taxing")),
    "nearest": ("distance", min, tr_later("the one nearest an enemy castle")),
    "strongest_camp": ("camp_units", max, tr_later("the camp with most units on the board")),
}


def in_turn(criteria: Sequence[str]) -> str:
    """`a, then b, then c`."""
    return reduce(lambda a, b: tr("{first}, then {second}", first=a, second=b), criteria)


def at(state: State, territory: str, choice: T, **figures: int) -> Option[T]:
    """An option that is ranked by this territory's tax value and kind of city."""
    place = state.board[territory]
    option = Option(choice, place.tax, place.gold)
    for name, figure in figures.items():
        setattr(option, name, figure)
    return option


def rank(options: Sequence[Option[T]], criteria: Sequence[str], wording: Wording) -> Ranking[T]:
    """The reason gives the first criterion, then each later one that broke a tie."""
    left = _distinct(options)
    if len(left) == 1:
        return Ranking(left, translated(wording.only))
    ties = []
    for place, criterion in enumerate(criteria):
        figure, better, _ = _CRITERIA[criterion]
        best = better(getattr(option, figure) for option in options)
        options = [option for option in options if getattr(option, figure) == best]
        before, left = left, _distinct(options)
        if place and len(left) < len(before):
            ties.append(wording.words(criterion, is_first=False))
    if not criteria:
        return Ranking(left, tr("the one that a die chose"))
    if len(left) > 1:
        ties.append(tr("a die"))
    first = wording.words(criteria[0], is_first=True)
    return Ranking(
        left, tr("{choice} (tie: {ties})", choice=first, ties=in_turn(ties)) if ties else first
    )


def in_order(options: Sequence[Option[T]], criteria: Sequence[str], dice: Dice) -> list[T]:
    """All the choices, best first."""
    ordered = dice.shuffled(options)
    for criterion in reversed(criteria):
        figure, better, _ = _CRITERIA[criterion]
        ordered.sort(key=attrgetter(figure), reverse=better is max)
    return [option.choice for option in ordered]


def choose(
    options: Sequence[Option[Move]], criteria: Sequence[str], wording: Wording, dice: Dice
) -> Decision | None:
    if not options:
        return None
    ranking = rank(options, criteria, wording)
    return Decision(dice.choice(ranking.best), ranking.reason, ranking.best)


def _distinct(options: Sequence[Option[T]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(option.choice for option in options))
