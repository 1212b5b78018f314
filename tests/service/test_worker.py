"""The queue's promises, with handlers that stand in for the triage."""

import asyncio
import sqlite3
import time
from collections import Counter

import pytest
import sqlalchemy as sa

from bot.errors import Refused, TryLater
from bot.service import attempt, durable, retries, stalls, worker
from bot.service.inbox import job_for
from bot.service.worker import Worker
from bot.settings import from_environment
from bot.store import queue, queue_tables
from bot.tasks.task import Task
from tests.support.waiting import until

SETTINGS = from_environment({"TRIAGEBOT_LEASE_SECONDS": "10", "GITHUB_TOKEN": "our-own-credential"})
one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)  # its SQL is in test_queue.py


def task(id, number=1, repo_id=1, kind="thread", **more):
    return Task(id=id, kind=kind, repo_id=repo_id, repo=f"acme/r{repo_id}", number=number, **more)


def store(engine, *tasks):
    with engine.begin() as connection:
        queue.add(connection, [job_for(task) for task in tasks])


def job(engine, id):
    with engine.connect() as connection:
        return queue.find(connection, id)


async def reaches(engine, state, *ids):
    await until(lambda: all(getattr(job(engine, id), "state", None) == state for id in ids))


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retries, "LONGEST_PAUSE", 0.1)
    monkeypatch.setattr(worker, "_LOOK_EVERY", 0.05)


async def test_a_thread_keeps_its_order_through_a_transient_fault_and_repeats_run_once(engine):
    tried, done = Counter(), []

    async def handle(task, guard):
        tried[task.id] += 1
        if task.id == "z" and tried["z"] == 1:
            raise TryLater("502")
        done.append(task.id)
        return []

    store(engine, *map(task, "zyxzw"))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "done", "w")
        store(engine, task("y"), task("v"))
        await reaches(engine, "done", "v")
    assert done == list("zyxwv")
    assert job(engine, "z").task == job(engine, "z").repo == ""


@one_database
async def test_hopeless_jobs_are_parked_without_blocking_their_thread_and_can_be_retried(engine):
    faults = {"refused": Refused("403 for our-own-credential", 403), "bug": KeyError("head")}

    async def handle(task, guard):
        if task.id in faults:
            raise faults[task.id]
        return []

    store(engine, task("refused"), task("bug"), task("next"))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "done", "next")
        parked = queue.parked(engine)
        assert [(job.id, job.failures, job.error) for job in parked] == [
            ("refused", 1, "403 for ***"),
            ("bug", 3, "KeyError('head')"),
        ]
        faults.clear()
        with engine.begin() as connection:
            assert queue.retry(connection, parked[0])
        await reaches(engine, "done", "refused")


async def test_a_follow_up_waits_for_its_delay_and_lets_its_thread_go_on(engine):
    started = {}

    async def handle(handled, guard):
        started[handled.id] = time.time()
        return [task("soon", delay=1), task("much later", delay=3000)] if handled.id == "first" else []

    store(engine, task("first"))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "done", "soon")
        store(engine, task("next"))
        await reaches(engine, "done", "next")
    assert list(started) == ["first", "soon", "next"]
    assert started["soon"] >= started["first"] + 1


async def test_neither_a_flooded_nor_a_limited_repository_holds_up_another(engine, monkeypatch):
    monkeypatch.setattr(retries, "LONGEST_PAUSE", 3600)
    seen, release = [], asyncio.Event()

    async def handle(task, guard):
        seen.append(task.repo_id)
        if task.repo_id == 1:
            await release.wait()
        if task.repo_id == 2:
            raise TryLater("rate limit", wait=3000)
        return []

    store(engine, *(task(f"flood {n}", n) for n in range(1, 200)), task("limited", repo_id=2))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "limited", "limited")
        store(engine, task("behind the limit", 2, repo_id=2), task("quiet", repo_id=3))
        await reaches(engine, "done", "quiet")
        assert Counter(seen) == {1: worker.JOBS_PER_REPOSITORY, 2: 1, 3: 1}
        with engine.connect() as connection:
            assert len(queue.in_state(connection, "active")) == worker.JOBS_PER_REPOSITORY
            assert queue.depth(connection) == {"waiting": 196, "limited": 1, "deferred": 0, "active": 4, "parked": 0}
        release.set()
    assert job(engine, "limited").failures == 0
    assert job(engine, "behind the limit").state == "waiting"


@one_database
async def test_a_write_beyond_the_pace_waits_without_failing(engine, monkeypatch):
    monkeypatch.setattr(retries, "LONGEST_PAUSE", 3600)
    written = []

    async def handle(task, guard):
        await guard()
        written.append(task.id)
        return []

    store(engine, task("a", installation=1), task("b", installation=1), task("c", repo_id=2, installation=2))
    async with Worker(SETTINGS.model_copy(update={"writes_per_minute": 1}), engine, handle):
        await reaches(engine, "limited", "b")
        await reaches(engine, "done", "c")
    assert sorted(written) == ["a", "c"]
    assert job(engine, "b").failures == 0


async def test_a_worker_presumed_dead_can_neither_write_nor_finish_and_its_job_runs_again(engine):
    guards = []

    async def handle(task, guard):
        await guard()
        guards.append(guard)
        if len(guards) == 1:
            with engine.begin() as connection:
                connection.execute(queue_tables.workers.delete())  # as another worker does to a silent one
        return []

    store(engine, task("a"))
    async with Worker(SETTINGS, engine, handle) as running:
        await reaches(engine, "done", "a")
        await until(lambda: running.healthy)
        stale, fresh = guards
        await fresh()
        with pytest.raises(TryLater, match="presumed dead"):
            await stale()


async def test_a_job_that_outlives_too_many_workers_is_parked(engine, monkeypatch):
    monkeypatch.setattr(durable, "CRASHES", 2)
    deaths = []

    async def handle(task, guard):
        if task.id == "poison":
            deaths.append(task.id)
            with engine.begin() as connection:
                connection.execute(queue_tables.workers.delete())
            await asyncio.Event().wait()
        return []

    store(engine, task("poison"), task("next"))
    async with Worker(SETTINGS.model_copy(update={"lease": 2}), engine, handle):
        await reaches(engine, "done", "next")
    assert len(deaths) == 2
    assert [(job.id, job.error) for job in queue.parked(engine)] == [("poison", "its worker died 2 times")]


@one_database
async def test_draining_finishes_what_it_can_and_the_next_release_does_the_rest(engine, monkeypatch):
    monkeypatch.setattr(worker, "DRAIN", 2)
    settings, started, leaving = SETTINGS.model_copy(update={"lease": 4}), [], asyncio.Event()

    async def old(task, guard):
        started.append(task.id)
        await (leaving if task.id == "short" else asyncio.Event()).wait()
        return []

    async def new(task, guard):
        started.append(f"{task.id} again")
        return []

    store(engine, task("short", 1), task("endless", 2), task("queued", 2))
    async with Worker(settings, engine, old):
        await until(lambda: len(started) == 2)
        asyncio.get_running_loop().call_later(0.2, leaving.set)
    assert job(engine, "short").state == "done"
    async with Worker(settings, engine, new):
        await reaches(engine, "done", "queued")
    assert started[2:] == ["endless again", "queued again"]


async def test_erasing_drops_earlier_jobs_and_waits_for_running_ones(engine):
    order, release = [], asyncio.Event()

    async def handle(task, guard):
        if task.id.startswith("parked"):
            raise Refused("no")
        if task.id == "running":
            await release.wait()
        order.append(task.id)
        return []

    store(engine, task("parked 1", commands=["/triage ci x"]), task("parked 2", 2), task("parked 3", repo_id=2))
    store(engine, task("running", 5, repo_id=2))
    async with Worker(SETTINGS, engine, handle) as running:
        await reaches(engine, "parked", "parked 1", "parked 2", "parked 3")
        store(engine, task("deleted", kind="erase_thread"), Task(id="removed", kind="erase_repositories", repo_ids=[2]))
        await until(lambda: job(engine, "removed").failures and "deleted" in order)
        release.set()
        await reaches(engine, "done", "removed")
        assert order == ["deleted", "running", "removed"]
        assert [job.id for job in queue.parked(engine)] == ["parked 2"]
        assert job(engine, "parked 1").task == ""

        history = sa.text(f"SELECT count(*) FROM {'dbos.' * (engine.name != 'sqlite')}workflow_status")

        async def history_is_purged():
            await running.purge()
            with engine.connect() as connection:
                return connection.scalar(history) == 0

        await until(history_is_purged)


async def test_a_starting_job_stands_in_for_those_that_wait_with_its_key(engine):
    ran = []

    async def handle(handled, guard):
        ran.append(handled.id)
        if handled.id == "failed":
            store(engine, task("meanwhile", gather="checks"))
        return []

    store(engine, task("passed", gather="checks", delay=3000), task("failed", gather="checks"))
    store(engine, task("failed too", gather="checks"), task("edit"), task("elsewhere", 2, gather="checks", delay=3000))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "done", "passed", "failed too", "meanwhile")
    assert ran == ["failed", "edit", "meanwhile"]
    assert job(engine, "elsewhere").state == "deferred"


@one_database
async def test_background_work_that_waits_for_a_limit_holds_nothing_up(engine, monkeypatch):
    monkeypatch.setattr(retries, "LONGEST_PAUSE", 3600)

    async def handle(task, guard):
        if task.background:
            raise TryLater("near the limit", wait=3000)
        return []

    store(engine, task("ci", background=True), task("command"))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "done", "command")
    assert (job(engine, "ci").state, job(engine, "ci").failures) == ("deferred", 0)


async def test_a_job_whose_attempt_leaves_no_record_runs_again(engine, monkeypatch):
    make, lost = attempt.Attempts.make, []

    async def lose_the_first(self, job_id, revision):
        lost.append(job_id) if not lost else await make(self, job_id, revision)

    async def handle(task, guard):
        return []

    monkeypatch.setattr(attempt.Attempts, "make", lose_the_first)
    store(engine, task("a"))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "done", "a")
    assert job(engine, "a").failures == 1


@one_database
async def test_a_queue_that_nobody_serves_or_whose_jobs_hang_is_reported(engine, monkeypatch):
    monkeypatch.setattr(stalls, "UNATTENDED_LEASES", 0.05)
    monkeypatch.setattr(stalls, "STILL_LEASES", 0.05)
    started, release = asyncio.Event(), asyncio.Event()

    async def handle(task, guard):
        started.set()
        await release.wait()
        return []

    async with Worker(SETTINGS.model_copy(update={"lease": 4}), engine, handle) as running:
        with monkeypatch.context() as broken:
            broken.setattr(durable.Executor, "hand_over", lambda *_: None)
            store(engine, task("a"))
            await until(lambda: not running.queue_moves)
        await until(lambda: started.is_set() and running.queue_moves)
        store(engine, task("b"))
        await until(lambda: not running.queue_moves)
        release.set()
        await until(lambda: job(engine, "b").state == "done" and running.queue_moves)


@one_database
async def test_a_command_keeps_its_place_through_a_lasting_fault(engine):
    tried, done = Counter(), []

    async def handle(task, guard):
        tried[task.id] += 1
        if task.id == "command" and tried[task.id] <= retries.HOLDS_ITS_THREAD + 3:
            raise TryLater("502")
        done.append(task.id)
        return []

    store(engine, task("command", digests=["0"]), task("after the command"))
    async with Worker(SETTINGS, engine, handle):
        await reaches(engine, "done", "after the command", "command")
    assert done == ["command", "after the command"]


@one_database
async def test_a_workflow_whose_result_could_not_be_written_does_not_block_its_thread(engine, caplog):
    def refuse_the_first_result(connection, cursor, statement, parameters, *_):
        if statement.startswith("UPDATE") and "SUCCESS" in parameters and not refused:
            refused.append(statement)
            raise sqlite3.OperationalError("database or disk is full")

    async def handle(task, guard):
        return []

    refused = []
    sa.event.listen(engine, "before_cursor_execute", refuse_the_first_result)
    store(engine, task("a"), task("b"))
    async with Worker(SETTINGS.model_copy(update={"lease": 4}), engine, handle):
        await reaches(engine, "done", "b")
    assert "on record as running" in caplog.text
