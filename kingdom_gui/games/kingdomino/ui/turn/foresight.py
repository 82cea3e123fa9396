"""What the aids to planning foresee. None of it looks at a domino that is still face down."""

from typing import NamedTuple

from kingdom_gui.games.kingdomino.rules import dorothy, draft, judge, results, turns
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, Placement
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Status
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import Discard, Insert, Pick, Place
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.ui.turn.turn import finished_stage


class Answer(NamedTuple):
    """Dorothy's next pick. It is not `certain` if somebody else picks before her."""

    seat: int
    offer: dorothy.Offer
    certain: bool


def open_bonuses(state: State, seat: int) -> list[str]:
    status = results.bonus_status(state, seat)
    return [bonus for bonus in status if status[bonus] is Status.OPEN]


def points_in_reach(state: State, seat: int) -> int:
    """What bonuses will add at the end: all that one can bring once, or what has mounted up."""
    worth = state.rules.scoring.bonus_points
    once = sum(worth[each] for each in open_bonuses(state, seat) if not BONUSES[each].repeats)
    return once + live_score.total(state, seat) - results.total(state, seat)


def bonus_areas(state: State, seat: int) -> dict[str, Bounds]:
    """Where the kingdom must stay for each bonus that it can still win, by the bonus's name."""
    if state.frame.centred or state.set_up.is_dorothy(seat):
        return {}
    bonuses = (BONUSES[each] for each in open_bonuses(state, seat))
    return {each.name: each.stay_within(state.frame) for each in bonuses if each.stay_within}


def forfeited(state: State, placement: Placement) -> list[str]:
    """The bonuses that laying the domino in hand there would put out of reach."""
    if not (before := open_bonuses(state, state.seat)):
        return []
    after = judge.apply(state, Place(state.in_hand.number, placement))
    if after.stage > state.stage:
        after = finished_stage(after, state.stage)
    status = results.bonus_status(after, state.seat)
    return [bonus for bonus in before if status[bonus] is Status.LOST]


def dorothys_answer(state: State, position: int) -> Answer | None:
    """What she takes from the new line if the acting king takes this position."""
    if state.phase is not Phase.PICK or position not in draft.open_positions(state):
        return None
    later, certain = judge.apply(state, Pick(state.new_line[position].domino.number)), True
    while later.steps and (later.stage, later.round) == (state.stage, state.round):
        if not later.set_up.is_dorothy(later.seat):
            later, certain = turns.after_step(later), False
        elif later.phase is Phase.PICK:
            return Answer(later.seat, dorothy.choose_pick(later).chosen, certain)
        else:
            later = judge.apply(later, dorothy.choose_move(later))
    return None


def last_laid(timeline: KingdominoTimeline, state: State, seat: int) -> set[Cell]:
    """The cells of the dominoes that the seat's kings laid in their last turns."""
    numbers = [
        step.move.number
        for step in timeline.steps
        if isinstance(step.move, Place | Insert | Discard)
        and (step.before.stage, step.before.seat) == (state.stage, seat)
    ][-state.set_up.seating.kings :]
    laid = state.holdings[seat].kingdom.laid
    return {cell for each in laid if each.domino.number in numbers for cell in each.placement}
