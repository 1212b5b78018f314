import re
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from playwright.async_api import expect

from bot.pages.dashboard import PAGE
from bot.pages.dashboard.address import OF_THE_QUEUE, VIEWS
from bot.sandbox import Sandbox
from bot.service import dashboard
from bot.service.dashboard import access
from bot.service.dashboard.faults import Faults
from bot.settings import from_environment
from bot.store import queue, tables
from tests.support.browser import SCRIPT, fits_its_window, open_page
from tests.support.dashboard import hidden_fields
from tests.support.databases import quick_sqlite
from tests.support.overview import NAMES, WIDGETS, decide, fill, stand

TOKEN = "open-sesame"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def store(tmp_path):
    engine = quick_sqlite(tmp_path / "store.sqlite")
    fill(engine)
    yield engine
    engine.dispose()


@asynccontextmanager
async def serving(engine, token=TOKEN, **more):
    async def unchanged(*_):
        pass

    with Sandbox() as box:
        for id_, name in NAMES.items():
            box.repository(name).id = id_
        variables = box.environment(token=True) | {"TRIAGEBOT_ADMIN_TOKEN": token, "GITHUB_CLIENT_SECRET": ""}
        async with aiohttp.ClientSession() as session:
            app = web.Application()
            dashboard.Dashboard(
                from_environment(variables | more), engine, session, Faults(engine, unchanged), lambda: None
            ).add_routes(app)
            async with TestClient(TestServer(app), cookie_jar=aiohttp.DummyCookieJar()) as client:
                yield client


async def sign_in(client, **options):
    reply = await client.post("/dashboard", data={"token": TOKEN}, allow_redirects=False, **options)
    return reply.cookies[access.COOKIE]


async def status_with(client, session):
    return (await client.get("/dashboard", headers={"Cookie": f"{access.COOKIE}={session}"})).status


async def test_without_a_token_there_is_no_dashboard(store):
    async with serving(store, "") as client:
        assert (await client.get("/dashboard", headers={"Authorization": "Bearer "})).status == 404
        assert "For a dashboard, set" in await (await client.get("/")).text()


async def test_it_is_closed_to_all_but_the_token(store):
    async with serving(store) as client:
        for reply in [
            await client.get("/"),
            await client.get(f"/dashboard?token={TOKEN}"),
            await client.get("/dashboard", headers={"Authorization": "Bearer öpen"}),
            await client.post("/dashboard", data={"token": TOKEN[:-1]}),
            await client.post("/dashboard", data=b"\xff", headers={"Content-Type": "multipart/form-data"}),
        ]:
            assert (reply.status, "Widgets" in await reply.text(), reply.cookies) == (401, False, {})
        reply = await client.get("/dashboard", headers=BEARER)
        assert (reply.status, "Widgets" in await reply.text(), reply.headers["Cache-Control"]) == (
            200,
            True,
            "no-store",
        )
        assert "unsafe" not in reply.headers["Content-Security-Policy"]


async def test_a_session_hides_the_token_and_ends_with_time_or_with_the_token(store, monkeypatch):
    async with serving(store) as client, serving(store, "another") as other:
        cookie = await sign_in(client, headers={"X-Forwarded-Proto": "https"})
        assert (cookie["httponly"], cookie["secure"], cookie["samesite"]) == (True, True, "Lax")
        assert TOKEN not in cookie.value
        assert await status_with(client, cookie.value) == 200
        assert await status_with(client, f"9{cookie.value}") == await status_with(other, cookie.value) == 401
        monkeypatch.setattr(access, "SESSION_SECONDS", -1)
        assert await status_with(client, (await sign_in(client)).value) == 401


async def test_signing_out_ends_that_session_in_every_process_and_no_other(engine):
    async with serving(engine) as client, serving(engine) as other:
        mine, theirs = (await sign_in(client)).value, (await sign_in(client)).value
        assert await status_with(other, mine) == 200
        cookie = {"Cookie": f"{access.COOKIE}={mine}"}
        form = hidden_fields(await (await client.get("/dashboard", headers=cookie)).text())
        await client.post("/dashboard/sign-out", data=form, headers=cookie)
        assert [await status_with(other, one) for one in (mine, theirs)] == [401, 200]


async def test_wrong_tokens_are_slowed_and_those_signed_in_are_not(store, monkeypatch):
    async with serving(store) as client:
        session = (await sign_in(client)).value
        monkeypatch.setattr(access, "time", SimpleNamespace(monotonic=lambda: 0))
        for _ in range(access.FREE_GUESSES):
            assert (await client.post("/dashboard", data={"token": "mistyped"})).status == 401
        waits = []
        for seconds in range(0, 600, 100):
            monkeypatch.setattr(access, "time", SimpleNamespace(monotonic=lambda at=seconds: at))
            await client.get("/dashboard", headers={"Authorization": "Bearer mistyped"})
            reply = await client.post("/dashboard", data={"token": TOKEN})
            assert (reply.status, "Too many wrong tokens" in await reply.text()) == (429, True)
            waits.append(int(reply.headers["Retry-After"]))
        assert (waits, await status_with(client, session)) == ([5, 10, 20, 40, 60, 60], 200)
        monkeypatch.setattr(access, "time", SimpleNamespace(monotonic=lambda: 600))
        assert (await client.get("/dashboard", headers=BEARER)).status == 200


async def test_only_the_dashboards_own_form_changes_a_job(store):
    async with serving(store) as client:
        cookie = {"Cookie": f"{access.COOKIE}={(await sign_in(client)).value}"}
        for headers in ({}, cookie):
            assert (await client.post("/dashboard/dismiss", data={"job": "job-1"}, headers=headers)).status == 401
        assert (await client.post("/dashboard/dismiss", data={"job": "no\0ne"}, headers=BEARER)).status == 200
    assert len(queue.parked(store)) == 1


async def test_a_write_whose_job_has_ended_no_longer_waits_and_an_old_row_claims_nothing(store):
    decide(store, WIDGETS, 7, "Dropped", comment="Hello", outcome="waiting")
    async with serving(store) as client:
        for search, words in (("Dropped", "gave up on this comment"), ("Link", "outcome not recorded")):
            page = await (await client.get(f"/dashboard?q={search}", headers=BEARER)).text()
            assert (words in page, "Commented" in page) == (True, False)


async def test_a_repository_that_is_no_longer_served_has_no_rows_and_raises_no_banner(store):
    stand(store, 1, title="Left behind")
    for pattern, is_shown in (("acme/*", True), ("other/*", False)):
        async with serving(store, TRIAGEBOT_REPOSITORIES=pattern) as client:
            page = await (await client.get("/dashboard", headers=BEARER)).text()
        assert ["Left behind" in page, "Needs attention" in page] == [is_shown] * 2


async def test_an_empty_store_and_odd_filters_still_give_a_page(engine):
    odd = (
        "?view=x&days=x&page=-1&issue=a/b/%C2%B2",
        "?page=" + "9" * 40,
        "?q=%00%ff+%C2%B2&repo=%00&problem=%22&page=%C2%B2",
    )
    async with serving(engine) as client:
        for query in (*odd, *(f"?view={view}" for view in (*VIEWS, *OF_THE_QUEUE))):
            reply = await client.get(f"/dashboard{query}", headers=BEARER)
            assert (reply.status, "No event has arrived" in await reply.text()) == (200, True)


async def test_an_operator_on_a_phone(store):
    for number in range(100, 100 + PAGE):
        decide(store, WIDGETS, number, "Filler")
        stand(store, number, title=f"Filler {SCRIPT}")
    stand(store, 99, title="x" * 250, days_ago=1)
    async with serving(store) as client, open_page(viewport={"width": 380, "height": 800}) as page:

        async def open_view(name):
            await page.get_by_role("navigation").get_by_role("link", name=re.compile(f"^{name}")).click()
            await expect(page.locator("h1")).to_have_text(name)
            await expect(page.locator("img, main script")).to_have_count(0)
            assert await fits_its_window(page)

        await page.goto(str(client.make_url("/dashboard?repo=acme/widgets")))
        await page.get_by_label("Token").fill("a guess")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_have_text("That is not the token.")
        await expect(page.locator("body")).not_to_contain_text("Filler")
        await page.get_by_label("Token").fill(TOKEN)
        await page.keyboard.press("Enter")

        await expect(page.locator("#queue li")).to_have_count(PAGE)
        await expect(page.locator("#queue")).to_contain_text(SCRIPT)
        await page.get_by_text("Older").click()
        await expect(page.locator("#queue .pages")).to_contain_text("26 to 26 of 26")
        await page.locator("#queue li").click()
        await expect(page.locator("#reply-side")).to_contain_text("The operator's token cannot post")
        assert await fits_its_window(page)
        with store.begin() as connection:
            connection.execute(tables.issues.delete().filter_by(number=99))
        await page.go_back()
        await expect(page.locator("#queue li")).to_have_count(PAGE)  # the second page is gone
        await open_view("Needs a person")

        await open_view("Decisions")
        await expect(page.locator(".thread")).to_have_count(PAGE)
        await page.get_by_text("Next").click()
        await expect(page.locator(".title")).to_have_text(["A question", *["Link fails at 100%"] * 2])
        await page.get_by_label("Search").fill("question")
        await page.get_by_role("button", name="Filter").click()
        await expect(page.locator(".reasons")).to_have_text("Nothing to add.")
        await page.get_by_label("Period").select_option("7")
        await page.get_by_role("button", name="Show").click()
        await expect(page.locator(".lede")).to_contain_text("7 days")
        await page.reload()
        await expect(page.locator(".title")).to_have_text(["A question"])
        await expect(page.get_by_label("Repository")).to_have_value("Acme/Widgets")
        await page.go_back()
        await expect(page.get_by_label("Period")).to_have_value("30")
        await page.go_back()
        await expect(page.get_by_label("Search")).to_have_value("")
        await expect(page.locator(".thread")).to_have_count(3)

        await page.get_by_label("Repository").select_option("")
        await page.get_by_role("button", name="Show").click()
        await expect(page.locator(".alert")).to_be_visible()
        await open_view("CI")
        for heading, count in (("Went green", "3"), ("Cancelled", "1"), ("Pending", "1")):
            await expect(page.locator(f"td[data-heading='{heading}']:visible")).to_have_text(count)
        await open_view("Problems")
        await expect(page.locator("#problems tbody tr").first.locator("td:visible")).to_have_text(["1", "1", "0", "0"])
        await expect(page.locator("#unknown")).to_contain_text(SCRIPT)
        await page.locator("#problems").get_by_text(re.compile("stuck")).click()
        await expect(page.locator(".comment header")).to_contain_text("would have commented")
        await expect(page.locator(".markdown strong")).to_have_text("Unsent")
        for part in (".title", ".markdown"):
            await expect(page.locator(part)).to_contain_text(SCRIPT)
        assert await page.evaluate("[window.ran, document.cookie]") == [None, ""]

        await open_view("Status")
        for part in ("#repositories", "#parked"):
            await expect(page.locator(part)).to_contain_text(SCRIPT)
        await page.get_by_role("button", name="Dismiss").click()
        await expect(page.locator("#parked")).to_contain_text("No job is parked")
        await page.reload()
        await expect(page.locator(".alert")).not_to_contain_text("parked")

        await page.get_by_text("Sign out").click()
        await expect(page.locator("h1")).to_have_text("Sign in")
        await page.go_back()
        await expect(page.locator("h1")).to_have_text("Sign in")
