"""What users stored with a release opens in every later one. Never change a sample: add a folder for a new format."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.analysis.related import Entry
from bot.ci.flaky.store import evidence
from bot.ci.watch.watched import BranchRun, WatchedFailure
from bot.core.checks import JobVerdict, Start
from bot.core.snapshot import Memory, Role
from bot.issues.drafts.store import drafts_of
from bot.issues.llm.store import of_issue
from bot.issues.related.store import endings
from bot.pages.dashboard.read import ci_costs
from bot.pages.dashboard.read.overview import Scope
from bot.store import database, memory, repositories, tables
from tests.support.service import MISSING_PIC, failing_build
from tests.support.terminal import triagebot

FIRST, SECOND, THIRD = (Path(__file__).parent / name for name in "123")


def restore(release, folder):
    with closing(sqlite3.connect(folder / "db.sqlite")) as connection:
        connection.executescript((release / "database.sql").read_text(encoding="utf-8"))


def test_a_database_of_the_first_release(tmp_path):
    restore(FIRST, tmp_path)
    assert "text: Unseal it." in triagebot(tmp_path, {}, "rules", "export", "acme/widgets").stdout
    engine = database.connect(f"sqlite:///{tmp_path / 'db.sqlite'}")
    remembered = Memory.model_validate_json(memory.load(engine, repositories.known(engine)[0].id, 1)[0])
    assert (remembered.wrong, remembered.muted_by) == (("link-relocation-overflow",), Role.TRIAGE)
    with engine.connect() as connection:
        assert Start.model_validate_json(connection.scalar(sa.select(tables.starts.c.start))).jobs == ("test",)
        assert JobVerdict.model_validate_json(connection.scalar(sa.select(tables.job_verdicts.c.verdict))).retry
        assert Entry.from_json(connection.scalar(sa.select(tables.history.c.entry))).packed
    engine.dispose()


def test_a_model_a_configuration_and_a_problem_of_the_first_release(tmp_path):
    body = "error: cannot create kernel cache /opt/kc: Read-only file system"
    (tmp_path / "dump.jsonl").write_text(json.dumps({"number": 1, "title": "crash knob", "body": body}))
    options = ("--model", FIRST / "model", "--config", FIRST / "triagebot.yml", "--rules", FIRST / "problem.yaml")
    record = json.loads(triagebot(tmp_path, {}, "replay", "dump.jsonl", "--format", "jsonl", *options).stdout)
    assert record["suggested_labels"][0]["name"] == "bug"
    assert "problem:kernel-cache-read-only" in record["labels"]
    assert "runtime" not in record["labels"]


def test_the_queue_of_the_second_release(tmp_path):
    restore(SECOND, tmp_path)
    changes = {
        "bot_replied = 0": "new",
        "bot_replied = 0, author = 'other[bot]'": "",
        "bot_replied = 0, answered = 1": "",
        "overdue_at = 5": "overdue",
        "reporter_answered_at = 5": "answered",
        """disputed = '["a"]'""": "disputed",
        "reporter_answered_at = 5, is_open = 0": "",
    }
    with closing(sqlite3.connect(tmp_path / "db.sqlite")) as connection:
        connection.execute("CREATE TEMP TABLE first AS SELECT * FROM issues")
        for number, change in enumerate(changes, 100):
            connection.executescript(
                f"UPDATE first SET number = {number}; INSERT INTO issues SELECT * FROM first;"
                f"UPDATE issues SET {change} WHERE number = {number}"
            )
    engine = database.connect(f"sqlite:///{tmp_path / 'db.sqlite'}")
    with engine.connect() as connection:
        needs = connection.scalars(sa.select(tables.issues.c.need).order_by(tables.issues.c.number)).all()
    assert needs == ["", *changes.values()]
    engine.dispose()


def test_a_database_of_the_second_release(tmp_path):
    restore(SECOND, tmp_path)
    engine = database.connect(f"sqlite:///{tmp_path / 'db.sqlite'}")
    remembered = Memory.model_validate_json(memory.load(engine, repositories.known(engine)[0].id, 1)[0])
    assert (remembered.notified, remembered.confirmed["link-relocation-overflow"].issues) == ({"alice"}, (1,))
    with engine.connect() as connection:
        (failure,) = ci_costs.open_failures(connection, Scope(0), connection.scalar(sa.select(tables.ci_failures.c.at)))
        assert (failure.title, failure.issue, failure.cost.runs) == ("Nightly", 2, 1)
        runs = map(BranchRun.model_validate_json, connection.scalars(sa.select(tables.branch_runs.c.run)))
        assert sorted(run.passed_jobs for run in runs) == [(), ("build",)]
        assert connection.scalar(sa.select(tables.ci_failures.c.subject).filter_by(passed=True)).endswith("[17]")
        assert list(evidence(connection)) == []  # nothing shows whose re-run that pass was
        verdicts = map(JobVerdict.model_validate_json, connection.scalars(sa.select(tables.job_verdicts.c.verdict)))
        assert [name[-4:] for verdict in verdicts for name in verdict.tests] == ["[17]"]
        assert WatchedFailure.model_validate_json(
            connection.scalar(sa.select(tables.watched_failures.c.failure))
        ).runs == (1028,)
        assert Start.model_validate_json(connection.scalar(sa.select(tables.starts.c.start))).attempt == 1
        assert connection.scalar(sa.select(tables.fixes.c.version)) == "6.4"
    engine.dispose()


def test_a_pack_a_configuration_and_a_problem_of_the_second_release(tmp_path):
    overflow = "### Component\n\nQueues\n\n### What happened\n\n"
    overflow += "It fails with Zeta SDK 3.1:\n```\nerror: copy queue overflow\n```"
    bodies = (
        "On my MI300X:\n```\nerror: cannot create kernel cache /opt/kc: Read-only file system\n```",
        overflow,
        f"{overflow}\nI restarted the daemon.",
        "```\nZETAC STOP the tile planner ran out of lanes\nDone.\n```",
    )
    issues = ({"number": number, "title": "It crashes", "body": body} for number, body in enumerate(bodies, 1))
    (tmp_path / "dump.jsonl").write_text("\n".join(map(json.dumps, issues)))
    options = ("--config", SECOND / "triagebot.yml", "--rules", SECOND / "rules")
    done = triagebot(tmp_path, {}, "replay", "dump.jsonl", "--format", "jsonl", *options)
    assert done.returncode == 0, done.stderr
    cache, queue, restarted, stopped = map(json.loads, done.stdout.splitlines())
    assert [step["kind"] for step in cache["steps"]] == ["runtime-setting"]
    assert {"status: triage", "project: zeta", "problem:zeta-queue-full"} <= set(queue["labels"])
    assert all(part in queue["comment"] for part in ("Restart the Zeta daemon", "Update to 4.0", "zetactl log"))
    assert [step["kind"] for step in restarted["steps"]] == ["upgrade"]
    assert stopped["failure"]["text"].startswith("ZETAC STOP")


@pytest.mark.parametrize("file", ["2/titled.yaml", "3/rules/problems/zeta-stall.yaml"])
def test_the_title_and_the_project_in_each_format(tmp_path, file):
    log = "```\nzeta: lane 3 is waiting\n```"
    issues = (
        {"title": "Zeta stalls", "body": log},
        {"title": "Zeta stalls", "body": log, "html_url": "https://github.com/acme/Zeta-Nightly/issues/2"},
        {"title": "A typo", "body": "In the manual.", "comments": [{"body": f"It never stalls.\n{log}"}]},
    )
    lines = (json.dumps({"number": number} | issue) for number, issue in enumerate(issues, 1))
    (tmp_path / "zeta-nightly.jsonl").write_text("\n".join(lines))
    rules = THIRD.parent / file
    assert triagebot(tmp_path, {}, "rules", "check", rules).returncode == 0
    done = triagebot(tmp_path, {}, "replay", "zeta-nightly.jsonl", "--format", "jsonl", "--rules", rules)
    records = {record["number"]: record for record in map(json.loads, done.stdout.splitlines())}
    assert [step["kind"] for step in records[1]["steps"]] == ["nightly", "reboot"]
    assert [step["kind"] for step in records[2]["steps"]] == ["reboot"]
    assert "problem:zeta-stall" not in json.dumps(records[3])


def test_a_database_and_a_configuration_of_the_third_release(tmp_path):
    restore(THIRD, tmp_path)
    engine = database.connect(f"sqlite:///{tmp_path / 'db.sqlite'}")
    repo_id = repositories.known(engine)[0].id
    states = [sorted((one.by, one.state) for one in drafts_of(engine, repo_id, number)) for number in (1, 2)]
    assert states == [[("llm", "passed"), ("rules", "posted")], [("llm", "waiting"), ("rules", "waiting")]]
    assert [one.answer.reason for one in of_issue(engine, repo_id, 2).values()] == ["It misses the archive."]
    assert [(one.is_open, one.last[0][0]) for one in endings(engine, repo_id, [1])] == [(False, "maintainer")]
    engine.dispose()
    (tmp_path / "dump.jsonl").write_text(json.dumps({"number": 1, "title": "Link", "body": failing_build(MISSING_PIC)}))
    assert "Posted: 1" in triagebot(tmp_path, {}, "replay", "dump.jsonl", "--config", THIRD / "triagebot.yml").stderr
