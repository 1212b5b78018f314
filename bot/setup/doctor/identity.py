"""The bot's credentials, its App's permissions and events, and whether deliveries arrive."""

from collections.abc import Iterator, Mapping

from bot.hosts.blocking import BlockingGitHub, Unanswered, app_auth, token_auth
from bot.settings import Settings
from bot.setup.access import EVENTS, PERMISSIONS
from bot.setup.doctor.observation import Observation, fail, ok, warn

_SETTINGS_PAGE = "in the App's settings, under Permissions & events"


def webhook_secret(settings: Settings) -> Observation:
    if settings.webhook_secret:
        return ok("The webhook secret is set.")
    return fail("GITHUB_WEBHOOK_SECRET is not set, so `serve` will not start.", "Set it to the webhook's secret.")


def credentials(settings: Settings) -> Iterator[Observation]:
    if settings.app_id or settings.private_key:
        try:
            app = BlockingGitHub(settings, app_auth(settings)).get("/app")
        except Unanswered as error:
            if error.status not in (401, 404):
                raise
            remedy = "Check that GITHUB_APP_ID and GITHUB_PRIVATE_KEY are of one App, and this machine's clock."
            yield fail(f"GitHub does not accept the credentials of App {settings.app_id}.", remedy)
        else:
            yield ok(f"The bot acts as the App {app['slug']}.")
    elif settings.token:
        yield ok(
            f"The bot acts as the user {BlockingGitHub(settings, token_auth(settings.token)).get('/user')['login']}."
        )
    else:
        remedy = "Run `triagebot setup`, then `set -a; . ./triagebot.env; set +a`. Or set GITHUB_TOKEN."
        yield fail("The bot has no identity.", remedy)


def lacking(granted: Mapping[str, str], wanted: Mapping[str, str]) -> list[str]:
    return [key for key, level in wanted.items() if granted.get(key) not in (level, "write")]


def app_access(settings: Settings) -> Iterator[Observation]:
    app = BlockingGitHub(settings, app_auth(settings)).get("/app")
    granted, wanted = app["permissions"], {key: permission.level for key, permission in PERMISSIONS.items()}
    missing = lacking(granted, wanted)
    for key in missing:
        level, title, purpose = PERMISSIONS[key]
        remedy = f"Give it {title}: {level} {_SETTINGS_PAGE}."
        if key == "actions" and key in granted:
            yield warn("The App can read job logs, but not re-run jobs.", remedy)
        else:  # whether a repository mentions a team is checked there
            yield (warn if key == "members" else fail)(f"The App cannot {purpose}.", remedy)
    if not missing:
        yield ok("The App has the permissions that it needs.")
    if spare := [f"{key}: {granted[key]}" for key in lacking(wanted, granted)]:
        yield warn(f"The App has more than it needs: {', '.join(spare)}.", f"Take that away {_SETTINGS_PAGE}.")
    if unheard := [event for event in EVENTS if event not in app["events"]]:
        yield fail(f"The App does not subscribe to {', '.join(unheard)}.", f"Tick those {_SETTINGS_PAGE}.")
    else:
        yield ok("The App subscribes to the events that it needs.")


def deliveries(settings: Settings) -> Iterator[Observation]:
    reader = BlockingGitHub(settings, app_auth(settings))
    url = (reader.find("/app/hook/config") or {}).get("url")
    if not url:
        yield fail("The App has no webhook.", "In its settings, set the URL to the service's address and /webhook.")
        return
    latest = reader.get("/app/hook/deliveries", per_page=1)
    if not latest:
        yield warn(f"Nothing was sent to {url} yet.", "Start `triagebot serve`, open an issue, and check again.")
        return
    status, when = latest[0]["status_code"], latest[0]["delivered_at"]
    if 200 <= status < 300:
        yield ok(f"The latest delivery to {url} arrived, at {when}.")
    elif status in (401, 403):
        yield fail(f"{url} refused the latest delivery.", "Give the service the App's own GITHUB_WEBHOOK_SECRET.")
    else:
        remedy = "Check that `triagebot serve` runs and that GitHub can reach it; it catches up by itself."
        yield fail(f"The latest delivery to {url} failed, at {when}: {latest[0]['status']}.", remedy)


def served_repositories(settings: Settings) -> list[str]:
    if not settings.app_id:
        return [pattern for pattern in settings.repositories if "/" in pattern and not set(pattern) & set("*?[")]
    app = app_auth(settings)
    return [
        repo["full_name"]
        for installation in BlockingGitHub(settings, app).items("/app/installations")
        if not installation["suspended_at"]
        for repo in BlockingGitHub(settings, app.get_installation_auth(installation["id"])).items(
            "/installation/repositories", "repositories"
        )
        if settings.serves(repo["full_name"])
    ]
