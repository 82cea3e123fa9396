"""Records to and from their YAML files."""

from pathlib import Path
from typing import Any

from kingdom_gui.core.errors import BadKey, InputError, MalformedMove
from kingdom_gui.core.formats.schema import check_format, error_at, place_at, validate
from kingdom_gui.core.formats.yaml_reader import YamlList, YamlMap, read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.play.timeline import AnyTimeline, BrokenRecord, Timeline
from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.core.wording import tr

_MOVE_KEYS = ("moves", "undone")


def load_record(path: Path, catalogue: Catalogue) -> tuple[Record, AnyTimeline]:
    """The record as it is written, and played through; raises InputError."""
    return read_record(read_yaml(path), path, catalogue)


def is_record(document: YamlMap) -> bool:
    return document.spelling("ruleset") is not None


def read_record(document: YamlMap, path: Path, catalogue: Catalogue) -> tuple[Record, AnyTimeline]:
    check_format(document)
    game = catalogue.game_of(document)
    ruleset = _ruleset(document, path, catalogue)
    if not isinstance(ruleset, game.rules_type):
        raise error_at(
            document,
            ["ruleset"],
            tr("this is a ruleset of another game, {game}", game=ruleset.game),
        )
    document[document.spelling("ruleset") or "ruleset"] = ruleset
    record: Record = validate(game.record_type, document)
    try:
        game.check(record)
        return record, Timeline.replay(game, record)
    except BadKey as fault:
        raise error_at(document, fault.path, str(fault)) from None
    except BrokenRecord as broken:
        moves = document.find("moves")
        was_split = isinstance(moves, YamlList) and moves.bracketed
        cause = str(broken)
        if was_split and isinstance(broken.fault, MalformedMove):
            cause = tr(
                "{problem}; write the moves one to a line, "
                "because in [ ] YAML splits them at the commas",
                problem=cause,
            )
        raise InputError(cause, place_at(document, ["moves", broken.index])) from None


def _ruleset(document: YamlMap, path: Path, catalogue: Catalogue) -> Ruleset:
    written = document.find("ruleset")
    place = document.place_of("ruleset")
    if isinstance(written, str):
        return catalogue.load(written, path.parent, place)
    if not isinstance(written, YamlMap):
        raise error_at(
            document, ["ruleset"], tr("a game record needs the id, path or keys of its ruleset")
        )
    for key, usual in (("format", "1"), ("game", document.find("game")), ("id", "unnamed")):
        if written.find(key) is None:
            written.put(key, usual, place)
    return catalogue.read(written, path)


class RecordWriter:
    """Writes one game again and again; its ruleset, the long part, is made into text once."""

    def __init__(self) -> None:
        self._ruleset: Ruleset | None = None
        self._ruleset_text = ""

    def text(self, record: Record) -> str:
        if record.ruleset is not self._ruleset:
            self._ruleset = record.ruleset
            self._ruleset_text = dump_yaml({"ruleset": record.ruleset.as_data()})
        left_out = {"ruleset", *_MOVE_KEYS}
        data = record.model_dump(mode="json", exclude=left_out, exclude_none=True, by_alias=True)
        set_up: dict[str, Any] = {key: value for key, value in data.items() if value != []}
        moves = {"moves": record.moves} | ({"undone": record.undone} if record.undone else {})
        return dump_yaml(set_up) + dump_yaml(moves, one_to_a_line=True) + self._ruleset_text


def record_text(record: Record) -> str:
    return RecordWriter().text(record)
