"""Make the photo model: `python -m training.photo.train FOLDER…`."""

from collections.abc import Sequence
from pathlib import Path

import click
import cv2
import numpy as np

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.finding import find_grids, strongest_part
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.model import SHIPPED_MODEL, Model, Network
from kingdom_gui.games.kingdomino.photo.network import Pixels, Weights
from kingdom_gui.games.kingdomino.photo.outline import Outline
from training.photo.fitting import fit_finder, fit_reader
from training.photo.labels import LabelledPhoto, read_labels
from training.photo.scenes import SQUARE, Board, Studio

READERS = 3
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("folders", nargs=-1, required=True, type=_FOLDER)
@click.option("--work", required=True, type=_FOLDER, help="Keeps checkpoints, and trains on them.")
@click.option("--finder-steps", default=11000, show_default=True)
@click.option("--reader-steps", default=7000, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("-o", "--output", default=SHIPPED_MODEL, type=click.Path(path_type=Path))
def train(
    folders: Sequence[Path],
    work: Path,
    finder_steps: int,
    reader_steps: int,
    seed: int,
    output: Path,
) -> None:
    """Train on FOLDERS of labelled photos. Each reader is kept from a third of the groups."""
    cv2.setNumThreads(1)
    try:
        photos = [photo for folder in folders for photo in read_labels(folder)]
        groups = list(dict.fromkeys(photo.group for photo in photos if not photo.is_drawn))
        shares = [
            [photo for photo in photos if photo.group not in groups[fold::READERS]]
            for fold in range(READERS)
        ]
        cropped = [photo for photo in shares[0] if photo.is_cropped]
        views = Studio(_boards(cropped, {}), seed).views()
        finder = Network(fit_finder(views, finder_steps, work / "finder.pt"), _groups(cropped))
        readers = []
        for fold, share in enumerate(shares):
            patches = Studio(_boards(share, finder.weights), seed * READERS + fold).patches()
            weights = fit_reader(patches, reader_steps, work / f"reader{fold}.pt")
            readers.append(Network(weights, _groups(share)))
    except InputError as error:
        raise click.ClickException(str(error)) from None
    Model(finder, readers).save(output)


def _groups(photos: Sequence[LabelledPhoto]) -> list[str]:
    return sorted({photo.group for photo in photos})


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
    for grid in find_grids(finder, photo):
        if grid.columns >= columns and grid.rows >= rows:
            return strongest_part(finder, photo, grid, columns, rows)
    return None


def _exposed(picture: Pixels) -> Pixels:
    """At a common brightness, from which the invented light departs."""
    return cv2.convertScaleAbs(picture, alpha=min(3, 235 / np.percentile(picture.max(axis=2), 98)))


if __name__ == "__main__":
    train()
