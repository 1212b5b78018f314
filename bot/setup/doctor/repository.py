"""One repository: the bot's access, its configuration, its own problems and its labels."""

import base64
import difflib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from urllib.parse import quote

from github import Auth

from bot import yamlfile
from bot.core.config import PATH, RULES_PATH, Config, quietest
from bot.errors import InputError
from bot.hosts.blocking import BlockingGitHub, Json, Unanswered, app_auth, token_auth
from bot.library import own_rules, rule_entries, shipped_library, with_shipped
from bot.settings import Settings
from bot.setup.access import EVENTS
from bot.setup.doctor import pipelines, support
from bot.setup.doctor.identity import lacking
from bot.setup.doctor.observation import Observation, fail, guarded, ok, warn
from bot.setup.survey import survey


def examine(settings: Settings, repo: str) -> Iterator[Observation]:
    if not settings.serves(repo):
        yield fail("This repository's events are ignored.", "Add it to TRIAGEBOT_REPOSITORIES.")
    auth: Auth.Auth
    if settings.app_id:
        as_app = BlockingGitHub(settings, app_auth(settings))
        app, installation = as_app.get("/app"), as_app.find(f"/repos/{repo}/installation")
        if not installation:
            yield fail("The App is not installed here.", f"Install it at {app['html_url']}/installations/new")
            return
        yield _installation(app, installation)
        auth = app_auth(settings).get_installation_auth(installation["id"])
    else:
        auth = token_auth(settings.token)
    reader = BlockingGitHub(settings, auth)
    about = reader.get(f"/repos/{repo}")
    if not settings.app_id:
        yield _token_access(about)
    if about["archived"]:
        yield fail("The repository is archived, so nothing can be written.", "Unarchive it, or stop serving it.")

    config = Config()
    file = reader.find(f"/repos/{repo}/contents/{PATH}")
    try:
        config = yamlfile.load(Config, _content(file), PATH) if file else config
    except InputError as error:
        yield fail(str(error), "Mend it on the default branch. Until then the bot is in shadow mode here.")
    else:
        yield from _configuration(settings, reader, repo, config, exists=bool(file))
    yield from guarded(_problems(reader, repo, config))
    yield from guarded(_teams(settings, reader, config))
    seen = survey(reader, repo)
    yield from _labels(config, seen.labels)
    if not seen.sees_checks or (not settings.app_id and settings.token.startswith("github_pat_")):
        remedy = "A fine-grained token cannot read them: use a classic token, or an App with the Checks permission."
        yield warn(
            "The bot cannot read checks, so it sees GitHub Actions but not Azure Pipelines or other apps.", remedy
        )
        return
    yield from pipelines.examine(settings, reader, repo, config, seen.pipelines)


def _installation(app: Json, installation: Json) -> Observation:
    if installation["suspended_at"]:
        return fail("The App's installation is suspended.", f"Unsuspend it at {installation['html_url']}")
    unaccepted = lacking(installation["permissions"], app["permissions"])
    if waiting := [key for key in unaccepted if key != "members" or installation["target_type"] != "User"]:
        remedy = f"An owner accepts them at {installation['html_url']}"
        return fail(f"New permissions are not accepted yet: {', '.join(waiting)}.", remedy)
    return ok("The App is installed.")


def _token_access(about: Json) -> Observation:
    if about.get("permissions", {}).get("push"):
        return ok(f"The token's user has write access. A webhook must send: {', '.join(EVENTS)}.")
    return fail("The token's user cannot label, re-run jobs or look up roles here.", "Give that user write access.")


def _content(file: Json | list[Json]) -> bytes:
    if isinstance(file, list) or file.get("encoding") != "base64":
        raise InputError(f"{PATH if isinstance(file, list) else file['path']}: a folder, or far too large")
    return base64.b64decode(file["content"])


def _configuration(
    settings: Settings, reader: BlockingGitHub, repo: str, config: Config, exists: bool
) -> Iterator[Observation]:
    if exists:
        yield ok(f"{PATH} is valid.")
    elif reader.find(f"/repos/{repo}/contents/{PATH.removesuffix('.yml')}.yaml"):
        yield fail("The configuration is not read, since its name ends in .yaml.", f"Rename it to {PATH}.")
    else:
        yield ok(f"There is no {PATH}, so the defaults hold. `triagebot init {repo}` drafts one.")
    asked = config.mode or settings.mode
    mode = quietest(asked, settings.max_mode)
    if mode != asked:
        yield warn(f"The mode is {mode}, although {asked} is asked for.", "Raise TRIAGEBOT_MAX_MODE to allow it.")
    else:
        yield ok(f"The mode is {mode}" + (": nothing is written to GitHub." if mode == "shadow" else "."))


def _problems(reader: BlockingGitHub, repo: str, config: Config) -> Iterator[Observation]:
    entries, files, faults = [{"type": "dir", "path": RULES_PATH}], {}, list[str]()
    for entry in entries:
        found = reader.find(f"/repos/{repo}/contents/{quote(entry['path'])}")
        if entry["type"] == "dir":
            entries += rule_entries(entry["path"], found)
        elif entry["type"] == "file":
            files[entry["path"]] = _content(found)
    library = own_rules(files, faults.append)
    in_use = with_shipped(library, config.packs, faults.append)
    yield from (fail(fault, f"Mend it; `triagebot rules check {RULES_PATH}` checks a local copy.") for fault in faults)
    if own := library.problems:
        yield ok(f"Valid problems of its own: {len(own)}.")
    for fault in config.unknown_names([*shipped_library().problems, *own], library.kinds):
        yield warn(fault, "`triagebot rules list` shows the ids.")
    yield from support.examine(reader, repo, in_use)


def _teams(settings: Settings, reader: BlockingGitHub, config: Config) -> Iterator[Observation]:
    """Only a team that the bot can see is notified when it is mentioned."""
    access = "the App the organisation permission Members: read" if settings.app_id else "the token the scope read:org"
    for team in config.teams:
        try:
            reader.get("/orgs/{}/teams/{}".format(*team.split("/")))
        except Unanswered as error:
            if error.status not in (403, 404):
                raise
            yield fail(f"The bot cannot see @{team}, so it cannot notify it.", f"Check its name, and give {access}.")
        else:
            yield ok(f"The team @{team} can be mentioned.")


def _labels(config: Config, existing: list[str]) -> Iterator[Observation]:
    def exists(name: str) -> bool:
        return any(fnmatchcase(label.lower(), name.lower().replace("[", "[[]")) for label in existing)

    missing = {key: name for key, name in config.labels.map.items() if name and not exists(name)}
    for key, name in missing.items():
        created = config.labels.create and (":" not in key or key.partition(":")[0] not in shipped_library().kinds)
        near = difflib.get_close_matches(name, existing, 1, 0.75)
        if created and not near:
            yield ok(f"The label '{name}' will be created when first needed.")
        else:
            outcome = "it will be created" if created else "it is never applied"
            remedy = f"Did you mean '{near[0]}'?" if near else "Create it, or change labels.map."
            yield warn(f"There is no label '{name}' for {key}, so {outcome}.", remedy)
    if config.labels.map and not missing:
        yield ok("Every label in labels.map exists.")
