"""One sentence on why a move is the best, from what it does to the kingdom and the draft."""

from kingdom_gui.core.thinking.advice import Advice
from kingdom_gui.core.wording import counted, listed, ordinal
from kingdom_gui.games.kingdomino.advisor.survey import Survey, holes_left
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.kingdom import Placement, neighbours
from kingdom_gui.games.kingdomino.rules.moves import Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.scoring import Region, live_score
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.tiles import Domino

_MOST_CLAUSES = 2


def why(state: State, advice: Advice[Move]) -> str:
    best = advice.best
    if isinstance(best, Pick):
        if len(advice.moves) == 1:
            return "It is the only domino open to you."
        clauses = _about_pick(state, best)
    elif isinstance(best, Place):
        clauses = _about_placement(state, best, advice)
    else:
        return "The domino fits nowhere, so it must be discarded."
    said = clauses[:_MOST_CLAUSES] or ["does the least harm to your kingdom"]
    return f"It {', and '.join(said)}."


def _about_placement(state: State, move: Place, advice: Advice[Move]) -> list[str]:
    domino, before = state.in_hand, state.holding.kingdom
    after = before.with_domino(domino, move.placement)
    after = after if move.tax is None else after.with_collector(move.tax)
    score = live_score(after, state.rules)
    gain = score.total - live_score(before, state.rules).total
    touched = [region for region in score.regions if not region.cells.isdisjoint(move.placement)]
    grown = [region for region in touched if not region.cells <= set(move.placement)]
    clauses = []
    if move.tax is not None and (taxed := score.region_at(move.tax)):
        clauses.append(f"taxes the {taxed.terrain} ({_measures(taxed)})")
    elif grown:
        points = f" for {counted(gain, 'more point')}" if gain > 0 else ""
        clauses.append(f"grows the {grown[0].terrain} to {_measures(grown[0])}{points}")
    elif crowned := [region.terrain for region in touched if region.crowns]:
        clauses.append(f"starts a crowned {listed(crowned)} region")
    if len(after.laid) + state.holding.discards == state.table.dominoes_each:
        return clauses
    others = [rated.move.placement for rated in advice.moves if isinstance(rated.move, Place)]
    if spared := next((r for r in score.regions if _spares(r, move.placement, others)), None):
        clauses.append(f"keeps out of the way of your {spared.terrain}")
    reach = before.reach(state.frame)
    leave_holes = {placement for placement in others if holes_left(before, placement, reach)}
    if leave_holes and move.placement not in leave_holes:
        clauses.append("leaves no hole")
    return clauses


def _spares(region: Region, chosen: Placement, others: list[Placement]) -> bool:
    """Whether the region is crowned, and left alone though the domino could have lain beside it."""
    around = {other for cell in region.cells for other in neighbours(cell)} | region.cells
    could_crowd = any(not around.isdisjoint(placement) for placement in others)
    return region.crowns > 0 and could_crowd and around.isdisjoint(chosen)


def _about_pick(state: State, move: Pick) -> list[str]:
    domino = state.rules.tiles.box[move.number]
    position = [slot.domino for slot in state.new_line].index(domino)
    clauses = _use_of(state, domino)
    if state.round + 1 == state.table.rounds:
        return clauses
    left_open = draft.open_after(state, position)
    choices = [len(draft.open_after(state, other)) for other in draft.open_positions(state)]
    if len(left_open) < state.table.line and state.rules.draft.once_per_phase:
        saved = listed(ordinal(at + 1) for at in left_open)
        clauses.append(f"saves the {saved} position{'s' * (len(left_open) > 1)} for later")
    elif len(left_open) > min(choices):
        clauses.append(f"keeps {len(left_open)} positions open in the next line")
    elif len(state.seats) > 1 and position == 0:
        clauses.append("lets you pick first in the next round")
    return clauses


def _use_of(state: State, domino: Domino) -> list[str]:
    survey = Survey(state.holding, state.rules)
    placements = survey.kingdom.placements(domino, state.frame)
    if not placements:
        return ["does not fit now, but costs the least"]
    gain = max(survey.score_after(domino, at) for at in placements) - survey.score
    terrains = {domino.a.terrain, domino.b.terrain}
    matched = next((region for region in survey.regions if region.terrain in terrains), None)
    if domino.crowns:
        crowned = listed(
            dict.fromkeys(half.terrain for half in (domino.a, domino.b) if half.crowns)
        )
        worth = f" worth {counted(gain, 'point')} at once" if gain > domino.crowns else ""
        return [f"brings {counted(domino.crowns, f'{crowned} crown')}{worth}"]
    if gain > 0:
        return [f"can add {counted(gain, 'point')} to your regions"]
    return [f"matches your {matched.terrain}" if matched else "fits your kingdom"]


def _measures(region: Region) -> str:
    size = counted(region.size, "square")
    return f"{size} with {counted(region.crowns, 'crown')}" if region.crowns else size
