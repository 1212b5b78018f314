"""Each release's database opens whole, on SQLite and on PostgreSQL."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from bot.core.snapshot import Memory
from bot.store import database, memory, repositories, tables
from tests.formats.test_stored_formats import FIRST, SECOND
from tests.support.service import LIVE, Service
from tests.triage.test_names import KNOB, said

TWO_REPOSITORIES = SECOND / "two-repositories.sql"
VAULT, WIDGETS = 1001, 1004


def restore(dump, url, changes=""):
    """The samples are SQLite's. PostgreSQL gets that revision's schema from the migrations, and the same rows."""
    is_sqlite = url.startswith("sqlite")
    with closing(sqlite3.connect(url.removeprefix("sqlite:///") if is_sqlite else ":memory:")) as source:
        source.executescript(dump.read_text(encoding="utf-8") + changes)
        if is_sqlite:
            return
        (revision,) = source.execute("SELECT version_num FROM alembic_version").fetchone()
        database.migrate(engine := database.open_engine(url), revision)
        with engine.begin() as connection:
            for name in set(sa.inspect(connection).get_table_names()) - {"alembic_version"}:
                rows = source.execute(f"SELECT * FROM {name}")
                columns = ", ".join(f'"{column[0]}"' for column in rows.description)
                with connection.connection.cursor().copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            for table, key in (("jobs", "arrival"), ("history", "seq")):
                connection.exec_driver_sql(f"SELECT setval('{table}_{key}_seq', max({key})) FROM {table}")
        engine.dispose()


def row_count(engine):
    with engine.connect() as connection:
        names = set(sa.inspect(connection).get_table_names())
        return sum(connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar() for name in names)


def owners(engine):
    with engine.connect() as connection:
        return set(connection.execute(sa.select(*tables.history.c["repo_id", "imported_as", "title"])).all())


@pytest.mark.parametrize(
    ("dump", "retracted"), [(FIRST / "database.sql", (1001, 1)), (TWO_REPOSITORIES, (WIDGETS, 1))], ids=["0.1", "0.2"]
)
def test_no_row_is_lost(database_url, dump, retracted):
    restore(dump, database_url)
    engine = database.open_engine(database_url)
    before = row_count(engine)
    database.migrate(engine)
    assert row_count(engine) == before
    assert Memory.model_validate_json(memory.load(engine, *retracted)[0]).labels_retracted
    assert {id_ for id_, _, _ in owners(engine)} - {0} == {row.id for row in repositories.known(engine)}
    engine.dispose()


def test_two_repositories_carry_on_with_their_own_rules_history_and_jobs(box, database_url):
    restore(TWO_REPOSITORIES, database_url, "UPDATE jobs SET at = iif(state = 'waiting', 1, 1e10); DELETE FROM workers")
    issues = []
    for name, id_, comment_id in (("acme/vault", VAULT, 1027), ("Acme/Widgets", WIDGETS, 1029)):
        (repo := box.repository(name)).id = id_
        with box.hooks.held():
            issues += [repo.open_issue("Knobs", KNOB), repo.open_issue("Knobs again", KNOB)][1:]
            issues[-1].comment("/triage help").id = comment_id
    with Service(box.environment(token=True) | LIVE, database_url) as service:
        service.settle(box)
        assert owners(service.engine) == {
            *((VAULT, "", title) for title in ("Knobs in vault", "Knobs again")),
            *((WIDGETS, "", title) for title in ("Imported", "Knobs in Widgets", "Knobs again")),
            (0, "acme/later", "Imported"),
        }
    assert [("vault team" in said(one), "Unseal it." in said(one)) for one in issues] == [(True, False), (False, True)]
    assert all("/triage why" in said(issue) for issue in issues)


def test_history_that_two_repositories_stored_under_one_name_is_parted(database_url):
    one_name = "UPDATE repositories SET name = 'acme/widgets'; UPDATE issues SET number = 2 WHERE repo_id = 1001;"
    mixed = "UPDATE history SET repo = 'acme/widgets', number = 2 WHERE repo = 'acme/vault'"
    restore(TWO_REPOSITORIES, database_url, one_name + mixed)
    engine = database.connect(database_url)
    assert {title for id_, _, title in owners(engine) if id_ == WIDGETS} == {"Knobs in Widgets"}
    assert {title for id_, _, title in owners(engine) if id_ == VAULT} == {"Knobs in vault", "Imported"}
    assert [row.name for row in repositories.known(engine)] == ["acme/widgets", "acme/widgets~1001"]
    engine.dispose()
