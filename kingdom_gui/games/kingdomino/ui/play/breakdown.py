"""The end screen's table for Kingdomino."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids.shares import character_shares
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_title
from kingdom_gui.ui.play.end_screen import BreakdownRow


def rows(state: State) -> list[BreakdownRow]:
    """By terrain and bonus; with several kingdoms each, their shares as well."""
    seats = [results.scores(state, seat) for seat in range(len(state.seats))]
    regions = [[region for score in seat for region in score.regions] for seat in seats]
    rows: list[BreakdownRow] = []
    for name in state.rules.tiles.terrains:
        points = [sum(r.points for r in seat if r.terrain == name) for seat in regions]
        rows.append((terrain_title(name), points))
    for bonus in sorted(state.rules.scoring.bonus_points, key=lambda name: name == COURT):
        points = [sum(score.bonuses.get(bonus, 0) for score in seat) for seat in seats]
        rows.append((BONUSES[bonus].name, points))
    rows += _characters(state)
    if state.rules.scoring.per_discard:
        points = [sum(score.for_discards for score in seat) for seat in seats]
        rows.append((tr("Discards"), points))
    # Where only a total was logged, nothing is known of its parts.
    logged = {
        at for stage in state.by_stage for at, each in enumerate(stage) if each.total is not None
    }
    rows = [
        (name, ["–" if at in logged else each for at, each in enumerate(figures)])
        for name, figures in rows
        if len(logged) < len(seats)
    ]
    for stage in range(state.set_up.stages if state.earlier else 0):
        name = tr("Of that, kingdom {n}", n=stage + 1)
        rows.append((name, [f"({seat[stage].total})" for seat in seats]))
    return rows


def _characters(state: State) -> list[BreakdownRow]:
    """Each one's share of the row above, if it counts."""
    points: dict[str, dict[int, int]] = {}
    for holdings in state.by_stage if state.rules.court else ():
        for seat, holding in enumerate(holdings):
            for share in character_shares(holding.kingdom, state.rules):
                by_seat = points.setdefault(share.name, {})
                by_seat[seat] = by_seat.get(seat, 0) + share.points
    seats = range(len(state.seats))
    return [
        (tr("Of that, {tile}", tile=name), [f"({own[at]})" if at in own else "" for at in seats])
        for name, own in points.items()
    ]
