"""A Kingdomino position."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from kingdom_gui.core.play.game import CHANCE, NOBODY, Actor
from kingdom_gui.core.play.record import Seat
from kingdom_gui.games.kingdomino.rules.board.kingdom import Frame, Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


class Phase(Enum):
    KINGS = "kings"  # a later Dynasty game needs its king order
    DRAW = "draw"
    QUEST = "quest"  # a quest is to be turned up
    TILE = "tile"  # a tile of The Court is to be turned up
    PLACE = "place"
    TAX = "tax"  # between `judge.lay` and `judge.tax`, which one move holds
    GIANT = "giant"
    SEND = "send"
    PICK = "pick"
    BUY = "buy"
    ENTER = "enter"  # only the draft was tracked, and people's kingdoms are wanted
    OVER = "over"


class TurnStep(NamedTuple):
    """Something that a seat has to do. It need not be the seat whose turn it is."""

    phase: Phase
    seat: int


class Slot(NamedTuple):
    """A domino in a line. `king` is an index into `State.kings`."""

    domino: Domino
    king: int | None = None


Line = tuple[Slot, ...]


class Holding(NamedTuple):
    """One seat's kingdom. It is not `known` while only the draft is tracked."""

    kingdom: Kingdom
    discards: int = 0
    known: bool = True
    total: int | None = None  # entered in place of the kingdom


class Market(NamedTuple):
    """The tiles of The Court that nobody has bought. The pile is in the order of the box."""

    face_up: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()
    turned: int = 0  # tiles turned face up in all stages


_NO_MARKET = Market()


@dataclass(frozen=True)
class State:
    """A stage is one kingdom for each seat; Islands and a Dynasty have several in a row.

    Round 0 holds the opening picks. In round n, kings place from line n and pick from line n + 1.
    With no draft, every line is one domino that is a king's as soon as it is drawn.
    """

    set_up: SetUp
    phase: Phase
    kings: tuple[int, ...]  # each king's seat, in the order of the opening picks
    unseen: frozenset[int]
    holdings: tuple[Holding, ...]
    earlier: tuple[tuple[Holding, ...], ...] = ()  # the holdings of the stages before this one
    lines: tuple[Line, ...] = ()  # this stage's lines so far; the last may be half drawn
    round: int = 0
    queue: tuple[int, ...] = ()  # the kings who still act in this round, the acting one first
    steps: tuple[TurnStep, ...] = ()  # what is left of that king's turn; `phase` is the first's
    drawn: int = 0  # dominoes drawn in all stages
    cut_out: tuple[Domino, ...] = ()  # what went out of the last line
    market: Market = _NO_MARKET

    @property
    def rules(self) -> KingdominoRules:
        return self.set_up.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.set_up.seats

    @property
    def frame(self) -> Frame:
        return self.rules.kingdom.frame

    @property
    def actor(self) -> Actor:
        if self.phase is Phase.OVER:
            return NOBODY
        return self.seat if self.steps else CHANCE

    @property
    def stage(self) -> int:
        return len(self.earlier)

    @property
    def game_number(self) -> int:
        """Which game of a Dynasty this is, from 0."""
        return self.stage // self.rules.kingdom.count

    @property
    def king(self) -> int:
        """The king who is placing or picking."""
        return self.queue[0]

    @property
    def seat(self) -> int:
        """The seat that is to move."""
        return self.steps[0].seat

    @property
    def holding(self) -> Holding:
        return self.holdings[self.seat]

    @property
    def old_line(self) -> Line:
        """The line that this round's dominoes are placed from."""
        return self.lines[self.round - 1] if 0 < self.round <= len(self.lines) else ()

    @property
    def new_line(self) -> Line:
        """The line that this round's picks are made from."""
        return self.lines[self.round] if self.round < len(self.lines) else ()

    @property
    def in_hand(self) -> Domino:
        """The domino that the acting king places in this round."""
        return next(slot.domino for slot in self.old_line if slot.king == self.king)

    @property
    def by_stage(self) -> tuple[tuple[Holding, ...], ...]:
        """The holdings of each stage so far."""
        return (*self.earlier, self.holdings)

    def position_of(self, number: int) -> int:
        """Where that domino lies in the new line."""
        return [slot.domino.number for slot in self.new_line].index(number)

    def holding_in(self, stage: int, seat: int) -> Holding:
        return self.by_stage[stage][seat]

    def with_holding(self, seat: int, holding: Holding) -> "State":
        holdings = (*self.holdings[:seat], holding, *self.holdings[seat + 1 :])
        return replace(self, holdings=holdings)

    def with_kingdom(self, kingdom: Kingdom) -> "State":
        """For the seat that is to move."""
        return self.with_holding(self.seat, self.holding._replace(kingdom=kingdom))

    def collectors_left(self, seat: int) -> int:
        return self.rules.scoring.collectors - len(self.holdings[seat].kingdom.collectors)

    def waiting_dominoes(self, seat: int) -> list[Domino]:
        """The dominoes that this seat has taken and not yet placed, in the order they come."""
        is_laid = all(step.phase is not Phase.PLACE for step in self.steps)
        waiting = self.queue[1:] if is_laid else self.queue
        is_drawing = self.phase in (Phase.DRAW, Phase.QUEST, Phase.TILE)
        old = [s for s in self.old_line if s.king in waiting or is_drawing]
        return [
            slot.domino
            for slot in (*old, *self.new_line)
            if slot.king is not None and self.kings[slot.king] == seat
        ]
