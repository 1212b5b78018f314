"""What the dashboard says of what the real service did. One service serves all, each test a repository of its own."""

import re

import pytest
import requests

from tests.support.bot import CONFIG
from tests.support.ci_logs import compile_error, failed
from tests.support.dashboard import TOKEN, words
from tests.support.service import LINKER_OVERFLOW, failing_build

PROBLEM = "link-relocation-overflow"
OVERFLOW = ("Debug build fails", failing_build(LINKER_OVERFLOW))
UNKNOWN = "ld: error: the knob table of libwidgets overlaps its gear section"


@pytest.fixture
def ask(service, box, repo):
    def request(method, path="", form=None, **query):
        service.settle(box)
        bearer = {"Authorization": f"Bearer {TOKEN}"}
        url, query = f"{service.url}/dashboard{path}", {"repo": repo.full_name} | query
        reply = requests.request(method, url, params=query, data=form, headers=bearer, timeout=30)
        assert reply.status_code == 200
        return reply.text

    return request


@pytest.fixture
def read(ask):
    """The words of a view, or of one of its sections."""

    return lambda view, section="": words(ask("GET", view=view), section)


def test_the_problems_view_counts_a_correction_and_marks_what_is_label_only(repo, read):
    issues = [repo.open_issue(*OVERFLOW) for _ in range(2)]
    read("queue")
    issues[1].bot_comments[0].react("-1", by="reporter")
    issues[1].comment("/triage wrong")
    assert f"{PROBLEM} 2 0 1 0 1" in read("problems", "replies")
    issues[0].comment("/triage wrong")
    assert f"has not earned its place in auto_reply in {repo.full_name}" in read("problems", "drafts")
    line = re.search(r"auto_reply: \[.*?\]", read("problems", "drafts"))[0]
    repo.commit({CONFIG: f"issues:\n  {line}"})
    held = repo.open_issue(*OVERFLOW)
    assert ("earned" in read("problems", "drafts"), held.bot_comments) == (False, [])
    assert ("Draft by the rules" in read("queue"), "Needs attention" in read("queue")) == (True, False)
    repo.commit({CONFIG: f"issues: {{label_only: [{PROBLEM}]}}"})
    held.close()
    assert f"label-only {PROBLEM}" in read("problems", "replies")


def test_an_archived_repository_has_no_rows_and_raises_no_banner(repo, read):
    repo.commit({CONFIG: "moed: live"})
    repo.open_issue("Left behind", "Hello")
    assert ("Left behind" in read("queue"), "Needs attention" in read("queue")) == (True, True)
    repo.archive()
    assert ("Left behind" in read("queue"), "Needs attention" in read("queue")) == (False, False)
    assert "archived" in read("status", "repositories")


def test_what_arrived_while_the_configuration_was_broken_is_looked_at_again(box, service, repo, read):
    repo.commit({CONFIG: "moed: live"})
    issue = repo.open_issue(*OVERFLOW)
    issue.comment("/triage help", by="reporter")
    assert (OVERFLOW[0] in read("queue"), issue.bot_comments) == (True, [])
    repo.commit({CONFIG: "routes: [{labels: [seen]}]"})
    service.wait_for(lambda: "No open issue is waiting" in read("queue"), 20)
    assert ("seen" in issue.labels, len(issue.bot_comments)) == (True, 1)


def test_refused_writes_are_shown_as_that_and_their_job_outlasts_a_rename(box, repo, ask, read):
    box.app.permissions["issues"] = "read"
    box.expire_tokens()
    issue = repo.open_issue(*OVERFLOW)
    refused = read("decisions")
    box.app.permissions["issues"] = "write"
    box.expire_tokens()
    assert all(part in refused for part in ("Refused", "add label build: refused", "was refused this comment"))
    assert ("Commented" in refused, ": done" in refused, "1 job is parked" in refused) == (False, False, True)
    assert "No problem was named" in read("problems")

    repo.rename("gadgets")
    repo.open_issue("Thanks", "For the new name.")
    assert "acme/gadgets#1" in read("status", "parked")
    ask("POST", "/retry", {"job": re.search(r'name="job" value="([^"]+)"', ask("GET", view="status"))[1]})
    done = read("decisions")
    assert ("Commented" in done, "refused" in done, "parked" in done, len(issue.bot_comments)) == (
        True,
        False,
        False,
        1,
    )


def test_a_write_waits_while_github_is_away(box, service, repo):
    box.faults.add("error", f"POST */{repo.full_name}/issues/*/comments", times=None)
    issue = repo.open_issue(*OVERFLOW)

    def shown():
        query, bearer = {"view": "decisions", "repo": repo.full_name}, {"Authorization": f"Bearer {TOKEN}"}
        return requests.get(f"{service.url}/dashboard", query, headers=bearer, timeout=30).text

    service.wait_for(lambda: "add label build: <b>done" in shown())
    waiting = shown()
    box.faults.clear()
    assert ("is waiting to comment" in waiting, "Commented" in waiting) == (True, False)
    service.wait_for(lambda: "Commented" in shown())
    assert len(issue.bot_comments) == 1


def test_a_command_on_an_old_issue_is_no_hit(box, repo, read):
    with box.hooks.held():
        issue = repo.open_issue(*OVERFLOW)
    issue.comment("/triage help")
    issue.comment("/triage mute")
    assert "No problem was named" in read("problems")


@pytest.mark.parametrize("mode", ["shadow", "labels"])
def test_a_quiet_mode_shows_what_it_withheld_and_takes_a_bare_wrong(repo, read, mode):
    repo.commit({CONFIG: f"mode: {mode}"})
    pull = repo.open_pull()
    read("decisions")
    with repo.world.hooks.held():
        pull.run("CI", failed("build", LINKER_OVERFLOW))
    pull.comment("/triage recheck")
    assert all(part in read("decisions") for part in ("Would comment", "would have commented", "R_X86_64_PC32"))
    pull.comment("/triage wrong")
    assert (f"{PROBLEM} 1 1 0 0" in read("problems", "problems"), pull.labels, pull.bot_comments) == (True, [], [])


@pytest.mark.parametrize("in_ci", [False, True])
@pytest.mark.parametrize("command", ["learn knobs\nmatch: {}\nreply: Clean the tree.", f"known {PROBLEM}"])
def test_a_failure_is_unknown_only_until_it_is_taught_or_marked_known(box, repo, read, in_ci, command):
    line = "no member named 'frobnicate_all'" if in_ci else "overlaps its gear section"
    threads = [repo.open_pull() if in_ci else repo.open_issue("No link", failing_build(UNKNOWN)) for _ in range(3)]
    for pull in threads if in_ci else ():
        with box.hooks.held():
            pull.run("CI", compile_error())
        pull.comment("/triage recheck")
    assert line in read("problems", "unknown")
    threads[0].comment(f"/triage {command.format(line)}")
    assert "No unexplained failure" in read("problems", "unknown")


def test_the_banner_goes_with_the_mending_commit(box, service, repo, read):
    repo.commit({CONFIG: "moed: live"})
    repo.open_issue("Another", "Hello")
    assert ("broken configuration" in read("queue"), "moed" in read("status", "repositories")) == (True, True)
    repo.commit({CONFIG: "mode: labels"})
    box.faults.refuse("GET */contents/*", 403, "Forbidden")
    assert "broken configuration" in read("queue")
    service.wait_for(lambda: "Needs attention" not in read("queue"), 20)
    service.settle(box)
    reads = len(box.reads)
    assert f"{repo.full_name} labels" in read("status")
    assert not any("/contents/" in one.path for one in box.reads[reads:])
