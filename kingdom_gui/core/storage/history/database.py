"""An SQLite file that holds nothing precious: a damaged one is begun again."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_WAIT_SECONDS = 1.0
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_NO_ACCESS = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)
_FAULTS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)


class Database:
    """Each piece of work is one transaction on a fresh connection, so copies can share the file.

    Where the file cannot be used, the work goes on in memory. `restarts` counts the times
    that what was stored may have been lost.
    """

    def __init__(self, path: Path, tables: tuple[str, ...]) -> None:
        self._path = path
        self._tables = tables
        self._memory: sqlite3.Connection | None = None
        self.restarts = 0

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        for is_last_try in (False, True):
            try:
                return self._attempt(work, writes)
            except sqlite3.ProgrammingError:
                raise
            except _FAULTS as fault:
                self._recover(fault, is_last_try)
        return self._attempt(work, writes)

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        if self._memory is not None:
            return self._transact(self._memory, work, writes)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA synchronous = NORMAL")
            return self._transact(connection, work, writes)

    def _transact(
        self, connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], T], writes: bool
    ) -> T:
        is_new = connection.execute("SELECT count(*) FROM sqlite_master").fetchone() == (0,)
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writes or is_new else "BEGIN")
            if is_new:
                self.restarts += 1
                for statement in self._tables:
                    connection.execute(statement)
            return work(connection)

    def _recover(self, fault: Exception, is_last_try: bool) -> None:
        code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
        is_out_of_reach = isinstance(fault, OSError) or code in (*_BUSY, *_NO_ACCESS)
        if self._memory is None and is_out_of_reach and not is_last_try:
            self._memory = self._copy(is_readable=code not in _BUSY)
        elif self._memory is not None or is_last_try or not self._discard():
            self._memory = sqlite3.connect(":memory:")

    def _copy(self, is_readable: bool) -> sqlite3.Connection:
        memory = sqlite3.connect(":memory:")
        if is_readable:
            with suppress(*_FAULTS), closing(sqlite3.connect(self._path, timeout=0)) as stored:
                memory.deserialize(stored.serialize())
        return memory

    def _discard(self) -> bool:
        try:
            self._path.with_name(f"{self._path.name}-journal").unlink(missing_ok=True)
            self._path.unlink(missing_ok=True)
        except OSError:
            return False
        return True
