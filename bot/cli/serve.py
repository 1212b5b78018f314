"""`triagebot serve`: the webhook service."""

import typer

from bot.errors import InputError

app = typer.Typer()


@app.command()
def serve() -> None:
    """Receive GitHub's webhooks and work on them, until SIGTERM or Ctrl-C.

    Needs GITHUB_WEBHOOK_SECRET, and either GITHUB_APP_ID with GITHUB_PRIVATE_KEY, or GITHUB_TOKEN.
    Listens on HOST:PORT (127.0.0.1:8080) for POST /webhook, GET /healthz and GET /metrics.
    Writes nothing to GitHub unless TRIAGEBOT_MODE or a repository says labels or live.

    Example: GITHUB_WEBHOOK_SECRET=... GITHUB_TOKEN=... triagebot serve
    """
    from bot.settings import from_environment

    settings = from_environment()
    if not settings.webhook_secret:
        raise InputError("GITHUB_WEBHOOK_SECRET is not set; without it anyone could send the bot events")
    if bool(settings.app_id) != bool(settings.private_key):
        missing = "GITHUB_PRIVATE_KEY" if settings.app_id else "GITHUB_APP_ID"
        raise InputError(f"{missing} is not set; a GitHub App needs both its id and its private key")
    if not (settings.app_id or settings.token):
        raise InputError("the bot has no identity: set GITHUB_APP_ID and GITHUB_PRIVATE_KEY, or GITHUB_TOKEN")

    from bot.service import server

    server.serve(settings)
