"""Changes one key of a YAML text, and leaves its other lines and comments as they are."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.yaml_reader import YamlMap, parse_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml

# As a value: takes the key out, where None would write `null`.
ABSENT: Any = object()

_END_COMMENT = re.compile(r"""(?:[^'"#]|'[^']*'|"[^"]*")*?(\s+#.*)""")


def with_value(data: Mapping[str, Any], path: Sequence[str], value: Any) -> dict[str, Any]:
    """A copy of nested mappings with the key at `path` set, or left out for ABSENT."""
    key = (data.spelling(path[0]) if isinstance(data, YamlMap) else None) or path[0]
    if len(path) > 1:
        inner = data.get(key)
        value = with_value(inner if isinstance(inner, dict) else {}, path[1:], value)
    return {k: v for k, v in {**data, key: value}.items() if v is not ABSENT}


def edited(text: str, path: Sequence[str], value: Any) -> str:
    """The text with the key at `path` set; raises InputError if it was no YAML to begin with."""
    document = parse_yaml(text)
    rewritten = dump_yaml(with_value(_typed(document), _spelled(document, path), value))
    with suppress(InputError, IndexError):
        lines = text.removesuffix("\n").split("\n")
        spliced = "\n".join(_spliced(lines, document, path, value)) + "\n"
        # Aliases and unusual layouts can defeat an edit by lines.
        if parse_yaml(spliced) == parse_yaml(rewritten):
            return spliced
    return rewritten


def _spliced(lines: list[str], mapping: YamlMap, path: Sequence[str], value: Any) -> list[str]:
    key = mapping.spelling(path[0])
    start, end = _span(lines, mapping, key or list(mapping)[-1])
    indent = " " * _indent(lines[start])
    inner = mapping.find(path[0])
    is_block = isinstance(inner, YamlMap) and (inner.place.line or 0) > start + 1
    if len(path) > 1 and is_block and with_value(inner, path[1:], value):
        return _spliced(lines, inner, path[1:], value)
    path = _spelled(mapping, path)
    entry = with_value({key: _typed(inner)} if key else {}, path, value)
    new = [indent + line for line in dump_yaml(entry).splitlines()] if entry else []
    if key is None:
        return lines[:end] + new + lines[end:]
    if new and "#" in lines[start] and (comment := _END_COMMENT.fullmatch(lines[start])):
        new[0] += comment.group(1)
    return lines[:start] + new + lines[end:]


def _span(lines: list[str], mapping: YamlMap, key: str) -> tuple[int, int]:
    """The lines of a key and its value, without the comments and blank lines after them."""
    start = (mapping.places[key].line or 1) - 1
    end, indent = start + 1, _indent(lines[start])
    for at in range(start + 1, len(lines)):
        content = lines[at].strip()
        if content and not content.startswith("#"):
            # A list's dashes may stand as far left as its key.
            if _indent(lines[at]) + content.startswith("- ") <= indent:
                break
            end = at + 1
    return start, end


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _spelled(node: Any, path: Sequence[str]) -> list[str]:
    if not path or not isinstance(node, YamlMap):
        return list(path)
    return [node.spelling(path[0]) or path[0], *_spelled(node.find(path[0]), path[1:])]


def _typed(node: Any) -> Any:
    """The reader leaves every scalar as text, which the writer would put in quotes."""
    if isinstance(node, dict):
        return {key: _typed(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_typed(item) for item in node]
    if isinstance(node, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", node):
        return int(node)
    return {"true": True, "false": False}.get(node, node)
