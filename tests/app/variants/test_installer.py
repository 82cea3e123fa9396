"""Opening or dropping a friend's variant."""

import pytest

from kingdom_gui.game_list import CATALOGUE

BIG = "id: big\nname: <b>Big</b>\nextends: crown-of-thorns\nkingdom: {size: 7}\n"


def own_sizes():
    own = [entry.ruleset for entry in CATALOGUE.listing("kingdomino").entries if not entry.shipped]
    return {ruleset.id: ruleset.kingdom.size for ruleset in own}


def test_a_dropped_variant_is_installed_once_and_offered(user, write):
    user.drop_file(write("big.yaml", BIG))
    assert "<b>Big</b> is installed" in user.text()
    user.press_button("Later")
    user.drop_file(write("again.yaml", BIG))
    assert "You have <b>Big</b> already" in user.text()
    user.press_button("Play it")
    assert user.saved_copy().record.ruleset.id == "big"
    assert own_sizes() == {"big": 7}


@pytest.mark.parametrize(
    ("presses", "sizes"),
    [
        (["Cancel"], {"big": 9}),
        (["Keep both", "Later"], {"big": 9, "big-2": 7}),
        (["Replace mine", "Later"], {"big": 7}),
    ],
)
def test_the_user_decides_about_a_variant_with_the_same_id(user, write, presses, sizes):
    write("home/rulesets/big.yaml", BIG.replace("7", "9"))
    user.drop_file(write("big.yaml", BIG))
    for name in presses:
        user.press_button(name)
    assert own_sizes() == sizes


def test_a_faulty_file_is_refused_with_its_line(user, write):
    user.drop_file(write("big.yaml", BIG.replace("7", "12")))
    assert "big.yaml, line 4: kingdom.size" in user.notice
    assert own_sizes() == {}
