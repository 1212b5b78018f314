import json
import re

import pytest
import requests
from playwright.async_api import expect

from bot.core.markup import marker_of, without_closing
from bot.pages.dashboard.address import LISTS
from tests.support.browser import fits_its_window, open_page
from tests.support.demo import sign_in, staying_demo
from tests.support.terminal import triagebot

PHONE = {"viewport": {"width": 380, "height": 760}, "has_touch": True, "is_mobile": True}
CURE = "Convert it again with `convert.py --pack row`."


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """With its views as they were at the start, since a test clears the queue."""
    folder = tmp_path_factory.mktemp("demo")
    with staying_demo(folder, {"TRIAGEBOT_MAX_MODE": "shadow", "TMPDIR": str(folder)}, "--dump", "demo.jsonl") as demo:
        bearer, demo.folder = {"Authorization": f"Bearer {demo.token}"}, folder
        views = ("queue", "ci", "problems")
        demo.views = [requests.get(demo.url, {"view": view}, headers=bearer, timeout=30).text for view in views]
        yield demo
    assert (demo.result.returncode, [file.name for file in folder.iterdir()]) == (0, ["demo.jsonl"])
    with pytest.raises(requests.ConnectionError):
        requests.get(demo.url, timeout=30)


async def comes_to(page, title, news=""):
    """Waits for that issue and for the last act's outcome, and then as long as a person would."""
    await expect(page.locator("#issue h2")).to_contain_text(title, timeout=30_000)
    await expect(page.locator("#news")).to_contain_text(news, timeout=30_000)
    await expect(page.locator(".running")).to_have_count(0, timeout=30_000)
    await page.wait_for_timeout(500)
    assert await fits_its_window(page)


async def clear_some_on_a_phone(page):
    def button(name):
        return page.locator("#reply-side :is(a, button):visible").get_by_text(name).first

    await expect(page.locator("main")).not_to_contain_text("widgets")
    await page.locator("#queue").get_by_text("Every request fails").tap()
    await comes_to(page, "Every request fails")
    await expect(page.locator("#thread")).to_contain_text(re.compile("gfx1032.*invalid device function", re.DOTALL))
    await button("Edit").tap()
    await page.get_by_label("Edit the draft").fill("Install the wheel for **gfx1032**.")
    await expect(page.locator("#edit .preview strong")).to_have_text("gfx1032")
    await button("Post").tap()
    await comes_to(page, "Feature request", "Posted the draft on #15")
    await expect(page.get_by_text("Keep it")).to_have_count(0)
    await button("no-plans").tap()
    await expect(page.locator("#reply .preview")).to_contain_text("We do not plan this.")
    await button("Post").tap()
    await comes_to(page, "The Python bindings", "Replied on #14")
    await button("Reject").tap()
    await button("Wrong problem").tap()
    await comes_to(page, "The Python bindings", "Marked the problem wrong")
    await button("Ask").tap()
    await button("+ dmesg").tap()
    await expect(page.locator("#ask .preview li")).to_contain_text("The kernel's messages")
    await button("Post").tap()
    await comes_to(page, "Speculative decoding", "Asked on #13")


async def clear_the_rest_by_keyboard(page):
    press, write = page.keyboard.press, page.keyboard.insert_text
    await comes_to(page, "tile_planner.cpp")
    await press("a")
    await write("Which commit is it?")
    await press("Escape")
    await press("j")
    await comes_to(page, "Training dies")
    await press("k")
    await comes_to(page, "tile_planner.cpp")
    await press("a")  # the words are still there
    await press("Control+Enter")
    await comes_to(page, "Training dies", "Asked on #36")
    await press("p")
    await comes_to(page, "Speculative decoding", "Posted the draft on #35")
    await page.dispatch_event("body", "keydown", {"key": "p", "repeat": True})  # a key that is held posts nothing
    await press("x")
    await write("already tried")
    await press("Enter")
    await comes_to(page, "Speculative decoding", "Rejected the draft")
    await press("d")
    await comes_to(page, "Shard error", "Dismissed #12")
    await expect(page.locator("#earlier summary").first).to_contain_text(re.compile("same error.*pack row", re.DOTALL))
    await press("r")
    await write(CURE)
    await press("Control+Enter")
    await comes_to(page, "The health check", "Replied on #11")
    await press("t")
    await expect(page.locator("#keep")).to_contain_text("It matches 1 of")
    await page.get_by_label("Match").fill("error")
    await expect(page.locator("#keep")).to_contain_text("too generic")
    await page.get_by_label("Match").fill("does not match the packed weight layout")
    await press("Control+Enter")
    await comes_to(page, "The health check", "Kept the reply")
    await press("u")
    await write("acme/widgets#36")
    await press("Enter")
    await comes_to(page, "Output differs", "Marked a duplicate")
    await expect(page.locator("#verdict")).to_contain_text("With one GPU the two runs agree")
    await press("2")
    await press("Control+Enter")
    await comes_to(page, "Is the 70B model", "Replied on #7")
    await expect(page.locator("#verdict")).to_contain_text("the bot has no draft")
    await press("d")
    await comes_to(page, "The first request fails", "Dismissed #10")
    await expect(page.locator("#verdict")).to_contain_text("The same wheel runs on this card")
    await press("w")
    await comes_to(page, "The first request fails", "Marked the problem wrong")
    await press("d")
    await comes_to(page, "The server crashes", "Dismissed #8")
    await press("d")
    await expect(page.locator("#news")).to_contain_text("Dismissed #2", timeout=30_000)
    await expect(page.locator("main")).to_contain_text("No open issue is waiting")


async def test_two_people_with_different_rights_clear_the_day(demo):
    async with open_page(**PHONE) as page:
        await sign_in(page, demo.url, "helper")
        await clear_some_on_a_phone(page)
    async with open_page() as page:
        github = await sign_in(page, demo.url, "maintainer")
        await clear_the_rest_by_keyboard(page)
        await page.goto(f"{github}/acme/inference/issues/8")
        await expect(page.locator("body")).to_contain_text("marked my diagnosis as wrong")

    def last_comment(thread):
        comments = requests.get(f"{github}/api/v3/repos/acme/{thread}/comments", timeout=30).json()
        by_bot = [one for one in comments if marker_of(one["body"])]
        return [(marker_of(one["body"])[1].approved_by, without_closing(one["body"])) for one in by_bot[-1:]]

    for thread, (login, start) in {
        "inference/issues/15": ("helper", "Install the wheel for **gfx1032**."),
        "inference/issues/14": ("helper", "We do not plan this."),
        "inference/issues/13": ("helper", "@reporter-13, could you please add:\n\n- "),
        "widgets/issues/36": ("maintainer", "Which commit is it?"),
        "widgets/issues/35": ("maintainer", "**"),
        "inference/issues/11": ("maintainer", CURE),
        "inference/issues/5": ("maintainer", "Duplicate of acme/widgets#36"),
        "inference/issues/7": ("maintainer", "@reporter-7, does it also happen"),
    }.items():
        assert [(by, text[: len(start)]) for by, text in last_comment(thread)] == [(login, start)], thread
    assert last_comment("inference/issues/10") == last_comment("inference/issues/12") == []


def test_the_demo_plays_its_scenes_and_stays_for_the_dashboard(demo):
    shown, (queue, ci, unknown) = demo.shown, demo.views
    assert all(f"view={name}" in queue for name in LISTS)
    assert all(part in ci for part in ("test_overlapping_copies", "block_stride", "tracked in", "rising"))
    assert ("ShardError" in unknown, "test_overlapping_copies" in unknown) == (True, False)
    assert "Rising problems" in unknown

    assert "\x1b" not in shown
    assert "<!--" not in shown
    overflow, hang, cupy, held, unknown, command, red, flaky = re.split(r"\n\d\. ", shown)[1:]
    assert all(part in overflow for part in ("problem:link-relocation-overflow", "Known problem", "the form says"))
    assert all(part in hang for part in ("problem:build-hang", "This looks like"))
    assert all(part in cupy for part in ("problem:cupy-rocm-incompatible", "Known problem"))
    assert ("Automated reply" in cupy, "Draft, not posted" in held, "Automated" in held) == (True, True, False)
    assert "No comment." in unknown
    assert re.findall(r"started running (\d+)", command) == ["10", "2"]
    assert all(part in red for part in ("New here", "Also failing on", "Re-ran gfx942"))
    assert all(part in flaky for part in ("Flaky", "tracked in"))

    replayed = triagebot(demo.folder, {}, "replay", "demo.jsonl", "--format", "jsonl").stdout.splitlines()
    problems = {problem["id"] for record in map(json.loads, replayed) for problem in record["problems"]}
    assert len(replayed) == 43
    assert problems >= {"link-relocation-overflow", "build-hang", "gpu-hang"}


def test_a_dump_that_cannot_be_saved_is_refused_at_once(tmp_path):
    result = triagebot(tmp_path, {}, "demo", "--dump", "no/folder.jsonl")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
