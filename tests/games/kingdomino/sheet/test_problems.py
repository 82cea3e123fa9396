import pytest

from kingdom_gui import game_list
from kingdom_gui.games.kingdomino.sheet.problems import Problem, problems
from tests.games.kingdomino.sheet.sheets import REAL, RULES, entry_of


@pytest.mark.parametrize(
    ("rows", "text", "cells"),
    [
        ("W0 W0 F0 / L0 L0 L0", "There is no castle.", []),
        ("C F0 F0 F0 F0 L0 L0", "It is 7 wide, and must fit in 5×5.", [(5, 0), (6, 0)]),
        ("L0 F0 F0 F0 F0 C", "It is 6 wide, and must fit in 5×5.", [(0, 0)]),
        ("M3 C M3", "2 squares of mine with 3 crowns, but the box holds 1.", [(0, 0), (2, 0)]),
        ("C W2 W0", "Only Age of Giants has wheat with 2 crowns, and it is not chosen.", [(1, 0)]),
        ("C W1g W0", "“Giant” belongs to Age of Giants, which is not chosen.", [(1, 0)]),
        ("C W3 W0", "The box has no wheat with 3 crowns.", [(1, 0)]),
    ],
)
def test_each_fault_is_told_once_with_its_squares(rows, text, cells):
    assert problems(entry_of(rows).kingdom, RULES) == [Problem(text, frozenset(cells))]


@pytest.mark.parametrize("rows", [REAL, ".", "C", " / ".join(["W0 F0"] * 12)])
def test_nothing_is_amiss(rows):
    assert problems(entry_of(rows).kingdom, RULES) == []


def test_the_rules_of_islands():
    found = problems(entry_of("C F0* F0* F0* F0* F1*").kingdom, game_list.CATALOGUE.load("islands"))
    assert [(problem.text, len(problem.cells)) for problem in found] == [
        ("The castle must be the centre of the 7×7.", 2),
        ("5 tax collectors, but a kingdom has 4.", 5),
    ]
