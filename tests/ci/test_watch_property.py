"""Whatever stayed red in each of the last three finished runs is in exactly one issue, or waits under the daily cap.

A seed decides how runs overlap, end, are cancelled and re-run, and in which order their events arrive.
TRIAGEBOT_TEST_SEEDS=100 tries more of them.
"""

import os
import random
import time

import pytest

from bot.ci.watch import store
from bot.pages.dashboard.read import ci_costs
from bot.pages.dashboard.read.overview import Scope
from bot.sandbox import Run, WorkflowJob
from tests.support.bot import CONFIG
from tests.support.ci_logs import compile_error, gtests, lost_agent

STEPS = 70
OUTAGE = "lost communication"
FAULTS = {"build": ("knob_first", "knob_second", OUTAGE), "test": ("Pad.Odd", "Pad.Big", "Conv.Wide", OUTAGE)}


def job_with(name, faults):
    """The job, and the faults that it shows."""
    if OUTAGE in faults:
        return lost_agent(name), {OUTAGE}
    if name == "build" and faults:
        return compile_error(name, min(faults)), {min(faults)}
    return gtests(*sorted(faults)) if faults else WorkflowJob(name), set(faults)


class Machine:
    def __init__(self, bot, repo, ci, seed):
        self.bot, self.repo, self.ci, self.random = bot, repo, ci, random.Random(seed)
        self.cap = self.random.choice((2, 50, 50))
        repo.commit({CONFIG: f"ci: {{watch: [CI], issues_per_day: {self.cap}}}"})
        self.broken = {"build": frozenset(), "test": frozenset([self.random.choice(FAULTS["test"])])}
        self.runs, self.shown, self.closed, self.events, self.checked = {}, {}, {}, [], 0

    @property
    def issues(self):
        return self.repo.threads

    def some(self, choices):
        return self.random.sample(choices, min(len(choices), 1))

    async def begin(self):
        if self.random.random() < 0.8:
            self.repo.commit({})
            if self.random.random() < 0.3:
                name = self.random.choice(list(FAULTS))
                self.broken = self.broken | {name: self.broken[name] ^ {self.random.choice(FAULTS[name])}}
        self.runs[self.ci(self.repo, "CI", *(WorkflowJob(name, None) for name in FAULTS))] = self.broken

    async def end(self):
        for run in self.some([run for run in self.runs if not run.conclusion]):
            is_cancelled, jobs = self.random.random() < 0.1, []
            for name in [check.job.name for check in run.jobs if not check.completed_at]:
                job, shown = job_with(name, {OUTAGE} if self.random.random() < 0.1 else self.runs[run][name])
                self.shown[run, name] = set() if is_cancelled else shown
                jobs.append(WorkflowJob(name, "cancelled") if is_cancelled else job)
            run.finish(*jobs)

    async def rerun(self):
        for run in self.some([run for run in list(self.runs)[-5:] if run.conclusion in ("failure", "cancelled")]):
            run.rerun() if isinstance(run, Run) else run.retry()

    async def close(self):
        for issue in self.some([issue for issue in self.issues if issue.state == "open"]):
            issue.close()
            self.closed[issue] = max(run.id for run in self.runs)

    async def deliver_some(self):
        self.events += self.bot.box.hooks.take()
        self.random.shuffle(self.events)
        half = len(self.events) // 2
        now, self.events = self.events[:half], self.events[half:]
        await self.bot.run(now)

    async def deliver_all(self):
        await self.deliver_some()
        now, self.events = self.events, []
        await self.bot.run(now)
        self.check()

    def has_passed(self, name, after, before=float("inf")):
        checks = (check for run in self.runs if after <= run.id < before for check in run.checks)
        return any((check.job.name, check.conclusion) == (name, "success") for check in checks)

    def check(self):
        naming = {fault: [it for it in self.issues if fault in it.body] for fault in sum(FAULTS.values(), ())}
        assert all(sum(issue.state == "open" for issue in issues) <= 1 for issues in naming.values())
        last = [run for run in self.runs if run.conclusion in ("success", "failure")][-3:]
        for name in FAULTS if len(last) == 3 else ():
            # A run that is being re-run, or was cancelled, may have shown the job to pass.
            red = set.intersection(*(self.shown[run, name] for run in last))
            for fault in () if self.has_passed(name, last[0].id) else red:
                self.checked += 1
                assert any(self.holds(issue, last[0]) for issue in naming[fault]) or self.waits(fault), (name, fault)

    def holds(self, issue, run):
        if issue.state == "open":
            return issue.body.startswith("**Failing")
        return not all(self.has_passed(name, self.closed[issue] + 1, run.id) for name in FAULTS)

    def waits(self, fault):
        with self.bot.engine.connect() as connection:
            rows = [row for row in ci_costs.open_failures(connection, Scope(0), time.time()) if not row.issue]
        waiting = [one for one in store.watched(self.bot.engine, self.repo.id) if not one.issue]
        is_listed = len(rows) == len(waiting) and any(fault in one.model_dump_json() for one in waiting)
        return is_listed and len(self.issues) >= self.cap


@pytest.mark.parametrize("seed", range(int(os.environ.get("TRIAGEBOT_TEST_SEEDS", 2))))
async def test_a_watched_branch_hides_nothing(bot, repo, ci, seed):
    machine = Machine(bot, repo, ci, seed)
    weights = {"begin": 8, "end": 12, "rerun": 2, "close": 1, "deliver_some": 3, "deliver_all": 4}
    for step in machine.random.choices(list(weights), list(weights.values()), k=STEPS):
        await getattr(machine, step)()
    machine.broken = machine.broken | {"test": machine.broken["test"] or {OUTAGE}}
    while machine.checked < 3:
        for step in ("begin", "end", "end", "deliver_all"):
            await getattr(machine, step)()
