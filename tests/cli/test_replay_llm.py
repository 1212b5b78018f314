import json

import pytest

from tests.support.dumps import as_lines
from tests.support.llm import answer, completion
from tests.support.service import LINKER_OVERFLOW, MISSING_PIC, failing_build
from tests.support.terminal import triagebot


def issue(number, error, day, *comments):
    posts = [{"user": "owner", "body": body, "created_at": f"2025-03-{at:02}T12:00:00Z"} for at, body in comments]
    fields = {"title": "Link fails", "body": failing_build(error), "user": f"user{number}", "comments": posts}
    return {"number": number, "created_at": f"2025-03-{day:02}T09:00:00Z", **fields}


ISSUES = [
    issue(1, MISSING_PIC, 1, (2, "Rebuild libknob."), (20, "Hindsight.")),
    issue(2, MISSING_PIC, 10),
    issue(3, LINKER_OVERFLOW, 11),
]


@pytest.fixture
def replay(tmp_path):
    (tmp_path / "dump.jsonl").write_text(as_lines(ISSUES))

    def run(*options, **variables):
        done = triagebot(tmp_path, variables, "replay", "dump.jsonl", "--format", "jsonl", *options)
        return [json.loads(line) for line in done.stdout.splitlines()], done

    return run


def outcomes(records):
    return [(bool(one["comment"]), one["draft"] and one["draft"]["by"]) for one in records]


def test_it_calls_out_only_with_the_flag(replay, llm):
    records, _ = replay("--maintainers", "owner", **llm.environment)
    assert (outcomes(records), llm.requests) == ([(False, "rules"), (False, "rules"), (True, None)], [])
    held = records[1]
    assert (held["steps"], bool(held["draft"]["steps"]), "auto_reply" in held["draft"]["why"]) == ([], True, True)
    assert [(one["number"], one["last"]) for one in held["draft"]["earlier"]] == [
        (1, [["maintainer", "Rebuild libknob."]])
    ]

    llm.says = lambda material: answer("hold", "See #1.") if "libknob" in material else answer("post")
    records, done = replay("--llm", **llm.environment)
    assert outcomes(records) == [(True, None), (False, "llm"), (False, "llm")]
    assert "LLM requests: 3. Answered: 3. Tokens: 15,000 in, 120 out." in done.stderr
    assert not any("Hindsight" in shown for shown in llm.shown)


def test_a_batch_file_goes_out_and_its_results_come_back(replay, tmp_path):
    replay("--llm-requests", "requests.jsonl", TRIAGEBOT_LLM_MODEL="reader")
    first, second, third = map(json.loads, (tmp_path / "requests.jsonl").read_text().splitlines())
    assert (first["method"], first["url"], first["body"]["model"]) == ("POST", "/v1/chat/completions", "reader")
    results = [
        {"custom_id": second["custom_id"], "response": completion(answer("hold", "Try https://made.example/up."))},
        {"custom_id": first["custom_id"], "response": {"status_code": 200, "body": completion(answer("post"))}},
        {"custom_id": third["custom_id"], "response": None, "error": {"code": "batch_expired"}},
    ]
    (tmp_path / "answers.jsonl").write_text(as_lines(results) + "\n{cut", encoding="utf-8-sig")
    records, done = replay("--llm-answers", "answers.jsonl", "--llm-requests", "rest.jsonl")
    assert outcomes(records) == [(True, None), (False, "llm"), (True, None)]
    assert "made up the link https://made.example/up" in records[1]["draft"]["why"]
    assert ("not a batch result" in done.stderr, "No answer to 1" in done.stderr) == (True, True)
    assert json.loads((tmp_path / "rest.jsonl").read_text())["custom_id"] == third["custom_id"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--llm"], "TRIAGEBOT_LLM_URL"),
        (["--llm-answers", "dump.jsonl"], "no results of a batch"),
        (["--llm-requests", "no/folder.jsonl"], "no/folder.jsonl"),
        (["--llm-requests", "dump.jsonl"], "would be lost"),
    ],
)
def test_bad_input_is_refused(replay, options, cause):
    records, done = replay(*options)
    assert (records, done.returncode, cause in done.stderr) == ([], 2, True)
