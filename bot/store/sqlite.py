"""An engine for a SQLite file that many threads write to."""

import sqlite3
import threading
import time
from collections import deque
from pathlib import Path
from typing import Any

import sqlalchemy as sa

WAIT = 30  # seconds, for the write lock
_WRITES = ("INSERT", "UPDATE", "DELETE", "BEGIN")


class _Line:
    """This process's writers, in order. SQLite's own wait is to sleep and try again, which starves some for seconds."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._turns: deque[threading.Event] = deque()  # the first one is writing

    def enter(self, urgent: bool) -> threading.Event:
        turn = threading.Event()
        with self._guard:
            self._turns.insert(1 if urgent else len(self._turns), turn)
            self._turns[0].set()
        if not turn.wait(WAIT):
            self.leave(turn)
            raise sa.exc.TimeoutError("the database is locked")
        return turn

    def leave(self, turn: threading.Event) -> None:
        with self._guard:
            self._turns.remove(turn)
            if self._turns:
                self._turns[0].set()


class _Connection(sqlite3.Connection):
    """Gives up its turn when its transaction ends."""

    turn: tuple[_Line, threading.Event] | None = None

    def _leave(self) -> None:
        if self.turn:
            (line, turn), self.turn = self.turn, None
            line.leave(turn)

    def commit(self) -> None:
        super().commit()  # if it fails, a rollback or a close follows
        self._leave()

    def rollback(self) -> None:
        super().rollback()
        self._leave()

    def close(self) -> None:
        super().close()
        self._leave()


def open_file(path: Path) -> sa.Engine:
    """Connections with the execution option `urgent` write next, ahead of those that wait."""
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        pool_size=16,
        max_overflow=-1,
        hide_parameters=True,
        # A transaction begins at its first write and takes the lock there, so it waits for others and never fails.
        connect_args={"timeout": WAIT, "isolation_level": "IMMEDIATE", "factory": _Connection},
    )
    line = _Line()

    def queue_up(connection: sa.Connection, cursor: Any, statement: str, *_: object) -> None:
        if not cursor.connection.turn and statement.lstrip()[:6].upper().startswith(_WRITES):
            cursor.connection.turn = line, line.enter(connection.get_execution_options().get("urgent", False))

    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "before_cursor_execute", queue_up)
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    deadline = time.monotonic() + WAIT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:  # this one statement does not wait for another process's lock
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
