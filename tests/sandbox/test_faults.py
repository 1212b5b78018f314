import time

import pytest
import requests

from tests.support.rest import Rest, as_installation

R = "/repos/acme/widgets"


@pytest.mark.parametrize(
    ("kind", "status", "comments"),
    [("error", 502, 0), ("error_after", 502, 1), ("drop", None, 1), ("timeout", None, 1), ("expired_token", 401, 0)],
)
def test_a_fault_strikes_once_on_its_route(box, repo, kind, status, comments):
    issue = repo.open_issue("A title")
    box.faults.add(kind, "POST */comments", seconds=0.05)

    def post():
        try:
            return as_installation(repo)("POST", f"{R}/issues/1/comments", {"body": "Hi"}).status_code
        except requests.ConnectionError:
            return None

    assert (post(), len(issue.comments)) == (status, comments)
    assert post() == 201


def test_rate_limits_last_and_spare_other_callers(box, repo):
    bot, person = as_installation(repo), Rest(box, box.token("maintainer"))
    box.faults.add("rate_limit", seconds=600)
    for reply in (bot("GET", R), bot("GET", R)):
        assert (reply.status_code, reply.headers["X-RateLimit-Remaining"]) == (403, "0")
        assert 500 < int(reply.headers["X-RateLimit-Reset"]) - time.time() <= 601
    assert person("GET", R).ok
    box.faults.clear()
    box.faults.add("secondary_limit", skip=1, seconds=600)
    assert bot("GET", R).ok
    reply = bot("GET", R)
    assert (reply.status_code, reply.headers["Retry-After"]) == (429, "600")
    box.hourly_limit = 2
    assert [person("GET", R).status_code for _ in range(2)] == [200, 403]


def test_random_faults_repeat_with_their_seed(box, repo):
    def statuses():
        box.faults.clear()
        box.faults.random(0.5, seed=3, kinds=["error"])
        return [Rest(box)("GET", R).status_code for _ in range(12)]

    first = statuses()
    assert (set(first), statuses()) == ({200, 502}, first)


def test_a_person_can_act_just_before_a_request(box, repo):
    pull = repo.open_pull()
    box.faults.before("GET */pulls/1", pull.push, skip=1)
    heads = [Rest(box).get(f"{R}/pulls/1")["head"]["sha"] for _ in range(3)]
    assert heads[0] != heads[1] == heads[2]
