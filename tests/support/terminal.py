"""The real command line, run in the test's own folder with only the given settings."""

import subprocess
import sys

from tests.support.service import CHECKOUT, clean_environment


def start(folder, environment, *arguments):
    variables = clean_environment() | {"PYTHONPATH": str(CHECKOUT), "DATABASE_URL": f"sqlite:///{folder}/db.sqlite"}
    command = (sys.executable, "-m", "bot", *map(str, arguments))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=folder, env=variables | environment, encoding="utf-8", **pipes)


def finish(process):
    with process:
        try:
            stdout, stderr = process.communicate(timeout=240)
        finally:
            process.kill()
    assert "Traceback" not in stderr, stderr
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def triagebot(folder, environment, *arguments):
    return finish(start(folder, environment, *arguments))
