"""The three HTTP servers, on a thread of their own, and the record of what they were asked."""

import asyncio
import json
import re
import socket
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.utils import formatdate
from functools import partial
from threading import Thread
from typing import Any, Self, TypeVar

from aiohttp import web

from bot.sandbox import gate
from bot.sandbox.accounts import Caller
from bot.sandbox.faults import Faults
from bot.sandbox.replies import Refusal, Reply
from bot.sandbox.routes import ROUTES, Call, Route
from bot.sandbox.routes.call import REPO, Host
from bot.sandbox.world import World

API = "/api/v3"
_ORIGINS: tuple[tuple[Host, ...], ...] = (("github", "web"), ("storage",), ("azure",))
Value = TypeVar("Value")


@dataclass(frozen=True)
class Exchange:
    host: Host
    method: str
    path: str  # without /api/v3
    status: int  # of the reply that was made, even if a fault then lost it
    login: str
    fault: str | None
    route: str = field(repr=False)  # "" if there is none
    query: Mapping[str, str] = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    sent: Any = field(repr=False)
    reply: Any = field(repr=False)
    at: float = field(repr=False)  # time.monotonic()


def _patterns(route: Route) -> list[str]:
    path = re.sub(r"\{(?!gist_id)(\w+_(?:id|number))\}", r"{\1:\\d+}", route.path)
    path = path.replace("{path}", "{path:.*}").replace("{ref}", "{ref:.+}")
    if route.host != "github":
        return [path]
    return [API + it for it in dict.fromkeys((path, path.replace(REPO, r"/repositories/{repository_id:\d+}")))]


def _no_route(call: Call) -> Reply:
    raise Refusal(404)


async def _sent(request: web.Request, route: Route) -> Any:
    """The form or JSON that came; bytes if it is neither."""
    if route.host == "web":
        return dict(await request.post())
    body = await request.read()
    try:
        return json.loads(body) if body else None
    except ValueError:
        return body


def _response(reply: Reply, date: int) -> web.Response:
    headers = reply.headers | {"Date": formatdate(date, usegmt=True)}
    if isinstance(reply.data, bytes | None):
        return web.Response(body=reply.data, status=reply.status, headers=headers)
    return web.json_response(reply.data, status=reply.status, headers=headers)


class Sandbox(World):
    def __init__(self) -> None:
        self._sockets = [socket.create_server(("127.0.0.1", 0)) for _ in _ORIGINS]
        super().__init__(*(f"http://127.0.0.1:{it.getsockname()[1]}" for it in self._sockets))
        self.faults = Faults()
        self.requests: list[Exchange] = []
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="sandbox", daemon=True)
        self._runners: list[web.AppRunner] = []

    def __enter__(self) -> Self:
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *exception: object) -> None:
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self.hooks.close()

    @property
    def reads(self) -> list[Exchange]:
        """Reads of GitHub's REST API."""
        return [it for it in self.requests if it.host == "github" and it.method == "GET"]

    @property
    def writes(self) -> list[Exchange]:
        """Attempts to change anything on GitHub or Azure. Asking for a token is none."""
        return [it for it in self.requests if it.method != "GET" and "/access_token" not in it.path]

    def wait_for(self, condition: Callable[[], Value], timeout: float = 60) -> Value:
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"not so after {timeout} s; the last requests were {self.requests[-5:]}")
            time.sleep(0.02)
        return value

    async def _start(self) -> None:
        for hosts, listener in zip(_ORIGINS, self._sockets, strict=True):
            app = web.Application()
            for route in (route for host in hosts for route in ROUTES if route.host == host):
                for pattern in _patterns(route):
                    app.router.add_route(route.method, pattern, partial(self._serve, route))
            app.router.add_route("*", "/{rest:.*}", partial(self._serve, Route(hosts[0], "*", "", _no_route, False)))
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
            await runner.setup()
            await web.SockSite(runner, listener).start()
            self._runners.append(runner)

    async def _stop(self) -> None:
        for runner in self._runners:
            await runner.cleanup()

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        sent, path = await _sent(request, route), request.path.removeprefix(API)
        call = Call(self, request.method, request.url, request.match_info, request.headers, sent, Caller("anonymous"))
        fault = self.faults.pick(f"{request.method} {path}")
        kind = fault.kind if fault else None
        with self.act(tick=False):
            reply = gate.answer(call, route, self.faults, fault)
            self.requests.append(
                Exchange(
                    *(route.host, request.method, path, reply.status, call.caller.login, kind, route.path),
                    *(dict(request.query), request.headers, sent, reply.data, time.monotonic()),
                )
            )
        if fault and kind in ("timeout", "drop"):
            await asyncio.sleep(fault.seconds if kind == "timeout" else 0)
            if request.transport:
                request.transport.abort()
        return _response(reply, self.clock.seconds())
