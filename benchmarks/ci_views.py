"""The dashboard's CI and Problems views, made from a month of a very large project's failures, on SQLite."""

import random
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from benchmarks.table import row
from bot.ci.watch.store import save_watched
from bot.ci.watch.watched import BranchRun, Streak, WatchedFailure
from bot.core.checks import Failed, JobVerdict
from bot.library import shipped_library
from bot.pages import dashboard
from bot.pages.dashboard.address import Address
from bot.pages.dashboard.viewer import Viewer
from bot.store import database, repositories, tables

FAILURES = 200_000
TESTS = 10_000
OPEN_FAILURES = 100
TARGET = 2  # seconds


def _failures(now: float) -> Iterator[dict[str, Any]]:
    """A few tests make most failures, and a re-run cures one in three."""
    draw = random.Random(0)
    for index in range(FAILURES):
        test, run, is_cured = f"test:Suite.Case{int(TESTS * draw.random() ** 3)}", index // 4, draw.random() < 1 / 3
        where = 1 + run // 10, f"{run:040x}", "actions:1:pull_request", f"job {index % 4}", "2026-01-01T00:00:00Z"
        at, author = now - 29 * 86_400 * (1 - index / FAILURES), f"author-{run % 50}"
        one = Failed(
            *where, test, run, 1, author, "", f"{test} failed", "https://example.org/job", 600, at, "assertion"
        )
        yield one._replace(passed=is_cured, witness=author * is_cured)._asdict() | {"key": str(index), "family": test}


def _fill(engine: sa.Engine, now: float) -> None:
    repositories.note(engine, 1, "acme/widgets", None, "live", [])
    failures = [one | {"repo_id": 1} for one in _failures(now)]
    verdicts = [
        {name: one[name] for name in ("repo_id", "number", "problem", "at")}
        | {"job": one["key"], "rules": "", "verdict": verdict.model_dump_json()}
        for one in failures
        for verdict in [JobVerdict(error=one["error"], fingerprint=one["subject"], specific=True)]
    ]
    with engine.begin() as connection:
        connection.execute(tables.ci_failures.insert(), failures)
        connection.execute(tables.job_verdicts.insert(), verdicts)
    run = BranchRun(series="actions:1:push", id=1, sha="0" * 40, url="https://example.org/run", at=now)
    streaks = {run.series: Streak(name="Nightly", jobs=("test",), first=run, last=run)}
    for index in range(OPEN_FAILURES):
        subjects, shown = (f"test:Suite.Case{index}",), (JobVerdict(error="It failed"),)
        save_watched(
            engine, 1, WatchedFailure(key=str(index), subjects=subjects, verdicts=shown, since=now, streaks=streaks)
        )


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        engine = database.connect(f"sqlite:///{folder}/bot.sqlite")
        _fill(engine, time.time())
        shipped_library()  # as the service does when it starts
        seconds = {}
        for view in ("ci", "problems"):
            start = time.process_time()
            dashboard.view(engine, Address(view=view), "https://example.org", Viewer())
            seconds[view] = time.process_time() - start
        engine.dispose()
    holds, shown = max(seconds.values()) < TARGET, f"{seconds['ci']:.2f} s and {seconds['problems']:.2f} s of CPU"
    print(row(f"The CI and Problems views, {FAILURES:,} stored failures", shown, "", f"{TARGET} s each", holds=holds))
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
