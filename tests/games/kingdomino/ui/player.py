"""Plays Kingdomino through the window, by mouse or by keys."""

from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement
from kingdom_gui.games.kingdomino.ui.draft.slot_button import Look
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from tests.helpers import record_of
from tests.ui.driver import RIGHT, settle

IN_ORDER = list(range(1, 49))


def start(user, ruleset, **keys):
    user.window.start_game(record_of(ruleset, **{"deal_number": 1, **keys}))
    settle()
    return user.page


def own_slot(page):
    (slot,) = (
        b for b in page.draft.view.old if b.face and b.face.look in (Look.IN_HAND, Look.LIFTED)
    )
    return slot, slot.slab


def new_slot(page, position):
    return page.draft.view.new[position], page.draft.view.new[position].slab


def squares(view, *cells):
    rect = view.cell_rect(cells[0])
    return view, rect.united(view.cell_rect(cells[-1]))


def turn_until(user, hand, target, placement):
    """With a right click, as often as it takes for the ghost to lie that way round."""
    wanted = {placement, Placement(*placement[::-1]) if hand.domino.is_symmetric else placement}
    for _ in range(4):
        if hand.placement not in wanted:
            user.click(target, RIGHT)
    assert hand.placement in wanted


def drag_to(user, placement):
    page = user.page
    target = squares(page.mat.view, *placement)
    user.press(own_slot(page))
    user.move(target)
    turn_until(user, page.mat.hand, target, Placement(*placement))
    user.release(target)


def click_to(user, placement):
    target = squares(user.page.mat.view, *placement)
    user.move(target)
    turn_until(user, user.page.mat.hand, target, Placement(*placement))
    user.click(target)


def take_turn_by_mouse(user, rng, lay=drag_to):
    page = user.page
    scene, state = page.scene, page.scene.state
    if scene.task is Task.PICK:
        user.click(new_slot(page, rng.choice(draft.open_positions(state))))
    elif scene.task is Task.PLACE:
        placement = rng.choice(scene.kingdom.placements(state.in_hand, state.frame))
        lay(user, placement)
        assert set(placement) == set(last_placed(page).placement)
    elif scene.task is Task.DISCARD:
        user.press_button("Discard")
    else:
        if scene.task is Task.TAX and rng.random() < 0.3:
            user.click(squares(page.mat.view, scene.last_place.placement.b))
        user.press_button("Next game" if scene.games_finished else "Go on")


def last_placed(page):
    made = (step.move for step in reversed(page.session.timeline.played))
    return page.scene.last_place or next(move for move in made if hasattr(move, "placement"))


def play_to_the_end(user, take_turn):
    for _ in range(400):
        if user.page.has_result:
            return
        take_turn()
    raise AssertionError(f"stuck at: {user.page.prompt.text()}")
