"""A triage lead judges the bot on their own history, and compares two replays: from the command line to a browser."""

import json
import re

import pytest
import yaml
from playwright.async_api import expect

from bot.library import shipped_library
from tests.support.bot import OVERFLOW, POST_ALL
from tests.support.browser import SCRIPT, fits_its_window, open_page
from tests.support.dumps import as_lines, rest_issue
from tests.support.llm import answer, completion
from tests.support.service import MISSING_PIC, OLD_GLIBC
from tests.support.terminal import triagebot

PIC = "missing-fpic"
KNOB = "```\nRuntimeError: the frobnicator table is sealed against late registration\n```"
TOKEN = "ghp_" + "a1B2" * 9
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}


def comment(login, body, association="NONE"):
    return {
        "user": {"login": login},
        "body": body,
        "author_association": association,
        "created_at": "2025-02-01T09:00:00Z",
    }


ANSWERS = [
    comment("passer-by", "Me too!"),
    comment("ann", f"> It stops\nRebuild the archive. {SCRIPT} {TOKEN}", "MEMBER"),
    comment("reporter", "That cured it."),
]
ISSUES = [
    rest_issue(1, "Link error", OVERFLOW, comments=[]),
    rest_issue(2, "It does not start", OLD_GLIBC, comments=[]),
    *(rest_issue(number, f"Link error {number}", MISSING_PIC, comments=[]) for number in (3, 4, 5)),
    rest_issue(6, "Link error again", f"{MISSING_PIC}\n\n{SCRIPT}", comments=ANSWERS),
    rest_issue(7, "Training crashes", KNOB, comments=[]),
]


def replay(folder, *options, issues=ISSUES):
    (folder / "dump.jsonl").write_text(as_lines(issues))
    done = triagebot(folder, {}, "replay", "dump.jsonl", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def report(folder, *options, issues=ISSUES):
    (folder / "report.html").write_text(replay(folder, "--format", "html", *options, issues=issues))
    return (folder / "report.html").as_uri()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return report(tmp_path_factory.mktemp("report"))


async def auto_reply(page):
    return yaml.safe_load(await page.locator("#line").inner_text())["issues"]["auto_reply"]


def opened(page):
    return page.locator(".thread[open]")


async def test_a_draft_stands_beside_the_report_and_the_real_answers(address):
    async with open_page() as page:
        await page.goto(address)
        await expect(page.locator(".tile", has_text="get a comment")).to_contain_text("2 of 7 issues")
        await page.locator(".tile").get_by_text("Would get a draft").click()
        await expect(page.locator("#count")).to_have_text("4 of 7 issues")
        await page.get_by_text("Link error again").click()
        await expect(page.locator(".said header")).to_contain_text(f"Held, since {PIC} is not in issues.auto_reply")
        await expect(page.locator(".reported")).to_contain_text(SCRIPT)
        await expect(page.locator(".answers header")).to_contain_text(["ann maintainer", "reporter reporter"])
        await expect(page.locator(".answers .words")).to_have_text(
            [f"Rebuild the archive. {SCRIPT} ***", "That cured it."]
        )
        await expect(page.locator(".answers .words").first).to_have_css("white-space", "pre-wrap")
        await page.get_by_text("How earlier threads ended").click()
        await expect(page.locator(".ended").first).to_contain_text("Link error")
        assert await page.evaluate("window.ran") is None


async def test_verdicts_by_keyboard_outlast_a_reload_and_give_a_line_that_does_what_it_says(address, tmp_path):
    async with open_page() as page:
        await page.goto(address)
        await page.get_by_role("link", name="Judge its 6 replies").click()
        for key, number in zip("ssj", (6, 5, 4), strict=True):
            await expect(opened(page).locator(".meta")).to_contain_text(f"#{number} ")
            await page.keyboard.press(key)
        await expect(page.locator("#standing")).to_contain_text("Sign 1 more")
        assert await auto_reply(page) == ["default"]
        await page.keyboard.press("s")
        await page.reload()
        await expect(page.locator("#tally")).to_have_text("3 signed · 0 rejected · 3 unread")
        assert await auto_reply(page) == ["default", PIC]

        await page.goto(f"{address}#q=%232")
        await page.get_by_role("button", name="Reject").click()
        await expect(page.locator("#standing tr", has_text="Leaves the list")).to_contain_text("glibc")
        assert await auto_reply(page) == ["default", PIC, "!glibc-too-old"]
        (tmp_path / "triagebot.yml").write_text(await page.locator("#line").inner_text())
        await page.get_by_role("button", name="Reject").click()  # takes it back
        assert await auto_reply(page) == ["default", PIC]

        await page.get_by_label("Search").press_sequentially(" srj")
        await page.goto(f"{address}#q=%234")
        await page.get_by_role("button", name="Reject").click()
        await expect(page.locator("#tally")).to_have_text("3 signed · 1 rejected · 2 unread")
        assert await auto_reply(page) == ["default"]
        page.on("dialog", lambda dialog: dialog.accept())
        await page.get_by_text("Forget my verdicts").click()
        await expect(page.locator("#tally")).to_have_text("0 signed · 0 rejected · 6 unread")
    records = map(json.loads, replay(tmp_path, "--config", "triagebot.yml", "--format", "jsonl").splitlines())
    assert [record["number"] for record in records if record["comment"]] == [1, 3, 4, 5, 6]


async def test_a_phone_that_stores_nothing_says_so_and_still_counts(address):
    async with open_page(**PHONE) as page:
        await page.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
        )
        await page.goto(address)
        await page.get_by_text("Read the unread").tap()
        for left in reversed(range(6)):
            assert await fits_its_window(page)
            await opened(page).get_by_role("button", name="Sign").tap()
            await expect(page.locator("#tally")).to_contain_text(f"{left} unread")
        await expect(page.locator("#unkept")).to_be_in_viewport()
        assert (await auto_reply(page), await fits_its_window(page)) == (["default", PIC], True)


async def test_a_reply_with_hindsight_is_marked_and_earns_nothing_unless_the_reader_says_so(tmp_path):
    source = shipped_library().problems[PIC].sources[0]
    issues = [{"html_url": source, "number": int(source.split("/")[-1]), "title": "Link error", "body": MISSING_PIC}]
    async with open_page() as page:
        await page.goto(report(tmp_path, issues=issues) + "#verdict=hindsight")
        await expect(page.locator(".flatters")).to_contain_text("this very thread")
        await page.get_by_role("button", name="Sign").click()
        assert await auto_reply(page) == ["default"]
        await page.get_by_label("Count signed replies that have hindsight").check()
        await page.reload()
        assert await auto_reply(page) == ["default", PIC]


async def test_the_llms_draft_is_judged_apart_from_the_rules_and_stays_text(tmp_path):
    issues = ISSUES[2:3]
    replay(tmp_path, "--llm-requests", "requests.jsonl", issues=issues)
    said = answer("hold", f"See https://example.org/made-up first. {SCRIPT}", reason=SCRIPT)
    result = json.loads((tmp_path / "requests.jsonl").read_text()) | {"response": {"body": completion(said)}}
    (tmp_path / "answers.jsonl").write_text(as_lines([result]))
    async with open_page() as page:
        await page.goto(report(tmp_path, "--llm-answers", "answers.jsonl", issues=issues) + "#verdict=unread")
        await expect(page.locator(".said header .pill")).to_have_text(["the LLM's draft", "draft"])
        await expect(page.locator(".held-since").first).to_contain_text("made up the link https://example.org/made-up")
        await page.keyboard.press("s")
        await page.keyboard.press("r")
        await expect(page.locator("#standing td:last-child")).to_have_text(["The list has no say", "Stays a draft"])
        assert (await page.locator("img").count(), await page.evaluate("window.ran")) == (0, None)


async def test_a_comparison_with_a_replay_from_before_drafts_tells_each_kind_of_change(tmp_path):
    (tmp_path / "all.yml").write_text(POST_ALL)
    old = [json.loads(line) for line in replay(tmp_path, "--config", "all.yml", "--format", "jsonl").splitlines()]
    for record in old:
        del record["draft"], record["drafts"]
        record["comment"] = record["comment"] and re.sub("<sub>.*</sub>\n\n", "", record["comment"])
    old[1] |= {"comment": None, "problems": [], "labels": []}
    old[2]["comment"] = old[2]["comment"].replace("Known problem", "Famous problem")
    old[6] |= {"problems": [{"id": "gpu-hang", "public": True}], "labels": ["problem:gpu-hang"]}
    (tmp_path / "old.jsonl").write_text(as_lines(old[:5] + old[6:]))
    text = replay(tmp_path, "--against", "old.jsonl")
    assert [words in text for words in (f"held: {PIC}\n", "lost: gpu-hang", "#1 ")] == [True, True, False]
    async with open_page(**PHONE) as page:
        await page.goto(report(tmp_path, "--against", "old.jsonl"))
        await expect(page.locator(".tile")).to_contain_text(
            ["Gained 1", "Lost 1", "Now held 3", "Reworded 1", "New thread 1"]
        )
        await expect(page.locator("#unknown, #line")).to_have_count(0)
        await page.locator(".tile").get_by_text("Gained").click()
        await expect(page.locator(".said ins.pill")).to_contain_text(
            ["glibc", "problem:glibc-too-old"], ignore_case=True
        )
        await page.locator(".tile").get_by_text("Reworded").click()
        await expect(page.locator(".markdown :is(del, ins)")).to_have_text(["Famous", "Known"])
        await page.locator(".changes tbody tr").first.locator("td a").click()
        await expect(page.locator("[name=problem]")).to_have_value("gpu-hang")
        await expect(page.locator(".pill.lost")).to_have_text(f"Lost: {shipped_library().problems['gpu-hang'].title}")
        assert await fits_its_window(page)

    (tmp_path / "old.jsonl").write_text(replay(tmp_path, "--format", "jsonl"))
    changed = replay(tmp_path, "--config", "all.yml", "--against", "old.jsonl", "--format", "jsonl").splitlines()
    assert [json.loads(line)["changed"] for line in changed][:4] == [{"posted": [PIC]}] * 4
