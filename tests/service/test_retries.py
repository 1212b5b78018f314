from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.errors import TryLater
from bot.service.inbox import job_for
from bot.service.retries import verdict
from bot.triage.task import Task

JOB = job_for(Task(id="a", kind="thread"))


@pytest.mark.parametrize("error", [TryLater("502"), sa.exc.OperationalError("", None, Exception())])
def test_a_passing_fault_is_tried_for_hours_but_holds_its_thread_for_seconds(error):
    verdicts = [verdict(replace(JOB, failures=failures), error, JOB.since) for failures in range(16)]
    assert [it.state for it in verdicts] == ["waiting"] * 5 + ["deferred"] * 10 + ["parked"]
    assert sum(it.wait for it in verdicts[:5]) == 31
    assert 4 < sum(it.wait for it in verdicts) / 3600 < 4.5


def test_a_rate_limit_is_no_failure_unless_it_lasts_for_days():
    job = replace(JOB, failures=15)
    assert verdict(job, TryLater("limit", wait=90), JOB.since) == ("limited", 15, 90)
    assert verdict(job, TryLater("limit", wait=-5), JOB.since).wait == 1
    assert verdict(job, TryLater("limit", wait=90), JOB.since + 4 * 24 * 3600).state == "parked"
