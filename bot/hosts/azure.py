"""Azure DevOps builds: their timelines, logs, artifacts and test results, and retrying them."""

import json
from base64 import b64encode
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from copy import copy
from http import HTTPStatus
from typing import IO, Any

import aiohttp
from cachetools import LRUCache
from yarl import URL

from bot.errors import Refused, TryLater
from bot.hosts import downloads
from bot.hosts.downloads import Unreadable
from bot.hosts.github import LEAST_LIMIT_WAIT, TIMEOUT
from bot.settings import Settings

Project = tuple[str, str]  # organisation and project
BUILDS = "build/builds"
MOST_JSON = 100 * downloads.MB
MOST_TESTS = 1000  # in one answer

_OF_PULL_REQUESTS = ("refs/pull/", "refs/heads/gh-readonly-queue/")  # the branches that their builds are made from


def project_of(details_url: str) -> Project:
    """From a check run's link. Only the names are used: requests always go to the operator's own Azure address."""
    try:
        url = URL(details_url)
    except ValueError:
        return "", ""
    names = list(url.parts[1 : url.parts.index("_build")]) if "_build" in url.parts else []
    if (url.host or "").endswith(".visualstudio.com"):
        names = [(url.host or "").partition(".")[0], *names[-1:]]
    usable = len(names) >= 2 and all(name.strip(".") and "/" not in name for name in names)
    return (names[-2], names[-1]) if usable else ("", "")


def _never_started(build: dict[str, Any]) -> list[dict[str, Any]]:
    reasons = [one for one in build.get("validationResults") or () if one.get("result") == "error"]
    job = {"id": "validation", "type": "Job", "result": "failed", "finishTime": build.get("finishTime")}
    issues = [{"type": "error", "message": one.get("message")} for one in reasons]
    return [job | {"name": "Validation", "issues": issues}] if issues else []


class Azure:
    def __init__(self, settings: Settings, session: aiohttp.ClientSession) -> None:
        self._settings, self._session = settings, session
        self._branches: LRUCache[tuple[Project, int], str] = LRUCache(1000)
        self._by_writer: Callable[[], Awaitable[bool]] | None = None

    @property
    def organizations(self) -> frozenset[str]:
        """Those for which there is a token."""
        return frozenset(self._settings.azure_tokens)

    def anonymous(self) -> "Azure":
        return Azure(self._settings.model_copy(update={"azure_token": ""}), self._session)

    def for_pull_request(self, by_writer: Callable[[], Awaitable[bool]]) -> "Azure":
        """Anyone can open one at a branch's commit, and so be shown its checks. The token reads those for a writer."""
        limited = copy(self)
        limited._by_writer = by_writer
        return limited

    async def _is_withheld(self, project: Project, build: int) -> bool:
        if self._by_writer is None or project[0].lower() not in self.organizations:
            return False
        if (branch := self._branches.get((project, build))) is None:
            branch = self._branches[project, build] = (await self.build(project, build)).get("sourceBranch") or ""
        return not branch.startswith(_OF_PULL_REQUESTS) and not await self._by_writer()

    def hosts(self, url: URL) -> bool:
        """Whether a link is to this Azure, also by the older form of its address."""
        own = URL(self._settings.azure_url)
        return url.origin() == own.origin() or (
            own.host == "dev.azure.com" and (url.host or "").endswith(".visualstudio.com")
        )

    @asynccontextmanager
    async def _call(
        self, method: str, project: Project, path: str, accept: str, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        if not all(project):
            raise Unreadable("the check does not link its build")
        headers = {"accept": accept, "x-tfs-fedauthredirect": "Suppress"}
        if method != "GET":  # also with no body, where aiohttp would send a type that Azure does not take
            headers["content-type"] = "application/json"
        if token := self._settings.azure_tokens.get(project[0].lower()):
            headers["authorization"] = "Basic " + b64encode(f":{token}".encode()).decode()
        url = URL(self._settings.azure_url).joinpath(*project, "_apis", path) % {"api-version": "7.1"}
        async with self._session.request(method, url, headers=headers, allow_redirects=False, **options) as response:
            if response.status == HTTPStatus.TOO_MANY_REQUESTS:
                wait = response.headers.get("retry-after", "")
                raise TryLater(
                    "Azure's rate limit is reached", max(1, int(wait)) if wait.isdigit() else LEAST_LIMIT_WAIT
                )
            if method != "GET" and response.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
                raise Unreadable("the token may not run builds")
            if response.status not in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
                raise downloads.status_fault(response.status, is_log="/logs/" in path)
            if response.content_type == "text/html":
                raise downloads.status_fault(HTTPStatus.UNAUTHORIZED)
            yield response

    async def _download(
        self, project: Project, path: str, accept: str, file: IO[bytes], limit: int, seconds: float, **params: str
    ) -> None:
        async with downloads.within(seconds), self._call("GET", project, path, accept, params=params) as response:
            await downloads.spool(response, file, limit)

    async def _json(self, project: Project, path: str, **params: str) -> Any:
        with downloads.scratch_file() as file:
            await self._download(project, path, "application/json", file, MOST_JSON, 30, **params)
            try:
                return json.loads(file.read() or "{}")
            except ValueError:
                raise Unreadable("Azure's answer was not JSON", transient=True) from None

    async def build(self, project: Project, build: int) -> dict[str, Any]:
        return dict(await self._json(project, f"{BUILDS}/{build}"))

    async def timeline(self, project: Project, build: int) -> list[dict[str, Any]]:
        """A build that never started has none, so its reasons are given as the errors of one failed job."""
        if await self._is_withheld(project, build):  # its logs, artifacts and tests are found only through this
            return await self.anonymous().timeline(project, build)
        records = (await self._json(project, f"{BUILDS}/{build}/timeline") or {}).get("records")
        return list(records or _never_started(await self.build(project, build)))

    async def log(self, project: Project, build: int, log: int, file: IO[bytes], limit: int, seconds: float) -> None:
        await self._download(project, f"{BUILDS}/{build}/logs/{log}", "text/plain", file, limit, seconds)

    async def artifacts(self, project: Project, build: int) -> list[dict[str, Any]]:
        return list((await self._json(project, f"{BUILDS}/{build}/artifacts")).get("value") or ())

    async def artifact(
        self, project: Project, build: int, name: str, file: IO[bytes], limit: int, seconds: float
    ) -> None:
        path, params = f"{BUILDS}/{build}/artifacts", {"artifactName": name, "$format": "zip"}
        await self._download(project, path, "application/zip", file, limit, seconds, **params)

    async def test_runs(self, project: Project, build: int) -> list[dict[str, Any]]:
        params = {"buildUri": f"vstfs:///Build/Build/{build}", "includeRunDetails": "true"}
        return list((await self._json(project, "test/runs", **params)).get("value") or ())

    async def failed_tests(self, project: Project, test_run: int) -> list[dict[str, Any]]:
        params = {"outcomes": "Failed,Error,Timeout,Aborted", "$top": str(MOST_TESTS)}
        failed = (await self._json(project, f"test/runs/{test_run}/results", **params)).get("value") or ()
        if len(failed) >= MOST_TESTS:
            raise Unreadable(f"it has {MOST_TESTS:,} failed tests or more")
        return list(failed)

    async def retry(self, project: Project, build: int) -> bool:
        """False where it has been retried already. Check runs lag behind the build, so the build itself is asked."""
        try:
            present = await self.build(project, build)
            if present.get("status") != "completed" or present.get("result") == "succeeded":
                return False
            options = {"params": {"retry": "true"}, "timeout": TIMEOUT}
            async with (
                downloads.within(30),
                self._call("PATCH", project, f"{BUILDS}/{build}", "application/json", **options),
            ):
                return True
        except Unreadable as fault:
            reason = f"Azure did not retry build {build}: {fault}"
            raise (TryLater(reason) if fault.transient else Refused(reason)) from None
