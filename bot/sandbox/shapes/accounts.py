"""Users, Apps, installations and repositories."""

import base64
import zlib

from bot.sandbox.accounts import App, Installation
from bot.sandbox.codebase import Codebase
from bot.sandbox.replies import Json
from bot.sandbox.site import Site

LONG_AGO = "2020-01-01T00:00:00Z"
_USER_LINKS = {
    "followers": "followers", "following": "following{/other_user}", "gists": "gists{/gist_id}",
    "starred": "starred{/owner}{/repo}", "subscriptions": "subscriptions", "organizations": "orgs", "repos": "repos",
    "events": "events{/privacy}", "received_events": "received_events",
}  # fmt: skip
_REPOSITORY_LINKS = {
    "archive": "{archive_format}{/ref}", "assignees": "assignees{/user}", "blobs": "git/blobs{/sha}",
    "branches": "branches{/branch}", "collaborators": "collaborators{/collaborator}", "comments": "comments{/number}",
    "commits": "commits{/sha}", "compare": "compare/{base}...{head}", "contents": "contents/{+path}",
    "contributors": "contributors", "deployments": "deployments", "downloads": "downloads", "events": "events",
    "forks": "forks", "git_commits": "git/commits{/sha}", "git_refs": "git/refs{/sha}", "git_tags": "git/tags{/sha}",
    "hooks": "hooks", "issue_comment": "issues/comments{/number}", "issue_events": "issues/events{/number}",
    "issues": "issues{/number}", "keys": "keys{/key_id}", "labels": "labels{/name}", "languages": "languages",
    "merges": "merges", "milestones": "milestones{/number}", "notifications": "notifications{?since,all,participating}",
    "pulls": "pulls{/number}", "releases": "releases{/id}", "stargazers": "stargazers", "statuses": "statuses/{sha}",
    "subscribers": "subscribers", "subscription": "subscription", "tags": "tags", "teams": "teams",
    "trees": "git/trees{/sha}",
}  # fmt: skip
_COUNTS = (
    "forks", "forks_count", "size", "stargazers_count", "watchers", "watchers_count", "network_count",
    "subscribers_count", "open_issues", "open_issues_count",
)  # fmt: skip


def identity(kind: str, number: int) -> Json:
    return {"id": number, "node_id": base64.b64encode(f"{kind}{number}".encode()).decode()}


def user(world: Site, login: str, kind: str = "User") -> Json:
    url = f"{world.api_url}/users/{login}"
    return {
        "login": login,
        **identity("User", zlib.crc32(login.encode())),
        "type": "Bot" if login.endswith("[bot]") else kind,
        "site_admin": False,
        "url": url,
        "html_url": f"{world.web_url}/{login}",
        "avatar_url": f"{world.web_url}/avatars/{login}",
        "gravatar_id": "",
        **{f"{name}_url": f"{url}/{path}" for name, path in _USER_LINKS.items()},
    }


def profile(world: Site, login: str) -> Json:
    return {
        **user(world, login),
        **dict.fromkeys(("bio", "blog", "company", "email", "hireable", "location", "name")),
        **dict.fromkeys(("followers", "following", "public_gists", "public_repos"), 0),
        "created_at": LONG_AGO,
        "updated_at": LONG_AGO,
    }


def app(world: Site, it: App) -> Json:
    url = f"{world.web_url}/apps/{it.slug}"
    return {
        **identity("Integration", it.id),
        "slug": it.slug,
        "name": it.slug,
        "description": None,
        "owner": user(world, it.slug, "Organization"),
        "external_url": url,
        "html_url": url,
        "created_at": LONG_AGO,
        "updated_at": LONG_AGO,
        "permissions": dict(it.permissions),
        "events": list(it.events),
    }


def granted(world: Site, it: Installation) -> dict[str, str]:
    return {name: level for name, level in world.app.permissions.items() if name not in it.withheld}


def installation(world: Site, it: Installation) -> Json:
    account = user(world, it.owner, "Organization")
    return {
        "id": it.id,
        "app_id": world.app.id,
        "app_slug": world.app.slug,
        "account": account,
        "target_id": account["id"],
        "target_type": "Organization",
        "repository_selection": "selected",
        "access_tokens_url": f"{world.api_url}/app/installations/{it.id}/access_tokens",
        "repositories_url": f"{world.api_url}/installation/repositories",
        "html_url": f"{world.web_url}/organizations/{it.owner}/settings/installations/{it.id}",
        "permissions": granted(world, it),
        "events": list(world.app.events),
        "created_at": it.created_at,
        "updated_at": it.created_at,
        **dict.fromkeys(("single_file_name", "suspended_by", "suspended_at")),
    }


def repository_name(repo: Codebase) -> Json:
    return {**identity("Repository", repo.id), "name": repo.name, "full_name": repo.full_name, "private": repo.private}


def repository(repo: Codebase) -> Json:
    url, is_fork = repo.url, repo.roles.get(repo.owner) == "admin"
    return {
        **repository_name(repo),
        "owner": user(repo.world, repo.owner, "User" if is_fork else "Organization"),
        "fork": is_fork,
        "url": url,
        "html_url": repo.html_url,
        "default_branch": repo.default_branch,
        "archived": repo.archived,
        "visibility": "private" if repo.private else "public",
        "has_issues": True,
        "topics": [],
        **{f"{name}_url": f"{url}/{path}" for name, path in _REPOSITORY_LINKS.items()},
        **dict.fromkeys(("clone_url", "git_url", "ssh_url", "svn_url"), f"{repo.html_url}.git"),
        **dict.fromkeys(("created_at", "updated_at", "pushed_at"), repo.created_at),
        **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
        **dict.fromkeys(("disabled", "has_downloads", "has_discussions", "has_pages", "has_projects"), False),
        "has_wiki": False,
        **dict.fromkeys(_COUNTS, 0),
    }


def team(world: Site, owner: str, slug: str) -> Json:
    url, made = f"{world.api_url}/orgs/{owner}/teams/{slug}", world.clock.now()
    dates, account = {"created_at": made, "updated_at": made}, user(world, owner, "Organization")
    links = ("url", "repos_url", "events_url", "hooks_url", "issues_url", "members_url", "public_members_url")
    organization = {key: account[key] for key in ("login", "id", "node_id", "avatar_url", "html_url", "type")}
    organization |= dict.fromkeys(links, f"{world.api_url}/orgs/{owner}") | {"description": None, "archived_at": None}
    organization |= dict.fromkeys(("public_repos", "public_gists", "followers", "following"), 0)
    organization |= dict.fromkeys(("has_organization_projects", "has_repository_projects"), False)
    return {
        **identity("Team", 1),
        **dates,
        **dict.fromkeys(("url", "html_url", "members_url", "repositories_url"), url),
        "name": slug,
        "slug": slug,
        "type": "organization",
        "description": None,
        "permission": "pull",
        "members_count": 1,
        "repos_count": 1,
        "organization": organization | dates,
    }
