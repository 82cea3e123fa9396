"""Finished games as a table for a spreadsheet: one row for each seat."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from kingdom_gui.core.storage.history.entries import FinishedGame

COLUMNS = (
    *("finished", "game", "variant", "options", "rules", "kind", "assisted", "deal_number"),
    *("seat", "name", "player", "score", "parts", "won", "rank", "file", "marks", "note"),
)

# In English, German and French.
_MONTH = r"(jan|f[eé][bv]|m[aä]r|a[pv]r|ma[iy]|ju[inl]|aug|aoû|sep|o[ck]t|nov|d[eé][cz])[^\W\d]*"
_TRUTH = "true|false|wahr|falsch|vrai|faux"
_NOT_TEXT = re.compile(rf"[-=+@'#$€£.,(%\d\s].*|{_TRUTH}|{_MONTH}[-/., ]*\d.*", re.I | re.S)
_EXACT_DIGITS = 15


def csv_bytes(entries: Iterable[FinishedGame], separator: str = ",") -> bytes:
    """UTF-8 with a byte order mark, which Excel needs to read it as such."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(COLUMNS)
    for entry in entries:
        writer.writerows(_rows(entry))
    return text.getvalue().encode("utf-8-sig", "replace")


def as_text(cell: str) -> str:
    """Puts an apostrophe before what a spreadsheet would take for a formula, number or date."""
    return f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell


def _rows(entry: FinishedGame) -> Iterator[list[object]]:
    deal = "" if entry.deal_number is None else str(entry.deal_number)
    game = [
        datetime.fromtimestamp(entry.finished).isoformat(" ", "seconds"),
        entry.game,
        as_text(entry.variant),
        as_text(" ".join(entry.options)),
        f"{as_text(entry.ruleset)}/{entry.list_id[:8]}",
        entry.kind,
        as_text(" ".join(entry.assisted)),
        as_text(deal) if len(deal) > _EXACT_DIGITS else deal,
    ]
    for seat, result in enumerate(entry.results, 1):
        parts = " + ".join("?" if part is None else str(part) for part in result.parts)
        yield [
            *game,
            seat,
            as_text(result.name),
            as_text(result.player),
            result.score,
            as_text(parts) if parts.startswith("-") else parts,
            int(result.won),
            as_text(entry.rank or ""),
            as_text(entry.file) if entry.file[0] in "-=+@" else entry.file,
            " ".join(entry.marks),
            as_text(entry.note),
        ]
