from kingdom_gui.games.kingdomino.solo.puzzles.endings import ending
from kingdom_gui.games.kingdomino.ui.puzzles import maker
from kingdom_gui.ui.page.thinker import shared_worker
from tests.ui.thinking import wait_for, wait_until


def test_the_next_ending_is_made_outside_the_window(user, monkeypatch):
    monkeypatch.setattr(maker, "_made", {})
    calls = ending.cache_info()
    user.press_button("Puzzles")
    wait_for(user.page)
    aim = user.find("The next ending").accessibleDescription()
    user.press_button("Solve puzzle 1")
    assert aim in user.text().splitlines()
    wait_until(lambda: not shared_worker().busy)
    user.key("Ctrl+N")
    assert user.title == "Puzzle 2"
    assert ending.cache_info() == calls
    assert (
        user.saved_copy().record.model_copy(update={"id": None, "started": None})
        == ending(2).record
    )
