"""The program in a window of a real X server, which offscreen tests cannot stand in for."""

import os
import sys

import pytest
import yaml

from checkout import ROOT
from kingdom_gui.core.system.system_libraries import missing
from system_packages import REAL_WINDOW
from tests.games.kingdomino.ui.player import IN_ORDER, own_slot, squares, start
from virtual_screen import virtual_screen, wait_for

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or bool(missing(REAL_WINDOW)), reason="needs Xvfb and xdotool"
)


def middle(target):
    widget, rect = target
    point = widget.mapTo(widget.window(), rect.center())
    return round(point.x()), round(point.y())


def saved_moves(home):
    return [
        move
        for file in home.glob("games/*.yaml")
        for move in yaml.safe_load(file.read_bytes()).get("moves") or []
    ]


def test_moves_by_key_and_by_drag_reach_the_saved_record(user, write, tmp_path):
    # The same game, offscreen at the same size, tells where things are on the real screen.
    start(user, "crown-of-thorns", deal=IN_ORDER)
    user.key("1")
    held = own_slot(user)
    domino, beside_castle = middle((held, held.rect())), middle(squares(user, (1, 0), (2, 0)))

    home = tmp_path / "real home"
    record = write("game.yaml", f"game: kingdomino\nruleset: crown-of-thorns\ndeal: {IN_ORDER}")
    command = [sys.executable, "-m", "kingdom_gui", record]
    env = {**os.environ, "KINGDOM_GUI_HOME": str(home)}

    def wait_for_moves(count):
        wait_for(lambda: len(saved_moves(home)) == count, f"move {count}")

    with virtual_screen() as screen, screen.window(command, ROOT, env):
        screen.keys("1")
        wait_for_moves(1)
        screen.drag(domino, beside_castle)
        wait_for_moves(2)
        screen.keys("6", "Return", "Return", "9")
        wait_for_moves(5)
        screen.keys("ctrl+z")
        wait_for_moves(4)

    moves = saved_moves(home)
    assert moves[:3] == ["pick 1", "place 1 1,0 2,0", "pick 6"]
    assert moves[3].startswith("place 6 ")
    assert not (home / "errors.log").exists()
