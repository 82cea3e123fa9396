"""The kernel plays only by rules that it knows."""

import pytest

from kingdom_gui.core.rulesets.json_schema import all_keys, whole_schema
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.games.kingdomino.advisor import limits
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Bonus
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import ScoringRules, Seating
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from tests.helpers import timeline_of

# A key that only the fallback player follows is listed here.
FALLBACK_KEYS: set[str] = set()


def test_every_key_of_the_schema_is_on_one_side():
    paths = [path for path, _ in all_keys(whole_schema(KingdominoRules))]
    leaves = [p for p in paths if not any(q[: len(p)] == p and q != p for q in paths)]
    sides = [*limits.KERNEL_KEYS, *limits.IDLE_KEYS, *FALLBACK_KEYS]
    keys = [
        ".".join(step for step in path if step.isidentifier() and step.islower()) for path in leaves
    ]
    claims = {key: [side for side in sides if f"{key}.".startswith(f"{side}.")] for key in keys}
    assert {key: found for key, found in claims.items() if len(found) != 1} == {}
    assert {found[0] for found in claims.values()} == set(sides)


class NewScoring(ScoringRules):
    per_lake: int = 0


class NewSeating(Seating):
    thrown_out: int = 0


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"scoring": NewScoring(per_lake=2)}, "scoring.per_lake"),
        ({"table": {1: NewSeating(dominoes=48, thrown_out=1)}}, "table.thrown_out"),
    ],
)
def test_the_kernel_stands_back_for_a_key_that_it_does_not_know(keys, named):
    assert named in limits.why_unsupported(plain_rules().model_copy(update=keys))


def test_a_new_key_at_its_usual_value_changes_nothing():
    assert (
        limits.why_unsupported(plain_rules().model_copy(update={"scoring": NewScoring()})) is None
    )


def test_a_new_bonus_is_played_by_the_fallback_player(monkeypatch):
    monkeypatch.setitem(BONUSES, "new", Bonus("new", "New", str, lambda _: 1, points=5))
    state = timeline_of("crown-of-thorns", deal_number=1).state
    rules = state.rules.model_copy(
        update={"scoring": state.rules.scoring.model_copy(update={"bonuses": {"new": 5}})}
    )
    state = timeline_of(rules, deal_number=1).state
    advice = KingdominoAdvisor().advise(state, "expert", Budget())
    assert "the rule new" in advice.caveat
    assert advice.best in judge.legal_moves(state)
