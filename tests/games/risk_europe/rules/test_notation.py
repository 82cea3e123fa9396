"""The text of moves, and the names of territories."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kingdom_gui.core.errors import IllegalMove, MalformedMove, Refusal
from kingdom_gui.games.risk_europe.rules.board import Board
from kingdom_gui.games.risk_europe.rules.records.notation import parse
from tests.games.risk_europe.rules.positions import holding, play, rules

MOVES = [
    "capital León Castile",
    "settle 3 in Rome; rest in Kingdom of Sicily",
    "settle 5 in Turkey",
    "stack king-me split",
    "draw siege",
    "tax Rep. Novgorod",
    "spend 1 footman 2 siege weapons in Rome; castle in Wales; 2 crown cards",
    "expand Rome to Sardinia with 1 archer; to Lombardy with 2 cavalry",
    "expand Rome via Lombardy to Swabia with 3 footmen",
    "maneuver Rome to Swabia with 1 siege weapon",
    "fortify Rome",
    "assault Swabia from Lombardy",
    "done",
    "roll 6 4 1 / 5 2",
    "roll - / 3",
    "reroll",
    "keep",
    "lose 1 footman 1 archer",
    "auto",
    "result nobody",
    "result defender with 2 archers",
    "set territory Rome",
    "set territory Rome; seat 1 holds with 1 footman; seat 4 attacks with 2 cavalry; castle",
    "set purse seat 2; 1 coin; 2 crown cards",
    "set border Estonia; Polotsk; none",
    "set tax Rome; 5",
    "set bonus Rome",
    "set bonus Rome; extra_crowns 2; when_taxed 1 footman 1 archer; supply_line",
]


@pytest.fixture(scope="module")
def board():
    return Board(rules().map)


@pytest.mark.parametrize("text", MOVES)
def test_a_move_reads_back_in_any_case_and_spacing(text, board):
    assert str(parse(text, board)) == text
    assert str(parse(f" {text.upper().replace(' ', '  ')}\t", board)) == text


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("leon castile", "León Castile"),
        ("LEÓN-CASTILE", "León Castile"),
        ("Leo\u0301n Castile", "León Castile"),
        ("Zürich", "Swabia"),
        ("novgorod", "Rep. Novgorod"),
        ("rep novgorod", "Rep. Novgorod"),
    ],
)
def test_case_accents_and_a_citys_name_all_read(spelling, name, board):
    assert board.find(spelling) == name


@pytest.mark.parametrize(
    ("typo", "offer"), [("Saxonny", "Saxony"), ("Sicily", "Kingdom of Sicily"), ("Pariss", "Paris")]
)
def test_an_unknown_territory_offers_the_nearest(typo, offer, board):
    with pytest.raises(IllegalMove, match=f"unknown territory '{typo}'; did you mean '{offer}'"):
        board.find(typo)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("expnad Rome", "did you mean 'expand'"),
        ("expand Rome", "write this move like 'expand Rome to Lombardy"),
        ("lose 2 archrs", "did you mean 'archers'"),
        ("done now", "write this move like 'done'"),
        ("set bonus Rome; crowns 2", "did you mean 'extra_crowns'"),
        ("set bonus Rome; extra_crowns many", "write this move like"),
        ("tax " + "x" * 3000, "2000 characters"),
    ],
)
def test_a_malformed_move_shows_the_form(text, cause, board):
    with pytest.raises(MalformedMove, match=cause):
        parse(text, board)


WORDS = sorted({word for text in MOVES for word in text.split()} | {"0", "99999", ";", "²"})


@given(st.data())
def test_a_garbled_move_is_played_or_refused_but_never_crashes(data):
    state = holding("fortify", "Rome 5f 1s", "Lombardy 1f")
    for text in MOVES:
        words = text.split()
        words[data.draw(st.integers(0, len(words) - 1))] = data.draw(st.sampled_from(WORDS))
        try:
            after = play(state, " ".join(words))
        except Refusal:
            continue
        assert all(force.army and min(force.army) >= 0 for force in after.holders.values())
