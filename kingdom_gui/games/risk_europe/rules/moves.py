"""The moves of a game; `str(move)` is the form that a record holds. Seats count from 0 here."""

from dataclasses import dataclass
from typing import Literal

from kingdom_gui.games.risk_europe.rules.army import Army, Force, Unit
from kingdom_gui.games.risk_europe.rules.board import Bonus, Border

# One and several, as a record writes them in every language.
UNIT_NAMES: dict[Unit, tuple[str, str]] = {
    "footmen": ("footman", "footmen"),
    "archers": ("archer", "archers"),
    "cavalry": ("cavalry", "cavalry"),
    "siege": ("siege weapon", "siege weapons"),
}


def _many(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def _units(army: Army) -> str:
    return " ".join(_many(n, *UNIT_NAMES[unit]) for unit, n in army.counts().items()) or "nothing"


@dataclass(frozen=True)
class Capital:
    """Chance: the gold city drawn for an automaton."""

    territory: str

    def __str__(self) -> str:
        return f"capital {self.territory}"


@dataclass(frozen=True)
class Settle:
    """Set-up: so many footmen to a capital, and the rest to its neighbour."""

    capital: str
    footmen: int
    neighbour: str | None

    def __str__(self) -> str:
        rest = f"; rest in {self.neighbour}" if self.neighbour else ""
        return f"settle {self.footmen} in {self.capital}{rest}"


@dataclass(frozen=True)
class Stack:
    """A person's cards for the round, in the order of play."""

    cards: tuple[str, ...]

    def __str__(self) -> str:
        return f"stack {' '.join(self.cards)}"


@dataclass(frozen=True)
class Draw:
    """Chance: the top card of an automaton's deck."""

    card: str

    def __str__(self) -> str:
        return f"draw {self.card}"


@dataclass(frozen=True)
class Tax:
    territory: str

    def __str__(self) -> str:
        return f"tax {self.territory}"


@dataclass(frozen=True)
class Spend:
    recruits: tuple[tuple[str, Army], ...] = ()
    castles: tuple[str, ...] = ()
    crown_cards: int = 0

    def __str__(self) -> str:
        parts = [f"{_units(army)} in {territory}" for territory, army in self.recruits]
        parts += [f"castle in {territory}" for territory in self.castles]
        parts += [_many(self.crown_cards, "crown card")] * bool(self.crown_cards)
        return f"spend {'; '.join(parts)}"


@dataclass(frozen=True)
class Column:
    """An army that sets out, and where to. Only an automaton's Split Expand has a `via`."""

    target: str
    army: Army
    via: str | None = None

    def route(self, source: str) -> tuple[str, ...]:
        return (source, self.via, self.target) if self.via else (source, self.target)

    def __str__(self) -> str:
        via = f"via {self.via} " if self.via else ""
        return f"{via}to {self.target} with {_units(self.army)}"


@dataclass(frozen=True)
class Expand:
    """An Expand, or with two columns a Split Expand."""

    source: str
    columns: tuple[Column, ...]

    def __str__(self) -> str:
        return f"expand {self.source} {'; '.join(map(str, self.columns))}"


@dataclass(frozen=True)
class Maneuver:
    source: str
    target: str
    army: Army

    def __str__(self) -> str:
        return f"maneuver {self.source} to {self.target} with {_units(self.army)}"


@dataclass(frozen=True)
class Fortify:
    territory: str

    def __str__(self) -> str:
        return f"fortify {self.territory}"


@dataclass(frozen=True)
class Assault:
    source: str
    target: str

    def __str__(self) -> str:
        return f"assault {self.target} from {self.source}"


@dataclass(frozen=True)
class Done:
    """Gives up what the card still allows."""

    def __str__(self) -> str:
        return "done"


@dataclass(frozen=True)
class Roll:
    """Chance: both sides' dice for one rank."""

    attacker: tuple[int, ...] = ()
    defender: tuple[int, ...] = ()

    def __str__(self) -> str:
        sides = (" ".join(map(str, dice)) or "-" for dice in (self.attacker, self.defender))
        return f"roll {' / '.join(sides)}"


@dataclass(frozen=True)
class Reroll:
    """Whether a castle's defender rolls this rank again."""

    again: bool

    def __str__(self) -> str:
        return "reroll" if self.again else "keep"


@dataclass(frozen=True)
class Lose:
    army: Army

    def __str__(self) -> str:
        return f"lose {_units(self.army)}"


@dataclass(frozen=True)
class Delegate:
    """For the rest of this battle, a person's losses and re-rolls go as an automaton's would."""

    def __str__(self) -> str:
        return "auto"


@dataclass(frozen=True)
class Result:
    """A whole battle as it was fought at a real board: who was left, with what."""

    winner: Literal["attacker", "defender"] | None
    survivors: Army = Army()  # noqa: RUF009

    def __str__(self) -> str:
        if self.winner is None:
            return "result nobody"
        return f"result {self.winner} with {_units(self.survivors)}"


@dataclass(frozen=True)
class SetTerritory:
    """A correction: everything that stands in a territory."""

    territory: str
    holder: Force | None = None
    attacker: Force | None = None
    castle: bool = False

    def __str__(self) -> str:
        parts = [f"set territory {self.territory}"]
        for verb, force in (("holds", self.holder), ("attacks", self.attacker)):
            if force:
                parts.append(f"seat {force.camp + 1} {verb} with {_units(force.army)}")
        return "; ".join(parts + ["castle"] * self.castle)


@dataclass(frozen=True)
class SetPurse:
    camp: int
    coins: int
    crown_cards: int = 0

    def __str__(self) -> str:
        cards = f"; {_many(self.crown_cards, 'crown card')}" if self.crown_cards else ""
        return f"set purse seat {self.camp + 1}; {_many(self.coins, 'coin')}{cards}"


@dataclass(frozen=True)
class SetBorder:
    one: str
    other: str
    border: Border | None

    def __str__(self) -> str:
        return f"set border {self.one}; {self.other}; {self.border or 'none'}"


@dataclass(frozen=True)
class SetTax:
    territory: str
    tax: int

    def __str__(self) -> str:
        return f"set tax {self.territory}; {self.tax}"


@dataclass(frozen=True)
class SetBonus:
    """A correction: a city's whole bonus tile. `Bonus()` is no tile."""

    territory: str
    bonus: Bonus

    def __str__(self) -> str:
        parts = [f"set bonus {self.territory}"]
        for key in self.bonus.model_dump(exclude_defaults=True):
            value = getattr(self.bonus, key)
            if isinstance(value, bool):
                parts.append(key)
            else:
                parts.append(f"{key} {value if isinstance(value, int) else _units(value.army)}")
        return "; ".join(parts)


Order = Tax | Spend | Expand | Maneuver | Fortify | Assault
MapCorrection = SetBorder | SetTax | SetBonus
Correction = SetTerritory | SetPurse | MapCorrection
BattleMove = Roll | Reroll | Lose | Delegate | Result
Move = Capital | Settle | Stack | Draw | Order | Done | BattleMove | Correction
