"""The shipped data, and what is refused in a user's ruleset."""

import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.risk_europe.rules.board import Board
from kingdom_gui.games.risk_europe.rules.words.rulebook import describe
from tests.games.risk_europe.rules.positions import rules


def test_the_map_has_the_published_counts_and_is_connected():
    places = rules().map.values()
    assert len(Board(rules().map).distances("Rome")) == len(places) == 49
    assert (sum(bool(p.city) for p in places), sum(p.gold for p in places)) == (15, 8)
    assert (sum(len(p.land) for p in places), sum(len(p.sea) for p in places)) == (2 * 82, 2 * 19)


def test_neighbours_may_be_spelt_loosely():
    assert rules("map: {Portugal: {land: [madrid]}}").map["Portugal"].land == ("León Castile",)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("map: {Portugal: {land: [Madrid, Granada]}}", "one-way border: Portugal lists Granada"),
        ("map: {Portugal: {land: []}}", "one-way border"),
        ("map: {Portugal: {land: [Madird]}}", "did you mean 'Madrid'"),
        ("map: {Portugal: {sea: [Madrid]}}", "listed twice"),
        ("map: {Portugall: {tax: 2}}", "did you mean 'Portugal'"),
        ("map: {Wales: {city: paris}}", "already names"),
        ("map: {Wales: {gold: true}}", "with a city"),
        ("automatons: {purchases: {5: {siege: 1}}}", "costs 15 coins"),
        ("automatons: {priorities: {split: [higest_tax]}}", "did you mean 'highest_tax'"),
        ("automatons: {leaves_behind: [footmen]}", "each once"),
        ("automatons: {attacks: {6: lots}}", "a whole number or any"),
        ("automatons: {placement: {Rome: {next_door: [Lombardi]}}}", "did you mean 'Lombardy'"),
    ],
)
def test_a_fault_in_a_ruleset_is_refused_with_its_line_and_cause(changes, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        rules(changes)
    assert (refusal.value.place.file, refusal.value.place.line) == (None, 3)


def test_the_rule_text_follows_the_keys():
    text = dict(describe(rules("victory: {crowns: 9}").with_extra_coins(5)))
    assert "9 crowns at the end" in text["Winning"]
    assert "5 extra coins" in text["House rule"]
    assert "Rome: counts as 2 crowns." in text["Bonus tiles"]
