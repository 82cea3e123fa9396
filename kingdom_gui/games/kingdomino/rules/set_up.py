"""Who plays and by which rules: all that stays the same through a game."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.yaml_reader import folded
from kingdom_gui.core.play.record import COMPUTER_PLAYERS, HUMAN, LEVELS, YOU, Seat, seat_colours
from kingdom_gui.core.wording import either, tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.challenges import start
from kingdom_gui.games.kingdomino.rules.challenges.goals import Goal
from kingdom_gui.games.kingdomino.rules.expansions.names import usual_spelling
from kingdom_gui.games.kingdomino.rules.expansions.quests import quest_cards
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.variant import decks, mixing
from kingdom_gui.games.kingdomino.rules.variant.ruleset import (
    DYNASTY,
    SNAKE_OPENING,
    KingdominoRules,
    known_options,
)
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import Seating, TieBreak

DOROTHY = "dorothy"
PLAYERS = (HUMAN, DOROTHY, *COMPUTER_PLAYERS, *LEVELS)


@dataclass(frozen=True)
class SetUp:
    """`rules` has the chosen bonuses switched on. `games` is 1, or the length of a Dynasty.

    A composed game may have half-built kingdoms to `start` from, and its own `stack`.
    """

    rules: KingdominoRules
    seats: tuple[Seat, ...]
    games: int = 1
    target: int | None = None
    track: str | None = None
    start: tuple[Kingdom, ...] = ()
    stack: frozenset[int] = frozenset()
    challenge: str | None = None
    goals: tuple[Goal, ...] = ()
    quests: tuple[str, ...] = ()

    @classmethod
    def of(cls, record: KingdominoRecord) -> "SetUp":
        """Raises BadKey."""
        rules = record.ruleset.with_options(record.options)
        games = rules.options.dynasty if DYNASTY in known_options(record.options) else 1
        for index, option in enumerate(record.options):
            if cause := why_not(usual_spelling(option), record):
                raise BadKey(cause, "options", index)
        set_up = cls(rules, _seats(record, rules), games, _target(record, games), record.track)
        set_up = set_up.with_quests(*decks.quests_in_play(record.quests, record.deal_number, rules))
        decks.check_tiles(record.court, games, rules)
        set_up._check_deal(record.deal)
        return set_up._composed(record) if record.is_composed else set_up

    def with_quests(self, *drawn: str) -> "SetUp":
        rules = self.rules.with_bonuses({name: quest_cards()[name].points for name in drawn})
        return replace(self, rules=rules, quests=(*self.quests, *drawn)) if drawn else self

    @cached_property
    def expansions(self) -> tuple[str, ...]:
        return self.rules.expansions

    @property
    def seating(self) -> Seating:
        return self.rules.table[self._seats_set_up]

    @cached_property
    def _seats_set_up(self) -> int:
        """A score sheet may hold any number of kingdoms, and takes the nearest set-up."""
        return min(self.rules.table, key=lambda seats: abs(seats - len(self.seats)))

    @property
    def line(self) -> int:
        """How many dominoes a line offers."""
        return self.seating.line if self.rules.draft.enabled else 1

    @cached_property
    def cut(self) -> frozenset[int]:
        """The positions, from 0, that go out of a line once it is drawn and sorted."""
        giants = self.rules.giants
        return frozenset(at - 1 for at in giants.cuts.get(self.line, ())) if giants else frozenset()

    @cached_property
    def line_drawn(self) -> int:
        """How many dominoes are turned up for a line."""
        return self.line + len(self.cut)

    @property
    def draws_each_game(self) -> int:
        return self.seating.dominoes // self.line * self.line_drawn

    @property
    def rounds(self) -> int:
        """How many lines go into each kingdom."""
        return self.seating.dominoes // self.rules.kingdom.count // self.line

    @property
    def stages(self) -> int:
        """How many kingdoms each seat builds, one after the other."""
        return self.games * self.rules.kingdom.count

    @property
    def kings(self) -> tuple[int, ...]:
        """Each king's seat, in seat order: 0, 1, 0, 1."""
        return tuple(range(len(self.seats))) * self.seating.kings

    @property
    def dominoes_each(self) -> int:
        """How many dominoes a seat is dealt for one kingdom."""
        return self.rules.dominoes_each(self._seats_set_up)

    def first_kingdom(self, seat: int) -> Kingdom:
        if self.start:
            return self.start[seat]
        return Kingdom(castle=None) if self.is_dorothy(seat) else Kingdom()

    def dominoes_left(self, seat: int, kingdom: Kingdom, discards: int) -> int:
        """How many the seat has still to lay or discard in this kingdom."""
        given = len(self.first_kingdom(seat).laid)
        return given + self.dominoes_each - len(kingdom.laid) - discards

    @cached_property
    def colours(self) -> tuple[int, ...]:
        """Each seat's colour, as a place in `COLOURS`."""
        return seat_colours([seat.colour for seat in self.seats])

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        """A Dynasty goes by its total alone."""
        return self.rules.scoring.tie_breaks if self.games == 1 else ()

    @property
    def has_dorothy(self) -> bool:
        return any(seat.player == DOROTHY for seat in self.seats)

    def is_dorothy(self, seat: int) -> bool:
        return self.seats[seat].player == DOROTHY

    def is_followed(self, seat: int) -> bool:
        """Whether this seat's placements are moves."""
        return self.track is None or (self.track == "draft" and not self.seats[seat].is_human)

    def king_order_fault(self, order: tuple[int, ...]) -> str | None:
        if Counter(order) == Counter(self.kings):
            return None
        return tr_plural(
            "the order of the kings names each seat once, like {example}",
            "the order of the kings names each seat {count} times, like {example}",
            self.seating.kings,
            example=" ".join(str(seat + 1) for seat in self.kings),
        )

    def _composed(self, record: KingdominoRecord) -> "SetUp":
        """One kingdom for each seat, which takes as many rounds as the deal has lines."""
        if self.games > 1 or self.track:
            cause = tr("a challenge or a half-built start is one game, played on the screen")
            raise BadKey(cause, "track" if self.track else "options")
        if record.start and not record.deal:
            raise BadKey(tr("a half-built start needs a 'deal' of the dominoes to come"), "start")
        bare = [self.first_kingdom(seat) for seat in range(len(self.seats))]
        kingdoms = start.half_built(record.start, bare, self.rules)
        for index, number in enumerate(record.deal):
            if number in start.numbers_in(kingdoms):
                cause = tr("domino {number} is laid at the start already", number=number)
                raise BadKey(cause, "deal", index)
        step = self.line_drawn if self.rules.draft.enabled else len(self.kings)
        if len(record.deal) % step:
            cause = tr(
                "must be a multiple of {step} dominoes, not {count}",
                step=step,
                count=len(record.deal),
            )
            raise BadKey(cause, "deal")
        dealt = (len(record.deal) // self.line_drawn or self.rounds) * self.line
        changes = {
            "table": {len(self.seats): self.seating.model_copy(update={"dominoes": dealt})},
            "kingdom": self.rules.kingdom.model_copy(update={"count": 1}),
            "targets": {},
        }
        rules, challenge = self.rules.model_copy(update=changes), record.challenge
        return replace(
            self,
            rules=rules,
            target=self.target if record.target is not None and not challenge else None,
            start=kingdoms,
            stack=frozenset(record.deal),
            challenge=challenge.id if challenge else None,
            goals=challenge.goals_under(rules, len(self.seats)) if challenge else (),
        )

    def _check_deal(self, deal: tuple[int, ...]) -> None:
        seen: set[tuple[int, int]] = set()
        for index, number in enumerate(deal):
            game = min(index // self.draws_each_game, self.games - 1)
            if number not in self.rules.tiles.box:
                raise BadKey(decks.no_such_domino(number, self.rules), "deal", index)
            if (game, number) in seen:
                raise BadKey(tr("domino {number} is dealt twice", number=number), "deal", index)
            seen.add((game, number))


def opening_order(record: KingdominoRecord, set_up: SetUp) -> tuple[int, ...]:
    """The seats in the order of the first picks; raises BadKey."""
    if not record.king_order:
        return (
            snaked(set_up, tuple(range(len(set_up.seats)))) if has_snake(record) else set_up.kings
        )
    order = tuple(seat - 1 for seat in record.king_order)
    if fault := set_up.king_order_fault(order):
        raise BadKey(fault, "king_order")
    return order


def has_snake(record: KingdominoRecord) -> bool:
    return SNAKE_OPENING in known_options(record.options)


def snaked(set_up: SetUp, seats: tuple[int, ...]) -> tuple[int, ...]:
    """There and back again: 1, 2, 2, 1."""
    laps = (seats[::-1] if lap % 2 else seats for lap in range(set_up.seating.kings))
    return tuple(seat for lap in laps for seat in lap)


def why_not(option: str, record: KingdominoRecord) -> str | None:
    """Why the option makes no sense in this game, if it makes none. Any kingdoms can be scored."""
    if record.track == "score":
        return None
    rules = record.ruleset
    players = [seat.player for seat in record.seats] or [HUMAN, *[DOROTHY] * rules.automa.joins]
    chosen = known_options(record.options)
    return mixing.why_not(option, rules, chosen, len(players), DOROTHY in players)


def automa_seats(rules: KingdominoRules) -> tuple[Seat, ...]:
    """Dorothy's, if she plays in every game."""
    return (Seat(name=rules.automa.name, player=DOROTHY),) if rules.automa.joins else ()


def _seats(record: KingdominoRecord, rules: KingdominoRules) -> tuple[Seat, ...]:
    dorothy = automa_seats(rules)
    seats = record.seats or (Seat(name=YOU), *dorothy)
    for index, seat in enumerate(seats):
        if seat.player not in PLAYERS:
            problem = tr("unknown player {player}", player=quoted(seat.player))
            raise BadKey(with_suggestion(problem, seat.player, PLAYERS), "seats", index, "player")
    if len(seats) not in (
        range(1, rules.most_seats + 1) if record.track == "score" else rules.table
    ):
        cause = tr_plural(
            "{variant} takes {numbers} seat, and this game names {named}",
            "{variant} takes {numbers} seats, and this game names {named}",
            max(rules.table),
            variant=translated(rules.name),
            numbers=either(sorted(rules.table)),
            named=len(seats),
        )
        if dorothy:
            cause = tr("{problem}; {name} needs one of them", problem=cause, name=rules.automa.name)
        raise BadKey(cause, "seats")
    return seats


def _target(record: KingdominoRecord, games: int) -> int | None:
    if isinstance(record.target, int):
        return record.target
    targets = {folded(name): score for name, score in record.ruleset.targets.items()}
    name = record.target or (record.ruleset.default_target if targets else None)
    if name is None:
        return None
    if folded(name) not in targets:
        problem = tr("{name} is neither a score nor a target’s name", name=quoted(name))
        raise BadKey(with_suggestion(problem, name, record.ruleset.targets), "target")
    return targets[folded(name)] * games
