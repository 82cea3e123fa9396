import random

import numpy as np
import pytest

from kingdom_gui.games.kingdomino.advisor.encoding import Encoding
from kingdom_gui.games.kingdomino.advisor.kernel import layout, playouts
from kingdom_gui.games.kingdomino.advisor.limits import NETWORKS, network_name
from kingdom_gui.games.kingdomino.advisor.position import network
from kingdom_gui.games.kingdomino.rules.results import total
from tests.helpers import played_out, timeline_of
from training.advisor.courses import Course
from training.advisor.learner import Learner, gradient, untrained
from training.advisor.selfplay import LESSON

SEEN = ("table", "supply", "terrain", "shape")


def random_lessons(rng, count):
    lessons = np.zeros(count, LESSON)
    for name in (*SEEN, "gain"):
        lessons[name] = rng.random(lessons[name].shape)
    lessons["terrains"] = rng.integers(2, 7, count)
    return lessons


def test_the_learner_and_the_kernel_give_a_kingdom_the_same_value():
    state = played_out(timeline_of("islands", deal_number=1), random.Random(0), 9).state
    encoding = Encoding(state.set_up, state.kings)
    game = encoding.game(state)[0]
    game["phase"], game["held_count"] = layout.DRAW, 0
    work, scores, net = layout.blank(layout.WORK), np.zeros((1, 4)), network("taxed")
    playouts.play_out(encoding.rules, net, game, 0, game["stack"][None], 0, 1, work, scores)
    lessons = np.zeros(1, LESSON)
    for name in SEEN:
        lessons[name] = work[name]
    lessons["terrains"] = encoding.rules["terrains"]
    (gain,), _ = gradient(net, lessons, 1)
    assert scores[0, 0] == pytest.approx(total(state, 0) + layout.POINTS_PER_UNIT * gain, abs=1e-3)


@pytest.mark.parametrize("layer", layout.NETWORK.names)
def test_the_gradient_matches_a_small_step(layer):
    rng = np.random.default_rng(0)
    net, lessons = Learner(untrained(rng)).net, random_lessons(rng, 16)
    errors, slope = gradient(net, lessons, 1)
    length = np.linalg.norm(slope[layer])
    net[layer] += 1e-4 * slope[layer] / length
    rise = (np.mean(gradient(net, lessons, 1)[0] ** 2) - np.mean(errors**2)) / 2
    assert rise == pytest.approx(1e-4 * length, rel=0.05)


def test_learning_lowers_the_loss():
    rng = np.random.default_rng(0)
    learner, lessons = Learner(untrained(rng)), random_lessons(rng, 16)
    losses = [learner.learn(lessons, 4, 0.003) for _ in range(80)]
    assert losses[-1] < losses[0] / 3


def test_a_network_practises_only_what_it_will_play():
    course = Course(NETWORKS[0], random.Random(0), variants=5)
    assert {network_name(course.next().encoding.set_up) for _ in range(50)} == {NETWORKS[0]}
