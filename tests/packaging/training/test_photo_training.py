"""The parts of training and measuring that need no PyTorch."""

from itertools import islice

import numpy as np
from click.testing import CliRunner

from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.model import load_model
from kingdom_gui.games.kingdomino.photo.network import find_centres, name_squares
from kingdom_gui.games.kingdomino.photo.outline import Outline
from tests.games.kingdomino.photo.photos import FULL, encoded, photo, table
from training.photo.boards import SQUARE, Board
from training.photo.labels import read_labels
from training.photo.measure import measure
from training.photo.samples import write_samples
from training.photo.scenes import Studio


def test_invented_scenes_match_their_answers(qapp, tmp_path):
    write_samples(tmp_path, count=2)
    boards = []
    for sample in read_labels(tmp_path):
        image = load_photo(sample.path)
        grid = Grid.within(Outline(((0, 0), (1, 0), (1, 1), (0, 1)), 6, 6), image)
        boards.append(Board(grid.straighten(image, SQUARE), sample.cells))
    studio, model = Studio(boards, seed=0), load_model()

    patches, cells = zip(*islice(studio.patches(), 200), strict=True)
    named = name_squares(model.readers[0].weights, np.stack(patches)).argmax(axis=1)
    assert np.mean(named == cells) > 0.7

    views, centres = zip(*islice(studio.views(), 16), strict=True)
    found = [find_centres(model.finder.weights, view) for view in views]
    assert np.corrcoef(np.ravel(found), np.ravel(centres))[0, 1] > 0.7


def test_every_group_of_photos_has_a_reader_that_never_saw_it():
    model = load_model()
    groups = {group for reader in model.readers for group in reader.groups} - {"drawn"}
    assert {len(model.without(group).readers) for group in groups} == {1}


def test_the_measurement_counts_wrong_squares_and_missed_kingdoms(write, tmp_path):
    write("other/a.jpg", encoded(photo(FULL)))
    write("other/b.jpg", encoded(table()))
    rows = " / ".join(FULL)
    lines = [f"other/a.jpg,a,{rows}", f"other/a.jpg,a,M3{rows[2:]}", f"other/b.jpg,b,{rows}"]
    write("labels.csv", "\n".join(["photo,group,rows", *lines]))
    out = CliRunner().invoke(measure, [str(tmp_path)]).output
    assert "other: 3 photos, 1 wholly right, 1 not found, 1 wrong squares" in out


def test_a_bad_label_is_refused_with_its_line(write, tmp_path):
    write("labels.csv", "photo,group,rows\na.jpg,a,W0 X9\n")
    assert "line 2" in CliRunner().invoke(measure, [str(tmp_path)]).output
