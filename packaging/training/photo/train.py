"""Make the photo model: `python -m training.photo.train FOLDER…`."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import click
import cv2
import numpy as np

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.finding import SIZES, find_grids, strongest_part
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.model import SHIPPED_MODEL, Model, Network, load_model
from kingdom_gui.games.kingdomino.photo.network import Pixels, Weights
from kingdom_gui.games.kingdomino.photo.outline import Outline
from training.photo.boards import SQUARE, Board, LabelledSquare
from training.photo.fitting import fit_finder, fit_reader
from training.photo.labels import LabelledPhoto, read_labels, read_singles
from training.photo.scenes import Studio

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
        photos = [photo for folder in folders for photo in read_labels(folder)]
        singles = {name: each for folder in folders for name, each in read_singles(folder).items()}
        groups = [*dict.fromkeys(photo.group for photo in photos if not photo.is_drawn), *singles]
        shares = [_Share(photos, singles).without(groups[n::READERS]) for n in range(READERS)]
        uncropped = [photo.group for photo in photos if not photo.is_cropped]
        share = shares[0].without(uncropped)._replace(singles=singles)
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


class _Share(NamedTuple):
    """What one network learns from."""

    photos: Sequence[LabelledPhoto]
    singles: Mapping[str, Sequence[LabelledSquare]]

    def without(self, groups: Sequence[str]) -> "_Share":
        return _Share(
            [photo for photo in self.photos if photo.group not in groups],
            {group: squares for group, squares in self.singles.items() if group not in groups},
        )

    def studio(self, finder: Weights, seed: int) -> Studio:
        return Studio(_boards(self.photos, finder), seed, list(chain(*self.singles.values())))

    def network(self, weights: Weights, before: Network | None) -> Network:
        groups = {photo.group for photo in self.photos}.union(self.singles)
        return Network(weights, sorted(groups.union(before.groups if before else ())))


def _boards(photos: Sequence[LabelledPhoto], finder: Weights) -> list[Board]:
    boards = []
    for photo in photos:
        pixels = load_photo(photo.path)
        rows, columns = photo.cells.shape
        whole = Grid.within(Outline(((0, 0), (1, 0), (1, 1), (0, 1)), columns, rows), pixels)
        grid = whole if photo.is_cropped else _found(finder, pixels, columns, rows)
        if grid is None:
            click.echo(f"{photo.path}: left out, as its kingdom was not found", err=True)
            continue
        board = Board(_exposed(grid.straighten(pixels, SQUARE)), photo.cells, photo.is_drawn)
        # Photos from other cameras are few and teach the most, so they count several times.
        boards += [board] * (1 if photo.is_cropped else 3)
    return boards


def _found(finder: Weights, photo: Pixels, columns: int, rows: int) -> Grid | None:
    for grid in (grid for size in SIZES for grid in find_grids(finder, photo, size)):
        if grid.columns >= columns and grid.rows >= rows:
            return strongest_part(finder, photo, grid, columns, rows)
    return None


def _exposed(picture: Pixels) -> Pixels:
    """At a common brightness, from which the invented light departs."""
    return cv2.convertScaleAbs(picture, alpha=min(3, 235 / np.percentile(picture.max(axis=2), 98)))


if __name__ == "__main__":
    train()
