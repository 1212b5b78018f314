"""GitHub's web flow, for an App or an OAuth App. It only tells who a person is: their token is used once, not kept."""

import base64
import hashlib
from urllib.parse import urlencode

import aiohttp

from bot.errors import Refused, TryLater
from bot.hosts.auth import fixed_token
from bot.hosts.github import TIMEOUT, GitHub
from bot.settings import Settings

CALLBACK = "/dashboard/callback"
BAD_CODE = "bad_verification_code"
BAD_CLIENT = "incorrect_client_credentials"


def authorize_url(settings: Settings, callback: str, state: str, verifier: str) -> str:
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
    query = {"client_id": settings.client_id, "redirect_uri": callback, "state": state}
    query |= {"code_challenge": challenge, "code_challenge_method": "S256"}
    return f"{settings.web_url}/login/oauth/authorize?{urlencode(query)}"


async def login_for(session: aiohttp.ClientSession, settings: Settings, **grant: str) -> str:
    """`grant` is the code with its verifier and callback. A refusal's `message` is GitHub's name for the error."""
    form = {"client_id": settings.client_id, "client_secret": settings.client_secret, **grant}
    url, headers = f"{settings.web_url}/login/oauth/access_token", {"Accept": "application/json"}
    try:
        async with session.post(url, data=form, headers=headers, allow_redirects=False, timeout=TIMEOUT) as reply:
            if reply.status == 404:  # its answer to an unknown client id
                raise Refused("GitHub does not know GITHUB_CLIENT_ID", reply.status, BAD_CLIENT)
            reply.raise_for_status()
            answer = await reply.json()
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise TryLater(f"GitHub gave no answer to the sign-in: {type(error).__name__}") from None
    if "access_token" not in answer:  # the status is 200 all the same
        error_name = str(answer.get("error"))
        raise Refused(f"GitHub refused the sign-in: {error_name}", message=error_name)
    person = GitHub(session, settings.github_url, "", fixed_token(answer["access_token"]))
    return str((await person.get("/user"))["login"])
