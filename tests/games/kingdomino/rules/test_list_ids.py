"""Best scores are kept under these ids, which are those of release 0.1.0."""

import csv
from pathlib import Path

from kingdom_gui.core.storage.history.entries import list_id
from tests.helpers import record_of


def test_every_released_list_of_scores_keeps_its_id():
    with Path(__file__).with_name("list_ids.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    records = (record_of(row["ruleset"], options=row["options"].split()) for row in rows)
    found = [list_id(record, int(row["seats"])) for record, row in zip(records, rows, strict=True)]
    assert found == [row["id"] for row in rows]
    assert len(rows) == 83
