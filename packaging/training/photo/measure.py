"""Measure the photo model: `python -m training.photo.measure FOLDER`."""

from collections import Counter, defaultdict
from pathlib import Path

import click
import numpy as np
from PIL.Image import Image

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.model import SHIPPED_MODEL, Model, load_model
from kingdom_gui.games.kingdomino.photo.network import CELLS, Floats
from kingdom_gui.games.kingdomino.photo.reading import NoKingdom
from kingdom_gui.games.kingdomino.photo.scanning import scan
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from training.photo.labels import read_labels

_COUNTS = (
    "photos",
    "wholly right",
    "not found",
    "wrong shape",
    "wrong squares",
    "of them marked",
    "wrong with no mark",
    "right but marked",
)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--model", "path", default=SHIPPED_MODEL, type=click.Path(exists=True, path_type=Path)
)
def measure(folder: Path, path: Path) -> None:
    """Read each labelled photo in FOLDER with only those readers that never saw its group."""
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    try:
        for photo in read_labels(folder):
            model = load_model(path).without(photo.group)
            if not model.readers:
                click.echo(f"{photo.path}: skipped, as every reader learnt from {photo.group}")
                continue
            counts = compare(model, load_photo(photo.path), photo.cells)
            if not counts["wholly right"]:
                click.echo(f"{photo.path}: {_described(counts - Counter(photos=1))}")
            kind = photo.path.parent.name
            totals[kind] += counts
            if photo.group in model.finder.groups:
                continue
            totals[f"{kind}, new to the finder too"] += counts
    except InputError as error:
        raise click.ClickException(str(error)) from None
    for kind, counts in sorted(totals.items()):
        click.echo(f"{kind}: {_described(counts)}")


def compare(model: Model, photo: Image, truth: Floats) -> Counter[str]:
    """How the reading of one photo differs from its label."""
    counts = Counter(photos=1)
    try:
        reading, *others = scan(photo, model=model)
    except NoKingdom:
        return counts + Counter(["not found"])
    rows = kingdom_rows(reading.kingdom, plain_rules().tiles)
    cells = np.array([[CELLS.index(word) for word in row.split()] for row in rows])
    if others or cells.shape != truth.shape:
        return counts + Counter({"wrong shape": 1, "wrong with no mark": not reading.doubts})
    wrong = {(column, row) for row, column in np.argwhere(cells != truth).tolist()}
    counts["wholly right"] = not wrong
    counts["wrong with no mark"] = bool(wrong) and not reading.doubts
    counts["wrong squares"] = len(wrong)
    counts["of them marked"] = len(wrong & set(reading.doubts))
    counts["right but marked"] = len(set(reading.doubts) - wrong)
    return counts


def _described(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[name]} {name}" for name in _COUNTS if counts[name])


if __name__ == "__main__":
    measure()
