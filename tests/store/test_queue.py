import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.service.inbox import job_for
from bot.store import queue, queue_workers
from bot.store.queue import State
from bot.tasks.task import Task


def job(id, number=1):
    return job_for(Task(id=id, kind="thread", repo_id=2**40, number=number))


def test_of_two_workers_that_read_a_job_only_one_moves_it(engine):
    with engine.begin() as connection:
        queue.add(connection, [job("a")])
        (read,) = queue.ready(connection, [], 4)
        assert [queue.move(connection, read, State.DEFERRED) for _ in range(2)] == [True, False]


def test_a_job_that_keeps_failing_lets_its_thread_pass(engine):
    with engine.begin() as connection:
        first, second = job("first"), job("second")
        queue.add(connection, [first, second])
        queue.move(connection, first, State.WAITING, at=time.time() + 600)
        assert queue.ready(connection, [], 4) == []
        queue.move(connection, queue.find(connection, "first"), State.DEFERRED)
        assert queue.ready(connection, [], 4) == [second]


def test_purging_spares_unfinished_and_recent_jobs(engine):
    with engine.begin() as connection:
        for state in (*queue.PENDING, State.PARKED, State.DONE):
            for age, at in {"old": 10, "new": 30}.items():
                queue.add(connection, [job(f"{age} {state}")])
                queue.move(connection, job(f"{age} {state}"), state, at=at)
        queue.purge(connection, before=20)
        old = [job.state for job in queue.in_state(connection, *State) if job.id.startswith("old")]
        assert old == ["waiting", "limited", "deferred"]
        assert queue.find(connection, "new done") and queue.find(connection, "new parked")


def test_an_expelled_worker_cannot_come_back(engine):
    with engine.begin() as connection:
        queue_workers.join(connection, "silent", lease=-1)
        queue_workers.join(connection, "alive", lease=600)
        assert queue_workers.expel_silent(connection) == ["silent"]
        assert [queue_workers.renew(connection, worker, 600) for worker in ("silent", "alive")] == [False, True]


@pytest.fixture
def reserve(engine, monkeypatch):
    monkeypatch.setattr(queue_workers, "clock", lambda connection: 10_000.0)

    def reserve(installation=1, repo_id=1, per_minute=60, patience=3000, background=False):
        with engine.begin() as connection:
            return queue_workers.reserve_write(connection, installation, repo_id, per_minute, patience, background)

    return reserve


def test_workers_share_one_pace_for_each_installation(reserve):
    with ThreadPoolExecutor(6) as workers:
        waits = sorted(workers.map(lambda repo_id: reserve(repo_id=repo_id), range(30)))
    assert waits == [0] * 10 + [10] * 10 + [20] * 10
    assert reserve(installation=2) == 0


def test_a_turn_that_is_too_far_off_is_not_taken(reserve):
    assert [reserve(per_minute=1, patience=10) for _ in range(3)] == [0, 60, 60]


def test_a_flooded_repository_leaves_part_of_the_hour_to_others(reserve, monkeypatch):
    monkeypatch.setattr(queue_workers, "WRITES_PER_HOUR", 5)
    monkeypatch.setattr(queue_workers, "WRITES_PER_HOUR_AND_REPOSITORY", 4)
    assert [reserve(repo_id=repo_id) for repo_id in (1, 1, 1, 1, 1, 2, 3)] == [0, 0, 0, 0, 3600, 0, 3600]


def test_background_work_leaves_part_of_its_repositorys_hour_to_the_rest(reserve, monkeypatch):
    monkeypatch.setattr(queue_workers, "BACKGROUND_WRITES_PER_HOUR_AND_REPOSITORY", 2)
    assert [reserve(background=background) for background in (True, True, True, False)] == [0, 0, 3600, 0]
