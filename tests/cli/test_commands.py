import os
import re
import subprocess
import sys

import pytest
from PIL import Image

from kingdom_gui import __version__
from tests.helpers import run

HEAD = "format: 1\ngame: kingdomino\nruleset: crown-of-thorns\ndeal: [17, 3, 44, 20]\n"
COMMANDS = [
    *("open", "score", "replay", "dorothy", "orders", "hint", "review", "simulate"),
    *("rules", "rules list", "rules check", "render", "scan"),
]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_and_version_work_everywhere(command):
    assert "Usage: " in run(*command.split(), "--help").out
    assert run(*command.split(), "--version").out == f"kingdom-gui, version {__version__}\n"


@pytest.mark.parametrize("arguments", ["score", "scoer x.txt", "--nope", "dorothy one", "render x"])
def test_wrong_usage_exits_with_2(arguments):
    assert run(*arguments.split()).code == 2


def test_score_answers_for_each_file_and_goes_on_after_a_bad_one(write):
    good, bad = write("good.txt", "C W1 W0 / L0"), write("bad.txt", "C W1 Q2")
    result = run("score", bad, good, "--with", "harmony", "--json")
    refused, scored = result.lines
    assert (result.code, refused["file"]) == (1, str(bad))
    assert "line 1, column 6" in refused["error"]
    assert scored == {
        "file": str(good),
        "score": 2,
        "regions": [
            {"terrain": "wheat", "size": 2, "crowns": 1, "points": 2},
            {"terrain": "lake", "size": 1, "crowns": 0, "points": 0},
        ],
        "bonuses": {"harmony": 0},
        "largest": 2,
        "crowns": 1,
        "buildable": False,
    }


def test_score_for_people(write):
    result = run("score", write("k.txt", "C W1* W0 L1"), "--ruleset", "islands")
    assert "2 points" in result.out
    assert "lake, 1 square x 1 crown (no tax collector)" in result.out
    assert run("score", write("k.txt", "C"), "--with", "harmonica").code == 2


def test_replay_says_where_the_game_stands(write):
    path = write("g.yaml", HEAD + "seats: [007]\nmoves:\n  - pick 17\nundone: [pick 3]")
    assert run("replay", path, "--json").json == {
        "file": str(path),
        "over": False,
        "to_move": None,
        "waiting_for": "4 dominoes for line 2",
        "legal_moves": [],
        "seats": [{"name": "007", "score": 0, "discards": 0, "scores": [0], "bonuses": {}}],
        "winners": [],
        "rank": None,
        "stars": None,
    }
    assert "To move: You. pick 3; pick 17" in run("replay", write("h.yaml", HEAD)).out


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("deal_number: 1\nmoves:\n- pick 17\n- place 17 2,0 3,0", "line 8: move 2 .*must touch"),
        (
            "deal_number: 1\nmoves: [pick 17, place 17 0,1 0,2]",
            "move 2 .*splits them at the commas",
        ),
        ("mooves: []", "line 5: mooves: unknown key; did you mean 'moves'"),
        ("seats: [A, B]", "line 5: seats: Crown of Thorns takes 1 seat,"),
        ("deal_number: -1", "line 5: deal_number"),
    ],
)
def test_replay_names_the_line_the_move_and_the_rule(rest, message, write):
    result = run("replay", write("g.yaml", HEAD + rest))
    assert result.code == 1
    assert re.search(f"g.yaml, .*{message}", result.err)


def test_a_record_may_hold_its_ruleset_or_a_path_to_it(write):
    write("small.yaml", "id: small\nextends: crown-of-thorns\ntable: {1: {dominoes: 6, line: 2}}")
    for ruleset in ("small.yaml", "{extends: islands, table: {1: {dominoes: 2}}}"):
        path = write("g.yaml", f"format: 1\ngame: kingdomino\nruleset: {ruleset}\ndeal: [1, 2]")
        assert run("replay", path, "--json").json["to_move"] == 1


def test_dorothy_builds_her_line():
    assert run("dorothy", 13, 24, "--json").json == {"line": ["W0 F1", "W0 F0"], "score": 2}
    for numbers in ([49], [3, 3], range(1, 26)):
        assert run("dorothy", *numbers).code == 1


def test_rules_lists_every_shipped_id_and_checks_a_file(write):
    assert {line["id"] for line in run("rules", "--json").lines} == {
        *("classic", "mighty-duel", "crown-of-thorns", "dwindling-choices", "islands"),
        *("princess-dorothy", "cunning-dorothy", "classic-second-edition"),
        *("arboretum-solo", "le-havre-dummy", "risk-europe-solo"),
    }
    checked = run("rules", "check", write("v.yaml", "id: v\nname: No\nextends: classic"), "--json")
    assert (checked.json["id"], checked.json["game"], checked.json["name"]) == (
        "v",
        "kingdomino",
        "No",
    )


def program(*arguments, code="", **environment):
    start = (
        f"from kingdom_gui.__main__ import main\ntry: main()\nfinally: import sys; {code or 'pass'}"
    )
    variables = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    if sys.platform != "linux":  # there is always a display, of any size
        variables["QT_QPA_PLATFORM"] = "offscreen"
    command = [sys.executable, "-c", start, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=variables | environment)


HEAVY = "print('loaded', sorted({'PySide6', 'numpy', 'numba'} & set(sys.modules)))"


def test_scoring_loads_nothing_heavy(write):
    assert "loaded []" in program("score", write("k.txt", "C W1 W0"), code=HEAVY).stdout


def test_the_window_opens_on_a_record_with_nothing_heavy_but_qt(write, tmp_path, home):
    record, shot = write("g.yaml", HEAD + "deal_number: 1"), tmp_path / "shot.png"
    assert "loaded ['PySide6']" in program(record, "--screenshot", shot, code=HEAVY).stdout
    assert Image.open(shot).size == (1440, 900)
    assert not (home / "settings.json").exists()


def test_a_broken_file_does_not_stop_the_window_from_opening(write, tmp_path):
    result = program(write("g.yaml", HEAD + "moves: [jump]"), "--screenshot", tmp_path / "s.png")
    assert (result.returncode, (tmp_path / "s.png").exists()) == (1, True)
    assert "g.yaml, line 5: move 1" in result.stderr


def test_a_photo_found_to_be_cut_off_only_while_reading_it_is_refused_too(tmp_path):
    photo = tmp_path / "cut.jpg"
    Image.effect_noise((600, 600), 60).save(photo)
    photo.write_bytes(photo.read_bytes()[:5000])
    result = program(photo, "--screenshot", tmp_path / "s.png")
    assert (result.returncode, "cut.jpg" in result.stderr) == (1, True)


def test_render_needs_no_display(write, tmp_path):
    assert program("render", write("k.txt", "C L1"), "-o", tmp_path / "k.png").returncode == 0
    colours = Image.open(tmp_path / "k.png").convert("RGB").getcolors(10**6)
    assert (0x47, 0xAB, 0xE8) in [colour for _, colour in colours]


def test_render_draws_records_and_vector_pictures_and_says_when_it_cannot_write(
    write, tmp_path, qapp
):
    record = write("g.yaml", HEAD)
    assert run("render", record, "-o", tmp_path / "g.svg").code == 0
    assert "<path" in (tmp_path / "g.svg").read_text()
    assert "cannot be written" in run("render", record, "-o", record / "g.png").err


def test_json_may_come_before_the_command():
    assert run("--json", "dorothy", 19).json == {"line": ["W1 F0"], "score": 1}


def test_a_record_is_not_taken_for_a_ruleset(write):
    result = run("rules", "check", write("g.yaml", HEAD))
    assert (result.code, "check a record with 'replay'" in result.err) == (1, True)


def test_a_picture_cannot_replace_a_folder(write):
    result = run("render", write("k.txt", "C"), "-o", ".")
    assert (result.code, "it is a folder" in result.err) == (1, True)
