"""Trains networks from nothing: python -m training.advisor [NAME...]"""

import random
import time
from pathlib import Path

import click
import numpy as np

from kingdom_gui.games.kingdomino.advisor.limits import NETWORKS
from kingdom_gui.games.kingdomino.advisor.position import weights_file
from training.advisor.courses import Course
from training.advisor.trainer import Trainer

# Each network's rounds, and the width of the beam that plays them.
_RECIPES = {"solo": (2000, 2), "table": (2000, 2), "large": (2400, 1), "taxed": (2400, 1)}
_RATE = 0.0015  # at first; it falls to nothing
_WARM_UP = 5  # rounds
_REPORTS = 20


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NETWORKS))
@click.option("--into", type=click.Path(path_type=Path), help="A folder, in place of the assets.")
@click.option("--rounds", type=click.IntRange(1), help="Each has 2,048 lessons.")
@click.option("--seed", default=0)
def train(names: tuple[str, ...], into: Path | None, rounds: int | None, seed: int) -> None:
    """Learn the named networks, or all of them, by self-play."""
    for name in names or NETWORKS:
        usual, width = _RECIPES[name]
        trainer, last = Trainer(Course(name, random.Random(seed)), width, seed), rounds or usual
        for done in range(1, last + 1):
            loss = trainer.round(_RATE * min(done / _WARM_UP, 1) * (1 - (done - 1) / last))
            if done % max(last // _REPORTS, 1) == 0:
                click.echo(f"{name} {done}: loss {loss:.4f}, {time.process_time():.0f} CPU seconds")
        file = weights_file(name)
        weights = np.frombuffer(trainer.learner.net.tobytes(), np.float32)
        np.save(into / file.name if into else file, weights)


if __name__ == "__main__":
    train()
