"""What other pages and pictures show of a game with the expansions."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from kingdom_gui.game_list import pages_of
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.aids.shares import character_shares
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.ui.art import pictures
from kingdom_gui.games.kingdomino.ui.art.faces import piece_picture
from kingdom_gui.ui.look import art
from tests.games.kingdomino.ui.expansions.playing import BOTH, COURT, open_at, rival
from tests.helpers import timeline_of
from tests.ui.painted import painted_words


def with_characters(user):
    def has_points_to_come(state):
        return live_score.total(state, 0) > results.total(state, 0)

    keys = {"ruleset": "crown-of-thorns", "seats": [], "options": [COURT]}
    open_at(user, Phase.PICK, where=has_points_to_come, **keys)
    user.key("Down", "Return")
    assert user.file
    game = user.game
    assert has_points_to_come(game.state)
    return game, live_score.total(game.state, 0)


def test_large_type_a_picture_and_the_continue_card_have_the_boards_score(user):
    game, points = with_characters(user)
    user.key("Ctrl+T")
    assert f"You {points} " in painted_words(user.find("Large type"))
    assert [each.score for each in pictures.exhibits_of(game.state)] == [points]
    user.go_home()
    assert f"· {points} points" in user.text()


def test_stepping_through_has_the_boards_score(user):
    game, points = with_characters(user)
    user.window.step_through(game)
    user.key("End")
    assert str(points) in user.text().splitlines()


def test_the_set_up_names_no_quests_of_a_deal_that_it_will_not_play(user):
    user.press_button("Classic game")
    scoring = user.text().split("Scoring")[1].splitlines()[1]
    user.press_button("Age of Giants")
    assert "2 quests are turned up" in user.text()
    assert scoring in user.text().splitlines()


def test_a_small_kingdom_has_its_characters_beside_it(user, monkeypatch):
    def has_characters(state):
        return state.seat != 0 and character_shares(state.holdings[0].kingdom, state.rules)

    state = open_at(user, Phase.PICK, seats=["Ann", "Bob", "Cy", "Di", "Ben"], where=has_characters)
    card = rival(user, "Ann")
    sides = {}
    monkeypatch.setattr(art, "draw", lambda _, name, rect: sides.update({name: rect.width()}))
    card.grab()
    for each in has_characters(state):
        assert each.name in card.toolTip()
        assert sides[piece_picture(each.id)] >= 24


def picture_of(**keys):
    keys = {"quests": ["harmony", "bleak-king"], "court": ["king", "queen", "farmer"], **keys}
    state = timeline_of("crown-of-thorns", options=BOTH, deal_number=1, **keys).state
    pages = pages_of("kingdomino")
    image = QImage(pages.picture_size(state), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        pages.draw_position(painter, QRectF(image.rect()), state)
    return image


def test_a_picture_shows_the_quests_and_the_face_up_tiles(user):
    usual = picture_of()
    assert picture_of() == usual
    assert picture_of(quests=["harmony", "lost-corner"]) != usual
    assert picture_of(court=["king", "queen", "archer"]) != usual
