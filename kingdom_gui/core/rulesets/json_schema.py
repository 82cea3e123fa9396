"""A JSON Schema of ruleset files, made from the classes that read them."""

from collections.abc import Iterator
from typing import Any

from kingdom_gui.core.play.ruleset import Ruleset

Schema = dict[str, Any]

# Stands for a key that the author chooses, such as a number of seats.
ANY_KEY = "*"

_EXTENDS = {
    "title": "Extends",
    "description": "A ruleset to start from: an id, or a path from this file. "
    "Mappings merge key by key, lists replace, and null deletes.",
    "type": "string",
}
_ONE_SCHEMA = ("items", "additionalProperties", "propertyNames")
_SCHEMAS_BY_KEY = ("properties", "patternProperties")
_MANY_SCHEMAS = ("anyOf", "oneOf", "allOf", "prefixItems")


def whole_schema(rules_type: type[Ruleset]) -> Schema:
    """The keys of a ruleset once `extends` has been followed, with no references left."""
    schema = rules_type.model_json_schema()
    return _inlined(schema, schema.pop("$defs", {}))


def json_schema(game: str, rules_type: type[Ruleset]) -> Schema:
    """For files as they are written: any key may be inherited, or deleted with null."""
    schema = _as_written(whole_schema(rules_type))
    schema["properties"]["game"] |= {"enum": [game]}
    schema["properties"]["extends"] = _EXTENDS
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **schema,
        "title": f"Kingdom GUI ruleset: {game}",
        "required": ["id"],
        "anyOf": [{"required": ["format", "game"]}, {"required": ["extends"]}],
    }


def all_keys(
    schema: Schema, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Schema]]:
    """Every named key with its own schema, each before the keys inside it."""
    for name, inner in schema.get("properties", {}).items():
        yield (*path, name), inner
        yield from all_keys(inner, (*path, name))
    if isinstance(values := schema.get("additionalProperties"), dict):
        yield from all_keys(values, (*path, ANY_KEY))


def _inlined(schema: Schema, definitions: Schema) -> Schema:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    made = {key: value for key, value in schema.items() if key != "$ref"}
    for key in _ONE_SCHEMA:
        if isinstance(made.get(key), dict):
            made[key] = _inlined(made[key], definitions)
    for key in made.keys() & _MANY_SCHEMAS:
        made[key] = [_inlined(each, definitions) for each in made[key]]
    for key in made.keys() & _SCHEMAS_BY_KEY:
        made[key] = {name: _inlined(inner, definitions) for name, inner in made[key].items()}
    return made


def _as_written(schema: Schema) -> Schema:
    made = {key: value for key, value in schema.items() if key not in ("required", "minProperties")}
    for key in made.keys() & _SCHEMAS_BY_KEY:
        made[key] = {name: _or_null(_as_written(inner)) for name, inner in made[key].items()}
    if isinstance(made.get("additionalProperties"), dict):
        made["additionalProperties"] = _or_null(_as_written(made["additionalProperties"]))
    return made


def _or_null(schema: Schema) -> Schema:
    null = {"type": "null"}
    made = dict(schema)
    if "type" in made:
        made["type"] = [made["type"], "null"]
    if "enum" in made:
        made["enum"] = [*made["enum"], None]
    if null not in made.get("anyOf", [null]):
        made["anyOf"] = [*made["anyOf"], null]
    return made
