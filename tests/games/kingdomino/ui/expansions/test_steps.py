"""Giants and tiles on the play page."""

import pytest
from PySide6.QtCore import QRectF, QSize

from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.core.thinking.jobs import Answer
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.aids.worth import step_changes, worth
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.moves import Buy, Giant, Pass
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.rules.steps import buy
from kingdom_gui.games.kingdomino.ui.draft.slot_button import SlotButton
from kingdom_gui.games.kingdomino.ui.review import KingdominoDrawer
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.thinker import HintAsker
from tests.games.kingdomino.ui.expansions.playing import (
    BOTH,
    COURT,
    FIVE,
    card,
    game_at,
    last_move,
    open_at,
    played_until,
    rival,
)
from tests.games.kingdomino.ui.player import click_to, mat, squares
from tests.ui.painted import painted_runs

STEPS = [Phase.GIANT, Phase.SEND, Phase.BUY]


def is_rich(state):
    purse = buy.purse(state.holding.kingdom)
    return len(purse) == 4 and all(len(cells) > 1 for cells in purse.values())


def a_purchase(state):
    """Of a face-up tile, for a square with no token."""
    moves = (move for move in step_changes(state) if isinstance(move, Buy))
    return next((m for m in moves if len(m.pay) == 2 and m.cell not in m.pay), None)


@pytest.fixture(scope="module")
def rich_game():
    return game_at(Phase.BUY, where=lambda state: is_rich(state) and a_purchase(state))


@pytest.fixture
def buying(user, rich_game):
    user.begin(rich_game.record)
    return rich_game.state


def score_on_show(user):
    return int(user.find("Score").accessibleDescription().split()[0])


def offered(user):
    """The points that the mat shows on its squares."""
    view = mat(user)
    figures = ((text.replace("−", "-"), at) for text, at in painted_runs(view))
    return {view.cell_at(at): int(text) for text, at in figures if text.lstrip("+-").isdigit()}


def test_the_click_that_lays_a_lettered_domino_does_not_stand_its_giant(user):
    def brings_a_giant(state):
        return (
            state.in_hand.number < 0
            and judge.apply(state, judge.legal_moves(state)[0]).phase is Phase.GIANT
        )

    state = open_at(user, Phase.PLACE, where=brings_a_giant)
    click_to(user, judge.legal_moves(state)[0].placement)
    assert "That domino brings a giant." in user.prompt


def test_a_giant_is_refused_on_no_crown_and_costs_what_its_square_said(user):
    state = open_at(user, Phase.GIANT, seats=[], ruleset="crown-of-thorns")
    kingdom, before = state.holding.kingdom, score_on_show(user)
    bare = next(cell for cell in kingdom.squares if not kingdom.crowns_at(cell))
    user.drag(card(user, "Giant"), squares(user, bare))
    assert user.prompt.startswith("A giant needs a free crown")
    cell, said = min(offered(user).items(), key=lambda each: each[1])
    user.click(squares(user, cell))
    assert last_move(user) == Giant(cell)
    assert score_on_show(user) == before + said < before
    user.key("Ctrl+Z")
    assert card(user, "Giant")


def test_with_five_seats_a_giant_is_clicked_over_to_a_rival_who_stands_it(user):
    state = open_at(user, Phase.SEND, seats=FIVE)
    move, sender = list(step_changes(state))[-1], FIVE[state.seat]
    user.click(squares(user, move.cell))
    user.click(rival(user, FIVE[move.seat]))
    assert last_move(user) == move
    assert user.prompt.startswith(f"{FIVE[move.seat]}: {sender} has sent you a giant.")
    assert user.window.size() == QSize(1280, 720)


def test_a_click_on_a_token_pays_with_it_in_place_of_its_kind(user, buying):
    move, kingdom = a_purchase(buying), buying.holding.kingdom
    user.drag(card(user, tile_name(move.tile)), squares(user, move.cell))
    user.press_button("Buy")
    assert last_move(user) == move
    user.key("Ctrl+Z")
    user.drag(card(user, tile_name(move.tile)), squares(user, move.cell))
    alike = buy.purse(kingdom)[kingdom.squares[move.pay[0]].terrain]
    other = next(cell for cell in alike if cell != move.pay[0])
    user.click(squares(user, kingdom.castle))
    assert user.prompt == "There is no token on that square."
    user.click(squares(user, other))
    said = offered(user)[move.cell]
    user.click(squares(user, move.cell))
    assert last_move(user) == Buy(move.tile, move.cell, (other, move.pay[1]))
    rules, after = buying.rules, user.game.state.holdings[buying.seat].kingdom
    assert said == worth(after, rules) - worth(kingdom, rules)


def test_a_king_that_has_picked_stands_once_while_its_seat_buys(user, buying):
    faces = [each.face for each in user.page.findChildren(SlotButton) if each.face]
    assert len([face for face in faces if face.king]) == len(buying.kings)


def test_a_tile_on_a_crown_is_refused_by_name_and_goes_back(user, buying):
    name, kingdom = tile_name(a_purchase(buying).tile), buying.holding.kingdom
    crowned = next(cell for cell, each in kingdom.squares.items() if each.crowns)
    user.drag(card(user, name), squares(user, crowned))
    assert user.prompt.startswith(f"The tile “{name}” cannot go on a square with a")
    user.press_button("Pass")
    assert last_move(user) == Pass()


def test_a_tile_is_dragged_out_of_the_pile_for_four_tokens(user, buying):
    move = next(m for m in step_changes(buying) if isinstance(m, Buy) and len(m.pay) == 4)
    user.click(card(user, "The pile"))
    user.drag(card(user, tile_name(move.tile), laid_out=True), squares(user, move.cell))
    user.key("Return")
    assert last_move(user) == move


def test_undo_takes_a_half_made_purchase_back_first(user, buying):
    move = a_purchase(buying)
    user.drag(card(user, tile_name(move.tile)), squares(user, move.cell))
    user.key("Ctrl+Z", "Ctrl+Z")
    assert (user.game.state, user.game.record.assisted) == (buying, ())
    assert "Drag a tile into your kingdom" in user.prompt


def test_a_character_counts_at_once_and_has_a_row_in_the_result(user):
    def has_characters(state):
        return any(
            p.sign == ":farmer" for on in state.holdings[0].kingdom.pieces.values() for p in on
        )

    keys = {"seats": [], "ruleset": "crown-of-thorns", "options": [COURT], "where": has_characters}
    state = open_at(user, Phase.PLACE, **keys)
    assert score_on_show(user) == worth(state.holding.kingdom, state.rules)
    assert "Farmer: " in user.find("Characters").accessibleDescription()
    open_at(user, Phase.OVER, **keys)
    assert "Of that, Farmer" in user.text()


@pytest.mark.parametrize("phase", STEPS)
@pytest.mark.parametrize("which", [0, -1])
def test_enter_takes_the_hint(user, monkeypatch, phase, which):
    state = open_at(user, phase)
    best = list(step_changes(state))[which]
    answer = Answer(Advice(best, (RatedMove(best, 40.0),), "Why."), False)
    monkeypatch.setattr(HintAsker, "ask_hint", lambda *asked: asked[-1](answer))
    words = KingdominoDrawer().words(state, best)
    user.key("H")
    assert user.prompt.startswith(f"Hint: {words}.")
    user.key("Return")
    assert last_move(user) == best


@pytest.mark.parametrize("phase", STEPS)
def test_the_review_draws_two_moves_of_a_step_differently(qapp, phase):
    state = played_until(lambda s: s.phase is phase and s.round > 5, seats=FIVE, options=BOTH).state
    one, *_, other = step_changes(state)

    def picture(move):
        def paint(painter, rect: QRectF):
            KingdominoDrawer().draw(painter, rect, state, move, move)

        return Drawing(QSize(300, 240), paint).image()

    assert picture(one) != picture(other)


def test_the_pile_can_be_looked_through_at_any_time(user):
    state = open_at(user, Phase.PLACE, after=0)
    user.click(card(user, "The pile"))
    assert card(user, tile_name(state.market.pile[-1]), laid_out=True)
    user.key("Escape")
    assert "In the pile" not in user.text()
