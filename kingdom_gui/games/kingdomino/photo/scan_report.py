"""What the `scan` command says about a photo."""

from collections.abc import Collection, Iterator
from pathlib import Path

from kingdom_gui.core.play.report import Report
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.reading import Reading, added_by_hand
from kingdom_gui.games.kingdomino.photo.scanning import scan
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.sheet.buildable import is_buildable
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules_for
from kingdom_gui.games.kingdomino.sheet.supplies import expansions_of


def scan_report(path: Path) -> Report:
    """Raises InputError."""
    facts, texts = zip(*map(_described, scan(load_photo(path))), strict=True)
    lines = [line for text in texts for line in text]
    if len(facts) > 1:
        lines.insert(0, tr("{count} kingdoms, from the top left", count=len(facts)))
    return Report({**facts[0], "kingdoms": list(facts)}, lines)


def _described(reading: Reading) -> tuple[dict[str, object], list[str]]:
    base = plain_rules_for(reading.kingdom)
    rules = base.with_options(expansions_of(reading.kingdom, base))
    rows = kingdom_rows(reading.kingdom, rules.tiles)
    score = final_score(reading.kingdom, rules).total
    buildable = is_buildable(reading.kingdom, rules)
    lines = [tr_plural("{count} point", "{count} points", score), *_marked(rows, reading.doubts)]
    if reading.doubts:
        lines.append(
            tr_plural(
                "Check {count} doubtful square, marked with ?.",
                "Check {count} doubtful squares, marked with ?.",
                len(reading.doubts),
            )
        )
    if reading.may_go_on:
        lines.append(tr("Part of the kingdom may lie outside what was read."))
    if rules.expansions:
        lines.append(added_by_hand())
    if buildable is False:
        lines.append(
            tr("It cannot be built from distinct dominoes laid legally: it is read as it lies.")
        )
    unsure = [list(cell) for cell in reading.doubts]
    return {"rows": rows, "score": score, "unsure": unsure, "buildable": buildable}, lines


def _marked(rows: list[str], doubtful: Collection[Cell]) -> Iterator[str]:
    for y, row in enumerate(rows):
        words = (word + "?" * ((x, y) in doubtful) for x, word in enumerate(row.split()))
        yield "  " + " ".join(word.ljust(3) for word in words).rstrip()
