import subprocess
import sys

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.errors import InputError
from bot.store import tables  # noqa: F401  (adds its tables to the metadata)
from bot.store.database import connect, metadata, migrate, open_engine, revisions, upsert
from bot.store.queue_tables import bookmarks
from tests.support.databases import POSTGRES, fresh_database, needs_postgres
from tests.support.service import CHECKOUT


def differences(engine):
    with engine.connect() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata)


@pytest.mark.parametrize("revision", revisions())
def test_a_database_of_each_revision_is_upgraded_to_the_tables_and_keeps_its_rows(database_url, revision):
    old = open_engine(database_url)
    migrate(old, revision)
    assert bool(differences(old)) == (revision != revisions()[-1])
    with old.begin() as connection:
        connection.execute(sa.text("INSERT INTO bookmarks (name, at) VALUES ('poll', 1798176587.25)"))
    old.dispose()

    new = connect(database_url)
    assert differences(new) == []
    with new.connect() as connection:
        assert connection.execute(sa.select(bookmarks)).all() == [("poll", 1798176587.25)]
    new.dispose()


def test_processes_that_start_together_all_get_the_schema(database_url):
    code = "import sys; from bot.store.database import connect; print(flush=True); input(); connect(sys.argv[1])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [subprocess.Popen([sys.executable, "-c", code, database_url], cwd=CHECKOUT, **pipes) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    for racer in racers:
        racer.communicate()
    assert [racer.returncode for racer in racers] == [0, 0, 0]


def test_a_database_of_a_newer_release_is_refused(engine, database_url):
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(InputError, match="schema 9999, from a newer triagebot"):
        connect(database_url)


def test_upsert_says_whether_it_wrote(engine):
    with engine.begin() as connection:
        assert upsert(connection, bookmarks, {"name": "a", "at": 1}, update=False)
        assert not upsert(connection, bookmarks, {"name": "a", "at": 2}, update=False)
        assert connection.scalar(sa.select(bookmarks.c.at)) == 1
        assert upsert(connection, bookmarks, {"name": "a", "at": 3})
        assert connection.scalar(sa.select(bookmarks.c.at)) == 3


def test_sqlite_makes_its_folder_and_syncs_each_commit(tmp_path):
    with connect(f"sqlite:///{tmp_path}/new folder/bot.sqlite").connect() as connection:
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]


@needs_postgres
@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2"])
def test_every_spelling_of_postgresql_works(scheme, tmp_path):
    with fresh_database("postgres", tmp_path) as url:
        assert differences(connect(f"{scheme}:{url.partition(':')[2]}")) == []


@needs_postgres
def test_a_wrong_password_is_reported_but_not_repeated():
    url = sa.make_url(POSTGRES).set(password="hunter2", database="absent").render_as_string(hide_password=False)
    with pytest.raises(InputError, match=r"^DATABASE_URL: cannot use absent") as error:
        connect(url)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("triagebot.sqlite", "expected sqlite:///"),
        ("mysql://bot:hunter2@127.0.0.1/bot", "expected sqlite:///"),
        ("postgres://bot:hunter2@127.0.0.1:port/bot", "expected sqlite:///"),
        ("sqlite://", "needs a file"),
        ("sqlite:///{tmp}/notes.txt", "not a database"),
        ("sqlite:///{tmp}/notes.txt/bot.sqlite", "cannot create"),
        ("sqlite:///{tmp}", "unable to open"),
    ],
)
def test_an_unusable_url_gets_one_clear_line(url, message, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database, but long enough to be read as one.\n" * 9)
    with pytest.raises(InputError, match=f"^DATABASE_URL: .*{message}") as error:
        connect(url.format(tmp=tmp_path))
    assert "hunter2" not in str(error.value)
