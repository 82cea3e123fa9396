"""What is heard when, with a list in place of the speaker."""

import pytest

from kingdom_gui.core.play.game import Event
from kingdom_gui.ui.look import sound
from tests.games.kingdomino.ui.player import IN_ORDER, own_slot, squares, start
from tests.ui.driver import RIGHT


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(sound, "_output", lambda name, gain: played.append((name, gain)))
    monkeypatch.setattr(sound, "_last_played", {})
    monkeypatch.setattr(sound, "_SAME_MOMENT_SECONDS", 60)
    return played


def names(heard):
    return [name for name, _ in heard]


def test_a_domino_is_heard_being_lifted_turned_and_refused(user, heard):
    start(user, "crown-of-thorns", deal=IN_ORDER)
    user.key("1")
    assert names(heard) == ["drop"]
    on_the_castle = squares(user, (0, 0))
    user.click(own_slot(user))
    user.click(on_the_castle, RIGHT)
    assert names(heard) == ["drop", "lift", "turn"]
    user.click(on_the_castle)
    assert names(heard)[-1] == "refusal"


def test_the_kind_of_an_event_names_its_sound(heard):
    sound.play_move(event.kind for event in [Event(""), Event("", kind="crowns")])
    sound.play(sound.Sound.DROP)
    assert names(heard) == ["drop", "crowns"]


@pytest.mark.parametrize(("rank", "wanted"), [(0, []), (1, ["bronze"]), (3, ["gold"])])
def test_each_medal_has_its_own_sound(heard, rank, wanted):
    sound.play_medal(rank)
    assert names(heard) == wanted


def test_the_volume_is_tried_in_settings_and_off_is_silent(user, heard):
    user.choose("Settings…")
    user.press_button("Loud")
    user.press_button("Off")
    user.press_button("Done")
    sound.play_medal(3)
    assert heard == [("crowns", 1.0)]
