"""The history's tables and queries. Totals are kept ready, so no question reads every game."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from kingdom_gui.core.storage.history.database import Database
from kingdom_gui.core.storage.history.entries import (
    FinishedGame,
    Indexed,
    Kind,
    PlayerTotals,
    Result,
    ScoreList,
    Scores,
    Selection,
)

# A change to the tables takes a new name, so that two versions can run side by side.
FILE_NAME = "history-1.sqlite"

_TABLES = tuple(
    f"CREATE {definition}".format(new="IF NOT EXISTS")
    for definition in (
        "TABLE {new} files (file PRIMARY KEY, stamp, problem) WITHOUT ROWID",
        "TABLE {new} games (file PRIMARY KEY, list, assisted, finished, entry)",
        "TABLE {new} seats (file, list, assisted, name, human, score, contest, won)",
        "TABLE {new} list_totals (list, assisted, games, earliest, latest, entry)",
        "TABLE {new} player_totals"
        " (list, assisted, name, human, games, contests, wins, scored, best, total)",
        "INDEX {new} problems ON files (problem) WHERE problem IS NOT NULL",
        "INDEX {new} games_by_time ON games (finished, file, list, assisted)",
        "INDEX {new} games_by_list ON games (list, finished, file, assisted)",
        "INDEX {new} seats_by_file ON seats (file)",
        "INDEX {new} seats_by_list ON seats (list)",
    )
)
_TOTALS = (
    "DELETE FROM list_totals WHERE list = :list",
    "DELETE FROM player_totals WHERE list = :list",
    """INSERT INTO list_totals
    SELECT list, assisted, count(*), min(finished), max(finished),
        (SELECT entry FROM games WHERE list = :list ORDER BY finished DESC, file DESC LIMIT 1)
    FROM games WHERE list = :list GROUP BY assisted""",
    """INSERT INTO player_totals
    SELECT list, assisted, name, human,
        count(*), sum(contest), sum(contest AND won), count(score), max(score), total(score)
    FROM seats WHERE list = :list GROUP BY assisted, name, human""",
)
_SCORES = "sum(scored), max(best), sum(total) / sum(scored)"


class Index:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE_NAME, _TABLES)

    @property
    def restarts(self) -> int:
        return self._database.restarts

    def change(self, added: Sequence[Indexed] = (), removed: Iterable[str] = ()) -> None:
        stale = [os.fsencode(file) for file in (*removed, *(each.file for each in added))]

        def work(db: Connection) -> None:
            lists = {list_id for file in stale for list_id in _delete(db, file)}
            lists |= {list_id for each in added for list_id in _insert(db, each)}
            for statement in _TOTALS:
                db.executemany(statement, [{"list": list_id} for list_id in lists])

        if stale:
            self._database.run(work, writes=True)

    def stamps(self) -> dict[str, str]:
        query = "SELECT file, stamp FROM files"
        return self._database.run(lambda db: {os.fsdecode(f): s for f, s in db.execute(query)})

    def problems(self) -> list[str]:
        """Why each file that is not a finished game was left out."""
        query = "SELECT problem FROM files WHERE problem IS NOT NULL ORDER BY problem"
        return self._database.run(lambda db: [json.loads(text) for (text,) in db.execute(query)])

    def entries(self, selection: Selection, limit: int = -1, offset: int = 0) -> list[FinishedGame]:
        """The newest first."""
        condition, values = _where(selection)
        order = "games_by_list" if len(selection.lists or ()) == 1 else "games_by_time"
        query = (
            f"SELECT entry FROM games INDEXED BY {order} WHERE {condition}"
            " ORDER BY finished DESC, file DESC LIMIT ? OFFSET ?"
        )
        values += [limit, offset]
        return self._database.run(
            lambda db: [_entry(text) for (text,) in db.execute(query, values)]
        )

    def position(self, selection: Selection, entry: FinishedGame) -> int:
        """How many of the selected games are newer than this one."""
        condition, values = _where(selection)
        query = f"SELECT count(*) FROM games WHERE {condition} AND (finished, file) > (?, ?)"
        values += [entry.finished, os.fsencode(entry.file)]
        return self._database.run(lambda db: int(db.execute(query, values).fetchone()[0]))

    def monthly_means(self, selection: Selection) -> dict[tuple[str, str], float]:
        """Each player's mean score by month, like `2026-12`, and name."""
        condition, values = _where(selection)
        query = (
            "SELECT strftime('%Y-%m', finished, 'unixepoch', 'localtime') AS month,"
            " name, avg(score) FROM seats JOIN games USING (file, list, assisted)"
            f" WHERE {condition} AND score IS NOT NULL GROUP BY month, name"
        )
        return self._database.run(
            lambda db: {(month, name): mean for month, name, mean in db.execute(query, values)}
        )

    def players(self, selection: Selection) -> list[PlayerTotals]:
        """Those with the most wins first."""
        condition, values = _where(selection)
        query = (
            f"SELECT name, human, sum(games), sum(contests), sum(wins), {_SCORES}"
            f" FROM player_totals WHERE {condition} GROUP BY name, human"
            " ORDER BY sum(wins) DESC, sum(games) DESC, name"
        )
        return self._database.run(lambda db: [_player(*row) for row in db.execute(query, values)])

    def lists(self, selection: Selection) -> list[ScoreList]:
        """The one that was last played first."""
        return self._database.run(lambda db: _lists(db, selection))


def _delete(db: Connection, file: bytes) -> list[str]:
    lists = [list_id for (list_id,) in db.execute("SELECT list FROM games WHERE file = ?", [file])]
    for table in ("files", "games", "seats"):
        db.execute(f"DELETE FROM {table} WHERE file = ?", [file])
    return lists


def _insert(db: Connection, indexed: Indexed) -> list[str]:
    file, entry = os.fsencode(indexed.file), indexed.content
    problem = json.dumps(entry) if isinstance(entry, str) else None
    db.execute("INSERT INTO files VALUES (?, ?, ?)", [file, indexed.stamp, problem])
    if isinstance(entry, str):
        return []
    key = (file, entry.list_id, bool(entry.assisted))
    text = json.dumps(entry, default=vars)
    db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", [*key, entry.finished, text])
    db.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (*key, each.name, each.is_human, each.score, entry.is_contest, each.won)
            for each in entry.results
        ],
    )
    return [entry.list_id]


def _where(selection: Selection) -> tuple[str, list[Any]]:
    condition = "NOT assisted" if selection.unassisted_only else "1"
    if selection.lists is not None:
        condition += f" AND list IN ({', '.join('?' * len(selection.lists))})"
    return condition, list(selection.lists or ())


def _entry(text: str) -> FinishedGame:
    keys = json.loads(text, object_hook=_with_tuples)
    results = tuple(Result(**result) for result in keys.get("results", ()))
    return FinishedGame(**keys | {"kind": Kind(keys.get("kind")), "results": results})


def _with_tuples(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in keys.items()}


def _player(
    name: str, human: int, games: int, contests: int, wins: int, *scores: Any
) -> PlayerTotals:
    return PlayerTotals(name, bool(human), games, contests, wins, Scores(*scores))


def _lists(db: Connection, selection: Selection) -> list[ScoreList]:
    condition, values = _where(selection)
    query = f"SELECT list, {_SCORES} FROM player_totals WHERE human AND {condition} GROUP BY list"
    scores = {list_id: Scores(*figures) for list_id, *figures in db.execute(query, values)}
    query = "SELECT list, entry FROM list_totals GROUP BY list ORDER BY min(earliest)"
    newest = {list_id: _entry(text) for list_id, text in db.execute(query)}
    editions = _editions(newest)
    query = (
        f"SELECT list, sum(games) FROM list_totals WHERE {condition}"
        " GROUP BY list ORDER BY max(latest) DESC"
    )
    return [
        ScoreList(
            id=list_id,
            game=newest[list_id].game,
            variant=newest[list_id].variant,
            options=newest[list_id].options,
            seats=len(newest[list_id].results),
            edition=editions[list_id],
            games=games,
            scores=scores.get(list_id, Scores()),
        )
        for list_id, games in db.execute(query, values)
    ]


def _editions(oldest_first: dict[str, FinishedGame]) -> dict[str, int]:
    """Numbers the lists that differ in nothing but their rules."""
    families = {
        list_id: (entry.ruleset, entry.options, len(entry.results))
        for list_id, entry in oldest_first.items()
    }
    sizes = Counter(families.values())
    seen: Counter[object] = Counter()
    editions = {}
    for list_id, family in families.items():
        seen[family] += 1
        editions[list_id] = seen[family] if sizes[family] > 1 else 0
    return editions
