"""What the bot needs from GitHub, and what for. `setup` asks for exactly this, and `doctor` checks it."""

from typing import Literal, NamedTuple


class Permission(NamedTuple):
    level: Literal["read", "write"]
    title: str  # as in GitHub's settings
    purpose: str


PERMISSIONS = {
    "issues": Permission("write", "Issues", "comment on issues and label them"),
    "pull_requests": Permission("write", "Pull requests", "comment on pull requests and label them"),
    "actions": Permission("write", "Actions", "read job logs and re-run jobs"),
    "checks": Permission("read", "Checks", "see which checks failed"),
    "statuses": Permission("read", "Commit statuses", "see that no other CI is red before saying that all is green"),
    "contents": Permission("read", "Contents", "read the configuration and the repository's own problems"),
    "members": Permission("read", "Members", "mention teams"),  # of the organisation
    "metadata": Permission("read", "Metadata", "look up who may give a command"),
}
EVENTS = ("issues", "issue_comment", "pull_request", "check_run", "workflow_run")
