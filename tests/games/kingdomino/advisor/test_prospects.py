"""The forecast of quests and characters, held against the engine."""

import random

import pytest

from kingdom_gui.games.kingdomino.advisor.prospects.outlook import Outlook, purchases_left
from kingdom_gui.games.kingdomino.advisor.prospects.prospects import Prospects, is_foreseen
from kingdom_gui.games.kingdomino.advisor.survey import Survey
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import quests
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.rules.state import Phase
from tests.games.kingdomino.rules.random_kingdoms import played
from tests.helpers import played_out, timeline_of, variant

FORESEEN = [name for name in quests() if is_foreseen(name)]


def test_every_quest_is_played_for_by_the_forecast_or_by_the_kernel():
    assert set(quests()) - set(FORESEEN) == {"harmony", "middle-kingdom"}


@pytest.mark.parametrize(
    "keys",
    ["", "readings: {corners: kingdom, crown_lines: runs}", "kingdom: {size: 7, castle: centre}"],
)
def test_with_no_domino_to_come_each_quest_has_the_engines_points(keys):
    rng, box = (
        random.Random(1),
        variant(f"extends: classic\n{keys}").with_options(["age-of-giants"]),
    )
    earned = set()
    for _ in range(12):
        whole = played(box, rng)
        for count in (6, 14, len(whole.squares)):
            kingdom = Kingdom(dict(list(whole.squares.items())[:count]))
            for name in FORESEEN:
                rules = box.with_bonuses({name: 5})
                points = final_score(kingdom, rules).bonuses[name]
                assert Prospects(kingdom, rules).worth == points, name
                earned |= {name} if points else set()
    assert earned >= {"crown-lines", "local-lake", "corners-wheat"}


def kingdom_of(text, rules):
    """With its castle at the origin, as in play."""
    read = read_kingdom(text, rules.tiles)
    x, y = read.castle
    return Kingdom({(at[0] - x, at[1] - y): square for at, square in read.squares.items()})


@pytest.mark.parametrize(
    ("quest", "better", "worse", "earned"),
    [
        ("bleak-king", "C W0 W0 / . W0 W0", "C W0 W0 / . W0 W1", 0),
        ("bleak-king", "C W0 W0 / W0 W0 W0", "C W0 W0 / F0 W0 W0", 10),
        ("crown-lines", "C W1 F1 / . W0 F0", "C W1 F0 / . W0 F0 / . . F1", 0),
        ("lost-corner", "C W0 W0 W0 W0", "W0 W0 C W0 W0", 20),
        ("local-lake", "C W0 W0 / . . W0 / . . W0", "C W0 W0 / . W0 W0", 0),
    ],
)
def test_a_quest_under_way_promises_more(quest, better, worse, earned):
    state = timeline_of("crown-of-thorns", options=[quest], deal_number=1).state
    better, worse = (kingdom_of(text, state.rules) for text in (better, worse))
    hopes = [Prospects(each, state.rules, Outlook.of(state), 8).worth for each in (better, worse)]
    assert hopes[0] > hopes[1] + 0.2
    assert Prospects(better, state.rules).worth == earned


@pytest.mark.parametrize("seed", range(3))
def test_a_survey_scores_a_placement_with_its_quests_and_characters(seed):
    keys = {"options": ["age-of-giants", "the-court"], "quests": ["crown-lines", "local-wheat"]}
    game = played_out(timeline_of("crown-of-thorns", **keys, deal_number=seed), random.Random(seed))
    for state in (step.before for step in game.steps if step.before.phase is Phase.PLACE):
        survey, domino = Survey(state.holding, state.rules), state.in_hand
        for at in survey.kingdom.placements(domino, state.frame):
            laid = survey.kingdom.with_domino(domino, at)
            assert survey.score_after(domino, at) == final_score(laid, state.rules).total


def test_tokens_have_a_price_until_the_last_turn():
    game = timeline_of("crown-of-thorns", options=["the-court"], deal_number=2)
    states = (step.before for step in played_out(game, random.Random(2)).steps)
    turns = [state for state in states if state.phase is Phase.PLACE]
    assert [purchases_left(state) for state in turns] == list(range(12, 0, -1))
    assert [bool(Outlook.of(state).prices) for state in turns] == [True] * 11 + [False]
