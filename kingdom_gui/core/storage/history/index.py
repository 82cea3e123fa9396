"""The history's queries. Totals are kept ready, so no question reads every game."""

import math
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from kingdom_gui.core.play.record import HUMAN
from kingdom_gui.core.storage.history.database import Database
from kingdom_gui.core.storage.history.entries import (
    FinishedGame,
    HeadToHead,
    Indexed,
    PlayerTotals,
    ScoreList,
    Scores,
    Selection,
    Who,
)
from kingdom_gui.core.storage.history.index_tables import (
    FILE_NAME,
    TABLES,
    read_entries,
    read_renames,
    rename,
    update,
)

_SCORES = "sum(scored), max(best), sum(total) / sum(scored), max(best) FILTER (WHERE clean)"


class Index:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE_NAME, TABLES)

    @property
    def restarts(self) -> int:
        return self._database.restarts

    def change(self, added: Sequence[Indexed] = (), removed: Iterable[str] = ()) -> None:
        stale = [os.fsencode(file) for file in (*removed, *(each.file for each in added))]
        if stale:
            self._database.run(lambda db: update(db, added, stale), writes=True)

    def rename(self, renames: Mapping[str, str]) -> None:
        if self._database.run(read_renames) != renames:
            self._database.run(lambda db: rename(db, renames), writes=True)

    def stamps(self) -> dict[str, str]:
        query = "SELECT file, stamp FROM files"
        return self._database.run(lambda db: {os.fsdecode(f): s for f, s in db.execute(query)})

    def left_out(self) -> list[str]:
        """The files that hold no finished game."""
        return self._files("SELECT file FROM files WHERE identity IS NULL ORDER BY file")

    def copies(self, identity: str) -> list[str]:
        """Every file that holds this game."""
        return self._files("SELECT file FROM files WHERE identity = ?", identity)

    def entry(self, file: str) -> FinishedGame | None:
        """The game that this file holds."""
        query = "SELECT games.entry FROM files JOIN games USING (identity) WHERE files.file = ?"
        return next(iter(self._entries(query, [os.fsencode(file)])), None)

    def with_fact(
        self, name: str, least: float | str = -math.inf, limit: int = -1
    ) -> list[FinishedGame]:
        """The games that told this fact, the oldest first. Any text is more than any number."""
        query = (
            "SELECT entry FROM facts JOIN games USING (file)"
            " WHERE name = ? AND value >= ? ORDER BY finished LIMIT ?"
        )
        return self._entries(query, [name, least, limit])

    def files_with_fact(self, name: str, limit: int) -> list[str]:
        """The newest first."""
        query = (
            "SELECT file FROM facts JOIN games USING (file)"
            " WHERE name = ? ORDER BY finished DESC LIMIT ?"
        )
        return self._files(query, name, limit)

    def entries(self, selection: Selection, limit: int = -1, offset: int = 0) -> list[FinishedGame]:
        """The newest first."""
        condition, values = _where(selection)
        order = "games_by_list" if len(selection.lists or ()) == 1 else "games_by_time"
        query = (
            f"SELECT entry FROM games INDEXED BY {order} WHERE {condition}"
            " ORDER BY finished DESC, file DESC LIMIT ? OFFSET ?"
        )
        return self._entries(query, [*values, limit, offset])

    def position(self, selection: Selection, entry: FinishedGame) -> int:
        """How many of the selected games are newer than this one."""
        condition, values = _where(selection)
        query = f"SELECT count(*) FROM games WHERE {condition} AND (finished, file) > (?, ?)"
        values += [entry.finished, os.fsencode(entry.file)]
        return self._database.run(lambda db: int(db.execute(query, values).fetchone()[0]))

    def monthly_means(self, selection: Selection) -> dict[tuple[str, Who], float]:
        """Each player's mean score by month, like `2026-12`."""
        condition, values = _where(selection)
        query = (
            "SELECT strftime('%Y-%m', finished, 'unixepoch', 'localtime') AS month,"
            " person, player, avg(score) FROM seats JOIN games USING (file, list, clean)"
            f" WHERE {condition} AND score IS NOT NULL GROUP BY month, person, player"
        )
        return self._database.run(
            lambda db: {(month, Who(*who)): mean for month, *who, mean in db.execute(query, values)}
        )

    def players(self, selection: Selection) -> list[PlayerTotals]:
        """Those with the most wins first."""
        return self._database.run(lambda db: _players(db, selection))

    def head_to_head(self, selection: Selection, who: Who) -> list[HeadToHead]:
        """Against each rival, the most frequent first. A tie-break puts its winner ahead."""
        return self._database.run(lambda db: _head_to_head(db, selection, who))

    def lists(self, selection: Selection) -> list[ScoreList]:
        """The one that was last played first."""
        return self._database.run(lambda db: _lists(db, selection))

    def _entries(self, query: str, values: Sequence[object]) -> list[FinishedGame]:
        return self._database.run(lambda db: read_entries(db, query, values))

    def _files(self, query: str, *values: object) -> list[str]:
        return self._database.run(lambda db: [os.fsdecode(f) for (f,) in db.execute(query, values)])


def _where(selection: Selection) -> tuple[str, list[Any]]:
    condition = "clean" if selection.clean_only else "1"
    if selection.lists is not None:
        condition += f" AND list IN ({', '.join('?' * len(selection.lists))})"
    return condition, list(selection.lists or ())


def _players(db: Connection, selection: Selection) -> list[PlayerTotals]:
    condition, values = _where(selection)
    query = (
        f"SELECT person, player, sum(games), sum(contests), sum(wins), {_SCORES}"
        f" FROM player_totals WHERE {condition} GROUP BY person, player"
        " ORDER BY sum(wins) DESC, sum(games) DESC, person, player"
    )
    names = _usual_spellings(db)
    return [
        PlayerTotals(names[person], Who(person, player), games, contests, wins, Scores(*scores))
        for person, player, games, contests, wins, *scores in db.execute(query, values)
    ]


def _head_to_head(db: Connection, selection: Selection, who: Who) -> list[HeadToHead]:
    condition, values = _where(selection)
    sums = (f"sum((own.won, own.score) {sign} (rival.won, rival.score))" for sign in ">=<")
    query = (
        f"SELECT rival.person, rival.player, {', '.join(sums)}"
        " FROM seats AS own JOIN seats AS rival USING (file, list, clean)"
        f" WHERE {condition} AND (own.person, own.player) = (?, ?)"
        " AND (rival.person, rival.player) != (own.person, own.player)"
        " AND own.score IS NOT NULL AND rival.score IS NOT NULL"
        " GROUP BY rival.person, rival.player ORDER BY count(*) DESC, rival.person, rival.player"
    )
    names = _usual_spellings(db)
    return [
        HeadToHead(names[person], Who(person, player), *counts)
        for person, player, *counts in db.execute(query, [*values, *who])
    ]


def _usual_spellings(db: Connection) -> dict[str, str]:
    """Each person's most used name; `Ann` goes before `ann` and `ANN`, however rare it is."""
    query = "SELECT person, name FROM player_totals GROUP BY name ORDER BY sum(games), name DESC"
    return dict(
        sorted(db.execute(query), key=lambda row: not (row[1].islower() or row[1].isupper()))
    )


def _lists(db: Connection, selection: Selection) -> list[ScoreList]:
    condition, values = _where(selection)
    query = (
        f"SELECT list, {_SCORES} FROM player_totals"
        f" WHERE player = '{HUMAN}' AND {condition} GROUP BY list"
    )
    scores = {list_id: Scores(*figures) for list_id, *figures in db.execute(query, values)}
    query = "SELECT entry FROM list_totals GROUP BY list ORDER BY min(earliest)"
    newest = {entry.list_id: entry for entry in read_entries(db, query, [])}
    editions = _editions(newest)
    query = (
        f"SELECT list, sum(games) FROM list_totals WHERE {condition}"
        " GROUP BY list ORDER BY max(latest) DESC"
    )
    return [
        ScoreList(
            id=list_id,
            game=newest[list_id].game,
            ruleset=newest[list_id].ruleset,
            variant=newest[list_id].variant,
            options=newest[list_id].options,
            seats=len(newest[list_id].sides),
            edition=editions[list_id],
            games=games,
            scores=scores.get(list_id, Scores()),
            practice=newest[list_id].practice and not scores.get(list_id, Scores()).count,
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
