"""Gold is a game that the expert really played, and the other medals lie beneath it."""

import pytest

from kingdom_gui import game_list
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.medals import Medal, Medals
from kingdom_gui.core.play.solo import solo_seat
from kingdom_gui.core.progress.medal_scores import expert_game, medals_for, work_out
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from tests.finished_games import short_variant
from tests.helpers import timeline_of

DOROTHY = {"name": "Dorothy", "player": "dorothy"}


def medals_of(timeline, advisor=None, playouts=8):
    advisor = advisor or game_list.advisor(timeline.record.game)
    return work_out(timeline.game, timeline.record, advisor, Budget(playouts=playouts))


def test_medals_rise_strictly_and_a_poor_deal_has_none():
    assert [gold for gold in range(-5, 400) if medals_for(gold) is None] == list(range(-5, 3))
    assert medals_for(70) == Medals(bronze=35, silver=56, gold=70)


def test_a_medal_needs_its_score_and_no_more():
    medals = medals_for(70)
    earned = [medals.earned(score) for score in (-5, 34, 35, 55, 56, 69, 70, 99)]
    assert earned == [medal for medal in Medal for _ in range(2)]
    assert [medals.missing(score) for score in (34, 35, 70)] == [1, 21, 0]


def test_gold_is_what_the_experts_game_scores_in_the_persons_seat():
    timeline = timeline_of("princess-dorothy", deal_number=5, seats=[DOROTHY, "Ann"])
    medals = medals_of(timeline)
    assert expert_game(timeline, medals).summary.standings[1].score == medals.gold
    assert expert_game(timeline, medals.model_copy(update={"expert": ("pick 99",)})) is None


def test_the_number_of_cores_changes_nothing():
    timeline = timeline_of("crown-of-thorns", deal_number=5)
    assert medals_of(timeline, KingdominoAdvisor(1), 40) == medals_of(
        timeline, KingdominoAdvisor(3), 40
    )


def test_the_expert_does_not_see_the_stack():
    shown = [*range(20, 36)]
    rest = [number for number in range(1, 49) if number not in shown]
    one, other = (
        medals_of(timeline_of("crown-of-thorns", deal=shown + hidden)).expert
        for hidden in (rest, rest[::-1])
    )
    assert one[:7] == other[:7]
    assert one != other


def test_a_deal_without_crowns_has_no_medals():
    timeline = timeline_of(short_variant(), deal=list(range(1, 13)))
    assert medals_of(timeline) is None


@pytest.mark.parametrize(
    ("ruleset", "keys", "seat"),
    [
        ("crown-of-thorns", {}, 0),
        ("arboretum-solo", {}, 0),
        ("princess-dorothy", {"seats": [DOROTHY, "Ann"]}, 1),
        ("princess-dorothy", {"seats": ["Ann", "Ben", DOROTHY]}, None),
        ("classic", {"seats": ["Ann", {"name": "Rival", "player": "greedy"}]}, None),
        ("crown-of-thorns", {"deal_number": None}, None),
        ("le-havre-dummy", {}, None),
    ],
)
def test_only_solo_deals_are_played_for_medals(ruleset, keys, seat):
    timeline = timeline_of(ruleset, **{"deal_number": 1} | keys)
    assert solo_seat(timeline.record, timeline.state.seats, timeline.summary) == seat


@pytest.mark.parametrize(
    ("line", "cause"),
    [("medals: {bronze: 9, silver: 9, gold: 20}", "must rise"), ("daily: friday", "date")],
)
def test_a_wrong_key_is_refused_with_its_line(write, line, cause):
    path = write("game.yaml", f"format: 1\ngame: kingdomino\nruleset: islands\n{line}\n")
    with pytest.raises(InputError, match=f"line 4.*{cause}"):
        load_record(path, game_list.CATALOGUE)


def test_dorothys_longer_playouts_are_fewer():
    playouts = game_list.ENTRIES["kingdomino"].medal_playouts
    games = (timeline_of(each, deal_number=1) for each in ("crown-of-thorns", "princess-dorothy"))
    assert [playouts(each.record) for each in games] == [200, 50]
