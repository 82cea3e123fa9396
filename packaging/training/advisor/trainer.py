"""Rounds of training: each plays some games, then learns from those of the last rounds."""

import numpy as np

from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.kernel.layout import Array
from kingdom_gui.games.kingdomino.advisor.position import copy_games
from kingdom_gui.games.kingdomino.rules.board.tiles import MAX_DOMINOES
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS
from training.advisor.courses import Course
from training.advisor.learner import Learner, untrained
from training.advisor.lessons import GROUP, LESSON
from training.advisor.selfplay import DETOUR, self_play

GROUPS_A_ROUND = 512
_ROUNDS_REMEMBERED = 100
_GROUPS_A_BATCH, _BATCHES_A_ROUND = 128, 16


class Trainer:
    def __init__(self, course: Course, width: int, seed: int) -> None:
        self._course, self._width = course, width
        self._random = np.random.default_rng(seed)
        rules = np.array([exercise.encoding.rules for exercise in course.exercises], layout.RULES)
        self.learner = Learner(untrained(self._random), rules)
        self.memory = np.zeros((_ROUNDS_REMEMBERED * GROUPS_A_ROUND, GROUP), LESSON)
        self._fresh = np.zeros((MAX_SEATS, MAX_DOMINOES, GROUP), LESSON)
        self._detours = np.zeros((MAX_SEATS, GROUP), DETOUR)
        self._work = layout.new_work()
        self._noted = self._due = 0

    def round(self, rate: float) -> float:
        """Returns the mean loss."""
        self._due += GROUPS_A_ROUND
        while self._noted < self._due:
            self._play()
        # Early lessons come from a poor player, so they are forgotten sooner.
        remembered = min(len(self.memory), self._noted // 4 + GROUPS_A_ROUND // 2)
        ages = self._random.integers(remembered, size=(_BATCHES_A_ROUND, _GROUPS_A_BATCH))
        batches = (self._noted - 1 - ages) % len(self.memory)
        return float(np.mean([self.learner.learn(self.memory, each, rate) for each in batches]))

    def _play(self) -> None:
        exercise = self._course.next()
        encoding, opening = self._course.exercises[exercise]
        set_up = encoding.set_up
        game = copy_games(opening)[0]
        self._random.shuffle(game["stack"][: game["unseen"]])
        stage = self._random.integers(set_up.rules.kingdom.count)
        game["unseen"] -= stage * set_up.rounds * set_up.line
        luck = self._random.integers(1 << 30, size=(MAX_SEATS, set_up.dominoes_each, GROUP))
        turns = np.zeros(MAX_SEATS, int)
        scratch = (self._work, self._detours, self._fresh)
        self_play(encoding.rules, self.learner.net, game, self._width, luck, *scratch, turns)
        for groups, count in zip(self._fresh, turns, strict=True):
            groups["exercise"][:count] = exercise
            places = np.arange(self._noted, self._noted + count) % len(self.memory)
            _as_bytes(self.memory)[places] = _as_bytes(groups[:count])
            self._noted += count


def _as_bytes(records: Array) -> Array:
    """NumPy copies nested records field by field, which is slow."""
    return records.view(np.uint8)
