import json

import pytest
from typer.testing import CliRunner

from bot.cli.jobs import app
from bot.errors import InputError
from bot.service.inbox import job_for
from bot.store import queue, repositories
from bot.store.queue import State
from bot.tasks.task import Task


@pytest.fixture
def jobs(engine, database_url):
    with engine.begin() as connection:
        for number, state in enumerate([State.PARKED, State.PARKED, State.WAITING, State.DONE], 1):
            job = job_for(
                Task(id=f"d{number}", kind="thread", event="issues.opened", repo_id=7, repo="acme/w", number=number)
            )
            queue.add(connection, [job])
            queue.move(connection, job, state, since=0, error="403 [no]" * (state == State.PARKED))

    def run(*arguments):
        return CliRunner().invoke(app, arguments, env={"DATABASE_URL": database_url}, catch_exceptions=False).stdout

    return run


def test_parked_jobs_are_listed_and_retried(jobs):
    def states():
        return {job["id"]: job["state"] for job in map(json.loads, jobs("list", "--format", "jsonl").splitlines())}

    assert jobs("list", "--parked").splitlines() == [
        "d1  parked    1970-01-01T00:00:00Z  acme/w#1  issues.opened  403 [no]",
        "d2  parked    1970-01-01T00:00:00Z  acme/w#2  issues.opened  403 [no]",
    ]
    assert jobs("retry", "d2") == "Queued 1 job again.\n"
    assert states() == {"d1": "parked", "d2": "waiting", "d3": "waiting"}
    jobs("retry", "--all")
    assert set(states().values()) == {"waiting"}


def test_a_mistaken_retry_changes_nothing(jobs):
    for arguments, message in [((), "name the jobs"), (("d1", "d9"), "no job has the id 'd9'"), (("d4",), "is done")]:
        with pytest.raises(InputError, match=message):
            jobs("retry", *arguments)
    assert len(jobs("list", "--parked").splitlines()) == 2


def test_a_parked_job_is_found_after_a_rename_and_dismissed(jobs, engine):
    repositories.note(engine, 7, "acme/renamed", None, "live", [])
    assert [job.repo for job in queue.parked(engine, 7)] == ["acme/renamed"] * 2
    assert queue.parked(engine, 8) == []
    for name, found in {"Acme/renamed": 2, "acme/w": 2, "acme/other": 0}.items():
        assert jobs("list", "--parked", "--repo", name).count("acme/renamed#") == found
    with pytest.raises(InputError, match="'d3' is waiting; only a parked job"):
        jobs("dismiss", "d1", "d3")
    assert jobs("dismiss", "--all", "--repo", "acme/other") == "Dismissed 0 jobs.\n"
    assert jobs("dismiss", "d1") == jobs("dismiss", "--all") == "Dismissed 1 job.\n"
    assert [line[:2] for line in jobs("list").splitlines()] == ["d3"]


def test_a_missing_database_is_not_mistaken_for_an_empty_queue(tmp_path):
    result = CliRunner().invoke(app, ["list"], env={"DATABASE_URL": f"sqlite:///{tmp_path}/typo.sqlite"})
    assert "there is no database at" in str(result.exception)
