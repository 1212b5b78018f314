"""A store with something for each part of the dashboard, written through the store's own functions."""

import time

from bot.ci.results.store import save_rows
from bot.core.checks import JobVerdict
from bot.issues.related.store import Issue, save_issues
from bot.store import decisions, queue, repositories, tables, teaching
from tests.support.browser import SCRIPT

WIDGETS, GEARS = 1, 2
NAMES = {WIDGETS: "Acme/Widgets", GEARS: "acme/gears"}


def decide(engine, repo_id, number, title, problem="", mode="live", comment=None, task_id="", **outcome):
    decision = {
        "repo_id": repo_id,
        "number": number,
        "task_id": task_id or f"task-{number}",
        "event": "issues.opened",
        "mode": mode,
        "title": title,
        "url": f"https://github.com/{NAMES[repo_id]}/issues/{number}",
        "problems": [{"id": problem, "basis": "signature", "public": True}] if problem else [],
        "actions": [{"what": "comment", "reason": "a known problem", **outcome}] if comment else [],
        "reasons": ["Its signature matches." if problem else "Nothing to add."],
        "comment": comment,
    }
    decisions.record(engine, decision, always=True)


def stand(engine, number, days_ago=0, **differences):
    """An open issue of WIDGETS that nobody has answered, as an upgrade leaves it."""
    at = time.time() - days_ago * 86_400
    issue = {"repo_id": WIDGETS, "number": number, "title": f"Issue {number}", "url": "", "author": "reporter"}
    issue |= {"opened_at": at, "is_open": True, "muted": False, "problems": [], "versions": {}}
    store(engine, tables.issues, **issue | {"need": "new", "need_at": at} | differences)


def store(engine, table, **values):
    with engine.begin() as connection:
        connection.execute(table.insert().values(values))


def fill(engine):
    now = time.time()
    repositories.note(engine, WIDGETS, NAMES[WIDGETS], 5, "live", [])
    repositories.note(engine, GEARS, NAMES[GEARS], 5, "shadow", [f"triagebot.yml: unknown key 'moed' {SCRIPT}"])
    decide(engine, WIDGETS, 1, "Link fails at 100%", "link-relocation-overflow", comment="**Known problem**")
    decide(engine, WIDGETS, 1, "Link fails at 100%", task_id="edit")
    decide(engine, WIDGETS, 2, "A question")
    decide(engine, GEARS, 3, f"Hangs {SCRIPT}", "build-hang", "shadow", f"**Unsent** {SCRIPT}")
    teaching.keep_example(engine, WIDGETS, 1, "link-relocation-overflow", "wrong", "", "")
    teaching.switch(engine, GEARS, "build-hang", active=False)

    issues = [(4, "a", False), (5, "a", False), (6, "a", False), (7, "lone", False), (8, "b", True), (9, "b", True)]
    rows = [Issue(n, "", "", "", "", f"error: {kind} {SCRIPT}", kind, known) for n, kind, known in issues]
    save_issues(engine, WIDGETS, rows)
    jobs = [(11, "x", "shared"), (11, "y", "shared"), (12, "x", "shared"), (13, "x", "own"), (13, "y", "own")]
    for number, job, kind in jobs:
        verdict = JobVerdict(error=f"fatal: {kind}", fingerprint=kind, specific=True).model_dump_json()
        row = {"repo_id": GEARS, "number": number, "job": job, "rules": "", "problem": "", "at": now}
        save_rows(engine, tables.job_verdicts, [row | {"verdict": verdict}])

    starts = [(True, "sent", outcome) for outcome in ("passed", "passed", "passed", "failed", "", "cancelled")]
    for key, (automatic, state, outcome) in enumerate([*starts, (False, "sent", "passed"), (True, "refused", "")]):
        row = {"repo_id": WIDGETS, "number": 20, "key": str(key), "problem": "flaky-mirror", "at": now, "start": "{}"}
        save_rows(engine, tables.starts, [row | {"automatic": automatic, "state": state, "outcome": outcome}])

    job = queue.Job("job-1", "{}", "issues", GEARS, NAMES[GEARS], 3, "2:3", "parked", now, now, 0, 9, f"403 {SCRIPT}")
    with engine.begin() as connection:
        queue.add(connection, [job])
