import random

import numpy as np
import pytest

from kingdom_gui.games.kingdomino.advisor.limits import network_name
from tests.ui.thinking import compile_search
from training.advisor import trainer as training
from training.advisor.courses import Course
from training.advisor.learner import LAYERS


def trained(rounds):
    trainer = training.Trainer(Course("table", random.Random(0), variants=4), 1, seed=0)
    for _ in range(rounds):
        trainer.round(0.002)
    return trainer


@pytest.mark.long
def test_training_is_repeatable_lowers_the_loss_and_follows_the_gradient():
    compile_search()  # with an empty cache, what both use is then compiled only once
    trainer, twin = trained(2), trained(2)
    learner, chosen = trainer.learner, np.arange(64)
    assert learner.net.tobytes() == twin.learner.net.tobytes()
    _, slope = learner.gradient(trainer.memory, chosen)
    for layer in LAYERS:
        weights, length = learner.net[layer].copy(), np.linalg.norm(slope[layer])
        ends = []
        for step in (1e-3, -1e-3):
            learner.net[layer] = weights + step * slope[layer] / length
            ends.append(learner.gradient(trainer.memory, chosen)[0])
        learner.net[layer] = weights
        assert ends[0] - ends[1] == pytest.approx(2e-3 * length, rel=0.05), layer
    losses = [learner.learn(trainer.memory, chosen, 0.002) for _ in range(40)]
    assert losses[-1] < losses[0] / 2


def test_a_network_practises_only_what_it_will_play():
    course = Course("solo", random.Random(0), variants=5)
    practised = [course.exercises[course.next()] for _ in range(50)]
    assert {network_name(each.encoding.set_up) for each in practised} == {"solo"}
