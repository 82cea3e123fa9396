"""The moves, each with the text that a record holds for it."""

from dataclasses import dataclass
from typing import ClassVar

from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.ruleset import Good, Ship
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, Piles


class _Worded:
    """A move whose text is its verb, then its fields in order."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return _text(self.verb, *vars(self).values())


def _text(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part is not None)


def _piles_text(piles: Piles) -> str:
    return " / ".join(_text(*pile) for pile in piles)


@dataclass(frozen=True)
class Roll(_Worded):
    """The dummy's die, with the building or ship that chance then chose."""

    verb = "roll"
    face: int
    choice: str | None = None


@dataclass(frozen=True)
class Take(_Worded):
    verb = "take"
    good: Good


@dataclass(frozen=True)
class Enter(_Worded):
    verb = "enter"
    building: str


@dataclass(frozen=True)
class Build(_Worded):
    verb = "build"
    building: str


@dataclass(frozen=True)
class Buy(_Worded):
    verb = "buy"
    building: str


@dataclass(frozen=True)
class Sell(_Worded):
    verb = "sell"
    building: str


@dataclass(frozen=True)
class BuildShip(_Worded):
    verb = "build ship"
    ship: str


@dataclass(frozen=True)
class BuyShip(_Worded):
    verb = "buy ship"
    ship: str


@dataclass(frozen=True)
class SellShip(_Worded):
    verb = "sell ship"
    ship: str
    value: int


@dataclass(frozen=True)
class Done(_Worded):
    """Ends the player's turn where no main action does: in the simple mode, and at the very end."""

    verb = "done"


@dataclass(frozen=True)
class Tick:
    """In the simple mode: says that chance may pick this building or ship, or no longer."""

    key: str
    is_ship: bool = False
    is_on: bool = True

    def __str__(self) -> str:
        return _text("tick" if self.is_on else "untick", "ship" if self.is_ship else None, self.key)


@dataclass(frozen=True)
class Wealth:
    """The lines of the wealth sheet that the player counts."""

    lines: tuple[tuple[str, int], ...]

    def __str__(self) -> str:
        return _text("wealth", *(_text(*line) for line in self.lines))


@dataclass(frozen=True)
class Tile(_Worded):
    """A supply tile turned up. A record keeps these in `supply`."""

    verb = "tile"
    number: int


@dataclass(frozen=True)
class Special(_Worded):
    """A special building turned up. A record keeps these in `specials`."""

    verb = "special"
    building: str


@dataclass(frozen=True)
class Deal:
    """The proposals as they were dealt. A record keeps them in `proposals`."""

    piles: Piles

    def __str__(self) -> str:
        return f"piles {_piles_text(self.piles)}"


@dataclass(frozen=True)
class SetOffer(_Worded):
    verb = "set"
    good: Good
    count: int


@dataclass(frozen=True)
class SetOwner(_Worded):
    verb = "set owner"
    building: str
    owner: Owner


@dataclass(frozen=True)
class SetDisc:
    seat: int
    building: str | None

    def __str__(self) -> str:
        return _text(
            "set disc", "dummy" if self.seat == DUMMY else "player", self.building or "home"
        )


@dataclass(frozen=True)
class SetShips:
    """One pile's values, from the bottom up."""

    ship: str
    values: tuple[int, ...]

    def __str__(self) -> str:
        return _text("set ships", self.ship, *self.values)


@dataclass(frozen=True)
class SetFleet:
    fleet: tuple[Ship, ...]

    def __str__(self) -> str:
        return _text("set fleet", *(_text(each.ship, each.value) for each in self.fleet))


@dataclass(frozen=True)
class SetPiles:
    piles: Piles

    def __str__(self) -> str:
        return f"set piles {_piles_text(self.piles)}"


@dataclass(frozen=True)
class SetSupply:
    """The order of the supply tiles that are face up."""

    tiles: tuple[int, ...]

    def __str__(self) -> str:
        return _text("set supply", *self.tiles)


@dataclass(frozen=True)
class SetTurn(_Worded):
    """Both count from 1."""

    verb = "set turn"
    round: int
    turn: int


MainAction = Take | Enter | Done
Dealing = Build | Buy | Sell | BuildShip | BuyShip | SellShip
Draw = Tile | Special | Deal
Correction = SetOffer | SetOwner | SetDisc | SetShips | SetFleet | SetPiles | SetSupply | SetTurn
Move = Roll | MainAction | Dealing | Draw | Correction | Tick | Wealth
