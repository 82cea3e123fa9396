"""Trains one network: python -m training.advisor NAME OUT.npy"""

import random
import time
from pathlib import Path

import click
import numpy as np

from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.kernel.layout import Array
from kingdom_gui.games.kingdomino.advisor.limits import NETWORKS
from kingdom_gui.games.kingdomino.rules.board.tiles import MAX_DOMINOES
from training.advisor.courses import Course
from training.advisor.learner import Learner, untrained
from training.advisor.selfplay import LESSON, self_play

_LESSONS_A_ROUND = 2048
_ROUNDS_REMEMBERED = 16
_BATCH, _BATCHES_A_ROUND = 256, 24
_REPORTS = 10


class Trainer:
    """A round plays some games, then learns from those of the last few rounds."""

    def __init__(self, name: str, start: Array | None, group: int, width: int, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._course = Course(name, random.Random(seed))
        self.learner = Learner(untrained(self._random) if start is None else start)
        self._group, self._width = group, width
        self._turns = _LESSONS_A_ROUND // group
        self._memory = np.zeros((_ROUNDS_REMEMBERED * self._turns, group), LESSON)
        self._fresh = np.zeros((self._turns + MAX_DOMINOES, group), LESSON)
        self._work = layout.blank(layout.WORK)
        self._rounds = 0

    def round(self, rate: float) -> float:
        """Returns the mean loss."""
        turns = 0
        while turns < self._turns:
            turns += self._play(self._fresh[turns:])
        start = self._rounds % _ROUNDS_REMEMBERED * self._turns
        self._memory[start : start + self._turns] = self._fresh[: self._turns]
        self._rounds += 1
        known = min(self._rounds, _ROUNDS_REMEMBERED) * self._turns
        batches = self._random.integers(known, size=(_BATCHES_A_ROUND, _BATCH // self._group))
        losses = [
            self.learner.learn(self._memory.take(batch, axis=0).ravel(), self._group, rate)
            for batch in batches
        ]
        return float(np.mean(losses))

    def _play(self, lessons: Array) -> int:
        encoding, opening = self._course.next()
        rules, set_up = encoding.rules, encoding.set_up
        game = opening.view(np.uint8).copy().view(layout.GAME)[0]
        self._random.shuffle(game["stack"][: game["unseen"]])
        stage = self._random.integers(set_up.rules.kingdom.count)
        game["unseen"] -= stage * set_up.rounds * set_up.line
        advised = int(self._random.integers(rules["builds"].sum()))
        luck = self._random.integers(1 << 30, size=(game["to_come"][advised], self._group))
        net = self.learner.net
        return self_play(rules, net, game, advised, self._width, luck, self._work, lessons)


@click.command()
@click.argument("name", type=click.Choice(NETWORKS))
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--start", type=click.Path(exists=True), help="Weights to go on from.")
@click.option("--rounds", default=2000, help="Each has 2,048 lessons.")
@click.option("--rate", default=0.002, help="The learning rate at first; it falls to 0.")
@click.option("--group", default=4, help="Alternatives tried for each turn, with the one played.")
@click.option("--width", type=click.IntRange(1, layout.MAX_BEAM), default=2, help="Of the beam.")
@click.option("--seed", default=0)
def train(
    name: str,
    out: Path,
    start: str | None,
    rounds: int,
    rate: float,
    group: int,
    width: int,
    seed: int,
) -> None:
    """Learn the network NAME by self-play, and write its weights to OUT."""
    trainer = Trainer(name, np.load(start) if start else None, group, width, seed)
    for done in range(1, rounds + 1):
        loss = trainer.round(rate * (1 - (done - 1) / rounds))
        if done % max(rounds // _REPORTS, 1) == 0 or done == rounds:
            click.echo(f"round {done}: loss {loss:.4f}, {time.process_time():.0f} CPU seconds")
            np.save(out, trainer.learner.weights)


if __name__ == "__main__":
    train()
