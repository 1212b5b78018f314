"""The dashboard's row of the speed table: `python -m benchmarks.dashboard [--issues N]`.

A few issues go through the real service, and their rows are then copied under new numbers.
"""

import argparse
import sys
import tempfile
import time

import sqlalchemy as sa

from benchmarks.table import row
from bot.pages.dashboard.address import OF_THE_QUEUE, VIEWS
from bot.sandbox import Sandbox
from bot.store import tables
from tests.support.dashboard import Person, form_for
from tests.support.service import LINKER_OVERFLOW, LIVE, MISSING_PIC, SERVE, Service, failing_build

NOISE = "".join(f"[{n}/900] Building HIP object src/CMakeFiles/ops.dir/kernel_{n}.hip.o\n" for n in range(50))
UNKNOWN = "ld: error: the knob table of libwidgets overlaps its gear section"
TIMES = ("at", "opened_at", "need_at")


def copy_rows(engine: sa.Engine, originals: int, total: int) -> None:
    """One every four minutes, so that all of them are within the longest period."""
    with engine.begin() as connection:
        for table in tables.BY_THREAD:
            stored = [dict(one._mapping) for one in connection.execute(sa.select(*(c.label(c.key) for c in table.c)))]
            copies = [
                {name: value for name, value in one.items() if name != "seq"}
                | {name: one[name] - 240 * shift for name in TIMES if name in one}
                | {name: f"{one[name]}-{shift}" for name in ("id",) if name in one}
                | {"number": one["number"] + shift}
                for shift in range(originals, total, originals)
                for one in stored
            ]
            if copies:
                connection.execute(table.insert(), copies)


def pages(folder: str, total: int) -> str:
    with Sandbox() as box, Service(box.environment() | LIVE, f"sqlite:///{folder}/bot.sqlite", SERVE) as service:
        repo = box.repository(files={".github/triagebot.yml": "issues: {auto_reply: [link-relocation-overflow]}"})
        service.connect(box)
        errors = (UNKNOWN, UNKNOWN, LINKER_OVERFLOW, MISSING_PIC, MISSING_PIC)
        issues = [repo.open_issue("The build fails", failing_build(NOISE + error)) for error in errors]
        service.settle(box)
        person = Person(box, service, "maintainer")
        person.act(issues[-1], "post")
        issues[2].comment("It fails in a release build too.", by="reporter")
        service.settle(box)
        with service.engine.connect() as connection:
            act = connection.scalar(sa.select(tables.acts.c.id))
        copy_rows(service.engine, len(issues), total)

        queries = {view: {"view": view, "days": "90", "act": act} for view in (*VIEWS, *OF_THE_QUEUE)}
        queries["the oldest issue"] = {"issue": f"{repo.full_name}/{total - 1}"}
        queries["a search"] = {"q": "no such title", "days": "90"}
        queries["a problem's decisions"] = {"problem": "missing-fpic", "days": "90", "page": "200"}
        waits = {}
        for name, query in queries.items():
            started = time.perf_counter()
            person.get(**query).raise_for_status()
            waits[name] = time.perf_counter() - started
        page, started = person.open(issues[3]), time.perf_counter()
        person.post("/act", form_for(page, "post")).raise_for_status()
        waits["from Post to the next issue"] = time.perf_counter() - started
    print(*(f"{wait * 1000:6.0f} ms  {name}" for name, wait in waits.items()), sep="\n", file=sys.stderr)
    slowest = max(waits, key=waits.__getitem__)
    return row(
        f"The dashboard with {total:,} issues stored, four in five of them in the queue: {len(waits)} pages, each once",
        f"the queue {waits['queue'] * 1000:.0f} ms; the slowest, {slowest}, {waits[slowest] * 1000:.0f} ms",
        "none",
        "every page under 1 s",
        holds=waits[slowest] < 1,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=30_000)
    with tempfile.TemporaryDirectory() as folder:
        print(pages(folder, parser.parse_args().issues))


if __name__ == "__main__":
    main()
