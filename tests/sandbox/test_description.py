"""Every route, reply and webhook payload of the stand-in, held against GitHub's OpenAPI descriptions."""

import json
import re
from dataclasses import replace

import pytest
import requests

from bot.sandbox import WorkflowJob
from bot.sandbox.routes import ROUTES
from tests.support import openapi
from tests.support.rest import Rest, as_app, as_installation

pytestmark = pytest.mark.skipif(not openapi.AVAILABLE, reason="needs GitHub's descriptions in ../shared")

BODIES = {
    "create_issue": {"title": "Red", "body": "Hello"},
    "edit_issue": {"body": "Hello again"},
    "create_comment": {"body": "Hello"},
    "edit_comment": {"body": "Hello again"},
    "react": {"content": "eyes"},
    "create_label": {"name": "new", "color": "00ff00"},
    "add_labels": {"labels": ["bug", "area: rocm/hip"]},
}


def manifest_code(box):
    manifest = {
        "url": "https://example.org",
        "redirect_url": "https://example.org/done",
        "hook_attributes": {"url": f"{box.web_url}/webhook"},
        "default_permissions": box.app.permissions,
    }
    form = {"manifest": json.dumps(manifest)}
    reply = requests.post(f"{box.web_url}/settings/apps/new", form, allow_redirects=False, timeout=30)
    return reply.headers["Location"].partition("code=")[2]


def test_every_route_answers_as_described(box, repo):
    repo.commit({".github/triagebot.yml": "mode: live"})
    pull = repo.open_pull()
    pull.label("bug")
    pull.lock()
    pull.locked = False
    pull.status("ci/other", "failure", "https://example.org")
    job = WorkflowJob("build", "failure", log="error", annotations=("exit code 1",), artifacts={"report": b"<xml/>"})
    run = pull.run("CI", job, WorkflowJob("docs", "skipped"))
    box.hooks.miss(box.hooks.events[0])
    values = {
        "owner": "acme", "repo": "widgets", "issue_number": pull.number, "pull_number": pull.number, "name": "bug",
        "installation_id": repo.installation.id, "delivery_id": 1, "code": manifest_code(box), "ref": pull.sha,
        "username": "maintainer", "path": ".github/triagebot.yml", "run_id": run.id, "workflow_id": run.workflow_id,
        "artifact_id": min(run.artifacts), "archive_format": "zip", "org": "acme", "team_slug": "gpu",
        "gist_id": box.gist({"log.txt": "error"}).rpartition("/")[2],
    }  # fmt: skip
    box.teams.add("acme/gpu")
    app, installation, person = as_app(box), as_installation(repo), Rest(box, box.token("maintainer"))
    for route in (route for route in ROUTES if route.host == "github"):
        comment = pull.comment("A comment")
        comment.react("heart", by="reporter")
        values |= {"comment_id": comment.id, "job_id": run.jobs[0].id, "check_run_id": run.jobs[0].id}
        caller = app if route.as_app else person if re.match("/user|/gists|/orgs", route.path) else installation
        reply = caller(route.method, route.path.format(**values), BODIES.get(route.handler.__name__))
        exchange = box.requests[-1]
        assert (exchange.route, reply.ok) == (route.path, True), reply.text
        assert exchange.reply != [], f"{route.path} showed nothing to check"
        assert str(reply.status_code) in openapi.operation(route.method, route.path)["responses"]
        assert openapi.exchange_faults(exchange) == []
        if not run.conclusion:
            run.finish(WorkflowJob("build", "failure"))


def test_every_event_is_as_described(box, repo):
    issue = repo.open_issue("A title", None)
    issue.edit(title="Another", body="Text")
    comment = issue.comment("Hello", by=box.app.login)
    comment.edit("Hello again")
    comment.delete()
    pulls = [repo.open_pull(fork=True), repo.open_pull()]
    for thread in (issue, *pulls):
        thread.label("bug")
        thread.unlabel("bug")
        thread.close()
        thread.reopen()
        thread.lock()
    for pull in pulls:
        pull.edit(body="Text")
        pull.push()
        pull.run("CI", WorkflowJob("build", "failure")).rerun()
        pull.build("Linux CI", WorkflowJob("x64", "failure")).retry()
        pull.comment("/azp run Linux CI")
        pull.status("ci/other", "success")
    repo.run("CI")
    other = box.repository("acme/other")
    issue.transfer(other).delete()
    repo.rename("gadgets")
    repo.archive()
    other.uninstall()
    box.uninstall("acme")
    assert len({(event.name, event.action) for event in box.hooks.events}) == 30
    assert sorted({fault for event in box.hooks.events for fault in openapi.event_faults(event)}) == []


def test_the_check_notices_what_does_not_fit(box, repo):
    repo.open_issue("A title")
    as_installation(repo)("POST", "/repos/acme/widgets/issues/1/comments", {"body": "Hello"})
    good, event = box.requests[-1], box.hooks.events[0]
    assert "'body' is a required" in openapi.exchange_faults(replace(good, sent={"text": "Hello"}))[0]
    assert "$.id" in openapi.exchange_faults(replace(good, reply=good.reply | {"id": "1"}))[0]
    assert openapi.exchange_faults(replace(good, reply=good.reply | {"user": {"login": "x"}}))
    assert "no parameter colour" in openapi.exchange_faults(replace(good, query={"colour": "red"}))[0]
    assert "no such route" in openapi.exchange_faults(replace(good, route=""))[0]
    assert openapi.event_faults(replace(event, payload=event.payload | {"issue": {}}))
