"""Who the bot is: a GitHub App with cached installation tokens, or the owner of a token."""

import asyncio
import logging
import time
from collections import defaultdict
from datetime import datetime
from http import HTTPStatus
from typing import Any

import aiohttp
from gidgethub.apps import get_jwt

from bot.core.snapshot import ACTIONS_LOGIN
from bot.errors import Refused
from bot.hosts import private_key
from bot.hosts.github import Authorization, GitHub, Unauthorized
from bot.settings import Settings

RENEW_EARLY = 300  # seconds before a token expires
JWT_LIFETIME = 540


def fixed_token(token: str) -> Authorization:
    async def authorization(renew: bool) -> str:
        return f"Bearer {token}" if token else ""

    return authorization


class Credentials:
    def __init__(self, settings: Settings, session: aiohttp.ClientSession) -> None:
        self._settings, self._session = settings, session
        self._clients: dict[str, GitHub] = {}
        self._tokens: dict[int | None, tuple[str, float]] = {}  # None holds the App's JWT
        self._minting: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._permissions: dict[int | None, dict[str, str]] = {}  # of each installation's latest token
        self._logins: dict[str, str] = {}

    def _client(self, name: str, authorization: Authorization) -> GitHub:
        if name not in self._clients:
            self._clients[name] = GitHub(self._session, self._settings.github_url, name, authorization)
        return self._clients[name]

    def _cached(self, installation: int | None) -> str:
        token, expires = self._tokens.get(installation, ("", 0))
        return token if time.time() < expires - RENEW_EARLY else ""

    def app(self) -> GitHub:
        async def authorization(renew: bool) -> str:
            if renew or not self._cached(None):
                key: Any = private_key.load(self._settings.private_key)  # gidgethub passes it on to PyJWT
                token = get_jwt(app_id=self._settings.app_id, private_key=key, expiration=JWT_LIFETIME)
                self._tokens[None] = token, time.time() + JWT_LIFETIME
            return f"Bearer {self._tokens[None][0]}"

        return self._client("app", authorization)

    async def client(self, installation: int | None) -> GitHub:
        if not self._settings.app_id:
            return self._client("token", fixed_token(self._settings.token))
        if installation is None:
            raise Refused("the event names no installation: it came from a webhook that is not the App's own")

        async def authorization(renew: bool) -> str:
            async with self._minting[installation]:
                if renew or not self._cached(installation):
                    minted = await self.app().send("POST", f"/app/installations/{installation}/access_tokens")
                    self._permissions[installation] = minted.get("permissions", {})
                    self._tokens[installation] = (
                        minted["token"],
                        datetime.fromisoformat(minted["expires_at"]).timestamp(),
                    )
                return f"Bearer {self._tokens[installation][0]}"

        return self._client(str(installation), authorization)

    def anonymous(self) -> GitHub:
        return self._client("anonymous", fixed_token(""))

    def machine_user(self) -> GitHub:
        return self._client("azp", fixed_token(self._settings.azp_comment_token))

    async def machine_login(self) -> str:
        """Empty where there is no machine user, or its token has lapsed: the commands are then offered for pasting."""
        if self._settings.azp_comment_token and "azp" not in self._logins:
            try:
                self._logins["azp"] = (await self.machine_user().get("/user"))["login"]
            except (Unauthorized, Refused) as fault:
                logging.getLogger(__name__).warning("AZP_COMMENT_TOKEN does not work: %s", fault)
        return self._logins.get("azp", "")

    def forget_machine_user(self) -> None:
        self._logins.pop("azp", None)

    async def mentions_teams(self, installation: int | None) -> bool:
        """An App needs the permission Members, which a workflow's token cannot have. GitHub drops them in silence."""
        if self._settings.app_id:
            return "members" in self._permissions.get(installation, {})
        return await self.login() != ACTIONS_LOGIN

    async def login(self) -> str:
        if "bot" not in self._logins:
            self._logins["bot"] = await self._ask_login()
        return self._logins["bot"]

    async def _ask_login(self) -> str:
        if self._settings.app_id:
            return f"{(await self.app().get('/app'))['slug']}[bot]"
        try:
            return str((await (await self.client(None)).get("/user"))["login"])
        except Refused as refusal:
            if refusal.status == HTTPStatus.FORBIDDEN:  # a workflow's token has no user
                return ACTIONS_LOGIN
            raise
