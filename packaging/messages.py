"""Finds every message for players, and the code that could not be translated.

With paths, it checks the files and folders named; with none, the whole program.
"""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import yaml

from checkout import ROOT

PACKAGE = ROOT / "kingdom_gui"

# How many literals each takes first.
_LITERALS = {"tr": 1, "tr_later": 1, "tr_as": 2, "tr_plural": 2}
_TRANSLATING = ("tr", "tr_as", "tr_plural", "translated")
_REFUSALS = ("IllegalMove", "MalformedMove", "InputError", "BadKey", "Refusal")
_GRAMMAR = ("format", "capitalize", "lower", "title")
# Only commands run these, and commands speak English.
_ENGLISH = (PACKAGE / "cli", PACKAGE / "api.py", PACKAGE / "app" / "render.py")
# In a ruleset, what has a capital is for players, since ids have none; and so is what these name.
_NAMING_KEYS = ("name", "terrains", "species", "cost")


class Message(NamedTuple):
    file: Path
    text: str
    plural: str | None = None
    meaning: str | None = None


def all_messages() -> Iterator[Message]:
    for file in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and (message := _message(file, node)):
                yield message
            elif isinstance(node, ast.Call) and _called(node) == "about":
                yield from (Message(file, text) for text in _literals(node.args))
    for file in sorted((ROOT / "rulesets").rglob("*.yaml")):
        for text in _shown(yaml.load(file.read_bytes(), yaml.CBaseLoader)):
            yield Message(file, text)


def placeholders(text: str) -> set[tuple[str, str]] | None:
    """Each one's name and format; None if a brace is not closed."""
    try:
        fields = list(Formatter().parse(text))
    except ValueError:
        return None
    return {(name, spec or "") for _, name, spec, _ in fields if name is not None}


def faults(paths: Sequence[Path] = (PACKAGE,)) -> list[str]:
    files = [f for path in paths for f in (sorted(path.rglob("*.py")) if path.is_dir() else [path])]
    return [
        f"{file}:{line}: {fault}"
        for file in files
        if not any(file.resolve().is_relative_to(each) for each in _ENGLISH)
        for line, fault in _faults(ast.parse(file.read_bytes()), at_import=True)
    ]


def _shown(data: object, is_name: bool = False) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _shown(key, is_name)
            yield from _shown(value, key in _NAMING_KEYS)
    elif isinstance(data, list):
        for each in data:
            yield from _shown(each, is_name)
    elif isinstance(data, str) and data and (is_name or re.search(r"[A-Z] ?[a-z]", data)):
        yield data


def _called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def _literals(nodes: Sequence[ast.expr]) -> list[str]:
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def _message(file: Path, call: ast.Call) -> Message | None:
    name = _called(call)
    texts = _literals(call.args[: _LITERALS.get(name, 0)])
    if len(texts) != _LITERALS.get(name):
        return None
    return Message(file, texts[1], meaning=texts[0]) if name == "tr_as" else Message(file, *texts)


def _faults(node: ast.AST, *, at_import: bool) -> Iterator[tuple[int, str]]:
    if isinstance(node, ast.Call):
        if at_import and _called(node) in _TRANSLATING:
            yield node.lineno, "it is translated before the language is known; use tr_later"
        if fault := _wrong_message(node) or _left_in_english(node):
            yield node.lineno, fault
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for child in ast.iter_child_nodes(node):
        runs_later = is_function and not isinstance(child, ast.arguments)
        yield from _faults(child, at_import=at_import and not runs_later)


def _wrong_message(call: ast.Call) -> str | None:
    name = _called(call)
    if name not in _LITERALS:
        return None
    message = _message(PACKAGE, call)
    if message is None:
        return "a message must be one literal"
    if name == "tr_later" or any(keyword.arg is None for keyword in call.keywords):
        return None
    counted = {"count"} if name == "tr_plural" else set()
    given = {str(keyword.arg) for keyword in call.keywords} | counted
    one, many = placeholders(message.text), placeholders(message.plural or "")
    if one is None or many is None:
        return "a brace is not closed"
    wanted = {field for field, _ in one | many} | counted
    return (
        f"it has the placeholders {sorted(wanted)}, not {sorted(given)}"
        if wanted != given
        else None
    )


def _left_in_english(call: ast.Call) -> str | None:
    match call:
        case ast.Call(func=ast.Attribute(value=inner, attr=method)) if (
            _called(inner) in _LITERALS and method in _GRAMMAR
        ):
            return f"a message is whole as it is, and takes no .{method}()"
        case ast.Call(func=ast.Name(id=name), args=[first, *_]) if name in _REFUSALS:
            parts = first.values if isinstance(first, ast.JoinedStr) else [first]
            words = (str(part.value) for part in parts if isinstance(part, ast.Constant))
            if re.search(r"[a-z]{2}", "".join(words)):
                return "this refusal is not a message"
    return None


if __name__ == "__main__":
    sys.exit("\n".join(faults([Path(each) for each in sys.argv[1:]] or [PACKAGE])) or None)
