"""Arboretum played through the window."""

import random
import re
from functools import partial

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from kingdom_gui.core.progress.medal_scores import medals_for
from kingdom_gui.core.thinking.advice import Advice
from kingdom_gui.core.thinking.jobs import Answer
from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.rules.moves import Deal, Draw, Give, Play
from kingdom_gui.games.arboretum.ui.zone import Zone
from kingdom_gui.ui.page.thinker import HintAsker
from tests.games.arboretum.ui.player import GROVE, HAND, QS_HAND, card_in, place, zone
from tests.helpers import played_out, record_of, run, timeline_of, variant
from tests.ui.listening import ScreenReader
from tests.ui.thinking import wait_for

SOLO = "arboretum-solo"
DEAL = [
    "oak1",
    "oak2",
    "oak3",
    "oak8",
    "maple1",
    "maple2",
    "willow5",
    "maple8",
    "cassia1",
    "cassia2",
    "cassia3",
    "cassia4",
]
TURN = ["draw pile", "draw deck", "play oak2 0,0", "give maple8"]
TO_PLAY = [*TURN, "draw pile", "draw pile"]
OAK3 = Card("oak", 3)


def begin(user, moves=(), **keys):
    user.begin(record_of(SOLO, **{"deal": DEAL, "deal_number": 1} | keys, moves=moves))


def held(user, card):
    return card_in(user, HAND, card)


def source(user, draw):
    return zone(user, "Deck") if draw is Draw.DECK else zone(user, "Top of the pile")


def by_dragging(user, move):
    match move:
        case Draw():
            user.drag(source(user, move), zone(user, GROVE), zone(user, HAND))
        case Play(card, cell):
            user.drag(held(user, card), place(user, cell))
        case Give(card):
            user.drag(held(user, card), zone(user, QS_HAND))


def by_clicks(user, move):
    match move:
        case Draw():
            user.click(source(user, move))
        case Deal(card):
            user.click(card_in(user, "Unseen cards", card))
        case _:
            user.click(held(user, move.card))
            user.click(place(user, move.cell) if isinstance(move, Play) else zone(user, QS_HAND))


def by_keys(user, move, reader):
    """Going by what a screen reader says of the cursor."""

    def last_said(pattern):
        return next(filter(None, (re.fullmatch(pattern, each) for each in reader.heard[::-1])))

    if isinstance(move, Draw):
        user.key(move.value[0].upper())
        return
    if isinstance(move, Deal):
        user.key(move.card.species[0])
        if not user.prompt.endswith(f"{move.card.species.title()}: now type its value."):
            user.key(move.card.species[0])
        user.key(str(move.card.value))
        return
    for _ in range(9):
        user.key(str(move.card.value))
        if last_said(r"\w+ \d")[0] == move.card.name:
            break
    user.key("Enter")
    if isinstance(move, Play):
        user.key("Up")
        cursor = map(int, last_said(r"(-?\d+), (-?\d+) .*").groups())
        dx, dy = (to - at for to, at in zip(move.cell, cursor, strict=True))
        user.key(*["Right"] * dx, *["Left"] * -dx, *["Down"] * dy, *["Up"] * -dy, "Enter")


def play_through(user, act, game, steps):
    for step in steps:
        act(user, step.move)
    saved = user.game
    assert (saved.record.moves, saved.state) == (game.record.moves, game.state)
    assert f"Rank: {game.summary.rank}" in user.text()
    assert "Oak: " in user.text()


def test_a_whole_game_by_dragging(user):
    game = played_out(timeline_of(SOLO, deal_number=5), random.Random(5))
    user.press_button("Arboretum")
    user.press_button("By number")
    user.click(user.find("Deal number"))
    user.key("Ctrl+A", "5")
    user.press_button("Start the game")
    play_through(user, by_dragging, game, game.played)


@pytest.mark.parametrize("way", ["clicks", "keys"])
def test_a_whole_game_from_a_real_deck(user, write, monkeypatch, way):
    act = by_clicks if way == "clicks" else partial(by_keys, reader=ScreenReader(monkeypatch))
    write("home/rulesets/small.yaml", f"id: small\nextends: {SOLO}\nspecies: [oak, olive, hazel]")
    game = played_out(timeline_of("small", deal_number=5), random.Random(5))
    user.press_button("Arboretum")
    user.tab_to("Variant")
    user.key("Down")
    user.press_button("My real box")
    user.press_button("Start the game")
    play_through(user, act, game, game.steps)


def test_the_ghost_shows_what_a_card_would_add(user):
    begin(user, TO_PLAY)
    user.press(held(user, Card("oak", 8)))
    user.move(place(user, (1, 0)))
    assert (zone(user, GROVE).ghost.badge, "4 after this" in user.text()) == ("+4", True)
    user.key("Ctrl+Z")
    assert (zone(user, GROVE).ghost, user.moves) == (None, TO_PLAY[:-1])


@pytest.mark.parametrize(
    ("cell", "reason"), [((1, 1), "must share an edge"), ((0, 0), "taken by oak 2")]
)
def test_a_bad_drop_says_why_and_changes_nothing(user, cell, reason):
    begin(user, TO_PLAY)
    user.drag(held(user, OAK3), place(user, cell))
    assert (reason in user.prompt, user.moves) == (True, TO_PLAY)


def test_each_step_is_refused_out_of_turn(user):
    begin(user, TURN)
    user.click(held(user, OAK3))
    assert user.prompt.startswith("First draw 2 cards")
    user.click(card_in(user, "Rest of the pile", Card("cassia", 2)))
    assert user.prompt.startswith("Only the top card")
    user.key("P", "P")
    user.drag(held(user, OAK3), zone(user, QS_HAND))
    assert "now play one" in user.prompt
    assert user.moves == TO_PLAY


def test_the_card_just_laid_can_be_moved_and_that_is_no_undo(user):
    begin(user, [*TO_PLAY, "play oak3 1,0"])
    user.press(place(user, (1, 0)))
    user.move(place(user, (0, 1)))
    user.release(place(user, (0, 1)))
    assert user.moves[-1] == "play oak3 0,1"
    user.key("Backspace", "Up", "Left", "Enter")
    assert user.moves == [*TO_PLAY, "play oak3 -1,0"]
    assert user.game.record.assisted == ()
    user.click(place(user, (0, 0)))
    assert "never moves" in user.prompt


def test_pointing_at_a_gift_shows_what_it_would_cost(user):
    begin(user, [*TO_PLAY, "play oak3 1,0"])
    user.move(held(user, Card("oak", 1)))
    assert "0 after this" in user.text()


def test_a_path_and_its_row_light_each_other(user):
    begin(user, [*TO_PLAY, "play oak3 1,0"])
    rows = user.find("Species")
    user.move(place(user, (1, 0)))
    assert rows.lit == "oak"
    user.move((rows, rows.rect_of(3)))
    assert "Your 1 cancels Q’s 8" in rows.toolTip()


def test_a_real_card_cannot_come_twice(user):
    begin(user, deal=["oak3"], deal_number=None)
    user.click(card_in(user, "Unseen cards", OAK3))
    assert user.prompt == "There is only one oak 3, and it is in your hand"
    assert user.game.record.deal == ("oak3",)


def test_keys_work_in_large_type(user):
    begin(user, deal=DEAL[:8], deal_number=None)
    user.key("Ctrl+T", "D", "W", "2")
    assert user.game.record.deal[-1] == "willow2"
    assert user.description("Large type").startswith("Draw one more.")


def test_a_hint_is_shown_and_marks_the_game(user):
    begin(user, TO_PLAY)
    user.key("H")
    wait_for(user.page)
    card, cell, *_ = zone(user, GROVE).ghost
    assert user.prompt.startswith(f"Hint: Play {card.name}")
    user.key("Enter", "Enter")
    assert user.moves[-1] == str(Play(card, cell))
    assert user.game.record.assisted == ("hint",)


@pytest.mark.parametrize("draw", Draw)
def test_enter_draws_from_where_the_hint_says(user, monkeypatch, draw):
    asked = []
    monkeypatch.setattr(HintAsker, "ask_hint", lambda _, advisor, state, show: asked.append(show))
    begin(user, TURN)
    user.key("H")
    asked[0](Answer(Advice(draw, ())))
    user.key("Enter")
    assert user.moves == [*TURN, str(draw)]


def test_every_control_has_a_name(user):
    begin(user)
    controls = [
        w for w in user.front.findChildren(QWidget) if isinstance(w, Zone | QAbstractButton)
    ]
    assert all(each.accessibleName() for each in controls if each.isVisible())


def test_unknown_species_get_trees_of_their_own(user):
    rules = variant(f"extends: {SOLO}\nspecies: [elm, oak, ash, yew]")
    user.begin(record_of(rules, deal_number=1))
    assert len({zone(user, HAND).cards.colour(name).name() for name in rules.species}) == 4


@pytest.mark.parametrize("suffix", ["png", "svg"])
def test_render(qapp, write, tmp_path, suffix):
    pictures = []
    for name, text in (
        ("a.txt", "oak1 oak2\nelm1 elm8\nQ: oak8"),
        ("a.yaml", f"game: arboretum\nruleset: {SOLO}\ndeal_number: 1"),
    ):
        output = tmp_path / f"{name}.{suffix}"
        assert run("render", write(name, text), "-o", output).code == 0
        pictures.append(output.read_bytes())
    assert pictures[0] != pictures[1]


def test_zoom_enlarges_the_cards_and_keeps_the_cursor_in_view(user):
    begin(user, TO_PLAY)
    grove = zone(user, GROVE)
    whole = grove.grid.rect((0, 0))
    user.press_button("Zoom in")
    user.key("+", "+")
    user.wheel(grove, 120)
    assert grove.grid.rect((0, 0)).width() > 2 * whole.width()
    user.key("3", "Enter", "Down", "Down")
    assert grove.rect().contains(grove.grid.rect((0, 1)).toRect())
    user.key("0")
    assert grove.grid.rect((0, 0)) == whole


def test_the_cursor_stays_on_its_card_while_the_hand_changes(user):
    begin(user, TURN)
    user.tab_to(HAND, Zone)
    user.key("3", "P", "P", "Enter", "Enter", "Enter")
    assert user.moves[len(TO_PLAY)].startswith("play oak3 ")


def test_the_result_gives_both_sums_for_every_species(user):
    game = played_out(timeline_of(SOLO, deal_number=5), random.Random(5))
    user.begin(game.record)
    user.find("The result")
    for each in game.state.scores:
        sums = f"{each.species.title()}: you hold {each.yours.total}, Q holds {each.qs.total}."
        assert sums in user.text()


def test_the_result_sets_the_experts_points_beside_each_species_without_scrolling(user):
    yours, experts = (
        played_out(timeline_of(SOLO, deal_number=7), random.Random(seed)) for seed in (3, 5)
    )
    medals = medals_for(experts.state.score, experts.record.moves)
    user.window.resize(1366, 768)
    user.begin(yours.record.model_copy(update={"medals": medals}))
    table = user.find("How the scores came about")
    said = [each.text() for each in table.findChildren(QLabel)]
    points = [str(each.points) for each in experts.state.scores]
    assert said[-8:] == [*points, str(experts.state.score), "Expert"]
    assert table.visibleRegion().boundingRect() == table.rect()
    names = [each for each in table.findChildren(QLabel) if each.text() in ("You", "Expert")]
    assert names[0].geometry().right() < names[1].x() < table.width() - names[1].width()
