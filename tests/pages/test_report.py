"""The report of a real replay, as a reader meets it in a browser."""

import json
import re

import pytest
from playwright.async_api import expect

from bot.analysis.thread import Post, Thread
from bot.history.discover.drafts import unknown_failures
from bot.history.replay import Replay
from bot.library import shipped_library
from bot.model_files import load_models
from bot.pages import report
from tests.support.browser import SCRIPT, fits_its_window, open_page

OVERFLOW = "ld.lld: error: a.o: relocation R_X86_64_PC32 out of range: 2147663974 is not in [-2147483648, 2147483647]"
UNKNOWN = "RuntimeError: the tile planner ran out of frobnication slots in fused_attention_plan"


def issue(number, title, error, gpu="gfx90a", comments=()):
    body = f"### GPU\n\n{gpu}\n\n### ROCm Version\n\n6.2.{number}\n\n### Log\n\n```\nlinking\n{error}\n```"
    url, opened = f"https://github.com/o/r/issues/{number}", f"2025-{number:02}-10T09:00:00Z"
    return Thread("o/r", number, title, body, "reporter", opened, url=url, comments=comments)


@pytest.fixture(scope="module")
def records():
    later = Post(1, "reporter", f"Now I get:\n```\n{OVERFLOW}\n```", "2025-07-11T09:00:00Z")
    threads = [
        issue(1, "Debug build fails", OVERFLOW),
        issue(2, "Cannot link the profiler", OVERFLOW, "gfx1100"),
        issue(3, "Attention crashes", UNKNOWN),
        issue(4, "Training stops", UNKNOWN),
        issue(6, f"Fails {SCRIPT}", f"{OVERFLOW} {SCRIPT}"),
        issue(7, "Build trouble", "no output yet", comments=(later,)),
    ]
    replayed = Replay(shipped_library(), load_models(None)).threads(threads)
    return json.loads(json.dumps(list(replayed)))


def render(records, compared=0):
    unknown = unknown_failures(records, shipped_library())
    return report.render(records, shipped_library(), unknown=unknown, compared=compared)


async def show(page, folder, records, fragment="", compared=0):
    (folder / "report.html").write_bytes(render(records, compared).encode())
    await page.goto((folder / "report.html").as_uri() + fragment)


async def expect_listed(page, *numbers):
    await expect(page.locator(".thread .meta")).to_have_text([re.compile(f"^#{number} ") for number in numbers])


async def test_a_reader_filters_and_reads(tmp_path, records):
    async with open_page() as page:
        await show(page, tmp_path, records)
        await expect(page.locator(".lede")).to_contain_text("6 issues, opened from 10 Jan 2025 to 10 Jul 2025")
        await expect(page.locator(".tile", has_text="get a comment")).to_contain_text("67%4 of 6 issues")
        await expect_listed(page, 7, 6, 4, 3, 2, 1)
        await page.select_option("[name=problem]", "link-relocation-overflow")
        await expect_listed(page, 7, 6, 2, 1)
        await page.select_option("[name=gpu]", "gfx90a")
        await page.get_by_label("Search").fill("DEBUG fails")
        await page.reload()  # the address holds the filters
        await expect_listed(page, 1)
        await expect(page.locator("mark")).to_have_text(OVERFLOW)
        await expect(page.locator(".markdown strong").first).to_be_visible()
        await expect(page.locator(".markdown")).not_to_contain_text("triagebot:")

        await page.get_by_text("Clear filters").click()
        await page.locator("#unknown").get_by_role("link", name=UNKNOWN).click()
        await expect_listed(page, 4, 3)
        await page.get_by_label("Remove the filter").click()
        await page.get_by_label("Search").fill("#7")
        await expect(page.locator(".comment header").first).to_contain_text("after reporter wrote")


async def test_each_figure_leads_to_as_many_issues(tmp_path, records):
    async with open_page() as page:
        await show(page, tmp_path, records)
        links = await page.locator(".heat td a, .legend a, .problems td a").all()
        assert len(links) > 6
        for link in links:
            await link.click()
            await expect(page.locator("#count")).to_have_text(f"{(await link.inner_text()).split()[-1]} of 6 issues")


async def test_issue_text_stays_text_and_nothing_is_fetched(tmp_path, records):
    hostile = records[4] | {
        "repo": SCRIPT, "author": SCRIPT, "labels": [SCRIPT], "reasons": [SCRIPT], "comment": SCRIPT,
        "comments": [SCRIPT],
        "url": "javascript:window.ran=1", "problems": [records[4]["problems"][0] | {"title": SCRIPT}],
    }  # fmt: skip
    async with open_page() as page:
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        await show(page, tmp_path, [records[4], hostile])
        for summary in await page.locator(".thread > summary").all():
            await summary.click()
        await expect(page.locator(".title")).to_have_text([f"Fails {SCRIPT}"] * 2)
        await expect(page.locator(".markdown").first).to_have_text(SCRIPT)
        await expect(page.locator("mark").last).to_contain_text(SCRIPT)
        await expect(page.locator("img, a[href^=javascript]")).to_have_count(0)
        assert (await page.evaluate("window.ran"), len(fetched)) == (None, 1)


async def test_five_thousand_issues_are_listed_a_page_at_a_time_even_on_a_phone(tmp_path, records):
    many = [records[number % 6] | {"number": number} for number in range(1, 5001)]
    async with open_page(viewport={"width": 360, "height": 700}, color_scheme="dark") as page:
        await show(page, tmp_path, many)
        await expect(page.locator(".thread")).to_have_count(25)
        await page.get_by_role("button", name="Show more").click()
        await expect(page.locator(".thread")).to_have_count(125)
        await page.get_by_label("Search").fill("#12")
        await expect_listed(page, 12)
        assert await fits_its_window(page)


def test_the_charts_need_no_script(records):
    page = render(records).partition('<section id="threads"')[0]
    assert "Binary too large to link" in page
    assert UNKNOWN in page


def test_threads_without_dates_get_no_chart_over_time(records):
    page = render([record | {"created_at": ""} for record in records])
    assert 'class="timeline"' not in page
    assert 'class="split"' in page


async def test_the_address_is_the_view(tmp_path, records):
    async with open_page() as page:
        await show(page, tmp_path, records)
        await page.select_option("[name=problem]", "link-relocation-overflow")
        await page.get_by_label("Search").press_sequentially("profiler")
        await expect_listed(page, 2)
        await page.go_back()
        await expect_listed(page, 7, 6, 2, 1)
        await page.get_by_text("Debug build fails").click()
        await expect(page).to_have_url(re.compile("open="))
        await page.get_by_role("navigation").get_by_text("Problems").click()
        await page.reload()
        await expect_listed(page, 7, 6, 2, 1)
        await expect(page.locator(".thread[open] .title")).to_have_text("Debug build fails")
        await expect(page.locator("#problems")).to_be_in_viewport()
        await page.go_back()
        await page.go_back()
        await expect_listed(page, 7, 6, 4, 3, 2, 1)
        await expect(page.locator("[name=problem]")).to_have_value("")
        await expect(page.locator(".thread[open]")).to_have_count(0)


async def test_search_knows_a_threads_names_and_the_lines_of_later_comments(tmp_path, records):
    async with open_page() as page:
        await show(page, tmp_path, records)
        for text, numbers in {
            "O/R#3": [3],
            "other/r#3": [],
            "https://github.com/o/r/issues/4#issuecomment-1": [4],
            "trouble R_X86_64_PC32": [7],
        }.items():
            await page.get_by_label("Search").fill(text)
            await expect_listed(page, *numbers)


async def test_a_thread_is_shown_as_it_was_left(tmp_path, records):
    def look(words, labels, reason):
        comment = f"{words}\n\n<!-- triagebot:status -->"
        return {"comment": comment, "comments": [comment], "labels": labels, "reasons": [reason], "problems": []}

    record = records[2] | look("Please add a log.", ["needs-info"], "it lacks a log")
    record["events"] = [look("Thanks.", ["build"], "the log came")]
    record["excerpt"] = [{"line": 1, "text": "far " * 99, "hit": False}]
    async with open_page() as page:
        await show(page, tmp_path, [record])
        await expect(page.locator(".markdown:visible")).to_have_text(["Thanks."])
        await expect(page.locator(".facts .pill")).to_have_text(["build"])
        await expect(page.locator(".reasons")).to_have_text(["it lacks a log", "the log came"])
        assert await page.locator(".excerpt").evaluate("box => (box.scrollLeft = 500, box.scrollLeft)") == 500
        await page.get_by_text("1 earlier version").click()
        await expect(page.get_by_text("Please add a log.")).to_be_visible()


async def test_an_unknown_failure_offers_a_lesson_that_works_and_a_draft(tmp_path, records):
    async with open_page() as page:
        await show(page, tmp_path, records)
        await page.get_by_text("Teach it").click()
        lesson = await page.locator(".teach pre").inner_text()
        async with page.expect_download() as download:
            await page.locator(".teach a").click()
        assert "https://github.com/o/r/issues/3" in (await (await download.value).path()).read_text()
    taught = Post(1, "owner", f"{lesson}Ask for fewer tiles.", association="OWNER")
    threads = [issue(3, "Attention crashes", UNKNOWN, comments=(taught,)), issue(4, "Training stops", UNKNOWN)]
    assert "Ask for fewer tiles." in list(Replay(shipped_library(), load_models(None)).threads(threads))[1]["comment"]


async def test_a_label_or_a_diagnosis_with_no_line_has_its_grounds_and_a_withdrawn_one_is_not_charted(tmp_path):
    named = Post(1, "helper", f"I get this too:\n```\n{OVERFLOW}\n```", association="MEMBER")
    threads = [
        issue(1, "Debug build fails", OVERFLOW, comments=(Post(1, "lead", "/triage wrong", association="OWNER"),)),
        issue(2, "Attention crashes", UNKNOWN, comments=(named,)),
        Thread("o/r", 3, "Is my RX 6700 XT supported by ROCm?", "I have an RX 6700 XT, with ROCm 6.2 on Ubuntu 22.04."),
    ]
    async with open_page() as page:
        await show(page, tmp_path, list(Replay(shipped_library(), load_models(None)).threads(threads)), "#q=%231")
        await expect(page.locator(".findings")).to_contain_text("withdrawn")
        await expect(page.locator(".problems .measured")).to_have_text(["1", "0"])
        await expect(page.locator(".problems tbody tr").first).to_contain_text("Is this GPU supported?")
        await page.get_by_label("Search").fill("#2")
        await expect(page.locator(".why")).to_contain_text(
            "After helper wroteLabel problem:link-relocation-overflow: so"
        )
        await page.get_by_label("Search").fill("#3")
        await expect(page.locator(".findings")).to_contain_text("wording Is my RX 6700 XT supported by ROCm?")
        await expect(page.locator(".findings")).to_contain_text(re.compile("support: unlisted .*RX 6700"))


def test_no_records_and_broken_characters_still_make_a_page(records):
    assert "0 issues" in render([])
    assert "a\ufffd".encode() in render([records[0] | {"title": "a\ud800"}]).encode()
