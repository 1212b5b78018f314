"""One unit of work, small enough to queue: it names what changed, and the work re-reads the thread."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.errors import Refused

# Awaited before every write to GitHub or Azure. It may wait (pacing), or raise to stop the task (fencing).
WriteGuard = Callable[[], Awaitable[None]]
LLM_LANES = 2


class Transfer(NamedTuple):
    """Of an issue. GitHub tells both repositories, in either order."""

    old: tuple[int, int]  # a repository's id and a number
    new: tuple[int, int]
    was_public: bool
    labels: tuple[str, ...]  # that it had, in lower case


class Task(BaseModel):
    """Stored as JSON in the queue, so fields are only ever added, with defaults."""

    model_config = ConfigDict(frozen=True)

    id: str  # the delivery id; a follow-up derives its own, and tasks with one id run once
    kind: Literal["thread", "commit", "branch", "llm", "erase_thread", "erase_repositories", "put_back"]
    event: str = ""  # such as "issues.opened"
    repo_id: int = 0
    repo: str = ""  # its name at the time, which may be another's by now
    private: bool = True
    installation: int | None = None
    number: int = 0
    issue_id: int = 0  # unique on all of GitHub, so it shows that the name still leads to the same repository
    comment_id: int = 0
    digests: tuple[str, ...] = ()  # of that comment's first wording, if it may hold commands
    sha: str = ""
    at: str = ""  # GitHub's time of the event
    branch: str = ""  # the default branch, where the task may concern its runs
    result: Literal["", "passed", "failed", "job failed"] = ""  # of the run or job that has ended
    queued: int = 0  # the pull request that this commit of the merge queue tests
    pipeline: str = ""  # the Azure pipeline that has passed
    repo_ids: tuple[int, ...] = ()
    repo_names: tuple[str, ...] = ()
    transfer: Transfer | None = None
    recheck: bool = False  # read links and logs anew, and speak as if the thread were new
    fixed: str = ""  # the problem whose fix this issue is to be told of
    act: str = ""  # the id of the dashboard's act that it carries out
    look: str = ""  # the key of the `LookAgain` that asked for it
    question: str = ""  # the digest of the request that an `llm` task sends
    tries: int = 0  # earlier runs that found something not there yet
    delay: float = 0  # seconds before it may start
    gather: str = ""  # as it starts, it stands in for the waiting tasks of its partition that have the same key
    background: bool = False  # its waits for a limit hold nothing up, and it leaves part of the hour's writes to others

    def follow_up(self, id_: str, event: str, **fields: Any) -> "Task":
        """Another look at a thread of the same repository."""
        same = self.model_dump(include={"repo_id", "repo", "installation", "number", "background"})
        return Task(id=id_, kind="thread", event=event, **(same | fields))

    @property
    def is_housekeeping(self) -> bool:
        """It only erases or keeps what is stored, so it is done for a repository that is not served too."""
        return self.kind in ("erase_thread", "erase_repositories", "put_back")

    @property
    def may_hold_commands(self) -> bool:
        return bool(self.digests)

    @property
    def partition(self) -> str:
        """Tasks of one partition run one at a time, in order of arrival."""
        if self.kind == "llm":  # apart from its thread, and so few at once that a slow server holds nothing else up
            return f"llm:{self.number % LLM_LANES}"
        return f"{self.repo_id}:{self.number or ('branch' if self.kind == 'branch' else self.sha)}"


class PartlyRefused(Refused):
    """GitHub refused one of a task's writes. The rest is done, and what follows from it is still owed."""

    def __init__(self, refusal: Refused, follow_ups: list[Task]) -> None:
        super().__init__(str(refusal), refusal.status, refusal.message)
        self.follow_ups = follow_ups
