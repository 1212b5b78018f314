import json
import re
from pathlib import Path

import pytest
import yaml

from tests.support.terminal import triagebot

CASES = yaml.safe_load((Path(__file__).parent / "cases.yaml").read_text(encoding="utf-8"))


def issue(number, report):
    title, _, body = report.partition("\n")
    fenced = re.sub(r"(?m)(^> .*\n)+", lambda run: "```\n{}```\n".format(re.sub(r"(?m)^> ", "", run[0])), f"{body}\n")
    return json.dumps({"number": number, "title": title, "body": fenced})


@pytest.fixture(scope="module")
def replies(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    (folder / "dump.jsonl").write_text("\n".join(issue(n, case["report"]) for n, case in enumerate(CASES.values(), 1)))
    records = map(json.loads, triagebot(folder, {}, "replay", "dump.jsonl", "--format", "jsonl").stdout.splitlines())
    return dict(zip(CASES, ((record.get("draft") or record)["comment"] or "" for record in records), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_the_reply(name, replies):
    assert re.search(CASES[name].get("has", ""), replies[name])
    assert "lacks" not in CASES[name] or not re.search(CASES[name]["lacks"], replies[name])
