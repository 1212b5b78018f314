"""Kinds of mistake that the bot has made, each in several wordings."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.support.terminal import triagebot

KINDS = yaml.safe_load((Path(__file__).parent / "kinds.yaml").read_text(encoding="utf-8"))
CASES = {f"{kind}-{place}": case for kind, cases in KINDS.items() for place, case in enumerate(cases, 1)}


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kinds")
    posts = [name for name, case in CASES.items() if "title" in case]
    logs = [name for name in CASES if name not in posts]
    issues = ({"number": n, "title": CASES[one]["title"], "body": CASES[one]["body"]} for n, one in enumerate(posts, 1))
    (folder / "dump.jsonl").write_text("\n".join(map(json.dumps, issues)))
    for name in logs:
        (folder / name).write_text(CASES[name]["log"], encoding="utf-8")
    runs = (triagebot(folder, {}, *words, "--format", "jsonl") for words in (("replay", "dump.jsonl"), ("scan", *logs)))
    lines = [line for run in runs for line in run.stdout.splitlines()]
    return dict(zip(posts + logs, map(json.loads, lines), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_what_is_read_and_said(name, records):
    record, expected = records[name], CASES[name]["expected"]
    reply = record.get("draft") or record
    failure = record["failure"]["text"] if record["failure"] else ""
    seen = {
        "comment": re.sub(r"(?ms)^```.*?^```|^>.*?$|<!--.*?-->|<sub>.*?</sub>", "", reply.get("comment") or ""),
        "failure": failure,
        "problems": " ".join(one["id"] for one in record["problems"] if one["public"]),
        "steps": " ".join(step["kind"] for step in reply.get("steps", ())),
        "asked": " ".join(reply.get("asked", ())),
    }
    for key, wanted in expected.items():
        part, _, test = key.partition("_")
        if key == "facts":
            assert {kind: [fact["value"] for fact in record["facts"][kind]] for kind in wanted} == wanted
        elif key == "retry":
            assert record["retry"] == wanted
        else:
            assert bool(re.search(wanted, seen[part])) == {"has": True, "lacks": False}[test], (key, seen[part])
