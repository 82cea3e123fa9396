"""Plays Kingdomino through the window, by mouse or by keys."""

from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtWidgets import QAbstractButton

from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement
from kingdom_gui.games.kingdomino.rules.expansions.numbers import printed
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows
from kingdom_gui.games.kingdomino.rules.moves import Discard, Draw, Pick, Place
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import KingdomView
from tests.helpers import record_of
from tests.ui.driver import RIGHT
from tests.ui.frames import one_frame

IN_ORDER = list(range(1, 49))
_RIM = 3  # of a square, which a neighbour's ring may reach


def start(user, ruleset, **keys):
    user.begin(record_of(ruleset, **{"deal_number": 1, **keys}))


def slots(user):
    """Those of the draft by name, like “19: crowned wheat and forest, 1st · open”."""
    found = user.find("The draft").findChildren(QAbstractButton)
    return [(each.accessibleName(), each) for each in found if each.isVisible()]


def slot(user, *words):
    """The first whose name has any of these."""
    return next(each for name, each in slots(user) if any(word in name for word in words))


def domino(user, number):
    (found,) = (each for name, each in slots(user) if name.startswith(f"{printed(number)}: "))
    return found


def own_slot(user):
    return slot(user, ", lay this", ", in hand")


def mat(user):
    return user.find("The kingdom", KingdomView)


def squares(user, *cells):
    view = mat(user)
    return view, view.cell_rect(cells[0]).united(view.cell_rect(cells[-1]))


@contextmanager
def changing_squares(user):
    """Gives a set that, after the block, has the cells of the mat that look different."""
    view, changed = mat(user), set()
    before = view.grab().toImage()
    yield changed
    after = view.grab().toImage()
    for cell in view.cells.cells():
        inside = view.cell_rect(cell).toRect().adjusted(_RIM, _RIM, -_RIM, -_RIM)
        if before.copy(inside) != after.copy(inside):
            changed.add(cell)


def as_told(state, seat=0):
    """That seat's kingdom in the words that a screen reader gets."""
    return " / ".join(kingdom_rows(state.holdings[seat].kingdom, state.rules.tiles))


def turn_until(user, target, placement):
    """With a right click, as often as it takes for the ghost to lie that way round."""

    def lies_so():
        ghost = target[0].ghost
        if ghost is None or not ghost.is_legal:
            return False
        ways = (placement, placement[::-1]) if ghost.laid.domino.is_symmetric else (placement,)
        return ghost.laid.placement in [Placement(*way) for way in ways]

    for _ in range(4):
        if not lies_so():
            user.click(target, RIGHT)
    assert lies_so()


def drag_to(user, placement):
    target = squares(user, *placement)
    user.press(own_slot(user))
    user.move(target)
    turn_until(user, target, placement)
    user.release(target)


def click_to(user, placement):
    target = squares(user, *placement)
    user.move(target)
    turn_until(user, target, placement)
    user.click(target)


def make(user, move, lay=drag_to):
    """By mouse, but for the number of a domino from a real box."""
    match move:
        case Draw(number):
            user.type(f"{number} " if number < 5 else str(number))
        case Pick(number):
            user.click(domino(user, number))
        case Place(_, placement, tax):
            lay(user, placement)
            if tax:
                user.click(squares(user, tax))
            go_on(user)
        case Discard():
            user.press_button("Discard")
            go_on(user)
        case _:
            raise AssertionError(f"no gesture for {move}")


def go_on(user):
    while names := user.buttons() & {"Go on", "Next game"}:
        user.press_button(*names)


def play(user, steps):
    for step in steps:
        if not step.automatic:
            with one_frame(user.window):
                make(user, step.move)


def either_way_round(game):
    """Its moves, where a domino with two like halves lies the same when it is turned over."""
    return [
        replace(step.move, placement=set(step.move.placement))
        if isinstance(step.move, Place) and step.before.in_hand.is_symmetric
        else step.move
        for step in game.played
    ]


def play_to_the_end(user, take_turn):
    for _ in range(400):
        if user.sees("The result"):
            return
        with one_frame(user.window):
            take_turn()
    raise AssertionError(f"stuck at: {user.prompt}")
