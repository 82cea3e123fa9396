"""What the `scan` command says about a photo."""

from collections.abc import Collection, Iterator
from pathlib import Path

from kingdom_gui.core.play.report import Report
from kingdom_gui.core.wording import counted
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.scanning import scan
from kingdom_gui.games.kingdomino.rules.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.sheet.buildable import is_buildable
from kingdom_gui.games.kingdomino.sheet.loose_kingdom import plain_rules_for


def scan_report(path: Path) -> Report:
    """Raises InputError."""
    reading = scan(load_photo(path))
    rules = plain_rules_for(reading.kingdom)
    rows = kingdom_rows(reading.kingdom, rules.tiles)
    score = final_score(reading.kingdom, rules).total
    buildable = is_buildable(reading.kingdom, rules)
    lines = [counted(score, "point"), *_marked(rows, reading.doubts)]
    if reading.doubts:
        lines.append(f"Check {counted(len(reading.doubts), 'doubtful square')}, marked with ?.")
    if not buildable:
        lines.append(
            "It cannot be built from distinct dominoes laid legally: it is read as it lies."
        )
    unsure = [list(cell) for cell in reading.doubts]
    return Report({"rows": rows, "score": score, "unsure": unsure, "buildable": buildable}, lines)


def _marked(rows: list[str], doubtful: Collection[Cell]) -> Iterator[str]:
    for y, row in enumerate(rows):
        words = (word + "?" * ((x, y) in doubtful) for x, word in enumerate(row.split()))
        yield "  " + " ".join(word.ljust(3) for word in words).rstrip()
