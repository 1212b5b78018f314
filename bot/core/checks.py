"""A commit's checks, the same for GitHub Actions and Azure Pipelines."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.analysis.logs import LogVerdict

State = Literal["passed", "failed", "running", "waiting", "cancelled", "skipped"]  # waiting: for approval

# In place of a login, which has no brackets:
BRANCH = "(branch)"
OUTSIDER = "(outsider)"  # everyone without write access
MOST_STORED = 250  # rows of `Failed` for one job; its verdict has all its tests


class JobVerdict(BaseModel):
    """What a failed job's logs and test reports show. Stored as JSON, so that each is read once."""

    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    unreadable: str = ""  # why
    transient: bool = False  # it may be readable later
    error: str = ""
    fingerprint: str = ""
    specific: bool = False
    targets: tuple[str, ...] = ()  # of the build
    tests: dict[str, str] = {}  # each with the kind of its failure
    lines: tuple[str, ...] = ()  # of the first of those
    further: tuple[str, ...] = ()  # the fingerprints of its other failures; empty for a vague or unread one
    later: dict[str, str] = {}  # the errors that followed a step's first, by fingerprint; empty for too many
    log_url: str = ""  # of the sub-project's log, where that was followed
    problem: str = ""
    headline: str = ""
    advice: tuple[str, ...] = ()
    infrastructure: bool = False
    retry: bool = False
    retry_after: int = 0
    seen_at: float = 0


class JobLogs(NamedTuple):
    """What was read of a failed job. Logs are too large to hold, so each is scanned as it arrives."""

    steps: tuple[LogVerdict, ...] = ()
    fault: str = ""  # why one could not be read
    transient: bool = False
    cut_short: bool = False
    linked: LogVerdict | None = None  # on the failed sub-project's own log
    linked_url: str = ""
    messages: LogVerdict | None = None  # on what the host says of the job
    reports: tuple[LogVerdict, ...] = ()

    @property
    def scans(self) -> list[LogVerdict]:
        return [*self.steps, *filter(None, (self.linked, self.messages)), *self.reports]


class Flake(NamedTuple):
    """Other commits of the last 30 days."""

    passed: int = 0  # on which it failed, and then passed with nothing changed
    failed: int = 0  # on which it failed at all
    witnesses: int = 0
    on_branch: bool = False  # the default branch is one of them
    issue: int = 0  # in place of all that, where a writer declared it


class Declared(NamedTuple):
    """By `/triage flaky`."""

    issue: int
    kind: str  # of the failure that the writer saw, if any


class Failed(NamedTuple):
    """One thing that failed in one attempt of a job, as it is stored."""

    number: int  # of the pull request, or 0 on the default branch
    sha: str
    series: str
    job: str
    ended: str
    subject: str  # see ci.results.subjects
    run_id: int
    attempt: int
    author: str
    problem: str
    error: str
    url: str
    seconds: int
    at: float
    kind: str = ""
    tree: str = ""  # in the merge queue
    passed: bool = False  # later, on the same commit or tree
    witness: str = ""  # whose code it was, where that pass is evidence of a flake
    blocked_by: str = ""  # the base branch's job that failed so too
    mended_by: str = ""  # the commit on which that job passed again

    @property
    def identity(self) -> tuple[str, ...]:
        return self.sha, self.series, self.job, self.ended, self.subject


class TrackingIssue(NamedTuple):
    number: int
    text: str = ""
    fingerprint: str = ""
    subjects: frozenset[str] = frozenset()  # of the watched failure that the bot opened it for
    problems: frozenset[str] = frozenset()  # that this failure shows


@dataclass(frozen=True)
class CiJob:
    key: str  # names one attempt of one job
    name: str
    state: State
    url: str = ""
    verdict: JobVerdict = field(default_factory=JobVerdict)
    logs: tuple[int, ...] = ()  # where the host keeps its output
    messages: str = ""  # what the host says of it, apart from the log
    check_id: int = 0
    ended: str = ""  # tells its attempts apart: unlike the key, it stays when only other jobs are re-run
    started: str = ""
    seconds: int = 0
    step: str = ""  # the first that failed
    matrix: str = ""  # the same for the jobs of one
    references: tuple[str, ...] = ()  # by which Azure's artifacts and test runs name it
    read: JobLogs | None = None  # where no verdict of these rules was stored
    flakes: Mapping[str, Flake] = field(default_factory=dict)  # by subject
    is_flaky: bool = False  # all that failed in it is


@dataclass(frozen=True)
class Run:
    """A run of one workflow or pipeline on a commit."""

    provider: Literal["actions", "azure", "other"]
    id: int
    name: str
    state: State
    occurrence: str  # changes each time that it runs
    url: str = ""
    attempt: int = 1
    finished_at: str = ""
    project: tuple[str, str] = ("", "")  # Azure's organisation and project
    is_red: bool = False  # something in it has failed or was cancelled, though it may still be running
    jobs: tuple[CiJob, ...] = ()
    workflow: str = ""  # the id of its workflow or pipeline
    event: str = ""
    aliases: tuple[str, ...] = ()  # its workflow's name and file
    started_by: str = ""  # this attempt, where the host says
    only_cancelled: bool = False  # the host calls none of its jobs failed
    lags: bool = False  # it has ended, and a job's check does not show that yet
    overtaken: bool = False  # by a later run of its series; only a branch's runs include such

    @property
    def series(self) -> str:
        """The same for the runs that can be compared: a workflow may run other jobs at night."""
        return f"{self.workflow}:{self.event}"


class Head(NamedTuple):
    """A stored `pull_request` event."""

    sha: str
    at: str
    pushed: bool


class Start(BaseModel):
    """The intent to start CI, stored as JSON before anything is sent."""

    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    key: str
    sha: str
    command: int = 0  # the comment that asked for it; 0 for an automatic re-run
    how: Literal["azp", "azure", "actions", "actions-all"]
    runs: dict[str, str]  # each name, with its occurrence before the start
    run_id: int = 0
    attempt: int = 0  # of that run, before the start
    project: tuple[str, str] = ("", "")
    jobs: tuple[str, ...] = ()  # whose budget it uses; none for a writer's command
    problem: str = ""
    headline: str = ""
    after_comment: int = 0  # an `/azp run` of ours, if it was posted, has a higher id
    comment_id: int = 0
    at: float = 0
    state: Literal["intended", "sent", "refused", "dropped"] = "intended"
    tried: bool = False  # noted just before the request
    accepted: bool = False  # by the host, though it counts as refused since no run appeared
    refusal: str = ""
    outcome: Literal["", "passed", "failed", "cancelled", "unknown"] = ""


@dataclass(frozen=True)
class Checks:
    head: str
    base: str  # the branch
    now: float
    number: int = 0  # of the pull request, or 0 on the default branch
    is_fork: bool = False
    base_sha: str = ""
    rules: str = ""  # the version of the library
    runs: tuple[Run, ...] = ()
    base_runs: tuple[Run, ...] = ()
    heads: tuple[Head, ...] = ()
    starts: tuple[Start, ...] = ()
    twin_starts: tuple[Start, ...] = ()  # of other pull requests with this head
    has_twin: bool = False
    force_pushed_at: str = ""
    relabelled_at: str = ""  # when a person last changed the title, a label or the milestone
    learnt: tuple[str, ...] = ()  # Azure pipelines seen in this repository
    failing_alike: Mapping[str, set[str]] = field(default_factory=dict)  # authors in the last hour, by problem
    default_branch: str = ""
    author: str = ""  # empty for every first-time contributor
    witness: str = OUTSIDER  # the author, where they have write access
    sees_checks: bool = True  # a fine-grained token sees only Actions
    earlier_runs: Mapping[str, tuple[Run, ...]] = field(default_factory=dict)  # by commit, where a result is awaited
    missed_runs: tuple[Run, ...] = ()  # attempts on the head that a re-run has replaced
    failed: tuple[Failed, ...] = ()  # as stored, for those commits and the head
    flakes: Mapping[tuple[str, str], Flake] = field(default_factory=dict)  # by subject and kind
    declared: Mapping[str, Declared] = field(default_factory=dict)  # by subject or family
    branch_failures: Mapping[str, Mapping[int, set[str]]] = field(default_factory=dict)  # of those, by series and run
    queue: "Checks | None" = None  # of the head's latest commit in the merge queue
    tree: str = ""  # only of such a commit
    tracking_issues: tuple[TrackingIssue, ...] = ()  # that may track a failure here
    writers: frozenset[str] = frozenset()  # among those who wrote `/azp run` here
    machine_user: str = ""
    rest_organizations: frozenset[str] = frozenset()  # where a build may be retried with Azure's token

    @property
    def jobs(self) -> list[CiJob]:
        """The head's, and those in the merge queue."""
        return [*(job for run in self.runs for job in run.jobs), *(self.queue.jobs if self.queue else ())]

    @property
    def pushed_at(self) -> str:
        return max((head.at for head in self.heads if head.pushed), default="")

    def runs_on(self, sha: str) -> tuple[Run, ...]:
        return self.earlier_runs.get(sha, self.runs if sha == self.head else ())
