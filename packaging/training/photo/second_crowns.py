"""Teach the readers the squares of Age of Giants: `python -m training.photo.second_crowns FOLDER…`.

No labelled photo shows wheat, forest or lake with two crowns, so they are made from squares with
one. Of the readers, only the answers for these three are fitted, which leaves the rest as they
were. They know a crowned square by its building, so a counter is trained to look at the crowns.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, product
from math import dist
from pathlib import Path

import click
import cv2
import numpy as np

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.model import SHIPPED_MODEL, Network, load_model
from kingdom_gui.games.kingdomino.photo.network import (
    ADDED,
    ONE_CROWN_FEWER,
    Floats,
    Pixels,
    logistic,
    square_features,
)
from training.photo.boards import SQUARE, LabelledSquare, piled, relaid
from training.photo.fitting import fit_reader
from training.photo.scenes import Studio
from training.photo.shares import Share

_CROWN = 16  # pixels across the box that holds one
_SPOTS = (*range(5), *range(SQUARE - _CROWN - 4, SQUARE - _CROWN + 1))
_BATCH = 500


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--model", "path", default=SHIPPED_MODEL, type=click.Path(path_type=Path))
@click.option("--patches", default=20000, show_default=True, help="For each reader.")
@click.option("--counter-steps", default=700, show_default=True)
def teach(folders: Sequence[Path], path: Path, patches: int, counter_steps: int) -> None:
    """Each reader learns only from the groups that it knows, and the counter from the first's."""
    cv2.setNumThreads(1)
    model, readers, counter = load_model(path), [], None
    try:
        whole = Share.read(folders)
        for seed, reader in enumerate(model.readers):
            share = whole.without(set(whole.real_groups).difference(reader.groups))
            boards, loose = share.boards(model.finder.weights), share.loose_squares
            real = [*chain(loose, *(board.squares() for board in boards if not board.drawn))]
            made = list(doubled(real))
            if patches:
                reader = _taught(reader, Studio(boards, seed, [*loose, *made]), patches)
            readers.append(reader)
            if counter is None:
                drawn = chain(*(board.squares() for board in boards if board.drawn))
                counter = _counter(reader, [*real, *made], drawn, counter_steps)
    except InputError as error:
        raise click.ClickException(str(error)) from None
    replace(model, readers=readers, counter=counter).save(path)


def doubled(squares: Iterable[LabelledSquare]) -> Iterator[LabelledSquare]:
    """A copy of the crown goes beside it, along either edge of its corner."""
    singly = dict(zip(ONE_CROWN_FEWER, ADDED, strict=True))
    edge = np.hanning(_CROWN + 2)[1:-1].clip(0, 0.25) * 4
    mask = np.outer(edge, edge)[..., None]
    for square, cell in squares:
        if cell in singly and (spot := _crown_in(square)):
            for axis in (0, 1):
                beside = list(spot)
                beside[axis] += (_CROWN - 3) * (1 if spot[axis] < SQUARE / 2 else -1)
                copy = square.copy()
                copy[_box(*beside)] = square[_box(*spot)] * mask + copy[_box(*beside)] * (1 - mask)
                yield copy, singly[cell]


def _crown_in(square: Pixels) -> tuple[int, int] | None:
    """By its white outline, if one corner has clearly the most of that."""
    white = square.min(axis=2)
    lines = (white.astype(np.float32) - cv2.medianBlur(white, 21)).clip(0, 90)
    ranked = sorted(product(_SPOTS, _SPOTS), key=lambda spot: -lines[_box(*spot)].mean())
    best, rival = ranked[0], next(each for each in ranked if dist(each, ranked[0]) > _CROWN)
    is_clear = lines[_box(*best)].mean() > max(15, 2 * lines[_box(*rival)].mean())
    return best if is_clear else None


def _box(top: int, left: int) -> tuple[slice, slice]:
    return slice(top, top + _CROWN), slice(left, left + _CROWN)


def _counter(
    reader: Network, real: Iterable[LabelledSquare], drawn: Iterable[LabelledSquare], steps: int
) -> Network:
    """The reader, trained on with nothing but the squares that it has to tell apart."""
    rng, boards = np.random.default_rng(0), []
    for squares, is_drawn in ((real, False), (drawn, True)):
        piles = piled(each for each in squares if each[1] in (*ADDED, *ONE_CROWN_FEWER))
        boards += [relaid(rng, piles, is_drawn) for _ in range(150)]
    return replace(reader, weights=fit_reader(Studio(boards, 0).patches(), steps, reader.weights))


def _taught(reader: Network, studio: Studio, count: int) -> Network:
    examples, seen = studio.patches(), []
    cells: list[int] = []
    for _ in range(count // _BATCH):
        patches, answers = zip(*islice(examples, _BATCH), strict=True)
        seen.append(square_features(reader.weights, np.stack(patches)))
        cells += map(int, answers)
    features = np.pad(np.concatenate(seen), ((0, 0), (0, 1)), constant_values=1).astype(float)
    layer = np.vstack([reader.weights["out.kernel"][0, 0], reader.weights["out.bias"]])
    others = np.logaddexp.reduce(np.delete(features @ layer, ADDED, axis=1), axis=1)
    for cell in ADDED:
        layer[:, cell] = _fitted(features, np.equal(cells, cell), others)
    right = (features @ layer).argmax(axis=1) == cells
    click.echo(f"{right[np.isin(cells, ADDED)].mean():.1%} of its made squares are read right")
    out = {"out.kernel": layer[None, None, :-1], "out.bias": layer[-1]}
    return replace(reader, weights={**reader.weights, **out})


def _fitted(features: Floats, is_it: Floats, others: Floats) -> Floats:
    """Logistic regression against the other cells' logits, by Newton's method."""
    weights = np.linalg.lstsq(features, others + 3 * (2 * is_it - 1), rcond=None)[0]
    for _ in range(25):
        chance = logistic(features @ weights - others)
        slope = features.T @ (chance - is_it) + weights
        curve = (features.T * chance * (1 - chance)) @ features + np.eye(len(weights))
        weights -= 0.7 * np.linalg.solve(curve, slope)
    return np.asarray(weights)


if __name__ == "__main__":
    teach()
