"""What the dashboard says of what the real service did. One service serves all, each test a repository of its own."""

import re

import pytest
import requests

from tests.support.bot import CONFIG, VAGUE
from tests.support.ci_logs import compile_error, failed
from tests.support.dashboard import words
from tests.support.sandbox import checked_sandbox
from tests.support.service import LINKER_OVERFLOW, LIVE, Service, failing_build

TOKEN = "open-sesame"
PROBLEM = "link-relocation-overflow"
OVERFLOW = ("Debug build fails", failing_build(LINKER_OVERFLOW))
UNKNOWN = "ld: error: the knob table of libwidgets overlaps its gear section"
DAY = 86_400


@pytest.fixture(scope="module")
def box():
    with checked_sandbox() as sandbox:
        yield sandbox


@pytest.fixture(scope="module")
def service(box, tmp_path_factory):
    settings = box.environment() | LIVE | {"TRIAGEBOT_ADMIN_TOKEN": TOKEN, "TRIAGEBOT_WRITES_PER_MINUTE": "0"}
    with Service(settings, f"sqlite:///{tmp_path_factory.mktemp('truth')}/bot.sqlite") as service:
        service.connect(box)
        yield service


@pytest.fixture
def repo(box, service):
    return box.repository(f"acme/widgets-{box.next_id()}")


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


def test_an_issue_moves_through_the_queue_until_a_person_has_dealt_with_it(box, repo, ask, read):
    issue = repo.open_issue(*VAGUE)
    assert "The bot asked for" in read("queue", "new")
    assert f'href="{issue.html_url}"' in ask("GET")
    issue.comment("There is no output at all.", by="reporter")
    assert (VAGUE[0] in read("queue", "answered"), read("queue", "new")) == (True, "")
    issue.comment("Thanks, I will look.")
    assert "No open issue is waiting" in read("queue")

    box.clock.advance(-20 * DAY)
    old = repo.open_issue("An old report", "It is slow.")
    old.comment("/triage ask dmesg")
    read("queue")
    box.clock.advance(20 * DAY)
    old.comment("Any news?")
    assert "/triage ask dmesg" in read("queue", "overdue")
    old.comment("/triage ask dmesg")
    assert read("queue", "overdue") == ""
    repo.open_issue("Never mind", "A mistake.").close(by="reporter")
    assert "No open issue is waiting" in read("queue")


def test_the_commands_that_it_offers_settle_their_rows(repo, read):
    repo.open_issue(*OVERFLOW)
    read("queue")
    second = repo.open_issue(*OVERFLOW)
    quoted = repo.open_issue("Document the limit", f"Someone wrote:\n\n> {LINKER_OVERFLOW}")
    read("queue")
    second.bot_comments[0].react("-1", by="reporter")
    second.comment("/triage wrong", by="reporter")
    for section, issue in (("duplicates", second), ("disputed", second), ("guesses", quoted)):
        assert f"#{issue.number} " in read("queue", section)
        issue.comment(re.findall(r"/triage \w+ \S+", read("queue", section))[-1])
        assert f"{repo.full_name}#{issue.number} " not in read("queue", section)
    assert f"{PROBLEM} 2 0 1 0 1" in read("problems", "replies")
    repo.commit({CONFIG: f"issues: {{label_only: [{PROBLEM}]}}\nreplies: {{no-plans: We do not plan this.}}"})
    second.close()
    assert f"label-only {PROBLEM}" in read("problems", "replies")
    assert "/triage reply no-plans" in read("queue")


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
    reads = len(box.reads)
    assert f"{repo.full_name} labels" in read("status")
    assert not any("/contents/" in one.path for one in box.reads[reads:])
