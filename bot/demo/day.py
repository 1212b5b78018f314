"""The format of day.yaml, and playing it: the weeks that lead up to one day's queue on the dashboard."""

from collections.abc import Callable
from importlib.resources import files

from bot import yamlfile
from bot.core.config import PATH
from bot.sandbox import Issue, Repository, Sandbox, WorkflowJob
from bot.yamlfile import Strict

HOUR = 3600


class Turn(Strict):
    hours_ago: int
    by: str = ""  # the reporter, where empty
    reacts: str = ""  # to the bot's comment
    says: str = ""
    closes: bool = False
    reopens: bool = False


class Story(Strict):
    hours_ago: int
    title: str
    body: str
    then: tuple[Turn, ...] = ()


class Nightly(Strict):
    name: str
    job: WorkflowJob
    minutes: int  # that each failure takes
    nights: int  # that it has failed, after a good one


class Day(Strict):
    repository: str
    roles: dict[str, str]
    config: str
    issues: tuple[Story, ...]
    nightly: Nightly


def load() -> Day:
    return yamlfile.load(Day, (files(__package__) / "day.yaml").read_bytes(), "day.yaml")


def _take(turn: Turn, issue: Issue) -> None:
    by = turn.by or issue.author
    for comment in issue.bot_comments[:1] if turn.reacts else ():
        comment.react(turn.reacts, by=by)
    if turn.says:
        issue.comment(turn.says, by=by)
    if turn.closes:
        issue.close(by=by)
    if turn.reopens:
        issue.reopen(by=by)


def _play_nightly(nightly: Nightly, repo: Repository, go_back: Callable[[int], None]) -> None:
    for night in range(nightly.nights, -1, -1):
        go_back(24 * night + 6)
        repo.commit({})
        run = repo.run(nightly.name, WorkflowJob(nightly.job.name, None), event="schedule")
        repo.world.clock.advance(60 * nightly.minutes)
        run.finish(*[nightly.job] * (night < nightly.nights))


def play(box: Sandbox, day: Day, settle: Callable[[], None]) -> None:
    now = box.clock.seconds()

    def go_back(hours: int) -> None:
        settle()  # the bot answers at the time of what it answers
        box.clock.advance(now - hours * HOUR - box.clock.seconds())

    go_back(1 + max(story.hours_ago for story in day.issues))
    repo = box.repository(day.repository, roles=day.roles, labels=["needs-info"], files={PATH: day.config})
    for number, story in enumerate(day.issues, 1):
        go_back(story.hours_ago)
        issue = repo.open_issue(story.title, story.body, by=f"reporter-{number}")
        for turn in story.then:
            go_back(turn.hours_ago)
            _take(turn, issue)
    _play_nightly(day.nightly, repo, go_back)
    go_back(0)
