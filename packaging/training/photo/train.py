"""Make the photo model: `python -m training.photo.train FOLDER…`."""

from collections.abc import Sequence
from pathlib import Path

import click
import cv2

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.model import SHIPPED_MODEL, Model, Network, load_model
from kingdom_gui.games.kingdomino.photo.network import Weights
from training.photo.fitting import fit_finder, fit_reader
from training.photo.shares import Share

READERS = 3
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("folders", nargs=-1, required=True, type=_FOLDER)
@click.option("--from", "start", type=_FILE, help="A model to train on from, not from nothing.")
@click.option("--finder-steps", default=14000, show_default=True)
@click.option("--reader-steps", default=10000, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("-o", "--output", default=SHIPPED_MODEL, type=click.Path(path_type=Path))
def train(
    folders: Sequence[Path],
    start: Path | None,
    finder_steps: int,
    reader_steps: int,
    seed: int,
    output: Path,
) -> None:
    """Train on FOLDERS of labelled photos. Each reader is kept from a third of the groups."""
    cv2.setNumThreads(1)
    before = load_model(start) if start else None
    try:
        whole = Share.read(folders)
        shares = [whole.without(whole.real_groups[n::READERS]) for n in range(READERS)]
        uncropped = [photo.group for photo in whole.photos if not photo.is_cropped]
        share = shares[0].without(uncropped)._replace(singles=whole.singles)
        old = before.finder if before else None
        weights = fit_finder(share.studio({}, seed).views(), finder_steps, _weights(old))
        finder = share.network(weights, old)
        readers = []
        for fold, share in enumerate(shares):
            old = before.readers[fold] if before else None
            patches = share.studio(finder.weights, seed * READERS + fold).patches()
            readers.append(share.network(fit_reader(patches, reader_steps, _weights(old)), old))
            # A run that is stopped keeps the networks that it has finished.
            Model(finder, [*readers, *(before.readers[fold + 1 :] if before else ())]).save(output)
    except InputError as error:
        raise click.ClickException(str(error)) from None


def _weights(network: Network | None) -> Weights | None:
    return network.weights if network else None


if __name__ == "__main__":
    train()
