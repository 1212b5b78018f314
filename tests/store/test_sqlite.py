import threading

import pytest
import sqlalchemy as sa

from bot.store import sqlite
from tests.support.waiting import until


@pytest.fixture
def file(tmp_path):
    engine = sqlite.open_file(tmp_path / "bot.sqlite")
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE names (name TEXT UNIQUE)")
    return engine


def write(engine, name):
    with engine.begin() as connection:
        connection.exec_driver_sql("INSERT INTO names VALUES (?)", (name,))


async def test_writers_take_turns_and_an_urgent_one_goes_next(file):
    writers = []
    with file.begin() as connection:
        connection.exec_driver_sql("INSERT INTO names VALUES ('first')")
        line, _ = connection.connection.driver_connection.turn
        for name in ("a", "b", "urgent", "c"):
            writers.append(threading.Thread(target=write, args=(file.execution_options(urgent=name == "urgent"), name)))
            writers[-1].start()
            await until(lambda: len(line._turns) > len(writers))
    for writer in writers:
        writer.join()
    with file.connect() as connection:
        order = connection.exec_driver_sql("SELECT name FROM names ORDER BY rowid").scalars().all()
    assert order == ["first", "urgent", "a", "b", "c"]


def test_no_way_of_ending_a_transaction_keeps_the_turn(file, monkeypatch):
    monkeypatch.setattr(sqlite, "WAIT", 0.05)
    write(file, "taken")
    with pytest.raises(sa.exc.IntegrityError):
        write(file, "taken")
    for end in ("close", "invalidate", "rollback"):
        with file.connect() as connection:
            connection.exec_driver_sql("DELETE FROM names")
            with pytest.raises(sa.exc.TimeoutError):
                write(file, "too early")
            getattr(connection, end)()
        write(file, end)
