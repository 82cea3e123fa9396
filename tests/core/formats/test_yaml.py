import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.yaml_reader import parse_yaml, read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 9)
)
DEEP_BY_ALIAS = "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40))


def test_scalars_stay_text_and_only_a_bare_null_is_none():
    assert parse_yaml("a: [No, 007, 1e3, 2026-13-45, 'null', ~]\nb:") == {
        "a": ["No", "007", "1e3", "2026-13-45", "null", None],
        "b": None,
    }


def test_what_is_written_reads_back_as_it_was():
    names = ["No", "007", "null", "~", "=1+1", "<b>Zoë</b>", "a: b", "#1", " x", "a,b", "<<"]
    data = {"names": names, "seats": [{"name": name} for name in names]}
    assert parse_yaml(dump_yaml(data)) == data


def test_aliases_and_merge_keys_are_followed():
    assert parse_yaml("a: &x {k: 1, j: 2}\nb: {<<: *x, j: 3}")["b"] == {"k": "1", "j": "3"}


@pytest.mark.parametrize(
    "text",
    ["a:\n\tb:\n\t\tc: 1", "a:\n\u00a0\u00a0b:\u00a0{c: 1}", "```yaml\na:\n  b: {c: 1}\n```\n"],
)
def test_text_pasted_from_elsewhere_reads_like_clean_text(text):
    assert parse_yaml(text) == {"a": {"b": {"c": "1"}}}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3", 3, "duplicate key 'a', first on line 1"),
        ("a:\n  b: 1\n\tc: 2", 3, "indented with a tab"),
        ("a: [1, 2\nb: 3", 2, "starts on line 1"),
        ("My game\na: 1", 2, "if line 1 is a title"),
        ("a: !!python/object/apply:os.getcwd []", 1, "not allowed"),
        ("a: &x [*x]", 1, "alias"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("[1]: 2", 1, "a key must be"),
        ("a: 1\nb: \x01", 2, "control character"),
        ("- a", 1, "key: value"),
        ("", 1, "empty"),
        ("a: " + "[" * 5000, 1, "limit of 32"),
        (DEEP_BY_ALIAS, 32, "limit of 32"),
        (BOMB, 5, "limit of 100,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_names_its_line_and_cause(text, line, cause):
    with pytest.raises(InputError, match=cause) as refused:
        parse_yaml(text, "f.yaml")
    assert (refused.value.place.file, refused.value.place.line) == ("f.yaml", line)


def test_a_file_that_is_too_large_binary_or_missing_is_refused(write, tmp_path):
    for path, cause in (
        (write("big.yaml", "#" * (2**20 + 1)), "limit of 1 MB"),
        (write("photo.yaml", b"\x89PNG\r\n\x1a\n\0\0"), "not a text file"),
        (tmp_path / "gone.yaml", "cannot be read"),
        (tmp_path, "cannot be read"),
    ):
        with pytest.raises(InputError, match=cause):
            read_yaml(path)
