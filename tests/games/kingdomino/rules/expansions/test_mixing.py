import subprocess
import sys

import pytest

from kingdom_gui import api
from kingdom_gui.core.errors import BadKey, InputError
from kingdom_gui.games.kingdomino.rules import stars
from kingdom_gui.games.kingdomino.rules.aids import offers
from tests.helpers import play, record_of, timeline_of, variant

GIANTS, COURT = "age-of-giants", "the-court"
SOLO = "extends: crown-of-thorns\n"


@pytest.mark.parametrize(
    ("text", "option", "cause"),
    [
        ("extends: princess-dorothy", GIANTS, "Dorothy has no rules for Age of Giants"),
        ("extends: princess-dorothy", COURT, "Dorothy has no rules for The Court"),
        ("extends: islands", GIANTS, "this variant has none"),
        (SOLO + "table: {1: {line: 2}}", GIANTS, "lines of 3, 4 or 5, and this variant’s have 2"),
        (SOLO + "table: {1: {line: 3}}", GIANTS, "would take 80 dominoes"),
        (SOLO + "tiles: {dominoes: {50: W0 W0}}", GIANTS, "adds a domino 50"),
        (SOLO + "age_of_giants: {dominoes: {Z: Q0 W0 giant}}", GIANTS, "domino Z .* 'Q0'"),
        (
            "format: 1\ngame: kingdomino\ntable: {1: {dominoes: 1, line: 1}}\n"
            "tiles: {terrains: {sand: {letter: S, colour: fff}}, dominoes: {1: S0 S0}}",
            COURT,
            "too few kinds of resource",
        ),
    ],
)
def test_a_mix_that_makes_no_sense_has_its_reason(text, option, cause):
    with pytest.raises(BadKey, match=cause) as refused:
        timeline_of(variant(text), options=[option])
    reasons = {each.option: each.why_not for each in offers.offers(record_of(variant(text)))}
    assert reasons[option] == str(refused.value)


def test_a_variant_can_say_how_its_line_is_cut():
    rules = variant(
        SOLO + "table: {1: {dominoes: 24, line: 2}}\nage_of_giants: {cuts: {2: [2, 3, 4]}}"
    )
    state = timeline_of(rules, options=[GIANTS], deal=[1, 2, 3, 4, 5], deal_number=1).state
    assert [slot.domino.number for slot in state.new_line] == [1, 5]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("age_of_giants: {line: 6}", "does not cut a line of 6 to 3"),
        ("age_of_giants: {dominoes: {A: W0 W0}}", "'giant' or 'footprints'"),
        ("the_court: {price: 4}", "must cost less"),
        ("the_court: {copies: {knig: 1}}", "did you mean 'king'"),
        ("readings: {corner: frame}", "did you mean 'corners'"),
        ("scoring: {bonuses: {bleak: 1}}", "unknown bonus or quest 'bleak'"),
    ],
)
def test_a_slip_in_a_variant_is_refused_on_its_line(keys, cause):
    with pytest.raises(InputError, match=f"line 3.*{cause}"):
        variant(SOLO + keys)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("deal: [1, A]", "line 5.*no domino A without the option 'age-of-giants'"),
        ("deal_number: 1\nmoves: [pick A]", "move 1.*no domino A without the option"),
        ("deal: [G]\noptions: [age-of-giants]", "line 5.*no domino G$"),
        ("deal: [-26]\noptions: [age-of-giants]", "line 5.*no domino -26"),
        ("deal: [A, a]\noptions: [age-of-giants]", "domino A is dealt twice"),
        ("quests: [bleak]\noptions: [age-of-giants]", "line 5.*unknown quest 'bleak'"),
        ("quests: [harmony, harmony]\noptions: [age-of-giants]", "'harmony' is named twice"),
        ("quests: [harmony, local-lake, bleak-king]\noptions: [age-of-giants]", "has 2 quests"),
        ("quests: harmony", "need the option 'age-of-giants'"),
        ("options: [age-of-giants, harmony]", "item 2.*Harmony counts only when it is drawn"),
        ("court: [king]", "need the option 'the-court'"),
        ("court: [king, king]\noptions: [the-court]", "item 2.*no tile “King” is left"),
        ("court: [knight]\noptions: [the-court]", "unknown tile 'knight'"),
    ],
)
def test_a_slip_in_a_record_is_refused_by_name(keys, cause, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(f"format: 1\ngame: kingdomino\nruleset: classic\nseats: [a, b]\n{keys}")
    with pytest.raises(api.Refusal, match=cause):
        api.replay(path)


def test_the_fifth_seat_comes_only_with_the_giants():
    with pytest.raises(BadKey, match="takes 2, 3 or 4 seats"):
        timeline_of("classic", options=[COURT], seats=list("abcde"))
    with pytest.raises(BadKey, match="takes 2 seats"):
        timeline_of("mighty-duel", options=[GIANTS], seats=list("abcde"))


def test_a_new_deal_has_new_quests_and_tiles():
    game = timeline_of(
        "crown-of-thorns", options=[GIANTS, COURT], quests=["harmony"], court=["king"]
    )
    again = game.game.redeal(game.record, 7)
    assert (again.quests, again.court, again.takes_medals) == ((), (), True)
    assert not game.record.model_copy(update={"deal_number": 7}).takes_medals


def test_the_rules_page_has_the_expansions_and_their_quests():
    quests = ["corners-lake", "crown-lines"]
    game = timeline_of("classic", options=[GIANTS, COURT], seats=list("abc"), quests=quests)
    page = dict(game.game.describe(game.record))
    assert "drawn as 5; once it is sorted, the 2nd and 4th go out" in page["Age of Giants"]
    assert "Four Corners (lake): +5 for each corner that is lake." in page["Scoring"]
    assert "Farmer: 3, and 3 for each wheat token around." in page["Buildings and characters"]


def test_quests_and_characters_are_goals_and_a_hidden_crown_wins_none():
    goals = ["crowns 1", "local-wheat 2", "the-court 3"]
    game = timeline_of(
        "crown-of-thorns",
        options=[GIANTS, COURT],
        court=["farmer"],
        deal=[19, 45, 46, 47, 48, "A", 1, 2, 3, 4],
        challenge={"id": "mine", "name": "Mine", "goals": goals},
    )
    game = play(game, "pick 19", "place 19 1,0 2,0", "pick A")
    assert [each.status for each in stars.progress(game.state)] == ["open"] * 3
    game = play(game, "place A -2,0 -1,0", "giant 1,0", "buy farmer -1,0 pay -1,0 -2,0")
    assert [each.status for each in stars.progress(game.state)] == ["lost", "won", "won"]


def test_a_base_game_reads_none_of_the_expansions_data():
    script = """
from kingdom_gui.games.kingdomino.rules.expansions import shipped
from tests.helpers import played_out, timeline_of
import random
game = timeline_of("classic", seats=["a", "b"], options=["harmony", "dynasty"], deal_number=1)
game.game.describe(game.record)
played_out(game, random.Random(1), 60).summary
print(shipped._document.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "0"
