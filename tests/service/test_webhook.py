import asyncio
import hmac
import io
import json
from urllib.parse import urlencode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from markdown_it import MarkdownIt

from bot.service import webhook
from bot.service.inbox import Inbox
from bot.settings import from_environment
from bot.store import queue
from bot.tasks.task import Task
from tests.support.databases import quick_sqlite

SECRET = "It's a Secret to Everybody"
FORM = "application/x-www-form-urlencoded"


def opened(repo="acme/widgets", repo_id=7, action="opened", body="the reporter's words"):
    issue = {"number": 3, "body": body}
    return json.dumps({"action": action, "issue": issue, "repository": {"id": repo_id, "full_name": repo}}).encode()


class Endpoint:
    def __init__(self, client, engine):
        self.client, self.engine = client, engine

    async def post(self, body, id="d1", secret=SECRET, chunked=False, **changes):
        headers = {
            "Content-Type": "application/json",
            "X-GitHub-Event": "issues",
            "X-GitHub-Delivery": id,
            "X-Hub-Signature-256": "sha256=" + hmac.digest(secret.encode(), body, "sha256").hex(),
        } | {name.replace("_", "-"): value for name, value in changes.items()}
        headers = {name: value for name, value in headers.items() if value is not None}
        async with self.client.post("/webhook", data=io.BytesIO(body), headers=headers, chunked=chunked or None) as it:
            return it.status

    @property
    def stored(self):
        with self.engine.connect() as connection:
            return queue.in_state(connection, *queue.State)


@pytest.fixture
async def endpoint(tmp_path):
    settings = from_environment({"GITHUB_WEBHOOK_SECRET": SECRET, "TRIAGEBOT_REPOSITORIES": "Acme/*"})
    app, engine = web.Application(), quick_sqlite(tmp_path / "bot.sqlite")
    webhook.add_routes(app, settings, Inbox(engine, lambda: None))
    async with TestClient(TestServer(app)) as client:
        yield Endpoint(client, engine)
    engine.dispose()


async def test_a_delivery_is_stored_once_and_without_the_reporters_text(endpoint):
    statuses = await asyncio.gather(*(endpoint.post(opened(), f"d{n % 20}") for n in range(60)))
    assert set(statuses) == {202}
    assert sorted(job.id for job in endpoint.stored) == sorted(f"d{n}" for n in range(20))
    assert "words" not in repr(endpoint.stored)


async def test_a_form_is_read_like_json(endpoint):
    form = urlencode({"payload": opened("acme/c++ & 100%")}).encode()
    assert await endpoint.post(form, Content_Type=FORM) == 202
    assert [job.repo for job in endpoint.stored] == ["acme/c++ & 100%"]


async def test_githubs_own_example_passes_the_signature_check(endpoint):
    signature = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    assert await endpoint.post(b"Hello, World!", secret="", X_Hub_Signature_256=signature) == 400  # as it is not JSON


@pytest.mark.parametrize(
    ("status", "body", "changes"),
    [
        (401, opened(), {"secret": "another"}),
        (401, opened(), {"X_Hub_Signature_256": None}),
        (401, opened(), {"X_Hub_Signature_256": "sha256=é"}),
        (400, opened(), {"X_GitHub_Event": None}),
        (400, opened(), {"id": None}),
        (400, opened(), {"id": "x" * 501}),
        (400, opened(), {"Content_Type": FORM}),
        (415, opened(), {"Content_Type": "text/plain"}),
        (400, b"", {}),
        (400, b"[]", {}),
        (400, b'{"action": "\xff"}', {}),
        (400, b"[" * 100_000, {}),
        (400, opened(repo_id=2**64), {}),
        (400, opened("acme/\0"), {}),
        (200, opened("other/widgets"), {}),
        (200, opened(action="invented_next_year"), {}),
        (200, opened(), {"X_GitHub_Event": "invented_next_year"}),
        (200, b'{"zen": "Keep it logically awesome."}', {"X_GitHub_Event": "ping"}),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_what_is_refused_or_ignored_stores_nothing(endpoint, status, body, changes):
    assert await endpoint.post(body, **changes) == status
    assert endpoint.stored == []


async def test_text_is_erased_even_for_a_repository_that_is_no_longer_served(endpoint):
    assert await endpoint.post(opened("other/widgets", action="deleted")) == 202


@pytest.mark.parametrize("chunked", [False, True])
async def test_the_limit_is_25_mb(endpoint, chunked):
    largest = opened().ljust(25 * 1024 * 1024)
    assert await endpoint.post(largest, chunked=chunked) == 202
    assert await endpoint.post(largest + b" ", "d2", chunked=chunked) == 413
    assert len(endpoint.stored) == 1


async def test_a_database_that_stays_locked_means_503(endpoint, monkeypatch):
    with endpoint.engine.begin() as connection, monkeypatch.context() as patch:
        patch.setattr(webhook, "_STORE_TIMEOUT", 0.2)
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        assert await endpoint.post(opened()) == 503
    assert await endpoint.post(opened()) == 202
    assert len(endpoint.stored) == 1


async def test_a_comment_is_acknowledged_without_being_parsed_or_stored(endpoint, monkeypatch):
    monkeypatch.setattr(MarkdownIt, "parse", lambda *_: pytest.fail("the comment was parsed"))
    comment = {"id": 5, "user": {"type": "User"}, "body": "/triage ci zebrafish"}
    payload = json.loads(opened(action="created")) | {"comment": comment}
    assert await endpoint.post(json.dumps(payload).encode(), X_GitHub_Event="issue_comment") == 202
    assert Task.model_validate_json(endpoint.stored[0].task).may_hold_commands
    assert "zebrafish" not in repr(endpoint.stored)
