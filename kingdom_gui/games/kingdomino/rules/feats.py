"""What the history notes of a game that one person played, for the achievements."""

from dataclasses import replace

from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.play.record import human_seats
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.scoring import Score
from kingdom_gui.games.kingdomino.rules.state import State


def with_feats(summary: Summary, state: State) -> Summary:
    """A kingdom's feats are named with its size: `terrains_5`."""
    people = human_seats(state.seats)
    if not summary.over or summary.practice or state.set_up.track or len(people) != 1:
        return summary
    seat, size = people[0], state.frame.size
    kingdoms = [
        _of_kingdom(score, state.holding_in(stage, seat).discards)
        for stage, score in enumerate(results.scores(state, seat))
    ]
    facts = {f"{name}_{size}": max(each[name] for each in kingdoms) for name in kingdoms[0]}
    for at, rival in enumerate(state.seats):
        if at != seat:
            name = f"lead_over_{rival.player}"
            lead = results.total(state, seat) - results.total(state, at)
            facts[name] = min(lead, facts.get(name, lead))
    return replace(summary, facts={**summary.facts, **facts})


def _of_kingdom(score: Score, discards: int) -> dict[str, int]:
    scoring = [region for region in score.regions if region.points]
    return {
        "region_points": sum(region.points for region in scoring),
        "best_region": max((region.points for region in scoring), default=0),
        "largest_region": max((region.size for region in scoring), default=0),
        "best_mine": max((r.points for r in scoring if r.terrain == "mine"), default=0),
        "terrains": len({region.terrain for region in scoring}),
        "bonuses": sum(map(bool, score.bonuses.values())),
        "no_discard": int(not discards),
    }
