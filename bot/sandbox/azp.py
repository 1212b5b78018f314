"""What Azure's comment bot makes of a comment. The answers are lines that it prints."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.sandbox.threads import Comment, Pull

MAX_PIPELINES = 10
REFUSALS = {
    "privileges": "Commenter does not have sufficient privileges for {where}",
    "no_pipelines": "No pipelines are associated with this pull request.",
    "excluded": "Azure Pipelines could not run because the pipeline triggers exclude this branch/path.",
    "over_ten": (
        "You have several pipelines (over 10) configured to build pull requests in this repository. Specify which "
        "pipelines you would like to run by using /azp run [pipelines] command. You can specify multiple pipelines "
        "using a comma separated list."
    ),
    "updated": (
        "Azure Pipelines will not run the associated pipelines, because the pull request was updated after the run "
        "command was issued. Review the pull request again and issue a new run command."
    ),
    "no_pushed_date": "No commit pushedDate could be found for {where}",
    "unheard_of": "Something went wrong.",  # stands for wording that no client knows yet
}
_COMMAND = re.compile(r"/(?:azp|azurepipelines)(?: +|$)([^ ]*) *(.*)", re.IGNORECASE | re.DOTALL)


def is_command(body: str) -> bool:
    return bool(_COMMAND.match(body.strip()))


def judge(pull: Pull, comment: Comment) -> tuple[list[str], str]:
    """The pipelines to start, and the answer."""
    repo, match = pull.repo, _COMMAND.match(comment.body.strip())
    assert match
    verb, rest = match.groups()
    if not repo.can_write(comment.author):
        return [], REFUSALS["privileges"]
    if verb.lower() in ("help", "list", "where"):
        return [], "<br>".join(repo.pipelines)
    if verb.lower() != "run":
        return [], f"Command '{verb}' is not supported by Azure Pipelines."
    if pull.conflicting or pull.pushed_at > comment.created_at:
        return [], REFUSALS["updated"]
    asked = {name.strip().lower() for name in rest.split(",")}
    known = dict.fromkeys(repo.pipelines + repo.excluded_pipelines)
    matched = [name for name in known if not rest or name.lower() in asked]
    if not matched or "\n" in rest or pull.closed_at:
        return [], REFUSALS["no_pipelines"]
    if len(matched) > MAX_PIPELINES:
        return [], REFUSALS["over_ten"]
    if names := [name for name in matched if name not in repo.excluded_pipelines]:
        return names, f"Azure Pipelines successfully started running {len(names)} pipeline(s)."
    return [], REFUSALS["excluded"]
