"""Trains networks from nothing: python -m training.advisor [NAME...]"""

import random
import time
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from kingdom_gui.games.kingdomino.advisor.kernel.layout import Record
from kingdom_gui.games.kingdomino.advisor.limits import NETWORKS
from kingdom_gui.games.kingdomino.advisor.position import weights_file
from training.advisor.courses import Course
from training.advisor.trainer import Trainer


class Stage(NamedTuple):
    """`width` is that of the beam which plays. The learning rate falls from `rate` to nothing."""

    rounds: int
    width: int
    rate: float = 0.0015


_RECIPES = {
    "solo": [Stage(2000, 2)],
    "table": [Stage(2000, 2)],
    "large": [Stage(2400, 1), Stage(600, 4, 0.0005)],
    "taxed": [Stage(2400, 1)],
}
_WARM_UP = 5  # rounds
_REPORTS = 20


def learn(name: str, net: Record | None, stage: Stage, seed: int) -> Record:
    trainer = Trainer(Course(name, random.Random(seed)), stage.width, seed, net)
    for done in range(1, stage.rounds + 1):
        warmth = min(done / _WARM_UP, 1)
        loss = trainer.round(stage.rate * warmth * (1 - (done - 1) / stage.rounds))
        if done % max(stage.rounds // _REPORTS, 1) == 0:
            click.echo(f"{name} {done}: loss {loss:.4f}, {time.process_time():.0f} CPU seconds")
    return trainer.learner.net


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NETWORKS))
@click.option("--into", type=click.Path(path_type=Path), help="A folder, in place of the assets.")
@click.option("--seed", default=0)
def train(names: tuple[str, ...], into: Path | None, seed: int) -> None:
    """Learn the named networks, or all of them, by self-play."""
    for name in names or NETWORKS:
        net: Record = None
        for number, stage in enumerate(_RECIPES[name]):
            net = learn(name, net, stage, seed + number)
        file = weights_file(name)
        np.save(into / file.name if into else file, np.frombuffer(net.tobytes(), np.float32))


if __name__ == "__main__":
    train()
