import re
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from playwright.async_api import expect

from bot.service import dashboard
from bot.service.dashboard import access, view
from bot.store.database import connect
from tests.support.browser import SCRIPT, fits_its_window, open_page
from tests.support.overview import WIDGETS, decide, fill
from tests.support.service import LINKER_OVERFLOW, Service, failing_build

TOKEN = "open-sesame"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def store(tmp_path):
    engine = connect(f"sqlite:///{tmp_path / 'store.sqlite'}")
    fill(engine)
    yield engine
    engine.dispose()


@asynccontextmanager
async def serving(engine, token=TOKEN):
    app = web.Application()
    dashboard.add_routes(app, engine, token)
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


async def test_it_is_closed_to_all_but_the_token(store):
    async with serving(store) as client:
        for reply in [
            await client.get("/dashboard"),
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
        assert "script-src" not in reply.headers["Content-Security-Policy"]


async def test_a_session_hides_the_token_and_ends_with_time_or_with_the_token(store, monkeypatch):
    async with serving(store) as client, serving(store, "another") as other:
        cookie = await sign_in(client, headers={"X-Forwarded-Proto": "https"})
        assert (cookie["httponly"], cookie["secure"], cookie["samesite"]) == (True, True, "Lax")
        assert TOKEN not in cookie.value
        assert await status_with(client, cookie.value) == 200
        assert await status_with(client, f"9{cookie.value}") == await status_with(other, cookie.value) == 401
        monkeypatch.setattr(access, "SESSION_SECONDS", -1)
        assert await status_with(client, (await sign_in(client)).value) == 401


async def test_an_empty_store_and_odd_filters_still_give_a_page(engine):
    async with serving(engine) as client:
        for query in ("", "?days=x&page=-1", "?page=" + "9" * 40, "?q=%00%ff+%C2%B2&repo=%00&problem=%22&page=%C2%B2"):
            reply = await client.get(f"/dashboard{query}", headers=BEARER)
            assert (reply.status, "No event has arrived" in await reply.text()) == (200, True)


async def test_an_operator_signs_in_filters_and_signs_out(store):
    for number in range(100, 100 + view.PAGE):
        decide(store, WIDGETS, number, "Filler")
    async with serving(store) as client, open_page(viewport={"width": 380, "height": 800}) as page:
        await page.goto(str(client.make_url("/dashboard?repo=acme/widgets")))
        await page.get_by_label("Token").fill("a guess")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_have_text("That is not the token.")
        await expect(page.locator("body")).not_to_contain_text("Filler")
        await page.get_by_label("Token").fill(TOKEN)
        await page.keyboard.press("Enter")

        await expect(page.locator("h1")).to_have_text("Acme/Widgets")
        await expect(page.locator(".tile", has_text="went green")).to_contain_text("75%")
        await expect(page.locator(".thread")).to_have_count(view.PAGE)
        await page.get_by_text("Older").click()
        await expect(page.locator(".title")).to_have_text(["A question", *["Link fails at 100%"] * 2])
        await page.get_by_label("Search").fill("question")
        await page.get_by_role("button", name="Filter").click()
        await expect(page.locator(".reasons")).to_have_text("Nothing to add.")

        await page.select_option("select[name=repo]", "")
        await page.get_by_role("button", name="Show").click()
        await page.locator("#problems").get_by_text(re.compile("stuck")).click()
        await expect(page.locator(".comment header")).to_contain_text("would have commented")
        await expect(page.locator(".markdown strong")).to_have_text("Unsent")
        for part in (".title", ".markdown", "#unknown", "#repositories", "#parked"):
            await expect(page.locator(part)).to_contain_text(SCRIPT)
        await expect(page.locator("img, script")).to_have_count(0)
        assert await page.evaluate("[window.ran, document.cookie]") == [None, ""]
        assert await fits_its_window(page)

        await page.get_by_text("Sign out").click()
        await expect(page.locator("h1")).to_have_text("Sign in")


async def test_the_real_service_shows_what_shadow_mode_kept_to_itself(box, repo, tmp_path):
    with Service(box.environment() | {"TRIAGEBOT_ADMIN_TOKEN": TOKEN}, f"sqlite:///{tmp_path}/live.sqlite") as service:
        service.connect(box)
        issue = repo.open_issue("Debug build fails", failing_build(LINKER_OVERFLOW))
        service.settle(box)
        repo.commit({".github/triagebot.yml": "moed: live"})
        repo.open_issue("Another", "Hello")
        service.settle(box)
        assert (issue.bot_comments, service.get("/dashboard")[0]) == ([], 401)
        async with aiohttp.request("GET", f"{service.url}/dashboard", headers=BEARER) as reply:
            page = await reply.text()
    for text in ("Debug build fails", "would have commented", "R_X86_64_PC32 out of range", "Needs attention", "moed"):
        assert text in page
