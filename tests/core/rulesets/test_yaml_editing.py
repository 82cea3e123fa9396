"""One key changes, and the author's other lines stay."""

import pytest

from kingdom_gui.core.formats.yaml_reader import parse_yaml
from kingdom_gui.core.rulesets.yaml_editing import ABSENT, edited

TEXT = """\
# Mine
name: 'a # b'  # kept
Kingdom:
    size: 5  # small
    # about the castle
    castle: free

notes:
- one
- two
table: {1: {dominoes: 48, line: 4}}
"""


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["kingdom", "size"], 7, "size: 5", "size: 7"),
        (["name"], "007", "'a # b'", "'007'"),
        (["kingdom", "count"], 2, "free\n", "free\n    count: 2\n"),
        (["kingdom", "castle"], ABSENT, "    castle: free\n", ""),
        (["kingdom", "castle"], None, "free", "null"),
        (["notes"], ["x"], "\n- one\n- two", " [x]"),
        (
            ["table", "1", "line"],
            3,
            " {1: {dominoes: 48, line: 4}}",
            "\n  1: {dominoes: 48, line: 3}",
        ),
        (["draft", "enabled"], False, "4}}\n", "4}}\ndraft: {enabled: false}\n"),
    ],
)
def test_only_the_keys_lines_change(path, value, old, new):
    assert edited(TEXT, path, value) == TEXT.replace(old, new)


@pytest.mark.parametrize(
    "text",
    [
        "{a: {x: 1, y: 2}, b: {x: 1, y: 2}}",
        "a: &same\n  x: 1\n  y: 2\nb: *same\n",
        "b: &same {x: 1, y: 2}\na:\n  <<: *same\n",
        "a:\n\tx: 1\n\ty: 2\nb: {x: 1,\n\ty: 2\n}\n",
    ],
)
def test_unusual_layouts_still_get_the_right_values(text):
    expected = {"a": {"x": "9", "y": "2"}, "b": {"x": "1", "y": "2"}}
    assert parse_yaml(edited(text, ["a", "x"], 9)) == expected
