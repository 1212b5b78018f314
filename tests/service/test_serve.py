"""The service as a process, driven over HTTP."""

import json
import re
import socket
import tarfile
from dataclasses import replace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.sandbox.webhooks import Event, Hooks
from bot.store.queue import State
from tests.support.sandbox import checked_sandbox
from tests.support.service import (
    CHECKOUT,
    LINKER_OVERFLOW,
    LIVE,
    OLD_GLIBC,
    Service,
    failing_build,
)
from tests.support.terminal import triagebot

PAYLOADS = CHECKOUT.parent / "shared/data/github/webhook-payloads.tar.xz"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('serve')}/bot.sqlite"
    settings = LIVE | {"TRIAGEBOT_ADMIN_TOKEN": "open-sesame-0123456789"}
    with checked_sandbox() as box, Service(box.environment() | settings, database) as service:
        service.connect(box)
        yield box, service


def test_one_comment_and_its_labels_through_a_repeat_and_an_edit(running):
    box, service = running
    issue = box.repository("acme/widgets").open_issue("Link fails", failing_build(LINKER_OVERFLOW))
    opened = next(event for event in reversed(box.hooks.events) if event.action == "opened")
    service.settle(box)
    (comment,) = issue.bot_comments
    assert "R_X86_64_PC32" in comment.body
    assert "problem:link-relocation-overflow" in issue.labels
    assert {"stored", "done"} <= {line["message"] for line in service.log if line.get("delivery") == opened.guid}

    writes = len(box.writes)
    assert box.hooks.deliver(opened) == box.hooks.deliver(replace(opened, guid="another id")) == 202
    service.settle(box)
    assert len(box.writes) == writes

    issue.edit(body=failing_build(OLD_GLIBC))
    service.settle(box)
    assert issue.bot_comments == [comment]
    assert "GLIBC_2.38" in comment.body and "R_X86_64_PC32" not in comment.body


def test_a_wrong_signature_is_refused_and_stores_nothing(running):
    box, service = running
    with box.hooks.held() as events:
        box.repository("acme/forged").open_issue("Link fails", failing_build(LINKER_OVERFLOW))
    before = len(service.jobs())
    assert Hooks(box.clock).deliver(events[0], service.webhook) == 401
    assert len(service.jobs()) == before


def test_health_metrics_and_log_tell_of_the_work_but_hold_nothing_private(running):
    box, service = running
    box.repository("acme/confidential", private=True).open_issue("Unreleased card", failing_build(LINKER_OVERFLOW))
    service.settle(box)
    status, health = service.get("/healthz")
    assert (status, json.loads(health)["workers"]) == (200, "ok")
    assert service.get("/health") == (status, health)

    _, text = service.get("/metrics")
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    figures = {(sample.name.removeprefix("triagebot_"), *sample.labels.values()): sample.value for sample in samples}
    assert figures["queue_depth", "parked"] == figures["queue_age_seconds",] == 0
    assert figures["workers",] == 1
    assert figures["diagnoses", "signature"] >= 1
    assert figures["job_latency_seconds_count",] >= 1
    assert 0 < min(value for key, value in figures.items() if key[0] == "rate_limit_left") < 5000
    assert "confidential" not in text

    assert len(service.log) == len(service.output.splitlines())
    for private in (box.hooks.secret, *box.tokens, "Unreleased", "open-sesame"):
        assert private not in text + service.output


def test_the_dashboard_is_mounted_behind_its_token(running):
    assert running[1].get("/dashboard")[0] == 401


@pytest.mark.skipif(not PAYLOADS.exists(), reason="the real payloads are not here")
def test_every_real_payload_is_accepted(box, tmp_path):
    with tarfile.open(PAYLOADS) as archive:
        files = {it.name: json.load(archive.extractfile(it)) for it in archive if it.name.endswith(".json")}
    for name in {payload["repository"]["full_name"] for payload in files.values() if "repository" in payload}:
        box.repository(name).open_issue("Link fails", failing_build(LINKER_OVERFLOW))
    with Service(box.environment(token=True) | LIVE, f"sqlite:///{tmp_path}/bot.sqlite") as service:
        events = [Event(name, name.split("/")[1], payload) for name, payload in files.items()]
        statuses = [box.hooks.deliver(event, service.webhook) for event in events]
        service.settle(box)
        assert len(statuses) == 114 and set(statuses) == {200, 202}
        assert service.jobs(State.PARKED) == []
        assert [line for line in service.log if "traceback" in line] == []


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"GITHUB_WEBHOOK_SECRET": " "}, "GITHUB_WEBHOOK_SECRET is not set"),
        ({"GITHUB_TOKEN": ""}, "no identity"),
        ({"GITHUB_APP_ID": "1"}, "GITHUB_PRIVATE_KEY is not set"),
        ({"GITHUB_APP_ID": "1", "GITHUB_PRIVATE_KEY": "app.pem"}, "GITHUB_PRIVATE_KEY"),
        ({"TRIAGEBOT_MODE": "loud"}, "TRIAGEBOT_MODE"),
        ({}, "PORT: cannot listen"),
    ],
)
def test_a_bad_setting_is_named_and_stops_the_start(box, tmp_path, changes, named):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = {"DATABASE_URL": f"sqlite:///{tmp_path}/bot.sqlite", "PORT": str(taken.getsockname()[1])}
        result = triagebot(tmp_path, box.environment(token=True) | usual | changes, "serve")
    assert result.returncode == 2
    assert re.match(f"triagebot: .*{named}", result.stderr.splitlines()[-1])
