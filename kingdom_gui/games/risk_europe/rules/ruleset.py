"""A Risk Europe ruleset: the map, the base game's figures and the automatons."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, WrapValidator, model_validator

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.formats.schema import ANY_CASE, Model, Name
from kingdom_gui.core.play.readings import without_values
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    coins_text,
)
from kingdom_gui.games.risk_europe.rules.automaton_rules import Automatons, Positive, UnitName
from kingdom_gui.games.risk_europe.rules.board import Board, Count, Territory, checked_map

CAMPS = 4
CAPITALS_EACH = 2
CARDS_A_ROUND = 2

Face = Annotated[int, Field(ge=1, le=6)]
FewDice = Annotated[int, Field(ge=1, le=4)]
CardId = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$"), ANY_CASE]
OrderName = Annotated[Literal["tax", "spend", "expand", "split", "maneuver"], ANY_CASE]


class Piece(Model):
    cost: Positive
    supply: Count


class Units(Model):
    footmen: Piece
    archers: Piece
    cavalry: Piece
    siege: Piece

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.footmen, self.archers, self.cavalry, self.siege

    @property
    def supply(self) -> Army:
        return Army(*(piece.supply for piece in self.pieces))

    def price(self, army: Army) -> int:
        return sum(piece.cost * number for piece, number in zip(self.pieces, army, strict=True))


class Setup(Model):
    coins: Count
    footmen: Annotated[int, Field(ge=2, le=99)]


class OrderCard(Model):
    name: Name
    copies: Count
    orders: Annotated[tuple[OrderName, ...], Field(min_length=1)]
    bonus: Annotated[Literal["king-me", "fortify", "assault"], ANY_CASE] | None = None


class Fortifying(Model):
    city: Positive
    castle: Positive
    disputed: bool


class Volley(Model):
    dice: FewDice
    hit: Face


class Rank(Volley):
    unit: UnitName


class BattleRules(Model):
    ranks: Annotated[tuple[Rank, ...], Field(max_length=8)]
    attacker_dice: FewDice
    defender_dice: FewDice

    @property
    def general(self) -> int:
        """The general attack's place among the ranks: the last."""
        return len(self.ranks)


class Victory(Model):
    crowns: Positive
    ties: tuple[Annotated[Literal["territories", "coins"], ANY_CASE], ...]
    reprieve: bool
    last_round: Annotated[int, Field(ge=1, le=500)]


class RiskRules(Ruleset):
    units: Units
    castles: Piece
    crown_cards: Piece
    setup: Setup
    cards: Annotated[dict[CardId, OrderCard], Field(max_length=20)]
    fortify: Fortifying
    assault: Volley
    battle: BattleRules
    victory: Victory
    difficulties: dict[Name, Count] = Field(default_factory=dict)
    automatons: Automatons
    map: Annotated[dict[Name, Territory], WrapValidator(checked_map)]

    @property
    def deck(self) -> tuple[str, ...]:
        return tuple(name for name, card in self.cards.items() for _ in range(card.copies))

    def with_extra_coins(self, coins: int) -> Self:
        """The house rule: automatons start with this many more coins."""
        automatons = self.automatons.model_copy(update={"extra_coins": coins})
        return self.model_copy(update={"automatons": automatons})

    def playing_rules(self) -> dict[str, Any]:
        """The shipped readings go on in the lists of scores that 0.1.0 began without them."""
        usual = {"reshuffles": "round-start", "empty_row": "lower-row", "idle_armies": "advance"}
        keys = ((f"automatons.readings.{key}", value) for key, value in usual.items())
        return without_values(super().playing_rules(), keys)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if len(self.deck) < CARDS_A_ROUND:
            raise BadKey(tr("a camp needs at least {number} cards", number=CARDS_A_ROUND), "cards")
        if self.setup.footmen * CAPITALS_EACH > self.units.footmen.supply:
            raise BadKey(tr("set-up takes more footmen than the supply"), "setup", "footmen")
        self._check_placement()
        self._check_purchases()
        return self

    def _check_placement(self) -> None:
        board = Board(self.map)
        for capital, row in self.automatons.placement.items():
            path = "automatons", "placement", capital
            board.find_key(capital, *path)
            if row.footmen >= self.setup.footmen:
                raise BadKey(
                    tr("one of the {number} must go next door", number=self.setup.footmen),
                    *path,
                    "footmen",
                )
            for at, choice in enumerate(row.next_door):
                for name in choice:
                    board.find_key(name, *path, "next_door", at)

    def _check_purchases(self) -> None:
        for coins, row in self.automatons.purchases.items():
            price = self.units.price(row.army) + row.castles * self.castles.cost
            if price > coins:
                cause = tr("this row costs {coins}", coins=coins_text(price))
                raise BadKey(cause, "automatons", "purchases", str(coins))
