"""Playing the computer, and the one profile."""

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.storage.roster import Roster, save_roster
from kingdom_gui.games.kingdomino.solo.rivals import rivals
from tests.finished_games import filed, finished
from tests.ui.thinking import wait_for

PIP, MARTA, *_ = rivals()


def a_win(rival):
    games = (finished("classic", day, seats=["You", rival.seat]) for day in range(20))
    return next(game for game in games if game.summary.winners == (0,))


def test_one_click_plays_the_next_rival(user):
    user.press_button("Play the computer")
    assert user.saved_copy().state.seats == (Seat(name="You"), PIP.seat)
    user.window.open_files([filed(a_win(PIP))])
    wait_for(user.page)
    assert "You won 1, lost 0" in user.text()
    assert "Your rating: " in user.text()
    user.press_button("All rivals")
    assert "Rating after 1 game" in user.text()
    assert user.find(PIP.title).accessibleDescription().endswith("You won 1, lost 0")
    user.key("Esc")
    user.press_button("Play Marta")
    assert user.saved_copy().state.seats[1] == MARTA.seat
    user.go_home()
    wait_for(user.page)
    assert MARTA.title in user.find("Play the computer").accessibleDescription()


def test_the_profile_is_named_once_and_sits_in_every_game(user):
    user.press_button("Rivals")
    user.press_button("Your name and colour")
    user.press_button("Purple")
    user.press_button("Rename")
    user.type("Ann")
    user.press_button("Done")
    user.key("Esc")
    assert "Ann" in user.text().splitlines()
    ann = Seat(name="Ann", colour="purple")
    ways = (
        ["Play the computer"],
        ["Crown of Thorns"],
        ["Show me how"],
        ["Classic game", "Start the game"],
        ["Arboretum", "Start the game"],
    )
    for buttons in ways:
        user.go_home()
        for button in buttons:
            user.press_button(button)
        assert user.saved_copy().state.seats[0] == ann


def test_an_old_games_you_is_the_profile(user):
    filed(finished("crown-of-thorns"))
    save_roster(Roster().renamed("You", "Ann"))
    user.go_home()
    wait_for(user.page)
    assert "Your best" in user.find("Crown of Thorns").accessibleDescription()
