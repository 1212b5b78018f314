from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.errors import TryLater
from bot.service.inbox import job_for
from bot.service.retries import next_try
from bot.tasks.task import Task

JOB = job_for(Task(id="a", kind="thread"))


@pytest.mark.parametrize("error", [TryLater("502"), sa.exc.OperationalError("", None, Exception())])
def test_a_transient_fault_is_tried_for_hours_but_holds_its_thread_for_seconds(error):
    tries = [next_try(replace(JOB, failures=failures), error, JOB.since) for failures in range(16)]
    assert [it.state for it in tries] == ["waiting"] * 5 + ["deferred"] * 10 + ["parked"]
    assert sum(it.wait for it in tries[:5]) == 31
    assert 4 < sum(it.wait for it in tries) / 3600 < 4.5


def test_a_rate_limit_is_no_failure_unless_it_lasts_for_days():
    job = replace(JOB, failures=15)
    assert next_try(job, TryLater("limit", wait=90), JOB.since) == ("limited", 15, 90)
    assert next_try(job, TryLater("limit", wait=-5), JOB.since).wait == 1
    assert next_try(job, TryLater("limit", wait=90), JOB.since + 4 * 24 * 3600).state == "parked"


def test_a_command_holds_its_thread_until_it_is_parked():
    job = job_for(Task(id="a", kind="thread", digests=["0"]))
    states = [next_try(replace(job, failures=failures), TryLater("502"), job.since).state for failures in range(16)]
    assert states == ["waiting"] * 15 + ["parked"]
