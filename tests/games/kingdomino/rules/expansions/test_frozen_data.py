"""A save does not hold the expansions' data, so a change to it would change old games."""

import hashlib
import json

import pytest
import yaml

from kingdom_gui.core.system import paths

FROZEN = {
    "age-of-giants.yaml": "9ad86f30da04963c",
    "expansion-readings.yaml": "626cbbc98800c4cc",
    "quests.yaml": "3cafb8f1f0d0e80c",
    "the-court.yaml": "1ff0f31887a369ac",
    "the-court-tiles.yaml": "5c7f9bef3ca37914",
}


@pytest.mark.parametrize("file", FROZEN)
def test_the_values_and_their_order_stay_as_released(file):
    text = (paths.shipped("rulesets") / "data" / file).read_text(encoding="utf-8")
    values = json.dumps(yaml.safe_load(text))
    assert hashlib.sha256(values.encode()).hexdigest()[:16] == FROZEN[file]
