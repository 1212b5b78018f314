"""What is stored, as JSON, of the watched workflows and pipelines of the default branch."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.ci.flaky import OUTAGE
from bot.core.checks import Finding


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1


class BranchRun(_Stored):
    """A finished run. Ids grow with time, and a re-run keeps its id."""

    series: str
    id: int
    sha: str
    url: str
    at: float
    passed: bool = False
    passed_jobs: tuple[str, ...] = ()
    skipped_jobs: tuple[str, ...] = ()

    @property
    def has_jobs(self) -> bool:
        """They are unknown for a run from before the bot watched."""
        return bool(self.passed_jobs or self.skipped_jobs)

    def is_good_for(self, jobs: Iterable[str]) -> bool:
        """A run that is red for another reason counts, and a green one without these jobs does not."""
        names = set(jobs)
        return names <= set(self.passed_jobs) if names else self.passed

    def may_be_good_for(self, jobs: Iterable[str]) -> bool:
        """Also a green one that does not have these jobs."""
        names = set(jobs)
        return self.is_good_for(names) or (self.passed and names.isdisjoint(self.skipped_jobs))


class Streak(_Stored):
    """One failure in one series of runs, from its first run until a good one."""

    name: str
    jobs: tuple[str, ...]
    first: BranchRun
    last: BranchRun
    last_good: BranchRun | None = None
    good_again: BranchRun | None = None


class WatchedFailure(_Stored):
    key: str
    subjects: tuple[str, ...]  # see flaky.family
    findings: tuple[Finding, ...]  # one, or a few of a run that failed in many ways
    since: float
    streaks: dict[str, Streak] = {}  # by series
    issue: int = 0
    opened_at: float = 0  # noted before the request
    closed: bool = False  # by a person
    said_green: bool = False

    @property
    def is_green(self) -> bool:
        return all(streak.good_again for streak in self.streaks.values())

    @property
    def is_over(self) -> bool:
        """If it comes back, it is a new failure. A closed issue does not wait for a workflow that may be retired."""
        if not self.closed:
            return self.is_green and not (self.issue or self.opened_at)
        last = max(streak.last.at for streak in self.streaks.values())
        return self.is_green or any(one.good_again and one.good_again.at > last for one in self.streaks.values())

    @property
    def problems(self) -> frozenset[str]:
        return frozenset(finding.problem for finding in self.findings)

    def covers(self, family: str, problem: str) -> bool:
        return family in self.subjects and (family != OUTAGE or problem in self.problems)


class Hit(NamedTuple):
    family: str
    problem: str
    number: int  # of the pull request, or 0
    run_id: int
    at: float


class PresentIssue(NamedTuple):
    number: int
    body: str
    is_open: bool
    locked: bool = False
    says_green: bool = False


@dataclass(frozen=True)
class Branch:
    """All that is known of it beside the checks of one commit."""

    web_url: str  # the repository's
    failures: tuple[WatchedFailure, ...] = ()  # those that this look can change
    runs: tuple[BranchRun, ...] = ()  # recent ones, of the series that ran on this commit
    superseded: frozenset[str] = frozenset()  # series in which a later run has begun
    issues: Mapping[str, PresentIssue] = field(default_factory=dict)  # by the failure's key
    hits: tuple[Hit, ...] = ()
    opened_today: int = 0
