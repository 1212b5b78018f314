"""Signing in with GitHub, through the real service and the stand-in."""

import re

import pytest
import requests

from bot.pages.dashboard.address import VIEWS
from bot.store import tables
from tests.support.bot import CONFIG
from tests.support.ci_logs import failed
from tests.support.dashboard import Person, form_for, hidden_fields, words
from tests.support.sandbox import checked_sandbox
from tests.support.service import LINKER_OVERFLOW, Service, failing_build

UNKNOWN = "ld: error: the zebra table of libwidgets overlaps its gear section"


@pytest.fixture
def repo(box, service, repo):
    repo.open_issue("Plain to see", "Hello")
    service.settle(box)
    yield repo
    repo.roles.pop("helper", None)


def park_a_job(box, service, repo):
    box.faults.refuse(f"GET */{repo.full_name}/labels", 403, f"No labels in {repo.name}")
    repo.open_issue("Parked", "Hello")
    service.settle(box)
    return next(job for job in service.jobs() if job.state == "parked" and job.repo_id == repo.id)


def test_a_person_sees_nothing_of_a_repository_without_the_triage_role(box, service, repo):
    secret = box.repository(
        "acme/zebra", private=True, roles={"helper": "read"}, files={CONFIG: "ci: {watch: [zebra]}"}
    )
    first, *_ = [secret.open_issue("A zebra", failing_build(error)) for error in (UNKNOWN, UNKNOWN, LINKER_OVERFLOW)]
    secret.run("zebra", failed("build", UNKNOWN))
    service.settle(box)
    secret.commit({CONFIG: "zebra: 1"})
    park_a_job(box, service, secret)

    helper, maintainer = (
        Person(box, service, "helper", view="decisions", q="plain to"),
        Person(box, service, "maintainer"),
    )
    assert helper.arrival.url.endswith("/dashboard?view=decisions&q=plain+to")
    assert "Plain to see" in helper.arrival.text
    for view in VIEWS:
        assert "zebra" in words(maintainer.get(view=view, repo="acme/zebra").text).replace("acme/zebra", "")
        for query in ({}, {"repo": "acme/zebra"}):
            page = words(helper.get(view=view, **query).text).replace("acme/zebra", "", len(query))
            assert not any(word in page for word in ("zebra", "overflow", "Needs attention")), page

    form = form_for(maintainer.open(first), "reply") | {"text": "Feed the zebra."}
    maintainer.post("/act", form)
    act = re.search(r"act=([\w-]+)", maintainer.open(first))[1]
    form |= {"key": hidden_fields(helper.get().text)["key"], "act": act}
    pages = [helper.get(**query) for query in ({"view": "done"}, {"view": "keep", "act": act}, {"issue": form["on"]})]
    pages.append(helper.post("/preview", form | {"kind": "keep", "match": UNKNOWN}))
    assert not any(re.search("(A|the) zebra", page.text) for page in pages)
    assert helper.post("/act", form).status_code == 403


def test_a_role_that_is_taken_away_shows_and_changes_nothing_from_the_next_request(box, service, repo):
    job = park_a_job(box, service, repo)
    repo.roles["helper"] = "write"
    helper = Person(box, service, "helper")
    form = hidden_fields(helper.get(view="status").text)
    repo.roles["helper"] = "triage"
    assert "Nothing was changed" in helper.post("/dismiss", form, view="status").text
    repo.roles["helper"] = "read"
    assert "Plain to see" not in helper.get().text
    assert job in service.jobs()
    repo.roles["helper"] = "write"
    assert "The job is running again" in helper.post("/retry", form, view="status").text


def test_while_github_does_not_tell_the_role_nothing_is_shown(box, service, repo):
    helper = Person(box, service, "helper")
    box.faults.add("error", f"GET */{repo.full_name}/collaborators/*")
    page = helper.get().text
    assert ("Plain to see" in page, "did not tell your role" in page) == (False, True)
    assert "Plain to see" in helper.get().text


@pytest.mark.parametrize("login", ["reader", "visitor"])
def test_whoever_has_no_role_gets_no_session(box, service, repo, login):
    person = Person(box, service, login)
    assert (person.arrival.status_code, f"{login} has the triage role on no" in person.arrival.text) == (403, True)
    assert person.get().status_code == 401


def test_a_sign_in_works_only_in_the_browser_that_began_it_and_only_once(box, service, repo):
    box.app.callbacks.append(f"{service.url}/dashboard/callback")
    mine, theirs = requests.Session(), requests.Session()
    at_github, elsewhere = (one.get(f"{service.url}/dashboard/sign-in", timeout=30).url for one in (mine, theirs))
    back, stolen = (requests.get(f"{at_github}&as=helper", allow_redirects=False).headers["Location"] for _ in "ab")
    with_their_state = stolen.rpartition("&state=")[0] + "&state=" + elsewhere.split("state=")[1].split("&")[0]
    refused = [requests.get(back, timeout=30), theirs.get(back), theirs.get(with_their_state)]
    assert [one.status_code for one in (*refused, mine.get(back), mine.get(back))] == [401, 401, 401, 200, 401]
    assert "bad_verification_code" in refused[2].text
    assert not any(token in service.output for token in (box.app.client_secret, *box.tokens))


def test_a_forged_form_and_an_expired_session_change_nothing(box, service, repo):
    job = park_a_job(box, service, repo)
    maintainer, other = (Person(box, service, "maintainer") for _ in "ab")
    form = hidden_fields(maintainer.get(view="status", repo=repo.full_name).text)
    for path in ("/dismiss", "/sign-out"):
        assert other.post(path, form).status_code == maintainer.post(path, {"job": job.id}).status_code == 401
    assert requests.post(f"{service.url}/dashboard", {"token": ""}, timeout=30).status_code == 401
    assert maintainer.get().status_code == 200
    with service.engine.begin() as connection:
        connection.execute(tables.sessions.update().values(ends_at=1))
    assert maintainer.post("/dismiss", form).status_code == maintainer.get().status_code == 401
    assert job in service.jobs()


def test_an_oauth_app_serves_where_the_bot_is_a_user(tmp_path):
    with checked_sandbox() as box, Service(box.environment(token=True), f"sqlite:///{tmp_path}/bot.sqlite") as service:
        repo = box.repository(roles={"helper": "triage"}, installed=False, private=True)
        service.connect(box)
        repo.open_issue("Plain to see", "Hello")
        service.settle(box)
        assert "Plain to see" in Person(box, service, "helper").arrival.text
