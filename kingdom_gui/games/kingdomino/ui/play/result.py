"""The finished kingdoms with their regions' points, and the expert's beside them."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.art import pictures
from kingdom_gui.ui.look.drawing import Drawing


def result_drawing(state: State, expert: State | None) -> Drawing:
    exhibits = pictures.exhibits_of(state, labelled=True)
    if expert is not None:
        seat = next(at for at, each in enumerate(state.seats) if each.is_human)
        theirs = [each for each in pictures.exhibits_of(expert, labelled=True) if each.seat == seat]
        yours = [
            each._replace(name=state.seats[seat].name) for each in exhibits if each.seat == seat
        ]
        others = [each for each in exhibits if each.seat != seat]
        exhibits = [*yours, *(each._replace(name=tr("Expert")) for each in theirs), *others]
    return pictures.kingdoms_drawing(exhibits, state.rules.tiles)
