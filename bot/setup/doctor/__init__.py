"""Checking an installation, and saying how to mend it. Nothing is changed, on GitHub or in the database."""

from collections.abc import Iterator

from bot.settings import Settings
from bot.setup.doctor import database, identity, llm, repository, sign_in
from bot.setup.doctor.observation import Observation, guarded, warn

MOST_REPOSITORIES = 10  # where none is named


def examine(settings: Settings, repos: list[str]) -> Iterator[tuple[str, list[Observation]]]:
    """Each subject, with what was found."""
    credentials = guarded(identity.credentials(settings))
    yield "Credentials", [identity.webhook_secret(settings), *credentials]
    if all(finding.level != "fail" for finding in credentials):
        if settings.app_id:
            yield "Permissions and events", guarded(identity.app_access(settings))
            yield "Webhook", guarded(identity.deliveries(settings))
        yield "Signing in", guarded(sign_in.examine(settings))
        repos = repos or identity.served_repositories(settings)[:MOST_REPOSITORIES]
        for repo in repos:
            yield repo, guarded(repository.examine(settings, repo))
        if not repos:
            install = "Install the App on one, and check TRIAGEBOT_REPOSITORIES."
            remedy = install if settings.app_id else "Name it: triagebot doctor OWNER/REPO"
            yield "Repositories", [warn("There is no repository to check.", remedy)]
    if settings.llm_url:
        yield "LLM", guarded(llm.examine(settings))
    yield "Database", guarded(database.examine(settings))
