"""A program written against a release keeps working, and the files that came with it still open."""

import io
import json
import subprocess
import tarfile
from pathlib import Path

import pytest

from tests.formats.surface import surface
from tests.support.service import CHECKOUT, MISSING_PIC, failing_build
from tests.support.terminal import triagebot

FIRST_RELEASE = "b9feb6a"


def test_every_flag_key_and_route_of_each_release_is_still_there(tmp_path):
    today = surface(tmp_path)
    releases = [json.loads(file.read_text()) for file in Path(__file__).parent.glob("*/surface.json")]
    assert releases
    lost = [
        (part, name) for release in releases for part in release for name in release[part] if name not in today[part]
    ]
    assert set(lost) == {("rules list", "advice"), ("rules list", "notes")}  # listed as `steps`, since format 3


def test_copies_of_the_first_releases_problems_presets_and_classifier_still_work(tmp_path):
    command = ["git", "archive", FIRST_RELEASE, "rules/problems", "rules/presets", "models"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("needs the repository's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    hang = "With ROCm 6.1 the build hangs for hours at one object file, and never finishes compiling."
    issues = [
        {"number": n, "title": "Build", "body": body} for n, body in enumerate((failing_build(MISSING_PIC), hang), 1)
    ]
    (tmp_path / "dump.jsonl").write_text("\n".join(map(json.dumps, issues)))
    for preset in (tmp_path / "rules/presets").iterdir():
        options = ("--rules", "rules/problems", "--model", "models", "--config", preset)
        done = triagebot(tmp_path, {}, "replay", "dump.jsonl", "--format", "jsonl", *options)
        assert done.returncode == 0, done.stderr
        pasted, described = map(json.loads, done.stdout.splitlines())
        assert "POSITION_INDEPENDENT_CODE" in pasted["comment"]
        assert described["problems"][0]["id"] == "build-hang"
