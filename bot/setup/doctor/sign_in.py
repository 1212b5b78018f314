"""Whether maintainers can sign in to the dashboard."""

import asyncio
from collections.abc import Iterator

import aiohttp

from bot.errors import Refused, TryLater
from bot.hosts import oauth
from bot.settings import Settings
from bot.setup.doctor.observation import Observation, fail, ok, warn


async def _refusal(settings: Settings) -> str:
    """GitHub looks at the client's credentials before it looks at the code."""
    async with aiohttp.ClientSession() as session:
        try:
            return await oauth.login_for(session, settings, code="doctor")
        except Refused as refusal:
            return refusal.message


def examine(settings: Settings) -> Iterator[Observation]:
    """GitHub does not tell which callbacks are registered."""
    source = "the App's settings" if settings.app_id else "your OAuth App"
    callback = f"the service's address and {oauth.CALLBACK}"
    if bool(settings.client_id) != bool(settings.client_secret):
        missing = "GITHUB_CLIENT_SECRET" if settings.client_id else "GITHUB_CLIENT_ID"
        yield fail(f"{missing} is not set, so nobody can sign in to the dashboard.", f"Take it from {source}.")
        return
    if not settings.client_id:
        remedy = f"Set GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET from {source}, with the callback URL {callback}."
        yield warn(
            "Maintainers cannot sign in to the dashboard, so in live mode they see none of the drafts that wait.",
            remedy,
        )
        return
    try:
        refusal = asyncio.run(_refusal(settings))
    except TryLater as fault:
        yield fail(f"{fault}.", f"Check that {settings.web_url} can be reached.")
        return
    if refusal == oauth.BAD_CODE:
        yield ok(f"GitHub accepts the credentials for signing in. The callback URL must be {callback}.")
    else:
        remedy = "Check that GITHUB_CLIENT_ID is a client id, not the App's id, and GITHUB_CLIENT_SECRET its secret."
        yield fail(f"GitHub does not accept the credentials for signing in ({refusal}).", remedy)
