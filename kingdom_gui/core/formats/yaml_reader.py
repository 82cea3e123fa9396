"""YAML read safely: within limits, with every scalar left as text and every key's line kept.

Scalars stay text so that a player named `No` or `007` survives; the schema makes the numbers.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kingdom_gui.core.errors import InputError, Location, quoted
from kingdom_gui.core.system.files import check_size, read_text
from kingdom_gui.core.wording import tr

MAX_DEPTH = 32
MAX_NODES = 100_000
_PASTED_LAYOUT = re.compile(r"(?m)^[ -]*\xa0|(^ *|\{)[\w-]+:\xa0")
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_PLAIN_TAGS = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|timestamp)")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class YamlMap(dict[str, Any]):
    """A mapping that knows where it and each of its keys were written."""

    def __init__(self, place: Location) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Location] = {}

    def put(self, key: str, value: object, place: Location) -> None:
        self[key] = value
        self.places[key] = place

    def spelling(self, key: str) -> str | None:
        """The key as it is written here, which may differ in case, hyphens or underscores."""
        if key in self:
            return key
        wanted = folded(key)
        return next((written for written in self if folded(written) == wanted), None)

    def find(self, key: str) -> Any:
        written = self.spelling(key)
        return None if written is None else self[written]

    def place_of(self, key: str) -> Location:
        written = self.spelling(key)
        return self.place if written is None else self.places[written]


class YamlList(list[Any]):
    """A list that knows where each item was written, and whether it stood in brackets."""

    def __init__(self, bracketed: bool) -> None:
        super().__init__()
        self.bracketed = bracketed
        self.places: list[Location] = []


def folded(key: str) -> str:
    return key.casefold().replace("-", "_").replace(" ", "_")


def read_yaml(path: Path) -> YamlMap:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str | None = None) -> YamlMap:
    """The document's top mapping; raises InputError."""
    check_size(len(text), Location(file))
    text = _tidied(text)
    try:
        return _Builder(text, file).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InputError(tr("holds a control character"), Location(file, line)) from None


def _tidied(text: str) -> str:
    """Undoes what web pages and editors do to YAML, keeping every line where it is."""
    text = re.sub(r"(?m)^```\w*$", "", text)
    if _PASTED_LAYOUT.search(text):  # elsewhere a no-break space is the user's own text
        text = re.sub(r"(?m)^[ \xa0-]+|:\xa0+", lambda found: found[0].replace("\xa0", " "), text)
    if re.search(r"(?m)^ +[^\s#]", text):
        return text  # tabs mixed with spaces are ambiguous, and the parser will say where
    return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs.group()), text)


def _too_deep() -> str:
    return tr("nested deeper than the limit of {limit}", limit=MAX_DEPTH)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str | None) -> InputError:
    """The parser's own words are English in every language."""
    cause = tr("not valid YAML: {problem}", problem=error.problem)
    mark = error.problem_mark or error.context_mark
    if mark is None:
        return InputError(cause, Location(file))
    lines = text.split("\n")
    if "nesting depth" in str(error.problem):  # the scanner reads ahead, and has its own limit
        cause = _too_deep()
    elif mark.line < len(lines) and re.match(r" *\t", lines[mark.line]):
        cause = tr("indented with a tab, where other lines have spaces; use spaces")
    elif error.context and error.context_mark and error.context_mark.line != mark.line:
        cause = tr(
            "not valid YAML: {problem} ({context} that starts on line {line})",
            problem=error.problem,
            context=error.context,
            line=error.context_mark.line + 1,
        )
    elif mark.line and lines[0].strip() and not re.match(r"\s*(#|-|%|.*:)", lines[0]):
        cause = tr("{problem}; if line 1 is a title, put a # before it", problem=cause)
    elif "mapping values" in str(error.problem):
        cause = tr(
            "{problem}; check the indent, and put quotes around text that holds a colon",
            problem=cause,
        )
    return InputError(cause, Location(file, mark.line + 1, mark.column + 1))


class _Anchored(NamedTuple):
    value: Any
    nodes: int
    height: int


class _Builder:
    """Builds from the event stream, so that a limit stops the work as soon as it is passed."""

    def __init__(self, text: str, file: str | None) -> None:
        self._events = yaml.parse(text, Loader=_LOADER)
        self._file = file
        self._anchors: dict[str, _Anchored] = {}
        self._nodes = 0
        self._deepest = 0

    def document(self) -> YamlMap:
        top = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._node(event, 0)
                if top is not None and value is not None:
                    raise InputError(tr("a second document starts here"), self._place(event))
                top = value if top is None else top
        if not isinstance(top, YamlMap):
            cause = (
                tr("the file is empty") if top is None else tr("expected lines like 'key: value'")
            )
            raise InputError(cause, Location(self._file, 1))
        return top

    def _place(self, event: yaml.Event) -> Location:
        return Location(self._file, event.start_mark.line + 1 if event.start_mark else None)

    def _count(self, event: yaml.Event, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise InputError(_too_deep(), self._place(event))
        if self._nodes > MAX_NODES:
            cause = tr(
                "over the limit of {limit:,} nodes, counting what aliases repeat", limit=MAX_NODES
            )
            raise InputError(cause, self._place(event))

    def _node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            raise InputError(
                tr("the tag {tag} is not allowed", tag=quoted(event.tag)), self._place(event)
            )
        nodes_before, deepest_before = self._nodes, self._deepest
        self._deepest = depth
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1, depth)
            value = None if event.implicit[0] and event.value in _NULLS else event.value
        else:
            self._count(event, 1, depth + 1)
            read = self._list if isinstance(event, yaml.SequenceStartEvent) else self._map
            value = read(event, depth + 1)
        if event.anchor:
            size = self._nodes - nodes_before
            self._anchors[event.anchor] = _Anchored(value, size, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _alias(self, event: yaml.AliasEvent, depth: int) -> Any:
        anchored = self._anchors.get(event.anchor or "")
        if anchored is None:
            cause = tr(
                "the alias {alias} names nothing that is complete above it",
                alias=quoted(event.anchor),
            )
            raise InputError(cause, self._place(event))
        self._count(event, anchored.nodes, depth + anchored.height)
        return anchored.value

    def _list(self, start: Any, depth: int) -> YamlList:
        items = YamlList(bracketed=bool(start.flow_style))
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.places.append(self._place(event))
            items.append(self._node(event, depth))
        return items

    def _map(self, start: Any, depth: int) -> YamlMap:
        mapping, merges = YamlMap(self._place(start)), False
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            place = self._place(event)
            key = self._node(event, depth)
            if not isinstance(key, str):
                raise InputError(tr("a key must be a word or a number"), place)
            if key in mapping:
                first = mapping.places[key].line
                raise InputError(
                    tr("duplicate key {key}, first on line {line}", key=quoted(key), line=first),
                    place,
                )
            merges |= key == "<<" and not getattr(event, "style", None)
            mapping.put(key, self._node(next(self._events), depth), place)
        if merges:
            _apply_merge_key(mapping)
        return mapping


def _apply_merge_key(mapping: YamlMap) -> None:
    merged = mapping.pop("<<", [])
    for source in merged if isinstance(merged, list) else [merged]:
        if not isinstance(source, YamlMap):
            raise InputError(tr("'<<' needs a mapping"), mapping.places["<<"])
        for key, value in source.items():
            if key not in mapping:
                mapping.put(key, value, source.places[key])
