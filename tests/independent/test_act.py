"""The example workflow and action.yml under `act`, a runner that we did not write.

GitHub's own actions cannot be fetched here, so small composite ones stand for setup-python and the cache.
"""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.service import CHECKOUT, OLD_GLIBC, failing_build

ENTRY = '"$CACHE/${{ inputs.key }}"'
STAND_INS = {
    "setup-python": (["python-version", "update-environment"], "python-path", f"echo value={sys.executable}"),
    "cache/restore": (
        ["path", "key"],
        "cache-hit",
        f'if [ -d {ENTRY} ]; then cp -a {ENTRY} "${{{{ inputs.path }}}}"; echo value=true; fi',
    ),
    "cache/save": (["path", "key"], "unused", f'cp -a "${{{{ inputs.path }}}}" {ENTRY}'),
}


def write_stand_in(folder, inputs, output, script):
    step = {"id": "step", "shell": "bash", "run": f'{{ {script}; }} >>"$GITHUB_OUTPUT"'}
    action = {
        "name": folder.name,
        "description": "A stand-in",
        "inputs": {name: {"description": name} for name in inputs},
        "outputs": {output: {"description": output, "value": "${{ steps.step.outputs.value }}"}},
        "runs": {"using": "composite", "steps": [step]},
    }
    folder.mkdir(parents=True)
    (folder / "action.yml").write_text(yaml.safe_dump(action))


@pytest.fixture
def act(box, tmp_path):
    for name, parts in STAND_INS.items():
        write_stand_in(tmp_path / name, *parts)
    for name in ("bot", "rules", "models", "action.yml", "requirements.txt"):
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        (tmp_path / "triagebot").mkdir(exist_ok=True)
        copy(CHECKOUT / name, tmp_path / "triagebot" / name)
    workflows = tmp_path / "repository/.github/workflows"
    workflows.mkdir(parents=True)
    example = (CHECKOUT / "docs/examples/triagebot.yml").read_text()
    (workflows / "triagebot.yml").write_text(example.replace("mode: shadow", "mode: live"))
    (tmp_path / "saved").mkdir()
    local = {
        "OWNER/triagebot@COMMIT": "triagebot",
        "actions/setup-python@v6": "setup-python",
        "actions/cache@v5": "cache",
    }

    def run(event, payload, **variables):
        (tmp_path / "event.json").write_bytes(payload)
        variables |= {"GITHUB_API_URL": box.api_url, "CACHE": tmp_path / "saved"}
        command = [
            *("act", event, "--eventpath", tmp_path / "event.json", "--platform", "ubuntu-latest=-self-hosted"),
            *("--action-offline-mode", "--no-cache-server", "--action-cache-path", tmp_path / "act"),
            *("--container-daemon-socket", "-", "--secret", f"GITHUB_TOKEN={box.workflow_token('acme')}"),
            *(f"--local-repository={name}={tmp_path / folder}" for name, folder in local.items()),
            *(f"--env={name}={value}" for name, value in variables.items()),
        ]
        quiet = {"ACT_DISABLE_VERSION_CHECK": "1", "DOCKER_HOST": f"unix://{tmp_path}/no-docker"}
        done = subprocess.run(
            command, cwd=tmp_path / "repository", env=os.environ | quiet, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, "\n".join(line for line in done.stdout.splitlines() if " git " not in line)

    return run


def test_the_schedule_fills_the_cache_and_an_issue_is_answered_from_it(act, box, repo):
    act("schedule", b'{"schedule": "17 4 * * *"}')
    assert box.writes == []

    issue = repo.open_issue("The build fails", failing_build(OLD_GLIBC))
    act("issues", box.hooks.take()[-1].body, PIP_NO_INDEX="1")
    assert [(one.author, "GLIBC_2.38" in one.body) for one in issue.comments] == [("github-actions[bot]", True)]
    assert "problem:glibc-too-old" in issue.labels
