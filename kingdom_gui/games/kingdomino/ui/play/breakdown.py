"""The end screen's table for Kingdomino."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.scoring import bonus_points
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.views.score_panel import bonus_name
from kingdom_gui.ui.play.end_screen import BreakdownRow


def rows(state: State) -> list[BreakdownRow]:
    """By terrain and bonus; with several kingdoms each, their shares as well."""
    seats = [results.scores(state, seat) for seat in range(len(state.seats))]
    regions = [[region for score in seat for region in score.regions] for seat in seats]
    rows: list[BreakdownRow] = []
    for name in state.rules.tiles.terrains:
        points = [sum(r.points for r in seat if r.terrain == name) for seat in regions]
        rows.append((name.capitalize(), points))
    for bonus in bonus_points(state.rules):
        points = [sum(score.bonuses.get(bonus, 0) for score in seat) for seat in seats]
        rows.append((bonus_name(bonus), points))
    if state.rules.scoring.per_discard:
        points = [sum(score.for_discards for score in seat) for seat in seats]
        rows.append((tr("Discards"), points))
    for stage in range(state.table.stages if state.earlier else 0):
        name = tr("Of that, kingdom {n}", n=stage + 1)
        rows.append((name, [f"({seat[stage].total})" for seat in seats]))
    return rows
