import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from gidgethub.sansio import Event

from tests.support.rest import as_app, as_installation


@pytest.fixture
async def received(box):
    events = []

    async def receive(request):
        events.append(Event.from_http(request.headers, await request.read(), secret=box.hooks.secret))
        return web.Response(status=202)

    app = web.Application()
    app.router.add_post("/webhook", receive)
    async with TestServer(app) as server:
        box.hooks.connect(str(server.make_url("/webhook")))
        yield events


async def test_acts_and_the_bots_writes_arrive_signed_and_in_order(box, repo, received):
    repo.open_issue("A title").edit(body="Text")
    repo.rename("gadgets")  # the App does not subscribe to this
    as_installation(repo)("POST", "/repos/acme/gadgets/issues/1/comments", {"body": "Hi"})
    await asyncio.to_thread(box.hooks.flush)
    assert [(it.event, it.data["action"], it.data["sender"]["type"]) for it in received] == [
        ("issues", "opened", "User"),
        ("issues", "edited", "User"),
        ("issue_comment", "created", "Bot"),
    ]


async def test_events_can_be_held_reordered_and_repeated(box, repo, received):
    with box.hooks.held() as events:
        repo.open_issue("A title").close()
    for event in (events[1], events[0], events[0]):
        assert await asyncio.to_thread(box.hooks.deliver, event) == 202
    assert [it.data["issue"]["state"] for it in received] == ["closed", "open", "open"]
    assert received[1].delivery_id == received[2].delivery_id


async def test_a_missed_delivery_is_listed_and_can_be_asked_for_again(box, repo, received):
    with box.hooks.held() as events:
        repo.open_issue("A title")
    box.hooks.miss(events[0])
    app = as_app(box)
    [missed] = app.get("/app/hook/deliveries")
    assert (missed["status_code"], missed["guid"]) == (0, events[0].guid)
    assert app("POST", f"/app/hook/deliveries/{missed['id']}/attempts").status_code == 202
    await asyncio.to_thread(box.hooks.flush)
    newest = app("GET", "/app/hook/deliveries?per_page=1")
    assert [(it["status_code"], it["redelivery"]) for it in newest.json()] == [(202, True)]
    assert app.get(newest.links["next"]["url"]) == [missed]
    assert received[0].delivery_id == missed["guid"]
