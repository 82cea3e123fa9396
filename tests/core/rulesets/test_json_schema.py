"""The JSON Schema, and the docs' list of keys, agree with the code."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from kingdom_gui.core.rulesets.json_schema import all_keys, whole_schema
from kingdom_gui.core.rulesets.own_files import exported
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from tests.helpers import run, variant

KEYS = {".".join(path): schema for path, schema in all_keys(whole_schema(KingdominoRules))}


def faults(text, game="kingdomino"):
    schema = run("rules", "schema", game, "--json").json
    Draft7Validator.check_schema(schema)
    as_json = json.loads(json.dumps(yaml.safe_load(text)))
    return [error.message for error in Draft7Validator(schema).iter_errors(as_json)]


@pytest.fixture
def manual(pytestconfig):
    return (pytestconfig.rootpath / "docs" / "variants.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("shipped", CATALOGUE.shipped_files())
def test_shipped_files_and_their_exports_fit_the_schema(shipped):
    ruleset = CATALOGUE.load(shipped)
    written = CATALOGUE.shipped_files()[shipped].read_text(encoding="utf-8")
    assert faults(written, ruleset.game) == faults(exported(ruleset), ruleset.game) == []


@pytest.mark.parametrize(
    "keys",
    [
        "kingdom: {size: 12}",
        "kingdom: {sise: 5}",
        "automa: {pick: [luck]}",
        "table: {1: {line: x}}",
    ],
)
def test_the_schema_finds_slips(keys):
    assert len(faults(f"id: mine\nextends: classic\n{keys}")) == 1


def test_the_schema_is_kingdominos_unless_a_game_is_named():
    assert json.loads(run("rules", "schema").out)["properties"]["game"]["enum"] == ["kingdomino"]
    assert run("rules", "schema", "chess").code == 2


def test_every_key_is_explained():
    assert [key for key, schema in KEYS.items() if not schema.get("description")] == []


def test_the_docs_list_every_key_and_every_choice(manual):
    groups = {key for key, schema in KEYS.items() if "properties" in schema}
    listed = set(re.findall(r"(?m)^\| `([\w.*]+)` \|", manual))
    assert listed == KEYS.keys() - groups | {"extends"}
    lists = [schema.get("items", schema).get("enum", ()) for schema in KEYS.values()]
    assert [value for values in lists for value in values if f"`{value}`" not in manual] == []


def test_the_examples_in_the_docs_are_sound(manual):
    examples = re.findall(r"(?s)```yaml\n(.*?)```", manual)
    assert len(examples) == 2
    for text in examples:
        assert faults(text) == []
        assert variant(re.sub(r"(?m)^id:.*", "", text)).game == "kingdomino"
