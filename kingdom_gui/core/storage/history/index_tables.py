"""The index's tables, and how they follow the files.

`files` has every file as it is written. The other tables have each game once, however many files
hold it, with its people under the names in `renames`.
"""

import json
import os
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from kingdom_gui.core.play.game import Kind
from kingdom_gui.core.storage.history.entries import FinishedGame, Indexed, Result
from kingdom_gui.core.storage.roster import person

# A change to the tables, or to what games put in them, takes a new name.
FILE_NAME = "history-4.sqlite"

TABLES = tuple(
    f"CREATE {definition}".format(new="IF NOT EXISTS")
    for definition in (
        "TABLE {new} files (file PRIMARY KEY, stamp, identity, written, entry)",
        "TABLE {new} games (file PRIMARY KEY, identity, list, deal, clean, finished, entry)",
        "TABLE {new} seats (file, list, clean, name, person, player, score, contest, won)",
        "TABLE {new} renames (person PRIMARY KEY, name)",
        "TABLE {new} facts (file, name, value)",
        "TABLE {new} list_totals (list, clean, games, earliest, latest, entry)",
        "TABLE {new} player_totals"
        " (list, clean, name, person, player, games, contests, wins, scored, best, total)",
        "INDEX {new} files_by_identity ON files (identity)",
        "INDEX {new} stamps ON files (file, stamp)",
        "INDEX {new} games_by_identity ON games (identity)",
        "INDEX {new} games_by_deal ON games (deal, list)",
        "INDEX {new} games_by_time ON games (finished, file, list, clean)",
        "INDEX {new} games_by_list ON games (list, finished, file, clean)",
        "INDEX {new} seats_by_file ON seats (file)",
        "INDEX {new} seats_by_list ON seats (list)",
        "INDEX {new} seats_by_person ON seats (person)",
        "INDEX {new} facts_by_file ON facts (file)",
        "INDEX {new} facts_by_name ON facts (name, value)",
    )
)
_TOTALS = (
    "DELETE FROM list_totals WHERE list = :list",
    "DELETE FROM player_totals WHERE list = :list",
    """INSERT INTO list_totals
    SELECT list, clean, count(*), min(finished), max(finished),
        (SELECT entry FROM games WHERE list = :list ORDER BY finished DESC, file DESC LIMIT 1)
    FROM games WHERE list = :list GROUP BY clean""",
    """INSERT INTO player_totals
    SELECT list, clean, name, person, player,
        count(*), sum(contest), sum(contest AND won), count(score), max(score), total(score)
    FROM seats WHERE list = :list GROUP BY clean, name, player""",
)


def update(db: Connection, added: Sequence[Indexed], stale: Sequence[bytes]) -> None:
    """Forgets the stale files, notes the added ones, and settles what hangs on either."""
    query = "SELECT identity FROM files WHERE file = ? AND identity IS NOT NULL"
    identities = {identity for file in stale for (identity,) in db.execute(query, [file])}
    db.executemany("DELETE FROM files WHERE file = ?", [[file] for file in stale])
    for file, stamp, entry, written in added:
        row = [os.fsencode(file), stamp, entry and entry.identity, written, entry and _text(entry)]
        db.execute("INSERT INTO files VALUES (?, ?, ?, ?, ?)", row)
        identities.update([entry.identity] if entry else [])
    _settle(db, identities)


def rename(db: Connection, renames: Mapping[str, str]) -> None:
    """Counts again the games of everybody who now goes by another name."""
    before = read_renames(db)
    changed = (each for each in {*before, *renames} if before.get(each) != renames.get(each))
    query = "SELECT identity FROM seats JOIN games USING (file) WHERE person = ?"
    people = {person(before.get(each, each)) for each in changed}
    identities = {identity for each in people for (identity,) in db.execute(query, [each])}
    db.execute("DELETE FROM renames")
    db.executemany("INSERT INTO renames VALUES (?, ?)", renames.items())
    _settle(db, identities)


def read_renames(db: Connection) -> dict[str, str]:
    return dict(db.execute("SELECT person, name FROM renames"))


def _settle(db: Connection, identities: Iterable[str]) -> None:
    renames = read_renames(db)
    query = "SELECT entry FROM games WHERE identity = ?"
    gone = [game for each in identities for game in read_entries(db, query, [each])]
    query = "SELECT entry FROM files WHERE identity = ? ORDER BY written DESC, file LIMIT 1"
    newest = [game for each in identities for game in read_entries(db, query, [each])]
    for game in gone:
        _delete(db, game)
    for game in newest:
        _insert(db, game.renamed(renames))
    for list_id, deal in {(game.list_id, game.deal_number) for game in gone + newest}:
        if deal is not None:
            _mark_replays(db, list_id, deal)
    for statement in _TOTALS:
        db.executemany(statement, [{"list": each} for each in {g.list_id for g in gone + newest}])


def read_entries(db: Connection, query: str, values: Sequence[object]) -> list[FinishedGame]:
    return [_entry(text) for (text,) in db.execute(query, values)]


def _mark_replays(db: Connection, list_id: str, deal: int) -> None:
    query = "SELECT entry FROM games WHERE deal = ? AND +list = ? ORDER BY finished, file"
    seen: set[object] = set()
    for game in read_entries(db, query, [str(deal), list_id]):
        people = {each.who for each in game.results if each.is_human}
        if game.replay != bool(people & seen):
            _delete(db, game)
            _insert(db, replace(game, replay=not game.replay))
        seen |= people


def _delete(db: Connection, game: FinishedGame) -> None:
    for table in ("games", "seats", "facts"):
        db.execute(f"DELETE FROM {table} WHERE file = ?", [os.fsencode(game.file)])


def _insert(db: Connection, game: FinishedGame) -> None:
    file, clean = os.fsencode(game.file), game.is_clean
    # A deal number can be too large for SQLite's integers.
    row = [file, game.identity, game.list_id, str(game.deal_number), clean, game.finished]
    db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", [*row, _text(game)])
    for side in game.sides:
        outcome = [None if game.practice else side.score, game.is_contest, side.won]
        row = [file, game.list_id, clean, side.name, *side.who, *outcome]
        db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    db.executemany("INSERT INTO facts VALUES (?, ?, ?)", [(file, *f) for f in game.facts.items()])


def _text(game: FinishedGame) -> str:
    return json.dumps(game, default=vars)


def _entry(text: str) -> FinishedGame:
    try:
        keys = json.loads(text, object_hook=_with_tuples)
        results = tuple(Result(**result) for result in keys["results"])
        return FinishedGame(**keys | {"kind": Kind(keys["kind"]), "results": results})
    except (ValueError, TypeError, KeyError) as error:  # damage that SQLite does not notice
        raise sqlite3.DatabaseError("an entry cannot be decoded") from error


def _with_tuples(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in keys.items()}
