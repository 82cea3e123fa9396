"""Groups of keys whose usual values are in a data file."""

from functools import cache
from typing import Any, ClassVar, Self

from pydantic import model_validator

from kingdom_gui.core.formats.schema import Model, validate
from kingdom_gui.core.formats.yaml_reader import YamlMap, folded, read_yaml
from kingdom_gui.core.system import paths


@cache
def _document(name: str) -> YamlMap:
    return read_yaml(paths.shipped("rulesets") / "data" / name)


class Shipped(Model):
    """A key that a ruleset leaves out comes from `file`, which is read only when it is needed."""

    file: ClassVar[str]

    @classmethod
    @cache
    def usual(cls) -> Self:
        return validate(cls, _document(cls.file))

    @model_validator(mode="before")
    @classmethod
    def _filled_in(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {key: value for key, value in data.items() if value is not None}
        named = set(map(folded, given))
        return {key: each for key, each in _document(cls.file).items() if key not in named} | given
