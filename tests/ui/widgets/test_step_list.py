import pytest
from PySide6.QtCore import Qt

from kingdom_gui.ui.widgets.prompts.large_type_view import LargeTypeView, Notice
from kingdom_gui.ui.widgets.prompts.step_list import READABLE_PX, StepList
from kingdom_gui.ui.widgets.prompts.steps import Instruction, Steps
from tests.ui.driver import Driver

FIRST = [Instruction(text, "Turn 1") for text in ("Take", "Pay")]
SECOND = [Instruction(text, "Turn 2") for text in ("Move", "Gain", "Pass")]


def to_do(steps):
    return [step.text for step in steps.to_do]


def following(*lists, game_id=None):
    steps = Steps(game_id)
    for instructions in lists:
        steps.follow(instructions)
    return steps


@pytest.fixture
def show(qtbot):
    def shown(widget, width, height):
        qtbot.addWidget(widget)
        widget.resize(width, height)
        widget.show()
        return Driver(widget)

    return shown


def test_steps_stay_until_they_are_ticked_and_new_ones_follow():
    steps = following(FIRST)
    steps.tick()
    steps.follow(FIRST + SECOND[:1])
    assert (to_do(steps), len(steps.shown)) == (["Pay", "Move"], 3)
    steps.tick_all()
    steps.follow(FIRST + SECOND)
    assert list(steps.shown) == SECOND[1:]


def test_undo_keeps_older_ticks_and_redo_asks_again():
    steps = following([], FIRST + SECOND)
    steps.tick_all()
    steps.follow(FIRST)
    assert not steps.to_do
    steps.follow(FIRST + SECOND)
    assert to_do(steps) == ["Move", "Gain", "Pass"]


def test_a_correction_unticks_only_what_it_changed_in_the_last_turn():
    steps = following([], FIRST + SECOND)
    steps.tick_all()
    steps.follow([*FIRST, SECOND[0], Instruction("Lose", "Turn 2"), SECOND[2]])
    assert to_do(steps) == ["Lose", "Pass"]


def test_ticks_outlast_a_restart_and_an_unknown_game_shows_its_last_turn():
    following([], FIRST + SECOND, game_id="one").tick()
    assert to_do(following(FIRST + SECOND, game_id="one"))[0] == "Pay"
    assert to_do(following(FIRST + SECOND, game_id="two"))[0] == "Move"


def test_a_click_or_the_space_bar_ticks_and_unticks(show):
    view = StepList(following(SECOND))
    user = show(view, 300, 200)
    user.click((view, view.step_rects()[1]))
    assert to_do(view.steps) == ["Pass"]
    user.click((view, view.step_rects()[0]))
    view.setFocus(Qt.FocusReason.TabFocusReason)
    user.key("Space", "Space", "Shift+Space")
    assert view.accessibleDescription() == "Gain\nPass"


def test_large_type_keeps_the_current_of_many_steps_in_view_and_readable(show):
    steps = following([Instruction(f"Move {n} footmen from here to there.") for n in range(30)])
    view = LargeTypeView()
    view.show_notice(Notice("Your turn", steps=steps))
    listed = show(view, 1250, 560).find("To do on the table")
    for place in range(30):
        assert listed.rect().contains(listed.step_rects()[place].toRect())
        assert listed.type_size() >= READABLE_PX
        steps.tick()
    assert (listed.isVisible(), view.accessibleDescription()) == (False, "Your turn")


def test_by_heading_one_turn_is_shown_at_a_time():
    steps = Steps(by_heading=True)
    steps.follow([])
    steps.follow(FIRST + SECOND)
    steps.tick_all()
    assert to_do(steps) == ["Move", "Gain", "Pass"]
    steps.set_ticked(-1)
    assert to_do(steps) == ["Pay"]
