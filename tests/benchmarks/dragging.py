"""Frames of dragging on a nearly full 7x7 at 1920x1080: python -m tests.benchmarks.dragging

A frame is one pointer event and the painting that it causes. The bare QGraphicsView moves one
pixmap along the same path, over as many others as the kingdom has dominoes.
"""

import math
import os
import random
import statistics
import tempfile
import time

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsScene, QGraphicsView

from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.moves import Place
from tests.games.kingdomino.ui.player import mat, own_slot, squares
from tests.helpers import timeline_of, variant
from tests.ui.driver import LEFT, NO_KEYS, Driver, new_window, settle

FRAMES, LAPS, DROPS, DOMINOES = 400, 5, 20, 20


def nearly_full():
    """The first deal on which tidy play lays that many dominoes, and has room and rounds left."""
    rules = variant("extends: crown-of-thorns\nkingdom: {size: 7}\ntable: {1: {line: 2}}")
    for deal in range(100):
        timeline, rng = timeline_of(rules, deal_number=deal), random.Random(deal)
        while moves := timeline.game.legal_moves(timeline.state):
            laid = len(timeline.state.holdings[0].kingdom.laid)
            if laid >= DOMINOES and isinstance(moves[0], Place) and timeline.state.new_line:
                return timeline
            after = [timeline.then(move) for move in moves]
            timeline = max(after, key=lambda each: results.total(each.state, 0) + rng.random())
    raise RuntimeError("no deal fills the kingdom")


def timed(action, clock=time.process_time):
    """By processor time, so that other programs do not blur the comparison."""
    start = clock()
    action()
    QApplication.processEvents()
    return (clock() - start) * 1000


def frames(handle, centre, radius):
    """A figure that sweeps the whole kingdom at about ten pixels a frame."""
    angles = (2 * math.pi * step / FRAMES for step in range(FRAMES))
    path = [
        centre + QPoint(int(radius * math.sin(2 * a)), int(radius * math.sin(a))) for a in angles
    ]
    return [timed(lambda point=point: QTest.mouseMove(handle, point)) for point in path]


def our_frames(user):
    view = mat(user)
    user.press(own_slot(user))
    centre = view.mapTo(user.window, view.rect().center())
    measured = frames(user.window.windowHandle(), centre, 3 * view.grid.square)
    user.key("Escape")
    user.release(own_slot(user))
    return measured


def bare_frames(square):
    scene, picture = QGraphicsScene(0, 0, 1900, 1060), QPixmap(2 * square, square)
    picture.fill(QColor(40, 120, 200, 250))
    for index in range(DOMINOES):
        corner = QPointF(index % 3 * 2 - 3, index // 3 - 3.5) * square
        scene.addPixmap(picture).setPos(scene.sceneRect().center() + corner)
    held = scene.addPixmap(picture)
    held.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)
    view = QGraphicsView(scene)
    view.setGeometry(0, 0, 1920, 1080)
    view.show()
    settle()
    QTest.qWaitForWindowExposed(view)
    held.setPos(200, 200)
    grip = view.mapFromScene(held.sceneBoundingRect().center())
    QTest.mouseMove(view.windowHandle(), grip)
    QTest.mousePress(view.windowHandle(), LEFT, NO_KEYS, grip)
    measured = frames(view.windowHandle(), view.rect().center(), 3 * square)
    assert held.x() > 400
    QTest.mouseRelease(view.windowHandle(), LEFT, NO_KEYS, grip)
    view.close()
    return measured


def drop(user):
    """From letting go to the painted kingdom, with its score and its save."""
    page, state = user.page, user.page.state
    target = squares(user, *state.holding.kingdom.placements(state.in_hand, state.frame)[0])
    user.press(own_slot(user))
    user.move(target)
    spot = mat(user).mapTo(user.window, target[1].center().toPoint())
    took = timed(
        lambda: QTest.mouseRelease(user.window.windowHandle(), LEFT, NO_KEYS, spot),
        time.perf_counter,
    )
    assert page.state is not state
    page.session.undo()
    settle()
    return took


def driver():
    user = Driver(new_window(1920, 1080))
    user.window.start_game(nearly_full().record)
    settle()
    return user


def main():
    QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["KINGDOM_GUI_HOME"] = home
        user, ours, bare = driver(), [], []
        for _ in range(LAPS):
            bare += bare_frames(int(mat(user).grid.square))
            user.window.activateWindow()
            ours += our_frames(user)
        drops = [drop(user) for _ in range(DROPS)]
    for name, measure in (("median", statistics.median), ("mean", statistics.mean)):
        here, there = measure(ours), measure(bare)
        print(f"{name} frame: {here:.3f} ms, bare view {there:.3f} ms ({here / there:.1f}x)")
    print(f"99th percentile frame: {statistics.quantiles(ours, n=100)[-1]:.2f} ms")
    print(f"a drop: median {statistics.median(drops):.1f} ms, longest {max(drops):.1f} ms")


if __name__ == "__main__":
    main()
