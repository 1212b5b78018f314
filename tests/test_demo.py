import json
import re
import signal

import pytest
import requests

from bot.pages.dashboard.address import LISTS
from tests.support.terminal import finish, start, triagebot


def test_the_demo_plays_its_scenes_and_stays_for_the_dashboard(tmp_path):
    own_settings = {"TRIAGEBOT_MAX_MODE": "shadow", "TMPDIR": str(tmp_path)}
    process = start(tmp_path, own_settings, "demo", "--stay", "--dump", "demo.jsonl")
    try:
        shown = ""
        while "Token:" not in shown:
            line = process.stdout.readline()
            assert line, process.stderr.read()
            shown += line
        url, token = re.search(r"Dashboard: (\S+)\nToken: +(\S+)", shown).groups()
        bearer = {"Authorization": f"Bearer {token}"}
        views = ("queue", "ci", "problems")
        queue, ci, unknown = (requests.get(url, {"view": view}, headers=bearer, timeout=30).text for view in views)
    finally:
        process.send_signal(signal.SIGTERM)
        result = finish(process)
    assert (result.returncode, [file.name for file in tmp_path.iterdir()]) == (0, ["demo.jsonl"])
    assert re.findall(r'<section id="([\w-]+)"', queue) == [*LISTS, "rising", "saved-replies"]
    assert all(part in ci for part in ("test_overlapping_copies", "block_stride", "tracked in", "rising"))
    assert ("ShardError" in unknown, "test_overlapping_copies" in unknown) == (True, False)
    with pytest.raises(requests.ConnectionError):
        requests.get(url, timeout=30)

    assert "\x1b" not in shown
    assert "<!--" not in shown
    overflow, hang, cupy, held, unknown, command, red, flaky = re.split(r"\n\d\. ", shown)[1:]
    assert all(part in overflow for part in ("problem:link-relocation-overflow", "Known problem", "the form says"))
    assert all(part in hang for part in ("problem:build-hang", "This looks like"))
    assert all(part in cupy for part in ("problem:cupy-rocm-incompatible", "Known problem"))
    assert ("Automated reply" in cupy, "Draft, not posted" in held, "Automated" in held) == (True, True, False)
    assert "No comment." in unknown
    assert re.findall(r"started running (\d+)", command) == ["10", "2"]
    assert all(part in red for part in ("New here", "Also failing on", "Re-ran gfx942"))
    assert all(part in flaky for part in ("Flaky", "tracked in"))

    replayed = triagebot(tmp_path, {}, "replay", "demo.jsonl", "--format", "jsonl").stdout.splitlines()
    problems = {problem["id"] for record in map(json.loads, replayed) for problem in record["problems"]}
    assert len(replayed) == 43
    assert problems >= {"link-relocation-overflow", "build-hang", "gpu-hang"}


def test_a_dump_that_cannot_be_saved_is_refused_at_once(tmp_path):
    result = triagebot(tmp_path, {}, "demo", "--dump", "no/folder.jsonl")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
