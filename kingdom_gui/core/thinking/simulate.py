"""Computer players playing whole games, and how they did."""

import math
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from kingdom_gui.core.errors import BadKey, InputError, quoted, with_suggestion
from kingdom_gui.core.play.game import CHANCE, AnyGame
from kingdom_gui.core.play.record import COMPUTER_PLAYERS, HUMAN, Record, Seat
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.play.timeline import AnyTimeline, Timeline
from kingdom_gui.core.thinking.advice import Advice, AnyAdvisor, Budget, Progress
from kingdom_gui.core.wording import tr


@dataclass(frozen=True)
class SeatResult:
    """`win_rate` is the fraction of games with the strictly highest score."""

    player: str
    scores: tuple[int, ...]
    win_rate: float

    @property
    def mean(self) -> float:
        return statistics.fmean(self.scores)

    @property
    def stderr(self) -> float:
        games = len(self.scores)
        return statistics.stdev(self.scores) / math.sqrt(games) if games > 1 else 0.0


@dataclass
class Simulation:
    """The games so far. `caveats` has what the players said of themselves, each once."""

    players: tuple[str, ...]
    scores: list[tuple[int, ...]] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)

    @property
    def seats(self) -> list[SeatResult]:
        return [
            SeatResult(player, tuple(game[seat] for game in self.scores), self._win_rate(seat))
            for seat, player in enumerate(self.players)
        ]

    def note(self, advice: Advice[Any]) -> None:
        if advice.caveat and advice.caveat not in self.caveats:
            self.caveats.append(advice.caveat)

    def _win_rate(self, seat: int) -> float:
        return statistics.fmean(
            game[seat] == max(game) and game.count(game[seat]) == 1 for game in self.scores
        )


def set_up(
    game: AnyGame, ruleset: Ruleset, players: Sequence[str], options: Sequence[str] = ()
) -> Record:
    """A record with these players in its seats; raises BadKey.

    An automa that the ruleset always seats may be left out.
    """
    record: Record = game.record_type(game=ruleset.game, ruleset=ruleset, options=tuple(options))
    if HUMAN in players:
        raise _no_computer_player(HUMAN)
    seats = [
        Seat(name=player.title() + f" {at}" * (players.count(player) > 1), player=player)
        for at, player in enumerate(players, 1)
    ]
    seats += [seat for seat in _usual_seats(game, record)[len(seats) :] if not seat.is_human]
    record = record.model_copy(update={"seats": tuple(seats)})
    try:
        game.start(record)
    except BadKey as fault:
        match fault.path:
            case ("seats", int(seat), "player"):
                raise _no_computer_player(seats[seat].player) from None
        raise
    return record


def _no_computer_player(name: str) -> BadKey:
    problem = tr("{name} is no computer player", name=quoted(name))
    return BadKey(with_suggestion(problem, name, COMPUTER_PLAYERS), "seats")


def _usual_seats(game: AnyGame, record: Record) -> Sequence[Seat]:
    try:
        seats: Sequence[Seat] = game.start(record).seats
    except BadKey:
        return ()
    return seats


def play_through(
    timeline: AnyTimeline,
    advisor: AnyAdvisor,
    budget: Budget,
    *,
    chance: Iterable[Any] = (),
    watch: Callable[[Advice[Any]], None] | None = None,
) -> AnyTimeline:
    """The game played to its end; an expert sits in for every person.

    `chance` has the moves of chance that the record cannot supply, as at a real table.
    """
    outcomes: Iterator[Any] = iter(chance)
    while not (timeline := timeline.with_replies()).is_over:
        budget.check()
        state = timeline.state
        if state.actor is CHANCE:
            if (move := next(outcomes, None)) is None:
                raise InputError(
                    tr("the game is waiting for {draw}", draw=timeline.summary.waiting_for)
                )
        else:
            player = state.seats[state.actor].player
            advice = advisor.advise(state, "expert" if player == HUMAN else player, budget)
            move = advice.best
            if watch:
                watch(advice)
        timeline = timeline.then(move)
    return timeline


def final_scores(timeline: AnyTimeline) -> tuple[int, ...]:
    return tuple(standing.score or 0 for standing in timeline.summary.standings)


def simulate(
    game: AnyGame,
    record: Record,
    advisor: AnyAdvisor,
    deals: Sequence[int],
    budget: Budget,
    *,
    progress: Progress | None = None,
    keep: Callable[[AnyTimeline], None] | None = None,
) -> Simulation:
    """Plays a record from `set_up` on each deal number. `keep` is given every finished game."""
    simulation = Simulation(tuple(seat.player for seat in record.seats))
    for deal in deals:
        opening = Timeline.opening(game, game.redeal(record, deal))
        finished = play_through(opening, advisor, budget, watch=simulation.note)
        simulation.scores.append(final_scores(finished))
        if keep:
            keep(finished)
        if progress:
            progress(len(simulation.scores), len(deals))
    return simulation
