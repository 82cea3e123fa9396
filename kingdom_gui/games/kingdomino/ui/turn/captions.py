"""The line over the mat, and the lines under the regions of the score."""

from collections.abc import Iterator

from kingdom_gui.core.play.record import human_seats
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Status
from kingdom_gui.games.kingdomino.rules.bonus.kind import status_name
from kingdom_gui.games.kingdomino.rules.scoring import Score
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene
from kingdom_gui.games.kingdomino.ui.views.score_panel import Extra


def caption(scene: Scene) -> str:
    state, parts = scene.state, []
    name = state.seats[scene.seat].title
    if state.set_up.games > 1:
        parts.append(tr("Game {n} of {all}", n=state.game_number + 1, all=state.set_up.games))
    if (count := state.rules.kingdom.count) > 1:
        parts.append(tr("Kingdom {n} of {all}", n=state.stage % count + 1, all=count))
    if scene.kingdom.castle is None:
        parts.append(name)
    elif human_seats(state.seats) != [scene.seat]:
        parts.append(tr("{name}: at most {frame}", name=name, frame=state.frame))
    else:
        parts.append(tr("Your kingdom must fit in {frame}", frame=state.frame))
    return " · ".join(parts)


def extras(scene: Scene, score: Score) -> Iterator[Extra]:
    """The bonuses that are part of the score already are left out."""
    state, seat = scene.state, scene.seat
    waiting = state.rules.scoring.bonus_points.keys() - score.bonuses.keys()
    if waiting and not state.set_up.is_dorothy(seat):
        for bonus, status in results.bonus_status(state, seat).items():
            if bonus not in waiting:
                continue
            points = state.rules.scoring.bonus_points[bonus]
            name = tr("{bonus} +{points}", bonus=BONUSES[bonus].name, points=points)
            yield Extra(name, status_name(status), status is not Status.LOST)
    if discards := state.holdings[seat].discards:
        cost = f"{score.for_discards:+}" if score.for_discards else ""
        yield Extra(tr("Discards: {n}", n=discards), cost)
    total = live_score.total(state, seat)
    if state.earlier:
        yield Extra(tr("In all"), str(total))
    if state.set_up.target is not None:
        yield Extra(tr("Target"), str(state.set_up.target), total >= state.set_up.target)
