"""What the end of a game says and offers."""

from kingdom_gui.ui.widgets import wording
from tests.app.tour import game, visit


def test_one_point_is_not_points():
    assert [wording.points(n) for n in (0, 1, 2)] == ["0 points", "1 point", "2 points"]


def test_a_solo_game_names_its_target(user):
    game("islands", None)(user)
    assert "The target was 160." in user.page.prompt.text()


def test_risk_counts_crowns(user):
    visit(user, "risk-europe-end")
    lines = user.text().splitlines()
    assert "Crowns" in lines
    assert "Total" not in lines


def test_a_scored_game_leads_to_a_blank_sheet(user):
    visit(user, "scored-game")
    user.press_button("New score sheet")
    assert user.page.sheet.is_blank
    assert user.page.keeper.session is None
