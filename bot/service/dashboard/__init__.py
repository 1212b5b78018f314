"""The dashboard's routes. What they show is in bot.pages.dashboard."""

from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import sqlalchemy as sa
from aiohttp import web
from markupsafe import Markup

from bot import __version__
from bot.commands.acts import least_role
from bot.core.acts import LONGEST_TEXT
from bot.errors import InputError
from bot.hosts import oauth
from bot.hosts.auth import Credentials
from bot.pages import dashboard as pages
from bot.pages.dashboard.address import PATH, Address, issue_named
from bot.pages.dashboard.desk import preview
from bot.pages.dashboard.viewer import Viewer
from bot.service.blocking import in_thread, transact
from bot.service.dashboard import acts
from bot.service.dashboard.access import Access, NotSignedIn, TooManyGuesses
from bot.service.dashboard.doors import Doors
from bot.service.dashboard.faults import Faults
from bot.service.dashboard.http import field, respond, see
from bot.service.dashboard.sight import Sight
from bot.settings import Settings
from bot.store import queue, repositories
from bot.store.database import AWAY

Handler = Callable[[web.Request], Awaitable[web.Response]]

_JOB_CHANGES = {"retry": queue.retry, "dismiss": queue.dismiss}
_NO_DASHBOARD = f"""triagebot {__version__} is running. GitHub's events go to /webhook.
For a dashboard, set GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET, or TRIAGEBOT_ADMIN_TOKEN.
"""


class Dashboard:
    def __init__(
        self,
        settings: Settings,
        engine: sa.Engine,
        session: aiohttp.ClientSession,
        faults: Faults,
        wake: Callable[[], None],
    ) -> None:
        """`wake` tells the worker of a new job."""
        self._settings, self._engine, self._wake = settings, engine, wake
        self._access, self._faults = Access(engine, settings), faults
        self._sight = Sight(settings, Credentials(settings, session))
        self._doors = Doors(settings, session, self._access, self._viewer_of)

    def add_routes(self, app: web.Application) -> None:
        """With no way to sign in there is no dashboard."""
        settings, doors = self._settings, self._doors
        routes: list[tuple[str, str, Handler]] = [("GET", "/", self._root)]
        if settings.admin_token or settings.signs_people_in:
            for path in (PATH, f"{PATH}/"):
                routes += [("GET", path, self._show), ("POST", path, doors.with_token)]
            routes.append(("POST", f"{PATH}/sign-out", doors.sign_out))
            routes += [("POST", f"{PATH}/{name}", partial(self._change_job, name)) for name in _JOB_CHANGES]
        if settings.signs_people_in:
            routes += [("GET", f"{PATH}/sign-in", doors.to_github), ("GET", oauth.CALLBACK, doors.from_github)]
            routes += [("POST", f"{PATH}/act", self._act), ("POST", f"{PATH}/preview", self._preview)]
        app.add_routes(web.route(method, path, partial(self._guarded, handler)) for method, path, handler in routes)

    async def _guarded(self, handler: Handler, request: web.Request) -> web.Response:
        try:
            return await handler(request)
        except NotSignedIn:
            lost = "Nothing was changed: the session has ended, or the form was not this page's."
            return self._doors.closed(
                request, lost if request.method == "POST" else "", issue=await field(request, "on")
            )
        except AWAY:
            return respond(pages.away(), 503)
        except TooManyGuesses as error:
            response = self._doors.closed(request, f"Too many wrong tokens. Try again in {error.wait} s.", 429)
            response.headers["Retry-After"] = str(error.wait)
            return response

    async def _root(self, request: web.Request) -> web.Response:
        exists = self._settings.admin_token or self._settings.signs_people_in
        return see(PATH) if exists else web.Response(text=_NO_DASHBOARD)

    async def _viewer_of(self, login: str, focus: str = "") -> Viewer:
        return await self._sight.of(login, await in_thread(repositories.known, self._engine), focus)

    async def _viewer(self, request: web.Request, focus: str) -> Viewer:
        viewer = await self._viewer_of(await self._access.login(request), focus)
        return viewer._replace(form_key=self._access.form_key(request), could_sign_in=self._settings.signs_people_in)

    async def _show(self, request: web.Request) -> web.Response:
        address = Address.of(request.query)
        viewer = await self._viewer(request, issue_named(address.issue)[0] or address.repo)
        await self._faults.look_again(viewer.retired)
        return respond(await in_thread(pages.view, self._engine, address, self._settings.web_url, viewer))

    async def _act(self, request: web.Request) -> web.Response:
        login, (name, number) = await self._access.login(request), issue_named(await field(request, "on"))
        its = [one for one in await in_thread(repositories.known, self._engine) if one.name.lower() == name.lower()]
        viewer = await self._sight.of(login, its)
        try:
            act = await acts.act_of(request, login, name, pages.thread_url(self._settings.web_url, name, number))
        except InputError as error:
            return respond(pages.refusal(str(error), await field(request, "text")), 400)
        if viewer.unanswered:
            return respond(pages.refusal("GitHub did not tell your role just now. Try again.", act.text), 503)
        if not (its and number and viewer.role(its[0].id) >= least_role(act.kind)):
            why = "You lack the role for that in this repository." if login else "The operator's token cannot post."
            return respond(pages.refusal(why, act.text), 403)
        await transact(self._engine, acts.enqueue, its[0], number, act)
        self._wake()
        if act.kind in acts.STAYING:
            await acts.wait_for(self._engine, act)
        return see(Address.of(request.query).link())

    async def _preview(self, request: web.Request) -> web.Response:
        """A reply's preview holds nothing but what was sent. A back-test is of stored issues, and needs the role."""
        login, (name, number) = await self._access.login(request), issue_named(await field(request, "on"))
        if await field(request, "kind") == "keep":
            typed = {key: (await field(request, key))[:LONGEST_TEXT] for key in ("match", "title", "text")}
            given = self._settings.web_url, await self._viewer_of(login, name), await field(request, "act"), typed
            return web.Response(text=await in_thread(pages.back_test, self._engine, *given))
        url = pages.thread_url(self._settings.web_url, name, number)
        try:
            text, reporter = await acts.text_of(request, name, url), await field(request, "reporter")
        except InputError as error:
            return web.Response(text=Markup('<p class="bad">{}</p>').format(error))
        return web.Response(text=text and await in_thread(preview, text, reporter, login, url))

    async def _change_job(self, change: str, request: web.Request) -> web.Response:
        """The page may be old, and somebody else quicker."""
        login = await self._access.login(request)
        job = await transact(self._engine, queue.find, await field(request, "job"))
        its = [one for one in await in_thread(repositories.known, self._engine) if job and one.id == job.repo_id]
        viewer = await self._sight.of(login, its)
        is_theirs = job and job.state == queue.State.PARKED and viewer.may_change_jobs(job.repo_id)
        changed = job and is_theirs and await transact(self._engine, _JOB_CHANGES[change], job)
        return see(Address.of(request.query).link(did=change if changed else "nothing") + "#parked")
