"""YAML written for people to read: keys in order, and only short things on one line."""

from collections.abc import Mapping
from typing import Any

import yaml

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_SHORT = 70


def dump_yaml(data: Mapping[str, Any], *, one_to_a_line: bool = False) -> str:
    """Plain data as YAML. Texts of several calls can be joined into one document."""
    node = yaml.representer.SafeRepresenter(sort_keys=False).represent_data(_unshared(data))
    _quote_odd_text(node)
    if not one_to_a_line:
        for _, value in node.value:
            _choose_style(value)
    text: str = yaml.serialize(node, Dumper=_DUMPER, allow_unicode=True, width=100)
    return text.replace("\xa0", "\\_")


def _quote_odd_text(node: yaml.Node) -> None:
    """In double quotes, odd spaces and line ends are escaped, so no reader takes them as layout."""
    if isinstance(node, yaml.ScalarNode) and not node.value.isprintable():
        node.style = '"'
    for part in _parts(node):
        _quote_odd_text(part)


def _parts(node: yaml.Node) -> list[yaml.Node]:
    if isinstance(node, yaml.MappingNode):
        return [part for pair in node.value for part in pair]
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []


def _unshared(data: Any) -> Any:
    """A copy in which no part stands twice, so that no aliases are written."""
    if isinstance(data, Mapping):
        return {_key(key): _unshared(value) for key, value in data.items()}
    return [_unshared(item) for item in data] if isinstance(data, list | tuple) else data


def _key(key: object) -> object:
    is_number = isinstance(key, str) and key.isdecimal() and str(int(key)) == key
    return int(str(key)) if is_number else key


def _choose_style(node: yaml.Node) -> None:
    if not isinstance(node, yaml.CollectionNode):
        return
    is_mapping = isinstance(node, yaml.MappingNode)
    parts = _parts(node)
    for part in parts:
        _choose_style(part)
    if all(isinstance(part, yaml.ScalarNode) for part in parts):
        words = not is_mapping and not any(" " in part.value for part in parts)
        node.flow_style = words or sum(len(part.value) + 2 for part in parts) <= _SHORT
