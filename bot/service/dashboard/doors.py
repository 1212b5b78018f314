"""Signing in and out: maintainers with GitHub, the operator with the token."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import aiohttp
from aiohttp import web
from yarl import URL

from bot.errors import Refused, TryLater
from bot.hosts import oauth
from bot.pages import dashboard as pages
from bot.pages.dashboard.address import PATH, Address
from bot.pages.dashboard.viewer import Viewer
from bot.service.dashboard.access import Access, same, set_cookie
from bot.service.dashboard.http import field, origin, respond, see
from bot.settings import Settings

_ON_THE_WAY = "triagebot_sign_in"  # a cookie: the state, and the view to come back to
_WAY_SECONDS = 900


@dataclass(frozen=True)
class Doors:
    settings: Settings
    session: aiohttp.ClientSession
    access: Access
    viewer_of: Callable[[str], Awaitable[Viewer]]

    def closed(self, request: web.Request, fault: str = "", status: int = 401, issue: str = "") -> web.Response:
        """Signing in leads to `issue`, where a form for it was turned away."""
        ways = bool(self.settings.admin_token), self.settings.signs_people_in
        address = Address.of({**request.query, "issue": issue} if issue else request.query)
        return respond(pages.sign_in(address, *ways, fault), status)

    async def with_token(self, request: web.Request) -> web.Response:
        if not self.access.is_token(request, await field(request, "token")):
            return self.closed(request, "That is not the token.")
        response = see(Address.of(request.query).link())
        await self.access.start_session(request, response, "")
        return response

    async def to_github(self, request: web.Request) -> web.Response:
        state = secrets.token_urlsafe()
        verifier = self.access.digest("verifier", state)
        response = see(oauth.authorize_url(self.settings, origin(request) + oauth.CALLBACK, state, verifier))
        way = URL.build(path=state, query=Address.of(request.query).terms())
        set_cookie(request, response, _ON_THE_WAY, str(way), _WAY_SECONDS)
        return response

    async def from_github(self, request: web.Request) -> web.Response:
        state, _, query = request.cookies.get(_ON_THE_WAY, "").partition("?")
        if not (state and same(request.query.get("state", ""), state)):
            return self.closed(request, "That sign-in took too long, or did not start in this browser. Try again.")
        if "code" not in request.query:
            return self.closed(request, f"GitHub did not sign you in ({request.query.get('error', 'no code')[:60]}).")
        grant = {"code": request.query["code"], "code_verifier": self.access.digest("verifier", state)}
        grant["redirect_uri"] = origin(request) + oauth.CALLBACK
        try:
            login = await oauth.login_for(self.session, self.settings, **grant)
        except (Refused, TryLater) as fault:
            return self.closed(request, f"{fault}.")
        viewer = await self.viewer_of(login)
        if not (viewer.roles or viewer.unanswered):
            lack = f"{login} has the triage role on no repository that the bot has had an event from."
            return self.closed(request, lack, 403)
        response = see(Address.of(URL.build(query_string=query, encoded=True).query).link())
        response.del_cookie(_ON_THE_WAY, path=PATH)
        await self.access.start_session(request, response, login)
        return response

    async def sign_out(self, request: web.Request) -> web.Response:
        await self.access.login(request)
        response = see(PATH)
        await self.access.end_session(request, response)
        return response
