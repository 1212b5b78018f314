"""The LLM's path against llama.cpp's real server. Its model is far too small to judge a reply."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests

from bot.issues.llm.store import of_issue
from tests.support.service import CHECKOUT, LIVE, MISSING_PIC, Service, failing_build
from tests.support.terminal import triagebot

MAKER = CHECKOUT.parent / "shared/tools/tiny_gguf.py"
pytestmark = pytest.mark.skipif(not MAKER.exists(), reason="needs ../shared")


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path, uv = tmp_path_factory.mktemp("llama") / "tiny.gguf", Path(sys.executable).with_name("uv")
    needs = [f"--with={name}" for name in ("gguf", "huggingface_hub", "ml_dtypes", "safetensors")]
    subprocess.run([uv, "run", "--quiet", "--no-project", "--python", sys.executable, *needs, MAKER, path], check=True)
    return path


@contextmanager
def llama_server(model, context, wait_for):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    options = f"-c {context} -np 1 -t 1 --temp 0 --repeat-penalty 1.3 --api-key sesame --host 127.0.0.1 --port {port}"

    def is_up():
        with suppress(requests.ConnectionError):
            return requests.get(f"http://127.0.0.1:{port}/health", timeout=10).ok

    with subprocess.Popen(["llama-server", "-m", model, *options.split()], stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(is_up, 120)
            llm = {"URL": f"http://127.0.0.1:{port}/v1", "MODEL": "tiny", "KEY": "sesame", "SECONDS": "300"}
            yield {f"TRIAGEBOT_LLM_{name}": value for name, value in llm.items()}
        finally:
            process.kill()


def test_it_answers_in_the_schema_and_doctor_notices_a_small_context(model, box, repo, tmp_path):
    with (
        llama_server(model, 8192, box.wait_for) as llm,
        Service(box.environment() | LIVE | llm, f"sqlite:///{tmp_path}/db") as service,
    ):
        service.connect(box)
        issue = repo.open_issue("The build fails", failing_build(MISSING_PIC))
        service.wait_for(lambda: issue.labels and not service.busy(), 320)
        (request,) = of_issue(service.engine, repo.id, issue.number).values()
        tokens = re.findall(r"triagebot_llm_tokens_total\S+ (\d+)", service.get("/metrics")[1])
    assert request.answer, request.fault
    assert ["-fPIC" in one.body for one in issue.comments] == [True] * (request.answer.rules_reply == "post")
    assert [int(count) > 10 for count in tokens] == [True, True]

    with llama_server(model, 1024, box.wait_for) as llm:
        assert "The context of tiny is too small" in triagebot(tmp_path, box.environment() | llm, "doctor").stdout
