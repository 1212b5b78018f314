"""Blocking reads of GitHub through PyGithub, for commands that a person waits for. Replies stay GitHub's own JSON."""

import re
import sys
import time
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import urlsplit

import jwt
from github import Auth, Github, GithubException, GithubRetry

from bot.errors import InputError
from bot.hosts import private_key
from bot.settings import Settings

Json = dict[str, Any]
PER_PAGE = 100
_REPOSITORY = re.compile(r"(?:https?://[^/]+/|git@[^:]+:)?([\w-]+)/(?!\.+/?$)([\w.-]+?)(?:\.git)?/?", re.ASCII)


class Unanswered(InputError):
    """GitHub refused, or could not be reached (status 0)."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


def repository_name(written: str) -> str:
    if match := _REPOSITORY.fullmatch(written.strip()):
        return f"{match[1]}/{match[2]}"
    raise InputError(f"expected a repository as OWNER/REPO, not {written!r}")


class _Patience(GithubRetry):
    def increment(self, method: Any, url: Any, response: Any = None, **more: Any) -> Any:  # type: ignore[override]
        if response and response.status == 429:  # GitHub tells of a limit either way; PyGithub reads only a 403
            response.status = 403
        return super().increment(method, url, response, **more)

    def sleep(self, response: Any = None) -> None:
        """A wait can last an hour, which must not pass without a word."""
        if response and response.status == 403:
            seconds = self.get_retry_after(response) or self.get_backoff_time()
            until = time.strftime("%H:%M:%S", time.localtime(time.time() + seconds))
            is_anonymous = response.headers.get("x-ratelimit-limit") == "60"
            hint = " With GITHUB_TOKEN set, it is 5,000 requests an hour instead of 60." * is_anonymous
            print(f"GitHub's rate limit is reached: waiting until {until}.{hint}", file=sys.stderr)
        super().sleep(response)


_PATIENCE = _Patience(total=6, connect=5, backoff_factor=0.25, raise_on_status=False)


class BlockingGitHub:
    def __init__(self, settings: Settings, auth: Auth.Auth | None = None, *, patient: bool = False) -> None:
        """A `patient` reader waits for a rate limit to pass, and repeats any request after a transient fault."""
        self.url, self.anonymous, retry = settings.github_url, auth is None, _PATIENCE if patient else None
        self._requester = Github(auth=auth, base_url=self.url, retry=retry, seconds_between_requests=None).requester

    def _explain(self, path: str, error: GithubException) -> Unanswered:
        message = error.data.get("message") if isinstance(error.data, dict) else None
        hint = ""
        if error.status == 401:
            hint = "; check GITHUB_TOKEN, or GITHUB_APP_ID and GITHUB_PRIVATE_KEY"
        elif error.status in (403, 404) and self.anonymous and path.startswith("/repos/"):
            hint = "; a private repository, or more than 60 requests an hour, needs GITHUB_TOKEN"
        what = urlsplit(path).path.removeprefix("/repos/")
        return Unanswered(f"{what}: GitHub answered {error.status} {message or ''}".strip() + hint, error.status)

    def request(self, path: str, query: Mapping[str, object] | None = None, method: str = "GET") -> tuple[Any, str]:
        """The reply, and the address of its next page if there is one."""
        try:
            headers, data = self._requester.requestJsonAndCheck(method, path, dict(query) if query else None)
        except GithubException as error:
            raise self._explain(path, error) from None
        except (OSError, RuntimeError, ValueError) as error:  # RuntimeError: a redirect to another host
            cause = type(error).__name__
            raise Unanswered(f"No answer from {self.url} ({cause}); check the network and GITHUB_API_URL") from None
        if "json" not in headers.get("content-type", ""):
            raise Unanswered(f"{self.url} does not answer as GitHub's API; check GITHUB_API_URL")
        following = re.search(r'<([^>]+)>; rel="next"', headers.get("link", ""))
        return data, following[1] if following else ""

    def get(self, path: str, **query: object) -> Any:
        return self.request(path, query)[0]

    def find(self, path: str) -> Any:
        """None where there is nothing."""
        try:
            return self.get(path)
        except Unanswered as error:
            if error.status not in (404, 410):
                raise
            return None

    def items(self, path: str, key: str = "") -> Iterator[Json]:
        query: dict[str, object] | None = {"per_page": PER_PAGE}
        while path:
            (data, path), query = self.request(path, query), None
            yield from data[key] if key else data


def token_auth(token: str, variable: str = "GITHUB_TOKEN") -> Auth.Token:
    if not re.fullmatch(r"[!-~]+", token):
        raise InputError(f"{variable} holds a space, a line break or an unusual character; copy the token again")
    return Auth.Token(token)


def app_auth(settings: Settings) -> Auth.AppAuth:
    if not (settings.app_id and settings.private_key):
        missing = "GITHUB_PRIVATE_KEY" if settings.app_id else "GITHUB_APP_ID"
        raise InputError(f"{missing} is not set; a GitHub App needs both its id and its private key")
    key = private_key.load(settings.private_key)
    return Auth.AppAuth(settings.app_id, sign_func=lambda claims: jwt.encode(claims, key, "RS256"))


def reader_for(repo: str, settings: Settings) -> BlockingGitHub:
    """Reads as the App where that is installed, else with the token, else anonymously."""
    auth: Auth.Auth | None = token_auth(settings.token) if settings.token else None
    if settings.app_id:
        app = app_auth(settings)
        if installation := BlockingGitHub(settings, app, patient=True).find(f"/repos/{repo}/installation"):
            auth = app.get_installation_auth(installation["id"])
    return BlockingGitHub(settings, auth, patient=True)
