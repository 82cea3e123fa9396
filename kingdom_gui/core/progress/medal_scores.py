"""Working out a deal's medals: the expert plays it, and its score is gold."""

from dataclasses import replace

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.game import AnyGame, unplayed
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.record import Record, human_seats
from kingdom_gui.core.play.timeline import AnyTimeline, Timeline
from kingdom_gui.core.thinking.advice import AdvisorType, AnyAdvisor, Budget, shared_advisor
from kingdom_gui.core.thinking.jobs import once_compiled
from kingdom_gui.core.thinking.simulate import final_scores, play_through

BRONZE_PERCENT, SILVER_PERCENT = 50, 80
SEED = 0


def medals_for(gold: int, expert: tuple[str, ...] = ()) -> Medals | None:
    """None if the score is too low to have two others beneath it."""
    bronze, silver = gold * BRONZE_PERCENT // 100, gold * SILVER_PERCENT // 100
    if not 0 < bronze < silver < gold:
        return None
    return Medals(bronze=bronze, silver=silver, gold=gold, expert=expert)


def work_out(game: AnyGame, record: Record, advisor: AnyAdvisor, budget: Budget) -> Medals | None:
    """The expert sits in for the one person. It is shown positions, never the record's deal."""
    opening = Timeline.opening(game, unplayed(record))
    seat = human_seats(opening.state.seats)[0]
    finished = play_through(opening, advisor, replace(budget, seed=SEED, seconds=None))
    return medals_for(final_scores(finished)[seat], finished.record.moves)


def medals_job(game: AnyGame, kind: AdvisorType, record: Record, playouts: int) -> Medals | None:
    """For the worker. It waits for the search to be compiled, so no simpler player stands in."""
    budget = replace(once_compiled(kind), playouts=playouts)
    return work_out(game, record, shared_advisor(kind), budget)


def expert_game(timeline: AnyTimeline, medals: Medals) -> AnyTimeline | None:
    """The game that set gold; None if the record's moves for it are missing or wrong."""
    record = unplayed(timeline.record).model_copy(update={"moves": medals.expert})
    try:
        replayed = Timeline.replay(timeline.game, record)
    except Refusal:
        return None
    return replayed if replayed.is_over else None
