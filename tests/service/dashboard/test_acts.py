"""The queue's acts, from the page's own forms through the real service to the stand-in."""

import html
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from bot.core.markup import without_closing
from bot.pages.comment import comment_html
from bot.store import tables
from tests.support.bot import CONFIG
from tests.support.dashboard import TOKEN, Person, form_for, listed, words
from tests.support.llm import answer
from tests.support.sandbox import checked_sandbox
from tests.support.service import LINKER_OVERFLOW, LIVE, MISSING_PIC, Service, failing_build

PROBLEM = "missing-fpic"
HELD = ("The shared library does not link", failing_build(MISSING_PIC))
SHARDS = "inference.ShardError: scale table of shard does not match the packed weight layout"
CURE = "Convert the checkpoint again with `--pack=row`.\n\nlabel: and error: are plain words here."


@pytest.fixture
def repo(repo):
    repo.commit({CONFIG: "issues: {auto_reply: []}\nreplies: {nightly: '{author}, try a nightly on ROCm {rocm}.'}"})
    return repo


@pytest.fixture
def helper(box, service, repo):
    repo.open_issue("A plan", "Ours.", by="maintainer")
    service.settle(box)
    yield Person(box, service, "helper")
    repo.roles.pop("helper", None)


@pytest.fixture
def maintainer(box, service, helper):
    return Person(box, service, "maintainer")


def texts(issue):
    return [without_closing(comment.body) for comment in issue.bot_comments]


def verdicts(person, repo):
    return words(person.get(view="problems", repo=repo.full_name).text, "drafts")


def test_two_people_press_together_and_the_shown_text_is_posted_once(repo, helper, maintainer):
    issue = repo.open_issue(*HELD)
    presses = [(person, page) for person in (helper, maintainer) for page in [person.open(issue)] * 2]
    assert (issue.bot_comments, "Draft by the rules" in presses[0][1], "not in issues.auto_reply" in presses[0][1]) == (
        [],
        True,
        True,
    )
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda press: press[0].press(press[1], "post"), presses))
    pages = {"helper": helper.open(issue), "maintainer": maintainer.open(issue)}
    (winner,) = (login for login, page in pages.items() if "Posted the draft" in page)
    assert texts(issue) == [form_for(presses[0][1], "post")["text"]]
    assert f'"approved_by":"{winner}"' in issue.bot_comments[0].body
    assert (sum("has moved on" in page for page in pages.values()), listed(pages["helper"])) == (1, [])
    assert f"{PROBLEM} 1 0 0" in verdicts(helper, repo)


def test_an_edit_is_posted_as_its_preview_showed_and_calls_only_the_reporter(repo, helper):
    issue = repo.open_issue(*HELD)
    text = "@reporter, add `-fPIC`. Ask @acme/everyone.\r\n\r\n<!-- triagebot:status -->"
    text += "\r\n<img src=x>\r\n\r\n/triage mute\r\n```"
    form = form_for(helper.open(issue), "post") | {"text": text, "reporter": "reporter"}
    preview = helper.post("/preview", form).text
    helper.act(issue, "post", text=text)
    (posted,) = issue.bot_comments
    assert posted.body.startswith("@reporter, add `-fPIC`. Ask @\u200bacme/everyone.\n\n<! -- triagebot:status")
    assert (preview, "<img" in preview) == (comment_html(posted.body, issue.html_url).rstrip("\n") + "\n", False)
    assert (f"{PROBLEM} 0 1 0" in verdicts(helper, repo), posted.reactions) == (True, [])


@pytest.mark.parametrize("change", ["comment", "edit", "close"])
def test_a_thread_that_has_moved_on_gets_nothing_and_the_person_is_asked_again(box, repo, helper, change):
    issue = repo.open_issue(*HELD)
    page = helper.open(issue)
    with box.hooks.held():  # its event has not even arrived
        {
            "comment": lambda: issue.comment("It is the static zlib.", by="reporter"),
            "edit": lambda: issue.edit(body=f"{issue.body}\nIt is the static zlib."),
            "close": issue.close,
        }[change]()
    helper.press(page, "reply", text="My own words.")
    page = helper.open(issue)
    assert (issue.bot_comments, "Not posted" in page) == ([], True)
    if change != "close":
        assert ("static zlib" in words(page, "thread"), "My own words.</textarea>" in page) == (True, True)
        helper.act(issue, "reply", text="My own words.")
        assert texts(issue) == ["My own words."]


def test_a_refusal_gives_back_the_persons_own_words_and_not_a_draft_that_has_lapsed(repo, helper):
    edited, closed = repo.open_issue(*HELD), repo.open_issue(*HELD)
    pages, text = [helper.open(edited), helper.open(closed)], "My own words. " * 30 + "The end."
    edited.edit(body=failing_build(SHARDS))
    closed.close()
    helper.press(pages[0], "post")
    helper.press(pages[1], "reply", text=text)
    page = helper.open(edited)
    assert (form_for(page, "reply")["text"], "Your text" in page) == ("", True)
    assert text in helper.get(view="done").text


def test_the_reply_is_posted_once_though_the_service_dies_waiting_for_githubs_answer(box, service, repo, helper):
    issue = repo.open_issue(*HELD)
    box.faults.add("timeout", f"POST */{repo.full_name}/issues/*/comments", seconds=3)
    helper.press(helper.open(issue), "post")
    box.wait_for(lambda: issue.bot_comments)
    service.kill()
    service.start().connect(box)
    assert "Posted the draft" in helper.open(issue)
    assert (len(issue.bot_comments), f"{PROBLEM} 1 0 0" in verdicts(helper, repo)) == (1, True)


def test_a_post_that_github_refuses_keeps_its_draft_and_counts_for_nothing(box, repo, helper):
    issue = repo.open_issue(*HELD)
    box.faults.refuse(f"POST */{repo.full_name}/issues/*/comments", 403, "Interactions are limited")
    page = helper.act(issue, "post")
    assert ("Interactions are limited" in page, "Nobody has ruled" in verdicts(helper, repo)) == (True, True)
    helper.act(issue, "post")
    assert len(issue.bot_comments) == 1


def test_outside_live_mode_the_verdict_is_recorded_and_nothing_is_posted_then_or_later(repo, helper):
    repo.commit({CONFIG: "mode: shadow\nissues: {auto_reply: []}"})
    issue, other = repo.open_issue(*HELD), repo.open_issue(*HELD)
    page, before = helper.act(issue, "post"), helper.open(other)
    assert ("Nothing was posted, nor will it be" in page, listed(page)) == (True, [other.number, issue.number])
    assert f"{PROBLEM} 1 0 0" in verdicts(helper, repo)
    repo.commit({CONFIG: "issues: {auto_reply: ['*']}"})
    issue.edit(title="It still does not link")
    helper.press(before, "reply", text="Only trying it out.")
    assert "has gone live" in helper.open(other)
    assert issue.bot_comments == other.bot_comments == []


def test_a_rejected_draft_leaves_its_issue_in_the_queue_until_it_is_dismissed(repo, helper):
    plain, wrong = repo.open_issue(*HELD), repo.open_issue(*HELD)
    helper.act(plain, "reject", text="already tried")
    page = helper.act(wrong, "wrong")
    assert ("its draft was rejected" in page, listed(page)) == (True, [wrong.number, plain.number])
    assert [f"problem:{PROBLEM}" in issue.labels for issue in (plain, wrong)] == [True, False]
    assert (f"{PROBLEM} 0 0 2" in verdicts(helper, repo), "already tried" in helper.get(view="done").text) == (
        True,
        True,
    )
    plain.comment("+1", by="passer-by")
    helper.act(plain, "dismiss")
    plain.comment("Same here", by="passer-by")
    assert listed(helper.open(plain)) == [wrong.number]
    plain.comment("Is anybody there?", by="reporter")
    assert listed(helper.open(plain)) == [wrong.number, plain.number]
    helper.act(plain, "dismiss")
    plain.edit(body=f"{plain.body}\nIt is the static zlib.")
    assert listed(helper.open(plain)) == [wrong.number, plain.number]
    assert plain.bot_comments == wrong.bot_comments == []


def test_asking_a_saved_reply_and_a_duplicate(box, repo, helper):
    first = repo.open_issue("No shards", failing_build(SHARDS))
    first.comment("Fixed by converting again.")
    first.close()
    helper.open(first)
    asked, saved, repeat = (repo.open_issue("No shards", failing_build(SHARDS)) for _ in range(3))
    page = helper.open(asked)
    assert all(part in words(page) for part in ("MI250X", SHARDS, "same error", "Fixed by converting again"))

    assert asked.number not in listed(helper.act(asked, "ask", text="Which converter did you use?"))
    assert "needs-info" in asked.labels
    asked.comment("The old one.", by="reporter")
    assert re.search("Which converter.*The old one", words(helper.open(asked), "thread"))
    assert "needs-info" not in asked.labels

    (filled,) = re.findall(r'href="#reply" data-fill="([^"]*)" title', helper.open(saved))
    helper.act(saved, "reply", text=html.unescape(filled))
    assert "no issue 99" in helper.act(repeat, "duplicate", of="#99")
    assert listed(helper.act(repeat, "duplicate", of=first.html_url)) == [asked.number]
    assert texts(saved) + texts(repeat) == ["@reporter, try a nightly on ROCm 6.2.0.", f"Duplicate of #{first.number}"]
    assert ("duplicate" in repeat.labels, repeat.state) == (True, "open")


def test_nobody_acts_without_the_role_at_that_time(box, service, repo, helper, maintainer):
    issue = repo.open_issue(*HELD)
    page, bearer = helper.open(issue), {"Authorization": f"Bearer {TOKEN}"}
    form = form_for(page, "post")
    assert "/dashboard/act" not in requests.get(f"{service.url}/dashboard", headers=bearer, timeout=30).text
    assert requests.post(f"{service.url}/dashboard/act", form, headers=bearer, timeout=30).status_code == 403
    turned_away = maintainer.post("/act", form, issue=f"{repo.full_name}/99")
    assert (turned_away.status_code, f"issue={form['on']}" in turned_away.text) == (401, True)
    for typed, status in (
        ({"kind": "keep"}, 403),
        ({"text": " "}, 400),
        ({"text": "x" * 20_001}, 400),
        ({"on": "a/b/1"}, 403),
    ):
        assert helper.post("/act", form | typed).status_code == status
    box.faults.before(f"GET */{repo.full_name}/issues/{issue.number}", lambda: repo.roles.pop("helper"))
    helper.press(page, "post")
    assert "helper no longer has the role" in maintainer.open(issue)
    assert (helper.press(page, "dismiss").status_code, issue.bot_comments) == (403, [])


def test_a_kept_reply_answers_the_next_issue_at_once_and_its_own_not_again(repo, helper, maintainer):
    earlier, issue = (repo.open_issue(title, failing_build(SHARDS)) for title in ("Old", "Shards do not load"))
    assert "Keep it" not in helper.act(issue, "reply", text=f"@reporter, {CURE[0].lower()}{CURE[1:]}")
    act = re.search(r'view=keep&amp;[^"]*act=([\w-]+)', maintainer.get(view="done", repo=repo.full_name).text)[1]
    page = maintainer.get(view="keep", act=act).text
    form = form_for(page, "keep")
    assert (form["id"], form["text"], form["match"] in SHARDS) == ("shards-do-not-load", CURE, True)
    assert "It matches 1 of 2 other issues. Nothing is posted on them now." in words(page)
    assert f"1 would get the reply: #{earlier.number}" in words(page)
    assert f"#{earlier.number} Old" in words(page)
    assert "too generic" in maintainer.post("/preview", form | {"match": "error"}).text
    assert "no line of this thread matches" in maintainer.press(page, "keep", match="a line from elsewhere").text
    assert "Kept the reply" in maintainer.press(page, "keep").text

    following = repo.open_issue("Cannot load my model", failing_build(SHARDS), by="another")
    issue.edit(title="Shards still do not load")
    assert listed(maintainer.open(following)) == [earlier.number]
    assert (CURE in following.bot_comments[0].body, len(issue.bot_comments), earlier.bot_comments) == (True, 1, [])


def test_keeping_an_edit_of_the_rules_draft_leaves_out_what_was_this_reporters(repo, maintainer):
    issue = repo.open_issue(*HELD)
    draft = form_for(maintainer.open(issue), "post")["text"]
    page = maintainer.act(issue, "post", text=draft.replace("`\n\n", "`\n\nOr -fpic.\n\n", 1))
    page = maintainer.get(view="keep", act=re.search(r"act=([\w-]+)", page)[1]).text
    assert f"add {PROBLEM} to issues.auto_reply instead" in words(page)
    kept = form_for(page, "keep")
    parts = ("-fpic", "MI250X", "R_X86_64_32", kept["title"])
    assert ([part in kept["text"] for part in parts], kept["title"] in draft) == ([True, False, False, False], True)


def test_a_row_from_before_an_upgrade_is_read_from_github_before_anything_is_posted(service, repo, helper):
    issue = repo.open_issue("No shards", failing_build(SHARDS))
    helper.open(issue)
    with service.engine.begin() as connection:
        connection.execute(tables.issues.update().filter_by(repo_id=repo.id).values(card="{}"))
    page = helper.open(issue)
    assert (SHARDS in words(page, "thread"), 'value="reply"' in page) == (True, False)
    assert 'value="reply"' in helper.act(issue, "look")


def test_shadow_mode_offers_the_reply_that_it_withheld(repo, helper):
    repo.commit({CONFIG: "mode: shadow"})
    page = helper.open(repo.open_issue("Link error", failing_build(LINKER_OVERFLOW)))
    assert ("in shadow mode" in words(page), 'data-fill="**Known problem' in page) == (True, True)


def test_the_llms_draft_comes_first_and_the_rules_draft_outlasts_its_rejection(llm, tmp_path):
    llm.says = answer("hold", "Rebuild zlib as a shared library. See https://example.org/zlib", "It is zlib's.")
    with (
        checked_sandbox() as box,
        Service(box.environment() | LIVE | llm.environment, f"sqlite:///{tmp_path}/bot.sqlite") as service,
    ):
        repo = box.repository()
        service.connect(box)
        liked, disliked = repo.open_issue(*HELD), repo.open_issue(*HELD)
        service.settle(box)
        maintainer = Person(box, service, "maintainer")
        shown = words(maintainer.open(liked), "reply-side")
        assert all(part in shown for part in ("Draft by the LLM", "It is zlib's.", "made up the link", "rules' draft"))
        assert listed(maintainer.act(liked, "post")) == [disliked.number]
        assert "Draft by the rules" in maintainer.act(disliked, "reject")
        assert listed(maintainer.act(disliked, "post")) == []
        assert (texts(liked)[0].startswith("Rebuild zlib"), "-fPIC" in texts(disliked)[0]) == (True, True)
        assert re.search(f"The LLM's drafts 1 0 1 .* {PROBLEM} 1 0 0", verdicts(maintainer, repo))
        liked.comment("/triage wrong", by="reporter")
        page = maintainer.open(liked)
        liked.comment("It made things worse.", by="reporter")
        maintainer.press(page, "wrong")
        assert ("Someone objects" in maintainer.open(liked), "Rebuild zlib" in texts(liked)[0]) == (True, True)
        assert (listed(maintainer.act(liked, "wrong")), "withdrawn" in texts(liked)[0]) == ([liked.number], True)

        for kind in ("reply", "dismiss"):  # while the LLM is still reading
            llm.may_answer.clear()
            asked, issue = len(llm.requests), repo.open_issue(f"No shards: {kind}", failing_build(SHARDS), by=kind)
            service.wait_for(lambda: len(llm.requests) > asked)  # noqa: B023
            maintainer.press(maintainer.get(issue=f"{repo.full_name}/{issue.number}").text, kind, text="By hand.")
            service.wait_for(lambda: 'class="running"' not in maintainer.get().text)
            llm.may_answer.set()
            assert listed(maintainer.open(issue)) == [liked.number]
