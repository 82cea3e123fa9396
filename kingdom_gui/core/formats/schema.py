"""Frozen, typed objects made from YAML, with errors that name file, line and key."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)

from kingdom_gui.core.errors import BadKey, InputError, Location, with_suggestion
from kingdom_gui.core.formats.schema_faults import cause_of
from kingdom_gui.core.formats.yaml_reader import YamlList, YamlMap, folded
from kingdom_gui.core.system.paths import shipped
from kingdom_gui.core.wording import tr

FORMAT = 1

# For `Annotated[Literal["a", "b"], ANY_CASE]`.
ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Word = Annotated[Name, ANY_CASE]


class Model(BaseModel):
    """The base of everything that is read from YAML. Keys read in any letter case."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        values = {}
        for written, value in data.items():
            key = written if written in known else folded(written)
            if key not in known:
                raise BadKey(cls._unknown(key, known), written)
            if key in values:
                raise BadKey(tr("duplicate key"), written)
            values[key] = value
        return {key: value for key, value in values.items() if value is not None}

    @classmethod
    def _unknown(cls, key: str, known: Sequence[str]) -> str:
        for name, field in cls.model_fields.items():
            if key in getattr(field.annotation, "model_fields", ()):
                return tr(
                    "unknown key; to set {outer}.{key}, indent it under '{outer}:'",
                    outer=name,
                    key=key,
                )
        return with_suggestion(tr("unknown key"), key, known)


M = TypeVar("M", bound=Model)


def validate(model: type[M], document: YamlMap) -> M:
    """The document as that model; raises InputError for its first fault."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
    path = [step for step in fault["loc"] if step != "[key]"]
    raised = fault.get("ctx", {}).get("error")
    if isinstance(raised, BadKey):
        path += raised.path
    raise error_at(
        document, path, str(raised) if isinstance(raised, Exception) else cause_of(fault)
    )


def error_at(document: YamlMap, path: Sequence[str | int], cause: str) -> InputError:
    """An error on the line that the path of keys leads to, or the nearest line above."""
    steps: list[str | int] = []
    node: Any = document
    for step in path:
        steps.append(step if isinstance(node, list) else str(step))
        node = _child(node, step)[0]
    return InputError(cause, place_at(document, path), steps)


def place_at(document: YamlMap, path: Sequence[str | int]) -> Location:
    """A key inherited from a shipped file is blamed on the user's nearest line above it."""
    places = [document.place]
    node: Any = document
    for step in path:
        node, inner = _child(node, step)
        places += [inner] if inner else []
    theirs = [place for place in places if not _is_shipped(place)]
    return (theirs or places)[-1]


def _is_shipped(place: Location) -> bool:
    return place.file is not None and Path(place.file).is_relative_to(shipped("rulesets"))


def _child(node: Any, step: str | int) -> tuple[Any, Location | None]:
    if isinstance(node, YamlMap) and (key := node.spelling(str(step))) is not None:
        return node[key], node.places[key]
    if isinstance(node, YamlList) and isinstance(step, int) and step < len(node):
        return node[step], node.places[step]
    return None, None


def check_format(document: YamlMap) -> None:
    """Refuses a file from a newer version before any of its keys can be misread."""
    written = document.find("format")
    is_number = isinstance(written, str) and re.fullmatch(r"[0-9]+(\.[0-9]+)?", written)
    if is_number and float(written) > FORMAT:
        cause = tr(
            "this file is in format {written}, from a newer version of Kingdom GUI; "
            "this version reads format {known}. Update the program to open it",
            written=written[:9],
            known=FORMAT,
        )
        raise InputError(cause, document.place_of("format"))


def as_list(value: object) -> object:
    """Lets a list of one word be written as that word."""
    return [value] if isinstance(value, str) else value
