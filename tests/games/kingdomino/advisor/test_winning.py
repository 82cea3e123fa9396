import numpy as np

from kingdom_gui.games.kingdomino.advisor.winning import Aim

NONE_EARLIER = np.zeros(2)


def merit(outcomes, now, earlier=NONE_EARLIER):
    aim = Aim(0, [1], earlier, np.array([now], float), left=0.3, left_then=0.0)
    return aim.merits(np.array(outcomes, float)).mean()


def test_a_seat_that_leads_prefers_a_sure_win_to_a_higher_mean():
    sure, gamble = [(54, 50), (54, 50)], [(64, 50), (46, 50)]
    assert merit(sure, now=(54, 50)) > merit(gamble, now=(54, 50))


def test_a_seat_that_trails_prefers_a_chance_to_a_higher_mean():
    sure, gamble = [(46, 50), (46, 50)], [(54, 50), (36, 50)]
    assert merit(gamble, now=(46, 50)) > merit(sure, now=(46, 50))


def test_earlier_kingdoms_count_towards_the_lead():
    sure, gamble = [(54, 50), (54, 50)], [(62, 50), (44, 50)]
    behind = np.array([0.0, 8.0])
    assert merit(gamble, (54, 50), behind) > merit(sure, (54, 50), behind)


def test_points_still_count_once_the_game_is_decided():
    assert merit([(101, 20)], now=(100, 20)) > merit([(100, 20)], now=(100, 20)) + 0.9
