import pytest

from kingdom_gui.game_list import CATALOGUE
from tests.helpers import run, timeline_of


@pytest.mark.parametrize(
    ("ruleset", "can_be_blocked"),
    [("crown-of-thorns", True), ("dwindling-choices", True), ("islands", False)],
)
def test_the_rules_say_what_a_blocked_king_may_take(ruleset, can_be_blocked):
    timeline = timeline_of(ruleset)
    text = " ".join(paragraph for _, paragraph in timeline.game.describe(timeline.record))
    assert ("it may take any that is free" in text) is can_be_blocked


def test_only_a_variant_whose_dominoes_do_not_match_its_frame_gets_a_warning(tmp_path):
    assert [
        each.ruleset.id for each in CATALOGUE.listing().entries if each.ruleset.warnings()
    ] == []
    path = tmp_path / "big.yaml"
    path.write_text("id: big\nextends: crown-of-thorns\nkingdom: {size: 7}", encoding="utf-8")
    checked = run("rules", "check", path, "--json")
    warning = "With 1 seat, a kingdom gets 12 dominoes, but 7×7 holds 24."
    assert (checked.code, checked.json["warnings"]) == (0, [warning])
