"""What `replay` says about a game."""

from collections.abc import Iterator

from kingdom_gui.core.play.report import Report
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.wording import listed, tr_plural

_MOVES_SHOWN = 8


def replay_report(timeline: AnyTimeline) -> Report:
    summary, actor = timeline.summary, timeline.state.actor
    legal = [str(move) for move in timeline.game.legal_moves(timeline.state)]
    data = {
        "over": summary.over,
        "to_move": actor + 1 if isinstance(actor, int) else None,
        "waiting_for": summary.waiting_for,
        "legal_moves": legal,
        "seats": [
            {"name": seat.name, "score": seat.score, "discards": 0, **seat.extra}
            for seat in summary.standings
        ],
        "winners": [seat + 1 for seat in summary.winners],
        "rank": summary.rank,
        "stars": None,
        **summary.extra,
    }
    return Report(data, list(_lines(timeline, legal)))


def _lines(timeline: AnyTimeline, legal: list[str]) -> Iterator[str]:
    summary, actor = timeline.summary, timeline.state.actor
    yield f"{timeline.record.ruleset.name}. {summary.progress}."
    for standing in summary.standings:
        score = "no score yet" if standing.score is None else standing.score
        yield f"  {standing.name}: {score}"
    if summary.winners:
        names = listed(summary.standings[seat].name for seat in summary.winners)
        yield f"Won by {names}" + (f", on {summary.tie_break}." if summary.tie_break else ".")
    if summary.rank:
        yield f"Rank: {summary.rank}."
    if summary.over and "stars" in summary.facts:
        yield f"Stars: {summary.facts['stars']}."
    if summary.waiting_for:
        yield f"Waiting for {summary.waiting_for}."
    elif isinstance(actor, int):
        more = len(legal) - _MOVES_SHOWN
        shown = legal[:_MOVES_SHOWN] + (
            [tr_plural("and {count} other", "and {count} others", more)] if more > 0 else []
        )
        yield f"To move: {timeline.state.seats[actor].name}. {'; '.join(shown)}".rstrip()
