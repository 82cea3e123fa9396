"""Finding rulesets, shipped or the user's own, and following their `extends`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kingdom_gui.core.errors import NOWHERE, InputError, Location, quoted, with_suggestion
from kingdom_gui.core.formats.schema import check_format, error_at, validate
from kingdom_gui.core.formats.yaml_reader import YamlMap, folded, read_yaml
from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.ruleset import USUAL_ORDER, Ruleset
from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import tr

YAML_SUFFIXES = (".yaml", ".yml")
_MAX_EXTENDS = 32
_NOT_INHERITED = ("id", "name", "summary")


class Listed(NamedTuple):
    ruleset: Ruleset
    path: Path
    shipped: bool


class Front(NamedTuple):
    """What a shipped ruleset's own file says for its card, known without loading its game."""

    id: str
    game: str
    name: str
    summary: str
    art: str | None
    title: str | None


@dataclass
class Listing:
    """The rulesets that can be played, and what is wrong with the files that cannot."""

    entries: list[Listed] = field(default_factory=list)
    problems: list[InputError] = field(default_factory=list)


class Catalogue:
    """Reads the user's folder on every call, so that a file dropped in it shows at once."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self.games = games
        self._shipped: dict[Path, Ruleset] = {}

    @property
    def user_folder(self) -> Path:
        return paths.home() / "rulesets"

    def shipped_files(self) -> dict[str, Path]:
        return dict(_shipped_files())

    def listing(self, game: str | None = None) -> Listing:
        """Every ruleset or one game's, the shipped ones first."""
        own, files = self.own_listing(), _shipped_files()
        ids = (front.id for front in fronts().values() if game in (None, front.game))
        shipped = [Listed(self.load_file(files[each]), files[each], shipped=True) for each in ids]
        mine = [each for each in own.entries if game in (None, each.ruleset.game)]
        return Listing(shipped + mine, own.problems)

    def own_listing(self) -> Listing:
        listing = Listing()
        taken: dict[str, Path] = {}
        for path in yaml_files(self.user_folder):
            try:
                ruleset = self.load_file(path)
                first = taken.setdefault(ruleset.id, path)
                if first != path:
                    raise error_at(
                        read_yaml(path), ["id"], tr("{file} has this id already", file=first.name)
                    )
            except InputError as problem:
                listing.problems.append(problem)
                continue
            listing.entries.append(Listed(ruleset, path, shipped=False))
        return listing

    def load(self, reference: str, folder: Path = Path(), place: Location = NOWHERE) -> Ruleset:
        """The ruleset with this id, or at this path from `folder`; raises InputError."""
        return self.load_file(self._find(reference, folder, place))

    def load_file(self, path: Path) -> Ruleset:
        if _is_shipped(path):
            if path not in self._shipped:
                self._shipped[path] = self.read(_shipped_document(path), path)
            return self._shipped[path]
        document = read_yaml(path)
        ruleset = self.read(document, path)
        is_users = path.resolve().parent == self.user_folder.resolve()
        if is_users and ruleset.id in self.shipped_files():
            cause = tr("{id} is a shipped ruleset’s id; choose another", id=quoted(ruleset.id))
            raise error_at(document, ["id"], cause)
        return ruleset

    def read(self, document: YamlMap, path: Path | None = None) -> Ruleset:
        """The ruleset in a document; `path` is the file that its `extends` starts from."""
        whole = self._extended(document, (path.resolve(),) if path else ())
        if whole.find("name") is None and whole.find("id") is not None:
            whole.put("name", whole.find("id"), whole.place_of("id"))
        return validate(self.game_of(whole).rules_type, whole)

    def game_of(self, document: YamlMap) -> AnyGame:
        name = document.find("game")
        if not isinstance(name, str):
            raise error_at(
                document, ["game"], with_suggestion(tr("must name the game"), "", self.games)
            )
        if name.lower() not in self.games:
            cause = with_suggestion(tr("unknown game {game}", game=quoted(name)), name, self.games)
            raise error_at(document, ["game"], cause)
        return self.games[name.lower()]

    def _extended(self, document: YamlMap, chain: tuple[Path, ...]) -> YamlMap:
        check_format(document)
        reference = document.find("extends")
        base = self._data(document) if reference is None else self._parent(document, chain)
        whole = _merged(base, document)
        whole.pop(whole.spelling("extends") or "", None)
        return whole

    def _data(self, document: YamlMap) -> YamlMap:
        data = YamlMap(document.place)
        for name in self.game_of(document).data_files:
            source = _shipped_document(paths.shipped("rulesets") / "data" / name)
            for key, value in source.items():
                if document.find(key) is None:
                    data.put(key, value, source.places[key])
        return data

    def _parent(self, document: YamlMap, chain: tuple[Path, ...]) -> YamlMap:
        reference = document.find("extends")
        if not isinstance(reference, str):
            raise error_at(document, ["extends"], tr("must be the id or path of one ruleset"))
        folder = chain[-1].parent if chain else self.user_folder
        path = self._find(reference, folder, document.place_of("extends")).resolve()
        if path in chain:
            circle = " -> ".join(step.name for step in (*chain, path))
            raise error_at(document, ["extends"], tr("this makes a cycle: {files}", files=circle))
        if len(chain) > _MAX_EXTENDS:
            raise error_at(
                document, ["extends"], tr("over the limit of {limit} in a row", limit=_MAX_EXTENDS)
            )
        source = _shipped_document(path) if _is_shipped(path) else read_yaml(path)
        parent = self._extended(source, (*chain, path))
        if document.find("game") and self.game_of(document) is not self.game_of(parent):
            cause = tr(
                "{name} is a ruleset of another game, {game}",
                name=quoted(reference),
                game=parent.find("game"),
            )
            raise error_at(document, ["extends"], cause)
        for key in _NOT_INHERITED:
            parent.pop(parent.spelling(key) or "", None)
        return parent

    def _find(self, reference: str, folder: Path, place: Location) -> Path:
        known = self.shipped_files()
        if reference.lower() not in known:
            known = self._user_files() | known
        if path := known.get(reference.lower()):
            return path
        path = folder / reference.replace("\\", "/")
        try:
            if path.is_file():
                return path
        except OSError:
            pass
        cause = tr("there is no ruleset or file {name}", name=quoted(reference))
        raise InputError(with_suggestion(cause, reference, known), place)

    def _user_files(self) -> dict[str, Path]:
        """By id. A broken file goes by its name, so that asking for it shows its fault."""
        found: dict[str, Path] = {}
        for path in yaml_files(self.user_folder):
            try:
                name = str(read_yaml(path).find("id") or path.stem)
            except InputError:
                name = path.stem
            found.setdefault(name.lower(), path)
        return found


@cache
def fronts() -> dict[str, Front]:
    """By id, in the order of their cards."""
    cards = [
        (doc, doc.get("card", {})) for doc in map(_shipped_document, _shipped_files().values())
    ]
    cards.sort(key=lambda each: int(each[1].get("order", USUAL_ORDER)))
    return {
        doc["id"]: Front(
            doc["id"], doc["game"], doc["name"], doc["summary"], card.get("art"), card.get("title")
        )
        for doc, card in cards
    }


def yaml_files(folder: Path) -> list[Path]:
    try:
        found = [path for path in folder.iterdir() if path.suffix.lower() in YAML_SUFFIXES]
        return sorted(path for path in found if path.is_file() and not path.name.startswith("."))
    except OSError:
        return []


@cache
def _shipped_files() -> dict[str, Path]:
    return {path.stem: path for path in yaml_files(paths.shipped("rulesets"))}


def _is_shipped(path: Path) -> bool:
    return _shipped_files().get(path.stem) == path


@cache
def _shipped_document(path: Path) -> YamlMap:
    """It is shared: don't change it."""
    return read_yaml(path)


def _merged(base: YamlMap, changes: YamlMap) -> YamlMap:
    """Mappings merge key by key, lists replace, and null deletes."""
    merged = YamlMap(changes.place)
    for key, value in base.items():
        merged.put(key, value, base.places[key])
    spellings = {folded(key): key for key in base}
    for written, value in changes.items():
        key = spellings.pop(folded(written), written)
        if value is None:
            merged.pop(key, None)
            continue
        if isinstance(value, YamlMap):
            inner = base.get(key)
            value = _merged(inner if isinstance(inner, YamlMap) else YamlMap(value.place), value)
        merged.put(key, value, changes.places[written])
    return merged
