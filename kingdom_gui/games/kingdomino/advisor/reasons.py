"""A sentence or two on why a move is the best, from what it does to the kingdom and the draft."""

from kingdom_gui.core.thinking.advice import Advice
from kingdom_gui.core.wording import listed, ordinal, tr, tr_plural
from kingdom_gui.games.kingdomino.advisor import limits
from kingdom_gui.games.kingdomino.advisor.expansions import reasons as expansions
from kingdom_gui.games.kingdomino.advisor.expansions import steps
from kingdom_gui.games.kingdomino.advisor.survey import Survey, holes_left
from kingdom_gui.games.kingdomino.rules import dorothy, draft
from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement, neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.moves import Discard, Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.scoring import Region, live_score
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_name

_MOST_REASONS = 2
_WORTH_DENYING = 4  # points


def why(state: State, advice: Advice[Move]) -> str:
    best, is_expanded = advice.best, limits.is_expanded(state.rules)
    if state.phase in steps.PHASES:
        said = expansions.about_step(state, best)
    elif isinstance(best, Pick):
        if len(advice.moves) == 1:
            return tr("It is the only domino open to you.")
        said = expansions.about_pick(state, best) if is_expanded else []
        said += _about_pick(state, best)
    elif isinstance(best, Place):
        said = expansions.about_placement(state, best) if is_expanded else []
        said += _about_placement(state, best, advice)
    elif isinstance(best, Discard):
        return tr("The domino fits nowhere, so it must be discarded.")
    else:
        said = []
    return " ".join(said[:_MOST_REASONS]) or tr("It does the least harm to your kingdom.")


def _about_placement(state: State, move: Place, advice: Advice[Move]) -> list[str]:
    domino, before = state.in_hand, state.holding.kingdom
    after = before.with_domino(domino, move.placement)
    after = after if move.tax is None else after.with_collector(move.tax)
    score = live_score(after, state.rules)
    gain = score.total - live_score(before, state.rules).total
    touched = [region for region in score.regions if not region.cells.isdisjoint(move.placement)]
    grown = [region for region in touched if not region.cells <= set(move.placement)]
    scoring = [region for region in grown if region.points]
    said = []
    if move.tax is not None and (taxed := score.region_at(move.tax)):
        said.append(tr("It taxes the {terrain} ({size}).", **_facts(taxed)))
    elif scoring and gain > 0:
        said.append(
            tr_plural(
                "It grows the {terrain} to {size} for {count} more point.",
                "It grows the {terrain} to {size} for {count} more points.",
                gain,
                **_facts(scoring[0]),
            )
        )
    elif grown:
        said.append(tr("It grows the {terrain} to {size}.", **_facts(grown[0])))
    elif crowned := [terrain_name(region.terrain) for region in touched if region.crowns]:
        said.append(tr("It starts a crowned {terrain} region.", terrain=listed(crowned)))
    if not state.set_up.dominoes_left(state.seat, after, state.holding.discards):
        return said
    others = [rated.move.placement for rated in advice.moves if isinstance(rated.move, Place)]
    if spared := next((r for r in score.regions if _spares(r, move.placement, others)), None):
        said.append(tr("It keeps out of the way of your {terrain}.", **_facts(spared)))
    reach = before.reach(state.frame)
    leave_holes = {placement for placement in others if holes_left(before, placement, reach)}
    if leave_holes and move.placement not in leave_holes:
        said.append(tr("It leaves no hole."))
    return said


def _spares(region: Region, chosen: Placement, others: list[Placement]) -> bool:
    """Whether the region is crowned, and left alone though the domino could have lain beside it."""
    around = {other for cell in region.cells for other in neighbours(cell)} | region.cells
    could_crowd = any(not around.isdisjoint(placement) for placement in others)
    return region.crowns > 0 and could_crowd and around.isdisjoint(chosen)


def _about_pick(state: State, move: Pick) -> list[str]:
    domino = state.rules.tiles.box[move.number]
    position = [slot.domino for slot in state.new_line].index(domino)
    said = _denial(state, domino) + _use_of(state, domino)
    if state.round + 1 == state.set_up.rounds:
        return said
    left_open = draft.open_after(state, position)
    choices = [len(draft.open_after(state, other)) for other in draft.open_positions(state)]
    if len(left_open) < state.set_up.line and state.rules.draft.once_per_phase:
        saved = listed(ordinal(at + 1) for at in left_open)
        said.append(
            tr_plural(
                "It saves the {saved} position for later.",
                "It saves the {saved} positions for later.",
                len(left_open),
                saved=saved,
            )
        )
    elif len(left_open) > min(choices):
        said.append(tr("It keeps {count} positions open in the next line.", count=len(left_open)))
    elif len(state.seats) > 1 and position == 0:
        said.append(tr("It lets you pick first in the next round."))
    return said


def _gain(state: State, seat: int, domino: Domino) -> int | None:
    """The most that the domino would add to the seat's kingdom now; None if it does not fit."""
    holding = state.holdings[seat]
    if state.set_up.is_dorothy(seat):
        return dorothy.choose_place(holding.kingdom, domino, state.rules.automa).chosen.points
    survey = Survey(holding, limits.base_rules(state.rules))
    placements = survey.kingdom.placements(domino, state.frame)
    return max((survey.score_after(domino, at) - survey.score for at in placements), default=None)


def _denial(state: State, domino: Domino) -> list[str]:
    """Names a rival who has yet to pick, if the domino is its best, and worth more to it."""
    others = [slot.domino for slot in state.new_line if slot.king is None and slot.domino != domino]
    own = _gain(state, state.seat, domino) or 0
    for seat in dict.fromkeys(state.kings[king] for king in state.queue):
        if seat == state.seat or not state.set_up.is_followed(seat):
            continue
        gain, *rest = (_gain(state, seat, each) or 0 for each in (domino, *others))
        if gain >= _WORTH_DENYING and gain > max([own, *rest]):
            return [
                tr_plural(
                    "It keeps {count} point from {name}.",
                    "It keeps {count} points from {name}.",
                    gain,
                    name=state.seats[seat].title,
                )
            ]
    return []


def _use_of(state: State, domino: Domino) -> list[str]:
    gain = _gain(state, state.seat, domino)
    if gain is None:
        return [tr("It does not fit now, but costs the least.")]
    survey = Survey(state.holding, limits.base_rules(state.rules))
    terrains = {domino.a.terrain, domino.b.terrain}
    matched = next((region for region in survey.regions if region.terrain in terrains), None)
    if domino.crowns:
        crowned = (terrain_name(half.terrain) for half in (domino.a, domino.b) if half.crowns)
        crowns = tr_plural(
            "{count} {terrain} crown",
            "{count} {terrain} crowns",
            domino.crowns,
            terrain=listed(dict.fromkeys(crowned)),
        )
        if gain > domino.crowns:
            return [tr("It brings {crowns} worth {gain} points at once.", crowns=crowns, gain=gain)]
        return [tr("It brings {crowns}.", crowns=crowns)]
    if gain > 0:
        return [
            tr_plural(
                "It can add {count} point to your regions.",
                "It can add {count} points to your regions.",
                gain,
            )
        ]
    if matched:
        return [tr("It matches your {terrain}.", **_facts(matched))]
    return [tr("It fits your kingdom.")]


def _facts(region: Region) -> dict[str, str]:
    size = tr_plural("{count} square", "{count} squares", region.size)
    if region.crowns:
        size = tr_plural(
            "{size} with {count} crown", "{size} with {count} crowns", region.crowns, size=size
        )
    return {"terrain": terrain_name(region.terrain), "size": size}
