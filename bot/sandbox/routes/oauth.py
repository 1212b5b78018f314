"""Signing a person in to the App, or to an OAuth App with the same credentials. It asks for no password."""

import base64
import hashlib
import secrets
from html import escape
from urllib.parse import urlencode

from yarl import URL

from bot.sandbox.accounts import BOT_USER, MACHINE_USER, Caller
from bot.sandbox.replies import Refusal, Reply, page
from bot.sandbox.routes.call import Call, route


@route("GET", "/login/oauth/authorize", "web")
def authorize(call: Call) -> Reply:
    """A page with a link for each person. The parameter `as`, which they add, is the stand-in's own."""
    world, query = call.world, dict(call.query)
    if query.get("client_id") != world.app.client_id or not world.app.callbacks:
        raise Refusal(404)
    if (callback := query.setdefault("redirect_uri", world.app.callbacks[0])) not in world.app.callbacks:
        raise Refusal(400, "The redirect_uri is not associated with this application")
    state = {"state": query["state"]} if "state" in query else {}
    if "as" in query:
        world.grants[code := secrets.token_hex(10)] = query
        return Reply(status=302, headers={"Location": str(URL(callback).update_query(code=code, **state))})
    people: dict[str, list[str]] = {}
    for repo in world.repositories:
        for login in sorted(repo.roles.keys() - {BOT_USER, MACHINE_USER}):
            people.setdefault(login, []).append(f"{repo.roles[login]} on {repo.full_name}")
    links = "".join(
        f'<p><a href="{escape(str(call.url.update_query({"as": login})))}">{escape(login)}</a>: '
        f"{escape(', '.join(roles))}</p>"
        for login, roles in (people | {"visitor": ["no role"]}).items()
    )
    cancel = escape(str(URL(callback).update_query(error="access_denied", **state)))
    return page("Sign in as", f'{links}<p><a href="{cancel}">Cancel</a></p>')


def _exchanged(call: Call) -> dict[str, str]:
    world = call.world
    if call.field("client_id") != world.app.client_id:
        raise Refusal(404)
    if call.field("client_secret") != world.app.client_secret:
        return {"error": "incorrect_client_credentials"}
    grant = world.grants.pop(call.field("code"), None)
    digest = hashlib.sha256((call.field("code_verifier") or "").encode()).digest()
    challenge = base64.urlsafe_b64encode(digest).decode().rstrip("=")
    if not grant or grant.get("code_challenge", challenge) != challenge:
        return {"error": "bad_verification_code"}
    if call.field("redirect_uri") not in (None, grant["redirect_uri"]):
        return {"error": "redirect_uri_mismatch"}
    world.tokens[token := f"ghu_{secrets.token_hex(18)}"] = Caller("user", grant["as"])
    return {"access_token": token, "token_type": "bearer", "scope": ""}


@route("POST", "/login/oauth/access_token", "web")
def exchange_code(call: Call) -> Reply:
    """An error has the status 200 too, and JSON comes only to whoever asks for it."""
    answer = _exchanged(call)
    return Reply(answer if "json" in call.headers.get("Accept", "") else urlencode(answer).encode())
