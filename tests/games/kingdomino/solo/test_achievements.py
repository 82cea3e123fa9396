"""The achievements, as the history gives them."""

import pytest

from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.progress.achievements import reached
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.advisor.simple_players import greedily
from kingdom_gui.games.kingdomino.solo.achievements import achievements
from kingdom_gui.ui.look import art
from tests.finished_games import filed, finished, score_of
from tests.helpers import timeline_of, variant


def counts():
    history = History(CATALOGUE)
    history.catch_up()
    found = (reached(each, history.index) for each in achievements())
    return {each.achievement.title: each.games for each in found if each.games}


def golden(ruleset, day=0, beaten_by=0, **keys):
    gold = score_of(finished(ruleset, day)) - beaten_by
    return finished(ruleset, day, medals=Medals(bronze=1, silver=2, gold=gold), **keys)


def test_each_has_its_own_name_and_a_picture():
    assert len({each.title for each in achievements()}) == len(achievements()) == 21
    assert [each.title for each in achievements() if not art.exists(each.picture)] == []


def test_golds_count_once_for_each_variant():
    filed(golden("crown-of-thorns"))
    filed(golden("crown-of-thorns", 1))
    filed(golden("dwindling-choices", beaten_by=4))
    assert counts().items() >= {"Golden": 1, "All-rounder": 2}.items()
    assert "Beyond the book" not in counts()
    filed(golden("dwindling-choices", 1, beaten_by=5))
    assert "Beyond the book" in counts()


@pytest.mark.parametrize("help_taken", ["undo", "hint"])
def test_help_and_own_variants_earn_nothing(help_taken):
    filed(golden("crown-of-thorns", assisted=[help_taken]))
    filed(golden(variant("format: 1\ngame: kingdomino\nextends: crown-of-thorns")))
    assert counts() == {}


def test_the_facts_are_those_of_the_persons_kingdom():
    seats = [{"name": "Bot", "player": "strong"}, "Ann", {"name": "Cy", "player": "strong"}]
    game = timeline_of("classic", seats=seats, deal_number=2)
    while not game.is_over:
        game = game.then(greedily(game.state, 0).best)
    facts, scores = game.summary.facts, [score_of(game, seat) for seat in range(3)]
    assert facts["lead_over_strong"] == scores[1] - max(scores[0], scores[2])
    assert facts["region_points_5"] == scores[1]
    assert facts["no_discard_5"] == (game.summary.standings[1].extra["discards"] == 0)
