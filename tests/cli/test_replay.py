import json

import pytest

from tests.support.bot import OVERFLOW
from tests.support.dumps import as_lines
from tests.support.service import CHECKOUT
from tests.support.terminal import triagebot

EXAMPLES = CHECKOUT.parent / "shared/data/examples"
KNOB = "On ROCm 6.4 and Ubuntu 24.04, `make` gives:\n```\nknob.cpp:1:1: error: frobnicator table is sealed\n```"
RULE = "id: sealed\ntitle: The table is sealed\nsignatures: [{match: table is sealed}]\nadvice: [{text: Unseal it.}]"


@pytest.fixture
def replay(tmp_path):
    def run(issues, *options):
        (tmp_path / "dump.jsonl").write_text(as_lines(issues))
        done = triagebot(tmp_path, {}, "replay", "dump.jsonl", "--format", "jsonl", *options)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def public(step):
    return [problem["id"] for problem in step["problems"] if problem["public"]]


def comment(login, body):
    return {"user": {"login": login}, "body": body}


def test_the_opening_post_is_judged_alone_and_comments_are_events(replay):
    comments = [comment("someone", "Me too."), comment("reporter", OVERFLOW), comment("owner", "/triage wrong")]
    late = {"number": 2, "title": "A question", "body": None, "user": "reporter", "comments": comments}
    first, second = replay([{"number": 1, "title": "Link error", "body": OVERFLOW}, late], "--maintainers", "Owner")
    assert (first["repo"], public(first), first["failure"]["line"]) == ("dump", ["link-relocation-overflow"], 4)
    assert [fact["value"] for fact in first["facts"]["gpu"]] == ["gfx90a"]
    assert "problem:link-relocation-overflow" in first["labels"]
    assert (public(second), second["comment"], second["labels"]) == ([], None, [])
    diagnosed, retracted = second["events"]
    assert "Known problem" in diagnosed["comment"]
    assert (public(retracted), retracted["labels"]) == ([], [])


def test_related_issues_are_earlier_ones_of_the_same_repository(replay):
    issues = [
        {"html_url": f"https://github.com/acme/{repo}/issues/{number}", "title": "Link error", "body": OVERFLOW}
        for repo, number in (("a", 1), ("b", 2), ("a", 3))
    ]
    assert [[one["number"] for one in record["related"]] for record in replay(issues)] == [[], [], [1]]


def test_worker_processes_give_the_same_records(replay):
    issues = [{"number": n, "title": f"Report {n % 7}", "body": (OVERFLOW, KNOB)[n % 2]} for n in range(1, 211)]
    assert replay(issues)[:150] == replay(issues[:150])


def test_against_shows_only_what_a_rule_changes(replay, tmp_path):
    issues = [{"number": 1, "title": "Link error", "body": OVERFLOW}, {"number": 2, "title": "Knobs", "body": KNOB}]
    (tmp_path / "old.jsonl").write_text(as_lines(replay(issues)))
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/sealed.yaml").write_text(RULE)
    (changed,) = replay(issues, "--rules", "rules", "--against", "old.jsonl")
    assert (changed["number"], changed["before"]["problems"], public(changed)) == (2, [], ["sealed"])

    as_edited = [record | {"number": str(record["number"])} for record in replay(issues, "--rules", "rules")]
    (tmp_path / "old.jsonl").write_text(json.dumps(as_edited, indent=2))
    compare = ("replay", "dump.jsonl", "--rules", "rules", "--against", "old.jsonl")
    assert "Of 2 threads replayed, each has the same" in triagebot(tmp_path, {}, *compare, "--format", "html").stdout
    (tmp_path / "rules/sealed.yaml").write_text(RULE.replace("Unseal", "Open"))
    shown = triagebot(tmp_path, {}, *compare).stdout
    assert [words in shown for words in ("  reworded\n", "- │ Unseal", "+ │ Open")] == [True] * 3


def test_against_shows_a_change_to_a_comment_that_is_edited_away(replay, tmp_path):
    issues = [{"number": 1, "title": "Knobs", "body": KNOB, "comments": [comment("lead", "/triage wrong")]}]
    options = ("--rules", "rules", "--maintainers", "lead")
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/sealed.yaml").write_text(RULE)
    (tmp_path / "old.jsonl").write_text(as_lines(replay(issues, *options)))
    (tmp_path / "rules/sealed.yaml").write_text(RULE.replace("Unseal", "Open"))
    compare = ("replay", "dump.jsonl", *options, "--against", "old.jsonl")
    shown = triagebot(tmp_path, {}, *compare).stdout
    assert [words in shown for words in ("withdrawn", "- │ Unseal", "+ │ Open")] == [True] * 3
    assert "Unseal\\u003c/del" in triagebot(tmp_path, {}, *compare, "--format", "html").stdout


def test_a_bad_record_is_reported_and_the_text_is_plain_when_piped(tmp_path):
    (tmp_path / "dump.jsonl").write_text(
        "{oops\n" + as_lines([{"number": 2, "title": "\x1b[31mRed", "body": OVERFLOW}])
    )
    done = triagebot(tmp_path, {}, "replay", "dump.jsonl")
    assert done.returncode == 0
    assert "line 1" in done.stderr
    assert "Threads: 1. Diagnosed: 1." in done.stderr
    assert done.stdout.startswith("dump#2  Red\n  problem: link-relocation-overflow")


@pytest.mark.parametrize("option", ["", "--rules", "--against", "--config", "--model"])
def test_a_missing_file_is_one_line_and_exit_2(tmp_path, option):
    (tmp_path / "dump.jsonl").write_text(as_lines([{"number": 1, "title": "A", "body": "B"}]))
    done = triagebot(tmp_path, {}, "replay", "dump.jsonl", *filter(None, [option]), "nowhere")
    assert (done.returncode, done.stderr.count("\n"), done.stdout) == (2, 1, "")
    assert "nowhere" in done.stderr


@pytest.mark.skipif(not EXAMPLES.is_dir(), reason="needs the evaluation data")
def test_the_five_documents_that_define_the_job(tmp_path):
    done = triagebot(tmp_path, {}, "replay", *sorted(EXAMPLES.glob("*.txt")), "--format", "jsonl")
    linker, pull, hang = map(json.loads, done.stdout.splitlines())
    assert "a full Debug build of Composable Kernel" in linker["comment"]
    assert "clang 18 · Debug · ROCm 6.2.0 in your log (the form says 6.0.0)" in linker["comment"]
    assert (public(hang), hang["comment"].startswith("**This looks like")) == (["build-hang"], True)
    assert [hang["facts"][kind][0]["value"] for kind in ("rocm", "gpu", "compiler")] == [
        "6.4.2",
        "gfx1100",
        "gcc 13.3.0",
    ]
    assert [(event["labels"], event["comment"]) for event in pull["events"]] == [
        (["problem:cupy-rocm-incompatible"], None)
    ]
    assert (pull["comment"], len(pull["pipelines"])) == (None, 21)
    done = triagebot(tmp_path, {}, "scan", *EXAMPLES.glob("*.log"), "--format", "jsonl")
    verdicts = [(r["status"], r["failure"], r["problems"]) for r in map(json.loads, done.stdout.splitlines())]
    assert verdicts == [("passed", None, [])] * 2
