"""The App, its installations, tokens and deliveries, and who the caller is."""

import json
import re
import secrets
import time

from yarl import URL

from bot.sandbox.accounts import Caller
from bot.sandbox.clock import iso
from bot.sandbox.replies import Json, Refusal, Reply
from bot.sandbox.routes.call import REPO, Call, found, route
from bot.sandbox.shapes import accounts
from bot.sandbox.webhooks import Delivery

# The permission without which an App cannot subscribe to each event.
_EVENT_NEEDS = {
    "issues": "issues", "issue_comment": "issues", "pull_request": "pull_requests", "check_run": "checks",
    "check_suite": "checks", "workflow_run": "actions", "status": "statuses", "repository": "metadata",
}  # fmt: skip


@route("GET", "/app", as_app=True)
def get_app(call: Call) -> Reply:
    return Reply(accounts.app(call.world, call.world.app) | {"installations_count": len(call.world.installations)})


@route("GET", "/app/installations", as_app=True)
def list_installations(call: Call) -> Reply:
    return call.page(list(call.world.installations.values()), lambda it: accounts.installation(call.world, it))


@route("GET", f"{REPO}/installation", as_app=True)
def get_installation(call: Call) -> Reply:
    if not call.repo.installation:
        raise Refusal(404)
    return Reply(accounts.installation(call.world, call.repo.installation))


@route("POST", "/app/installations/{installation_id}/access_tokens", as_app=True)
def create_token(call: Call) -> Reply:
    world = call.world
    installation = found(it for it in world.installations.values() if it.id == call.number("installation_id"))
    token, expires = f"ghs_{world.app.id}_{secrets.token_urlsafe(96)}", time.time() + world.token_lifetime
    world.tokens[token] = Caller("installation", world.app.login, installation, expires)
    permissions = accounts.granted(world, installation)
    return Reply({"token": token, "expires_at": iso(expires), "permissions": permissions}, 201)


@route("GET", "/installation/repositories")
def list_installed_repositories(call: Call) -> Reply:
    if not call.caller.installation:
        raise Refusal(403, "You must authenticate with an installation access token")
    repos = [repo for repo in call.world.repositories if repo.installation is call.caller.installation]
    return call.page(repos, accounts.repository, "repositories")


def _person(call: Call) -> str:
    if call.caller.kind == "anonymous":
        raise Refusal(401, "Requires authentication")
    if call.caller.installation:
        raise Refusal(403, "Resource not accessible by integration")
    return call.caller.login


@route("GET", "/user")
def get_user(call: Call) -> Reply:
    return Reply(accounts.profile(call.world, _person(call)))


@route("GET", "/app/hook/config", as_app=True)
def get_hook(call: Call) -> Reply:
    return Reply({"url": call.world.hooks.url, "content_type": "json", "secret": "********", "insecure_ssl": "0"})


def _delivery(it: Delivery) -> Json:
    failure = f"Invalid HTTP Response: {it.status}" if it.status else "failed to connect to host"
    return {
        "id": it.id,
        "guid": it.event.guid,
        "event": it.event.name,
        "action": it.event.action,
        "delivered_at": it.delivered_at,
        "redelivery": it.redelivery,
        "duration": it.duration,
        "status": "OK" if 200 <= it.status < 300 else failure,
        "status_code": it.status,
        **{f"{key}_id": it.event.payload.get(key, {}).get("id") for key in ("installation", "repository")},
    }


@route("GET", "/app/hook/deliveries", as_app=True)
def list_deliveries(call: Call) -> Reply:
    """Newest first, paged by a cursor."""
    cursor = re.fullmatch(r"v1_(\d+)", call.query.get("cursor", f"v1_{2**62}"))
    if not cursor:
        raise Refusal(400, "Invalid cursor")
    older = [it for it in reversed(call.world.hooks.deliveries) if it.id < int(cursor[1])]
    reply = Reply([_delivery(it) for it in older[: call.per_page]])
    if len(older) > call.per_page:
        rest = call.url.update_query(cursor=f"v1_{reply.data[-1]['id']}")
        reply.headers["Link"] = f'<{rest}>; rel="next"'
    return reply


def _named_delivery(call: Call) -> Delivery:
    return found(it for it in call.world.hooks.deliveries if it.id == call.number("delivery_id"))


@route("GET", "/app/hook/deliveries/{delivery_id}", as_app=True)
def get_delivery(call: Call) -> Reply:
    it = _named_delivery(call)
    request = {"headers": call.world.hooks.headers(it.event), "payload": it.event.payload}
    return Reply(_delivery(it) | {"request": request, "response": {"headers": {}, "payload": None}})


@route("POST", "/app/hook/deliveries/{delivery_id}/attempts", as_app=True)
def redeliver(call: Call) -> Reply:
    call.world.hooks.send_later(_named_delivery(call).event)
    return Reply({}, 202)


@route("POST", "/settings/apps/new", "web")
@route("POST", "/organizations/{org}/settings/apps/new", "web")
def register_manifest(call: Call) -> Reply:
    """The person's click on "Create GitHub App" is taken as given."""
    try:
        manifest = json.loads(call.field("manifest") or "")
        redirect, permissions = URL(manifest["redirect_url"]), manifest.get("default_permissions", {})
        valid = manifest["url"] and manifest["hook_attributes"]["url"]
        valid = valid and all(_EVENT_NEEDS[event] in permissions for event in manifest.get("default_events", ()))
    except (ValueError, KeyError, TypeError):
        valid = False
    if not valid:
        raise Refusal(422, "Invalid GitHub App configuration")
    code = secrets.token_hex(20)
    call.world.manifests[code] = manifest
    query = {"code": code} | ({"state": call.query["state"]} if "state" in call.query else {})
    return Reply(status=302, headers={"Location": str(redirect.update_query(query))})


@route("POST", "/app-manifests/{code}/conversions")
def convert_manifest(call: Call) -> Reply:
    """The stand-in has one App, which becomes what the manifest describes."""
    world, app = call.world, call.world.app
    if not (manifest := world.manifests.pop(call.params["code"], None)):
        raise Refusal(404)
    app.slug = re.sub(r"\W+", "-", manifest.get("name", app.slug).lower())
    app.permissions = {"metadata": "read"} | manifest.get("default_permissions", {})
    app.events = manifest.get("default_events", [])
    app.callbacks = manifest.get("callback_urls", [])
    world.hooks.url = manifest["hook_attributes"]["url"]
    credentials = {
        "client_id": app.client_id,
        "client_secret": app.client_secret,
        "webhook_secret": world.hooks.secret,
        "pem": app.private_key,
    }
    return Reply(accounts.app(world, app) | credentials, 201)


@route("GET", "/orgs/{org}/teams/{team_slug}")
def get_team(call: Call) -> Reply:
    world, installation, (org, slug) = call.world, call.caller.installation, call.params.values()
    if installation and (
        call.caller.login != world.app.login or "members" not in accounts.granted(world, installation)
    ):
        raise Refusal(403, "Resource not accessible by integration")
    found(team for team in world.teams if team == f"{org}/{slug}")
    return Reply(accounts.team(world, org, slug))
