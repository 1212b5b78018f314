import base64

import pytest

from tests.support.rest import Rest, as_app, as_installation

R = "/repos/acme/widgets"


@pytest.fixture
def bot(repo):
    return as_installation(repo)


def refusal(response):
    return response.status_code, response.json()["message"]


def test_each_act_gets_a_later_second_unless_told_otherwise(box, repo):
    issue = repo.open_issue("A title")
    first = issue.comment("one")
    with box.clock.same_second():
        second, third = issue.comment("two"), issue.comment("three")
    assert issue.created_at < first.created_at < second.created_at == third.created_at
    assert third.created_at < issue.comment("four").created_at


def test_the_jwt_is_checked(box, repo):
    assert as_app(box).get("/app")["slug"] == "triagebot"
    assert as_app(box, lifetime=-5)("GET", "/app").status_code == 401
    assert as_app(box, lifetime=900)("GET", "/app").status_code == 401
    assert as_app(box, issuer=7)("GET", "/app").status_code == 404
    assert Rest(box, as_app(box).token[:-6] + "AAAAAA")("GET", "/app").status_code == 401
    assert as_app(box)("GET", R).status_code == 401
    assert as_installation(repo)("GET", "/app").status_code == 401


def test_tokens_expire_and_stay_in_their_installation(box, bot):
    box.repository("other/secret", private=True)
    box.repository("other/open").open_issue("A title")
    assert bot("GET", "/repos/other/secret").status_code == 404
    assert bot("POST", "/repos/other/open/issues/1/comments", {"body": "Hi"}).status_code == 403
    assert bot("GET", "/user").status_code == 403
    box.expire_tokens()
    assert refusal(bot("GET", R)) == (401, "Bad credentials")


def test_lists_are_paged_filtered_and_sorted(repo, bot):
    issues = [repo.open_issue(f"Issue {number}") for number in range(1, 104)]
    issues[0].close()
    assert [it["number"] for it in bot.get(f"{R}/issues")] == list(range(103, 73, -1))
    first = bot("GET", f"{R}/issues?per_page=500")
    last = bot("GET", first.links["next"]["url"])
    assert (len(first.json()), [it["number"] for it in last.json()], "next" in last.links) == (100, [3, 2], False)
    changed = bot.get(f"{R}/issues?state=all&sort=updated&direction=asc&since={issues[-1].updated_at}")
    assert [it["number"] for it in changed] == [103, 1]


def test_comments_are_refused_as_on_github(box, repo, bot):
    issue, path = repo.open_issue("A title"), f"{R}/issues/1/comments"
    assert bot("POST", path, {"body": "x" * 65_536}).status_code == 201
    assert "too long" in bot("POST", path, {"body": "x" * 65_537}).text
    assert bot("POST", path, {"body": " "}).status_code == 422
    assert Rest(box)("POST", path, {"body": "Hi"}).status_code == 401
    stranger = Rest(box, box.token("stranger"))
    assert stranger("PATCH", f"{R}/issues/comments/{issue.comments[0].id}", {"body": "Mine"}).status_code == 403
    issue.lock()
    assert refusal(bot("POST", path, {"body": "Hi"})) == (403, "Unable to create comment because issue is locked.")
    repo.archive()
    assert refusal(bot("POST", path, {"body": "Hi"})) == (403, "Repository was archived so is read-only.")
    box.app.permissions["issues"] = "read"
    assert refusal(bot("POST", path, {"body": "Hi"})) == (403, "Resource not accessible by integration")
    assert len(issue.bot_comments) == 1


def test_labels_and_who_changed_them(repo, bot):
    issue = repo.open_issue("A title")
    bot("POST", f"{R}/issues/1/labels", {"labels": ["area: rocm/hip", "bug"]})
    issue.unlabel("bug")
    assert bot("DELETE", f"{R}/issues/1/labels/bug").status_code == 404
    assert bot("DELETE", f"{R}/issues/1/labels/area%3A%20rocm%2Fhip").json() == []
    assert "already_exists" in bot("POST", f"{R}/labels", {"name": "BUG"}).text
    assert bot("POST", f"{R}/issues/1/labels", {"labels": ["x" * 51]}).status_code == 422
    events = [(it["event"], it["actor"]["login"]) for it in bot.get(f"{R}/issues/1/events")]
    assert events[1:3] == [("labeled", "triagebot[bot]"), ("unlabeled", "maintainer")]


def test_moved_and_deleted_things(box, repo, bot):
    moved = repo.open_issue("Moves").transfer(box.repository("acme/other"))
    repo.open_issue("Goes").delete()
    stays = repo.open_issue("Stays")
    assert bot.get(bot("GET", f"{R}/issues/1").headers["Location"])["html_url"] == moved.html_url
    assert bot("GET", f"{R}/issues/2").status_code == 410
    repo.rename("gadgets")
    assert bot("GET", R).status_code == 301
    redirect = bot("POST", f"{R}/issues/3/comments", {"body": "Hi"})
    assert (redirect.status_code, stays.comments) == (307, [])
    assert bot("POST", redirect.headers["Location"], {"body": "Hi"}).status_code == 201


def test_roles_are_folded_into_permissions(repo, bot):
    repo.roles |= {"lead": "maintain", "helper": "triage"}
    replies = [bot.get(f"{R}/collaborators/{login}/permission") for login in ("lead", "helper", "stranger")]
    roles = [(it["permission"], it["role_name"]) for it in replies]
    assert roles == [("write", "maintain"), ("read", "triage"), ("read", "read")]


def test_contents_come_from_the_default_branch_and_an_etag_is_free(repo, bot):
    repo.commit({".github/triagebot.yml": "mode: live", ".github/rules/a.yaml": "id: a"})
    repo.open_pull().push({".github/triagebot.yml": "mode: shadow"})
    path = f"{R}/contents/.github/triagebot.yml"
    first = bot("GET", path)
    again = bot("GET", path, If_None_Match=first.headers["ETag"])
    assert base64.b64decode(first.json()["content"]) == b"mode: live"
    assert (again.status_code, again.headers["X-RateLimit-Remaining"]) == (304, first.headers["X-RateLimit-Remaining"])
    assert [(it["name"], it["type"]) for it in bot.get(f"{R}/contents/.github")] == [
        ("rules", "dir"),
        ("triagebot.yml", "file"),
    ]
    repo.commit({".github/triagebot.yml": None})
    assert bot("GET", path, If_None_Match=first.headers["ETag"]).status_code == 404


def test_attachments_and_gists(box, bot):
    stored = bot("GET", box.attach("build log.txt", "error")).headers["Location"]
    assert stored.startswith(box.storage_url)
    assert (bot("GET", stored).status_code, Rest(box)("GET", stored).text) == (403, "error")
    path = "/gists/" + box.gist({"log.txt": "error"}).rpartition("/")[2]
    assert bot("GET", path).status_code == 403
    assert Rest(box).get(path)["files"]["log.txt"]["content"] == "error"
