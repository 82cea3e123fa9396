"""Half-built starts, goals and stars, and what a challenge's file is refused for."""

from pathlib import Path

import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.timeline import Timeline, follow
from kingdom_gui.core.storage.history.entries import list_id
from kingdom_gui.core.storage.record_file import load_record, record_text
from kingdom_gui.games.kingdomino.rules import stars
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.challenges.goals import read_goal

POND = """\
format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
start:
  - place 7 1,0 2,0
  - place 30 0,1 -1,1
deal: [8, 24]
challenge:
  id: pond
  name: The pond
  goals:
    - score 6
    - region lake 5
    - harmony
  solution:
    - place 8 1,1 2,1
    - place 24 -1,-1 -1,0
"""


def load(tmp_path: Path, text: str = POND):
    path = tmp_path / "pond.yaml"
    path.write_text(text, encoding="utf-8")
    return load_record(path, CATALOGUE)


def played(timeline, *moves: str):
    *_, last = follow(timeline, moves)
    assert last.record.moves == moves
    return last


def statuses(timeline) -> list[tuple[int, str]]:
    return [(each.figure, each.status) for each in stars.progress(timeline.state)]


def test_the_start_lies_there_and_only_the_deal_is_to_come(tmp_path):
    _, timeline = load(tmp_path)
    assert len(timeline.state.holding.kingdom.laid) == 2
    assert timeline.state.in_hand.number == 8
    assert timeline.state.unseen == {24}
    assert timeline.summary.extra["stars"] is None


def test_a_goal_is_won_or_lost_as_soon_as_that_is_certain(tmp_path):
    _, timeline = load(tmp_path, POND.replace("lake 5", "lake 6").split("  solution")[0])
    assert statuses(timeline) == [(1, "open"), (2, "lost"), (1, "open")]
    _, timeline = load(tmp_path)
    assert statuses(played(timeline, "place 8 1,1 2,1")) == [(5, "open"), (5, "won"), (1, "open")]


def test_each_goal_met_is_a_star_that_the_history_is_told_of(tmp_path):
    record, timeline = load(tmp_path)
    assert played(timeline, *record.challenge.solution).summary.extra["stars"] == 3
    poor = played(timeline, "place 8 1,-1 2,-1", "place 24 -1,-1 -1,0").summary
    assert poor.facts == {"challenge": "pond", "stars": 1}
    assert poor.practice


def test_a_saved_challenge_needs_no_other_file_and_has_its_own_list(tmp_path):
    record, timeline = load(tmp_path)
    again, replayed = load(
        tmp_path, record_text(played(timeline, *record.challenge.solution).record)
    )
    assert replayed.summary.extra["stars"] == 3
    assert (again.ruleset.id, again.ruleset.name) == ("challenge-pond", "The pond")
    assert list_id(again, 1) == list_id(record, 1)
    assert Timeline.opening(timeline.game, again).state == timeline.state


def test_goals_read_as_people_write_them(tmp_path):
    text = POND.replace("score 6", "Score: 6").replace("region lake 5", "Region  5 Lake")
    assert load(tmp_path, text)[1].state.set_up.goals == load(tmp_path)[1].state.set_up.goals


@pytest.mark.parametrize(
    ("goal", "figure"),
    [
        ("score 1", 6),
        ("region 1", 5),
        ("region wheat 1", 2),
        ("worth forest 1", 1),
        ("crowns 1", 2),
        ("hoard 1", 1),
        ("row lake 1", 3),
        ("around lake 1", 3),
        ("terrains 1", 2),
        ("rich-regions 1", 0),
        ("regions 1", 3),
        ("regions lake 1", 1),
        ("waste 1", 2),
        ("few-crowns 1", 2),
        ("few-squares wheat 1", 2),
        ("discards 1", 0),
        ("middle-kingdom", 0),
    ],
)
def test_what_each_goal_measures(tmp_path, goal, figure):
    record, timeline = load(tmp_path)
    state = played(timeline, *record.challenge.solution).state
    assert read_goal(goal, state.rules.tiles).measure(stars.position_of(state)) == figure


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("score 6", "scroe 6", 12, "unknown goal 'scroe'; did you mean 'score'"),
        ("score 6", "score", 12, "takes one number"),
        ("score 6", "score -6", 12, "takes one number"),
        ("score 6", "score lake 6", 12, "takes only a number"),
        ("lake 5", "lava 5", 13, "not a known terrain"),
        ("score 6", "lead 6", 12, "needs a rival"),
        ("score 6", "first-picks 2", 12, "needs a line"),
        ("score 6", "giants 0", 12, "needs Age of Giants"),
        ("score 6", "tiles 1", 12, "needs The Court"),
        ("score 6", "harmony", 14, "set twice"),
        ("    - harmony\n", "", 11, "at least 3 items"),
        ("30 0,1 -1,1", "30 0,2 -1,2", 6, "must touch the castle"),
        ("30 0,1 -1,1", "7 0,1 -1,1", 6, "laid twice"),
        ("30 0,1 -1,1", "30 0,1 -1,1 tax 0,1", 6, "no tax collector"),
        ("place 30 0,1 -1,1", "pick 30", 6, "moves like 'place"),
        ("[8, 24]", "[8, 7]", 7, "laid at the start already"),
        ("deal: [8, 24]", "deal_number: 3", 4, "needs a 'deal'"),
        ("enabled: false", "enabled: true", 7, "multiple of 4"),
        ("8 1,1 2,1", "8 1,0 2,0", 16, "that square is taken"),
        ("8 1,1 2,1", "8 1,-1 2,-1", 15, "misses the goal “Score 6 points”, with 2"),
        ("    - place 24 -1,-1 -1,0\n", "", 16, "stops before the game is over"),
    ],
)
def test_a_faulty_challenge_is_refused_with_line_and_cause(tmp_path, old, new, line, cause):
    with pytest.raises(InputError, match=cause) as refused:
        load(tmp_path, POND.replace(old, new))
    assert refused.value.place.line == line
