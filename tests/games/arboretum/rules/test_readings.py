"""Readings of silent rules, on Arboretum's keys."""

import pytest

from kingdom_gui.core.play.readings import changed, without_values
from tests.helpers import record_of


def test_a_changed_ruleset_keeps_the_rest_and_nothing_cached():
    rules = record_of("arboretum-solo").ruleset
    assert len(rules.deck) == 48
    other = changed(changed(rules, "species", ("oak", "elm")), "paths.per_card", 2)
    assert (len(other.deck), other.paths.per_card, other.ranks) == (16, 2, rules.ranks)


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ({"a": {"b": 1}, "c": 2}, {}),
        ({"a": {"b": 1, "d": 3}}, {"a": {"d": 3}}),
        ({"a": {"b": 5}, "c": 6}, {"a": {"b": 5}, "c": 6}),
        ({}, {}),
    ],
)
def test_only_the_usual_values_are_left_out(keys, left):
    assert without_values(keys, [("a.b", 1), ("c", 2)]) == left
