"""Faults of GitHub, of the database and of the process, against the whole service."""

import json
import os
import signal
import sqlite3
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.sandbox.faults import KINDS
from bot.store.queue import State
from tests.support.databases import fresh_database, needs_postgres, unreachable
from tests.support.sandbox import checked_sandbox
from tests.support.service import LINKER_OVERFLOW, LIVE, OLD_GLIBC, Service, failing_build
from tests.support.terminal import triagebot

REPORT = ("Link fails", failing_build(LINKER_OVERFLOW))


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('faults')}/bot.sqlite"
    with checked_sandbox() as box, Service(box.environment() | LIVE, database) as service:
        service.connect(box)
        yield box, service


@pytest.fixture
def postgres(tmp_path):
    with fresh_database("postgres", tmp_path) as url:
        yield url


def test_each_fault_of_github_at_each_step_ends_in_one_comment(running):
    box, service = running
    issues = {}
    for kind in KINDS:
        for step, route in {
            "read": "GET {}/issues/1",
            "label": "POST {}/*/labels",
            "post": "POST {}/*/comments",
        }.items():
            repo = box.repository(f"{kind}-{step}/widgets".replace("_", "-"))
            box.faults.add(kind, route.format(f"/repos/{repo.full_name}"))
            issues[kind, step] = repo.open_issue(*REPORT)
    service.settle(box)
    assert len(box.faults.injected) == len(issues)
    outcomes = {case: (len(issue.bot_comments), len(issue.labels) > 0) for case, issue in issues.items()}
    assert outcomes == dict.fromkeys(issues, (1, True))


def test_threads_that_changed_before_their_job_ran(running):
    box, service = running
    repo, archived, renamed, target = (box.repository(f"acme/{name}") for name in ("a", "b", "c", "d"))
    with box.hooks.held() as events:
        locked, deleted, transferred = (repo.open_issue(*REPORT) for _ in range(3))
        frozen, kept = archived.open_issue(*REPORT), renamed.open_issue(*REPORT)
        locked.lock(), deleted.delete(), archived.archive(), renamed.rename("new-name")
        moved = transferred.transfer(target)
    for event in events:
        box.hooks.deliver(event)
        service.settle(box)
    assert [len(issue.bot_comments) for issue in (locked, deleted, frozen, kept, moved)] == [0, 0, 0, 1, 1]
    assert service.jobs(State.PARKED) == []


def test_events_out_of_order_end_at_the_present_state(running):
    box, service = running
    with box.hooks.held() as events:
        issue = box.repository("acme/late").open_issue(*REPORT)
        issue.edit(body=failing_build(OLD_GLIBC))
    for event in reversed(events):
        box.hooks.deliver(event)
    service.settle(box)
    (comment,) = issue.bot_comments
    assert "GLIBC_2.38" in comment.body and comment.edits == 0


def test_a_deleted_issue_and_an_uninstall_leave_no_text(running):
    box, service = running

    def stored():
        with service.engine.connect() as connection:
            tables = sa.inspect(connection).get_table_names()
            return repr([connection.execute(sa.text(f"SELECT * FROM {table}")).all() for table in tables])

    def report(word):
        return "Link fails", failing_build(LINKER_OVERFLOW.replace("a.o", f"{word}.o"))

    repo = box.repository("leaving/widgets")
    deleted, _ = repo.open_issue(*report("zebrafish")), repo.open_issue(*report("quokka"))
    service.settle(box)
    assert "zebrafish" in stored()
    deleted.delete()
    service.settle(box)
    assert "zebrafish" not in stored() and "quokka" in stored()
    box.uninstall("leaving")
    service.settle(box)
    assert "quokka" not in stored() and "leaving/widgets" not in stored()


def test_sigterm_lets_the_running_job_finish(box, repo, tmp_path):
    with Service(box.environment() | LIVE, f"sqlite:///{tmp_path}/bot.sqlite") as service:
        service.connect(box)

        def terminate():
            service.process.terminate()
            service.wait_for(lambda: "draining" in service.output)

        box.faults.before("GET */issues/1", terminate)
        issue = repo.open_issue(*REPORT)
        service.wait_for(lambda: service.process.poll() is not None)
        assert service.process.returncode == 0
        assert len(issue.bot_comments) == 1
        assert [job.state for job in service.jobs() if job.event == "issues.opened"] == ["done"]


def test_jobs_that_ran_while_the_disk_was_full_resume_and_health_tells(box, repo, tmp_path):
    with Service(box.environment() | LIVE, f"sqlite:///{tmp_path}/bot.sqlite") as service:
        with box.hooks.held() as events:
            issues = [repo.open_issue(*REPORT) for _ in range(6)]
        full = threading.Event()
        box.faults.before("GET */issues/*", lambda: full.wait(10))
        for event in events[:5]:
            assert box.hooks.deliver(event, service.webhook) == 202
        service.wait_for(lambda: len(service.jobs(State.ACTIVE)) == 4)
        with service.full_disk():
            full.set()
            assert box.hooks.deliver(events[5], service.webhook) == 503
            service.wait_for(lambda: service.health()["database"] == "unwritable")
            assert service.get("/healthz")[0] == 503
        assert box.hooks.deliver(events[5], service.webhook) == 202
        service.settle(box)
        assert [len(issue.bot_comments) for issue in issues] == [1] * 6
        service.wait_for(lambda: service.health()["status"] == "ok")


def test_the_unfinished_jobs_of_the_first_release_run(box, repo, tmp_path):
    with box.hooks.held():
        issues = [repo.open_issue(*REPORT) for _ in range(5)]
        issues[0].comment("/triage help").id = 1009
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as old:
        old.executescript(Path(__file__).with_name("unfinished-jobs.sql").read_text())
        old.executescript("UPDATE workers SET alive_until = 1; UPDATE jobs SET at = 1 WHERE state != 'parked'")
        old.executescript(f"UPDATE jobs SET at = {time.time()} WHERE state = 'parked'")
    url = f"sqlite:///{tmp_path}/old.sqlite"
    listed = triagebot(tmp_path, {"DATABASE_URL": url}, "jobs", "list").stdout.splitlines()
    assert [line.split()[1] for line in listed] == ["active", "waiting", "waiting", "deferred", "limited", "parked"]
    with Service(box.environment(token=True) | LIVE, url) as service:
        service.settle(box)
        assert [len(issue.bot_comments) for issue in issues] == [2, 1, 1, 1, 0]
        triagebot(tmp_path, {"DATABASE_URL": url}, "jobs", "retry", "--all")
        service.settle(box)
    assert len(issues[4].bot_comments) == 1


@needs_postgres
def test_while_the_database_is_away_deliveries_get_503_and_afterwards_they_are_fetched(box, repo, postgres):
    with Service(box.environment() | LIVE | {"TRIAGEBOT_CATCH_UP_SECONDS": "1", "DYNO": "web.1"}, postgres) as service:
        service.connect(box)
        away, outage = threading.Event(), ExitStack()

        def drop_connections():
            outage.enter_context(unreachable(postgres))
            away.set()

        box.faults.before("POST */comments", drop_connections)
        in_flight = repo.open_issue(*REPORT)
        service.wait_for(away.is_set)
        with box.hooks.held() as events:
            refused = repo.open_issue(*REPORT)
        assert box.hooks.deliver(events[0]) == 503
        status, health = service.get("/healthz")
        assert (status, json.loads(health)["database"]) == (503, "away")
        assert "triagebot_database_up 0" in service.get("/metrics")[1]

        outage.close()
        service.wait_for(lambda: refused.bot_comments)
        service.settle(box)
        assert len(in_flight.bot_comments) == len(refused.bot_comments) == 1
        service.wait_for(lambda: service.get("/healthz")[0] == 200)
        assert sa.make_url(postgres).password not in service.output
        assert "WILL BE LOST" not in service.output


@needs_postgres
def test_a_frozen_process_does_not_write_beside_its_successor(box, repo, postgres):
    environment = box.environment() | LIVE | {"TRIAGEBOT_LEASE_SECONDS": "3"}
    with Service(environment, postgres) as frozen:
        frozen.connect(box)
        stopped = threading.Event()

        def freeze():
            os.kill(frozen.process.pid, signal.SIGSTOP)
            stopped.set()

        # By then it has read that the thread has no comment, and the comment is its next write.
        box.faults.before("POST */issues/1/labels", freeze)
        issue = repo.open_issue(*REPORT)
        frozen.wait_for(stopped.is_set)
        with Service(environment, postgres) as successor:
            successor.connect(box)
            successor.settle(box)
            assert len(issue.bot_comments) == 1
            writes = len(box.writes)
            frozen.process.send_signal(signal.SIGCONT)
            frozen.wait_for(lambda: frozen.output.count("worker started") > 1)
            assert len(box.writes) == writes
        frozen.connect(box)
        later = repo.open_issue(*REPORT)
        frozen.wait_for(lambda: later.bot_comments)
