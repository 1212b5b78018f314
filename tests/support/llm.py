"""A server of the chat-completions protocol that says what a test tells it to, as the fixture `llm`."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

KEY = "key-for-the-llm"


def answer(rules_reply="hold", draft=None, reason="Its private reason.", confidence="high"):
    return json.dumps({"reason": reason, "rules_reply": rules_reply, "draft": draft, "confidence": confidence})


def completion(text, prompt_tokens=5000):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    return {"choices": [choice], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": 40}}


class Llm(ThreadingHTTPServer):
    """`says` is the model's text, a status with a body and perhaps headers, or a function of the material to either."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.says, self.requests, self.headers, self.may_answer = answer(), [], [], threading.Event()
        self.may_answer.set()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.environment = {"TRIAGEBOT_LLM_URL": self.url, "TRIAGEBOT_LLM_MODEL": "reader", "TRIAGEBOT_LLM_KEY": KEY}

    @property
    def shown(self):
        return ["\n".join(message["content"] for message in request["messages"]) for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        llm, request = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        llm.requests.append(request)
        llm.headers.append(self.headers)
        llm.may_answer.wait()
        said = llm.says(request["messages"][-1]["content"]) if callable(llm.says) else llm.says
        status, body, *headers = (200, completion(said)) if isinstance(said, str) else said
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for header in ("Content-Type", "application/json"), ("Retry-After-Ms", "1"), *headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def running_llm():
    with Llm() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
def llm():
    with running_llm() as server:
        yield server
