"""What is stored, as JSON, of the watched workflows and pipelines of the default branch."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from bot.ci.results import OUTAGE, SPECIFIC
from bot.core.checks import JobVerdict, Run

SAME_OUTBREAK = 2 * 86_400  # seconds for which a closed issue stands for the same failure in a further workflow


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
    cancelled: bool = False
    passed_jobs: tuple[str, ...] = ()
    skipped_jobs: tuple[str, ...] = ()
    settled: str = ""  # its occurrence, unless a log or a re-run was still awaited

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
    merged: dict[str, tuple[int, ...]] = {}  # the pull requests of the range `GOOD...BAD`, where they are known

    def ended_before(self, run: BranchRun) -> bool:
        return self.good_again is not None and run.id >= self.good_again.id


class WatchedFailure(_Stored):
    key: str
    subjects: tuple[str, ...]  # see results.subjects; each with its family
    verdicts: Annotated[tuple[JobVerdict, ...], Field(min_length=1)]  # one, or a few of a run that failed in many ways
    since: float
    streaks: dict[str, Streak] = {}  # by series
    runs: tuple[int, ...] = ()  # the ids of all that it has hit
    is_doubtful: bool = False  # see streaks.Sighting
    issue: int = 0
    opened_at: float = 0  # noted before the request
    closed: bool = False  # by a person
    said_green: bool = False

    @property
    def is_green(self) -> bool:
        return all(streak.good_again for streak in self.streaks.values())

    @property
    def is_over(self) -> bool:
        """If it comes back, it is a new failure."""
        return self.is_green and (self.closed or not (self.issue or self.opened_at))

    def takes(self, run: BranchRun) -> bool:
        """Whether the same in that run is still this failure. A closed issue waits for no workflow that is retired."""
        streak = self.streaks.get(run.series)
        if self.is_over or not self.closed:
            return not self.is_over
        if streak:
            return not streak.ended_before(run)
        return all(not one.good_again and run.at < one.last.at + SAME_OUTBREAK for one in self.streaks.values())

    def may_cover(self, families: set[str]) -> bool:
        """Before a job is analysed, only its tests and specific errors are known."""
        return any(one in families or not one.startswith(SPECIFIC) for one in self.subjects)

    @property
    def problems(self) -> frozenset[str]:
        return frozenset(verdict.problem for verdict in self.verdicts)

    def covers(self, family: str, problem: str) -> bool:
        return family in self.subjects and (family != OUTAGE or problem in self.problems)


class Hit(NamedTuple):
    family: str
    problem: str
    number: int  # of the pull request
    at: float


class PresentIssue(NamedTuple):
    number: int
    body: str
    is_open: bool
    locked: bool = False
    says_green: bool = False


class Orphan(NamedTuple):
    """An open issue that nothing stored tells of, and whose marker holds no failure, as those of 0.2.0."""

    number: int
    body: str
    opened_at: float


@dataclass(frozen=True)
class Branch:
    """All that is known of it beside the checks of one commit."""

    web_url: str  # the repository's
    failures: tuple[WatchedFailure, ...] = ()  # those that this look can change
    recovered: frozenset[str] = frozenset()  # the keys of those that only their issues told of
    orphans: tuple[Orphan, ...] = ()
    runs: tuple[BranchRun, ...] = ()  # recent ones, of the series that ran on this commit
    latest: Mapping[str, int] = field(default_factory=dict)  # the id of the last run begun, by series
    commits: Mapping[str, int] = field(default_factory=dict)  # newest first, each with the pull request that it merged
    issues: Mapping[str, PresentIssue] = field(default_factory=dict)  # by the failure's key
    hits: tuple[Hit, ...] = ()
    opened_today: int = 0
    blocked: tuple[tuple[int, str], ...] = ()  # pull requests, each with a job of the branch that failed as it did
    deciding: tuple[Run, ...] = ()  # this commit's runs of those jobs' workflows, watched or not
