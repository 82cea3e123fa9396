"""The `scan` command, on good files and bad."""

import struct
import zlib
from functools import cache

import pytest
from PIL import ExifTags, Image

from kingdom_gui.games.kingdomino.photo import scan_report
from tests.games.kingdomino.photo.photos import (
    FOUR,
    FULL,
    HOLED,
    drawn,
    encoded,
    misread,
    photo,
    table,
    whole_table,
)
from tests.helpers import run


def scanned(write, content, name="photo.jpg"):
    return run("scan", write(name, content), "--json")


def test_it_reads_what_render_draws(write, tmp_path):
    picture = tmp_path / "kingdom.png"
    assert run("render", write("kingdom.txt", "\n".join(HOLED)), "-o", picture).code == 0
    answer = run("scan", picture, "--json").json
    assert answer.pop("kingdoms") == [{k: v for k, v in answer.items() if k != "file"}]
    assert len(answer.pop("unsure")) < 6
    assert answer == {"file": str(picture), "rows": HOLED, "score": 45, "buildable": True}


def test_a_kingdom_against_the_rules_is_read_as_it_lies_and_flagged(write):
    rows = ["M3 M3 F0 L1 G0", "G2 G2 C S2 W1", "L0 F1 W0 M0 M0"]
    title, *lines = run("scan", write("odd.png", encoded(drawn(rows), "PNG"))).out.splitlines()
    assert [" ".join(line.replace("?", "").split()) for line in lines[:3]] == rows
    assert "25 points" in title
    assert "read as it lies" in lines[-1]


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "P"), ("WEBP", "RGB")])
def test_formats_and_colour_modes_that_lose_something(write, kind, mode):
    assert scanned(write, encoded(photo(FULL).convert(mode), kind)).json["rows"] == FULL


def test_grey_is_read_with_its_mistakes_marked(write):
    answer = scanned(write, encoded(photo(FULL).convert("L"))).json
    wrong = misread(answer["rows"], FULL)
    assert wrong <= set(map(tuple, answer["unsure"]))
    assert len(wrong) < 8


def test_exif_rotation_is_applied(write):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    stored = photo(FULL).transpose(Image.Transpose.ROTATE_90)
    assert scanned(write, encoded(stored, exif=exif)).json["rows"] == FULL


def png_claiming(width, height):
    data = encoded(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


REFUSALS = {
    "empty": (b"", "empty"),
    "text": (b"W0 C F1\n", "not a JPEG, PNG, WebP or HEIC"),
    "large": (png_claiming(15_000, 15_000), "limit of 210 megapixels"),
    "huge": (png_claiming(60_000, 60_000), "limit of 210 megapixels"),
    "table": (encoded(table()), "no kingdom"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_refusals_name_the_file_and_the_cause(write, content, cause):
    result = scanned(write, content)
    assert result.code == 1
    assert set(result.json) == {"file", "error"}
    assert "photo.jpg" in result.json["error"]
    assert cause in result.json["error"]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("kept", [0.001, 0.7])
def test_a_cut_off_file(write, kind, kept):
    data = encoded(photo(FULL), kind)
    assert "cut off" in scanned(write, data[: max(20, int(len(data) * kept))]).json["error"]


def test_a_photo_of_the_table_gives_every_kingdom_row_by_row(write, monkeypatch):
    monkeypatch.setattr(scan_report, "scan_report", cache(scan_report.scan_report))  # read it once
    path = write("table.jpg", encoded(whole_table(FOUR)))
    answer = run("scan", path, "--json").json
    assert [each["rows"] for each in answer["kingdoms"]] == FOUR
    assert [each["score"] for each in answer["kingdoms"]] == [36, 45, 36, 45]
    assert answer["kingdoms"][0].items() <= answer.items()
    assert "4 kingdoms" in run("scan", path).out


def test_a_refused_file_does_not_stop_the_rest(write, tmp_path):
    good = write("good.jpg", encoded(photo(FULL)))
    result = run("scan", tmp_path / "missing.jpg", tmp_path, good, "--json")
    assert result.code == 1
    assert [line.get("score") for line in result.lines] == [None, None, 36]
