"""The App's path against a GitHub that we did not write: npm's `emulate`."""

import json
import socket
import subprocess
from contextlib import closing
from types import SimpleNamespace

import pytest
import requests
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.service import LIVE, OLD_GLIBC, Service, failing_build

SECRET = "shared-with-the-emulator"
LABEL = "problem:glibc-too-old"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def private_key():
    form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    return rsa.generate_private_key(65537, 2048).private_bytes(*form).decode()


def seed(key, webhook):
    app = {
        "app_id": 7,
        "slug": "triagebot",
        "name": "triagebot",
        "private_key": key,
        "permissions": {"contents": "read", "issues": "write", "metadata": "read"},
        "events": ["issues", "issue_comment"],
        "webhook_url": webhook,
        "webhook_secret": SECRET,
        "installations": [{"installation_id": 1, "account": "owner", "repository_selection": "all"}],
    }
    logins = ("owner", "reporter")
    return {
        "tokens": {login: {"login": login, "scopes": ["repo"]} for login in logins},
        "github": {
            "users": [{"login": login} for login in logins],
            "repos": [{"owner": "owner", "name": "widgets", "auto_init": True}],
            "apps": [app],
        },
    }


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def github(tmp_path):
    port, key = free_port(), private_key()
    api = f"http://127.0.0.1:{port}"
    app = {"GITHUB_API_URL": api, "GITHUB_APP_ID": "7", "GITHUB_PRIVATE_KEY": key, "GITHUB_WEBHOOK_SECRET": SECRET}
    with Service(app | LIVE, f"sqlite:///{tmp_path}/bot.sqlite") as service, closing(requests.Session()) as session:
        (tmp_path / "seed.json").write_text(json.dumps(seed(key, service.webhook)))
        command = ["emulate", "start", "--service", "github", "--port", str(port), "--seed", "seed.json"]
        emulator = subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL)
        session.trust_env = False

        def call(method, path, by="reporter", **body):
            headers = {"Authorization": f"Bearer {by}"}
            reply = session.request(method, f"{api}/repos/owner/widgets/{path}", headers=headers, json=body or None)
            reply.raise_for_status()
            return reply.json()

        try:
            service.wait_for(lambda: listens(port))
            yield SimpleNamespace(call=call, wait_for=service.wait_for)
        finally:
            emulator.terminate()
            emulator.wait()


def test_an_app_answers_edits_labels_and_takes_a_command(github):
    def said():
        return [one for one in github.call("GET", "issues/1/comments") if one["user"]["login"] == "triagebot[bot]"]

    def labels():
        return [label["name"] for label in github.call("GET", "issues/1")["labels"]]

    github.call("POST", "issues", title="The build fails", body=failing_build(OLD_GLIBC))
    (first,) = github.wait_for(said)
    assert "GLIBC_2.38" in first["body"] and "ROCm 6.2.0" in first["body"]
    github.wait_for(lambda: LABEL in labels())

    github.call("PATCH", "issues/1", body=failing_build(OLD_GLIBC, rocm="6.4.1"))
    github.wait_for(lambda: "ROCm 6.4.1" in said()[0]["body"])
    assert [one["id"] for one in said()] == [first["id"]]

    github.call("POST", "issues/1/comments", by="owner", body="/triage wrong glibc-too-old")
    github.wait_for(lambda: LABEL not in labels() and "ROCm 6.4.1" not in said()[0]["body"])

    github.call("POST", "issues/1/comments", body="/triage help")
    github.wait_for(lambda: "/triage recheck" in said()[-1]["body"])
    assert len(said()) == 2
