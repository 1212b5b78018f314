"""Azure Pipelines: the configured names, and the two optional tokens."""

import asyncio
import difflib
import re
from collections.abc import Iterator
from http import HTTPStatus

import aiohttp

from bot.core.config import Config
from bot.errors import TryLater
from bot.hosts.azure import Azure, Project, project_of
from bot.hosts.blocking import BlockingGitHub, Json, Unanswered, token_auth
from bot.hosts.downloads import Unreadable, status_fault
from bot.settings import Settings
from bot.setup.doctor.observation import Observation, fail, ok, warn


def examine(
    settings: Settings, reader: BlockingGitHub, repo: str, config: Config, seen: dict[str, Json]
) -> Iterator[Observation]:
    named = dict.fromkeys((*config.ci.pipelines, *(name for group in config.ci.groups.values() for name in group)))
    unseen = [name for name in named if name.lower() not in map(str.lower, seen)]
    for name in unseen:
        near = difflib.get_close_matches(name, seen, 1, 0.8)
        remedy = f"Did you mean '{near[0]}'?" if near else "Check its name in Azure, and that it has a PR trigger."
        yield warn(f"The pipeline '{name}' ran on no recent pull request.", remedy)
    if seen and not unseen:
        yield ok(f"Azure pipelines on recent pull requests: {len(seen)}.")
    if named or seen:
        yield _machine_user(settings, reader, repo)
    for check in {project_of(one["details_url"] or "")[0].lower(): one for one in seen.values()}.values():
        yield _build_access(settings, check)


def _machine_user(settings: Settings, reader: BlockingGitHub, repo: str) -> Observation:
    if not settings.azp_comment_token and settings.app_id:
        remedy = "Set AZP_COMMENT_TOKEN to the token of a machine user with write access."
        return warn("Azure obeys no App, so `/triage ci` can only offer `/azp run` comments to paste.", remedy)
    if not settings.azp_comment_token:
        remedy = "Set AZP_COMMENT_TOKEN; it may be the same token."
        return warn("`/triage ci` only offers `/azp run` comments to paste.", remedy)
    try:
        login = BlockingGitHub(settings, token_auth(settings.azp_comment_token, "AZP_COMMENT_TOKEN")).get("/user")[
            "login"
        ]
    except Unanswered as error:
        if error.status not in (401, 403):
            raise
        return fail(
            "GitHub does not accept AZP_COMMENT_TOKEN as a user's token.", "Make a new one as the machine user."
        )
    role = reader.find(f"/repos/{repo}/collaborators/{login}/permission") or {}
    if role.get("permission") in ("write", "admin"):
        return ok(f"`/azp run` is posted as {login}.")
    return fail(f"Azure will refuse `/azp run` from {login}.", "Add that user as a direct collaborator who can write.")


async def _read_build(settings: Settings, project: Project, build: int) -> None:
    async with aiohttp.ClientSession() as session:
        await Azure(settings, session).timeline(project, build)


def _build_access(settings: Settings, check: Json) -> Observation:
    """Reads one recent build of an organisation, as the service would."""
    project = project_of(check["details_url"] or "")
    build = re.fullmatch(r"\d+\|(\d+)\|.*", check["external_id"] or "")
    if not (all(project) and build):
        return warn(f"The check '{check['name']}' names no Azure build.", "Its logs will be reported as unreadable.")
    organization = project[0].lower()
    if settings.azure_token and organization not in settings.azure_tokens:
        remedy = (
            f"If it is yours, add {organization} to TRIAGEBOT_AZURE_ORGANIZATIONS,"
            f" or {organization}=TOKEN to AZURE_DEVOPS_TOKEN."
        )
        return warn(f"AZURE_DEVOPS_TOKEN is not sent to the organisation {organization}.", remedy)
    try:
        asyncio.run(_read_build(settings, project, int(build[1])))
    except (Unreadable, TryLater) as fault:
        text = f"Azure's build {build[1]} cannot be read: {fault}."
        if isinstance(fault, TryLater) or fault.transient:
            return warn(text, "Try again, and check AZURE_DEVOPS_URL and the network.")
        if fault.args != status_fault(HTTPStatus.UNAUTHORIZED).args:
            return warn(text, "Check AZURE_DEVOPS_URL, and that the build opens in a browser.")
        if settings.azure_token:
            return fail(text, f"Renew AZURE_DEVOPS_TOKEN for {organization}, with the scope Build: Read & execute.")
        return warn(text, f"Set AZURE_DEVOPS_TOKEN, and TRIAGEBOT_AZURE_ORGANIZATIONS={organization}.")
    return ok(
        f"Azure's builds in {organization} can be read {'with the' if settings.azure_token else 'without a'} token."
    )
