"""The rivals, the record against each, and the rating."""

from dataclasses import replace
from itertools import pairwise

import pytest

from kingdom_gui.core.play.record import LEVELS, SEARCHERS, Seat
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.simulate import play_through
from kingdom_gui.game_list import CATALOGUE, advisor
from kingdom_gui.games.kingdomino.advisor.rival_players import MANNERS
from kingdom_gui.games.kingdomino.solo.ladder import FIRST_RATING, Ladder, WinsAndLosses
from kingdom_gui.games.kingdomino.solo.rivals import rivals
from kingdom_gui.ui.look import art
from tests.finished_games import filed, finished, short_variant
from tests.helpers import timeline_of

PIP, MARTA, ODO, *_, QUEEN = rivals()


def read():
    history = History(CATALOGUE)
    history.catch_up()
    return Ladder.read(history.index)


@pytest.fixture
def duel():
    """Makes a history's entry for a game that the person won by that lead."""
    filed(finished("classic", seats=["Ann", PIP.seat]))
    (game,) = read().games

    def against(rival, lead):
        own, other = game.results
        own = replace(own, score=30 + lead, won=lead >= 0)
        return replace(
            game, results=(own, replace(other, player=rival.player, score=30, won=lead <= 0))
        )

    return against


def test_the_rivals_rise_and_have_faces():
    assert all(a.rating < b.rating for a, b in pairwise(rivals()))
    assert all(art.exists(each.face) for each in rivals())
    assert [each for each in LEVELS if MANNERS[each].points is None] == list(SEARCHERS[:-2])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("ruleset", ["classic", "islands"])
def test_a_rival_plays_a_whole_game_and_the_same_one_again(ruleset, level):
    seats = [Seat(name=name, player=level) for name in "AB"][: 2 if ruleset == "classic" else 1]
    start = timeline_of(ruleset, seats=seats, deal_number=3)
    game = play_through(start, advisor("kingdomino"), Budget())
    assert game.is_over
    early = game.played[5]
    assert advisor("kingdomino").advise(early.before, level, Budget()).best == early.move


def test_the_next_rival_is_above_the_strongest_beaten(duel):
    assert Ladder([duel(PIP, -1)]).next_rival == PIP
    ladder = Ladder([duel(MARTA, 4), duel(MARTA, 0), duel(ODO, -2), duel(MARTA, -9)])
    assert (ladder.next_rival, ladder.tally(MARTA)) == (ODO, WinsAndLosses(1, 1, 1))
    assert Ladder([duel(QUEEN, 1)]).next_rival == QUEEN


def test_the_rating_settles_where_wins_and_losses_are_even(duel):
    upset, expected = (Ladder([duel(rival, 5)]).ratings[-1] for rival in (QUEEN, PIP))
    assert upset > expected > FIRST_RATING > Ladder([duel(QUEEN, -5)]).ratings[-1]
    even = Ladder([duel(QUEEN, lead) for lead in (3, -3) * 100])
    assert even.ratings[-1] == pytest.approx(QUEEN.rating, abs=40)


def test_only_fair_games_of_one_person_are_rated():
    seats = ["Red", {"name": "Blue", "player": "greedy"}]
    filed(finished("classic", 1, seats=seats))
    filed(finished("classic", 2, seats=["Ann", PIP.seat, QUEEN.seat]))
    filed(finished("classic", 3, seats=seats, assisted=["undo"]))
    filed(finished("classic", 4, seats=["Ann", *seats]))
    filed(finished(short_variant(), 5, seats=seats))
    ladder = read()
    assert ([game.deal_number for game in ladder.games], len(ladder.ratings)) == ([1, 2], 3)
