"""What Azure's comment bot makes of a comment. The answers are lines that it prints."""

import secrets

from bot.sandbox.accounts import AZURE_APP
from bot.sandbox.azure import COMMAND, ORGANIZATION, Build, is_command
from bot.sandbox.checks import WorkflowJob
from bot.sandbox.site import Site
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
    "filtered": "Azure Pipelines: 1 pipeline(s) were filtered out due to trigger conditions.",
    "unheard_of": "Something went wrong.",  # stands for wording that no client knows yet
}


def judge(pull: Pull, comment: Comment) -> tuple[list[str], str]:
    """The pipelines to start, and the answer."""
    repo, match = pull.repo, COMMAND.match(comment.body.strip())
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


class Azure:
    organization = ORGANIZATION

    def __init__(self, url: str, world: Site) -> None:
        self.world, self.url = world, url
        self.token = secrets.token_hex(26)
        self.other_tokens: dict[str, str] = {}  # by organisation: no token spans two
        self.private = self.read_only = self.hold = self.silent = False
        self.reads_tests = True  # the token has the scope `vso.test`
        self._heard: list[tuple[Pull, Comment]] = []
        self._refusals: list[str] = []

    def refuse_next(self, reason: str) -> None:
        self._refusals.append(REFUSALS[reason])

    def hear(self, comment: Comment) -> None:
        pull = comment.issue.pull
        if not pull or not is_command(comment.body):
            return
        if self.hold:
            self._heard.append((pull, comment))
        else:
            self._obey(pull, comment)

    def release(self, *, reverse: bool = False) -> None:
        """Works through the commands heard while on hold."""
        with self.world.act():
            heard, self._heard, self.hold = self._heard, [], False
            for pull, comment in reversed(heard) if reverse else heard:
                self._obey(pull, comment)

    def _obey(self, pull: Pull, comment: Comment) -> None:
        names, answer = ([], self._refusals.pop(0)) if self._refusals else judge(pull, comment)
        for name in names:
            pull.started.append(name)
            Build.start(pull.head, name, (WorkflowJob("Build", None),))
        if not self.silent:
            answer = answer.replace("{where}", f"PR {pull.number} in repo {pull.repo.full_name}")
            pull.comment(f"<samp>\n{answer}<br>\n\n</samp>", by=AZURE_APP.login)
