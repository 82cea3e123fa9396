"""A round of three automatons against one repaint of the map, in CPU time."""

import statistics
import time
from dataclasses import replace

from PySide6.QtGui import QPixmap

from kingdom_gui.app.run import application
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.map.view import MapView
from tests.benchmarks.risk_games import round_seconds
from tests.games.risk_europe.rules.positions import rules
from tests.games.risk_europe.rules.self_play import self_play

MAP_SIZES = {"1280x720": (908, 576), "1920x1080": (1440, 936)}


def positions():
    """Each new position of a few games, in order."""
    for deal in range(1, 4):
        for before, _, after, _ in self_play(rules(), deal):
            if after.holders != before.holders:
                yield after


def repaint_seconds(size, states):
    """Medians for the whole map, for the pieces over a kept sea and land, and for a mere copy."""
    view, screen = MapView(states[0]), QPixmap(*size)
    view.resize(*size)
    times = {"whole map": [], "after a move": [], "nothing changed": []}

    def repaint(kind):
        start = time.process_time()
        view.render(screen)
        times[kind].append(time.process_time() - start)

    for index, state in enumerate(states):
        view.show_position(state, Marks())
        repaint("after a move")
        repaint("nothing changed")
        if index % 8 == 0:
            view.picture.camera = replace(view.camera, zoom=1 + (index + 1) * 1e-6)
            repaint("whole map")
    return {kind: statistics.median(each) for kind, each in times.items()}


def main():
    application(offscreen=True)
    a_round, states = round_seconds(), list(positions())
    print(f"a round of three automatons: {a_round * 1000:.1f} ms")
    for window, size in MAP_SIZES.items():
        for kind, seconds in repaint_seconds(size, states).items():
            ratio = a_round / seconds
            print(
                f"repaint at {window}, {kind}: {seconds * 1000:.1f} ms (round: {ratio:.2f} of it)"
            )


if __name__ == "__main__":
    main()
