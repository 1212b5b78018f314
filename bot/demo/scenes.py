"""The format of scenes.yaml, and playing it."""

from collections.abc import Callable
from importlib.resources import files

from bot import yamlfile
from bot.core.config import PATH, Config
from bot.sandbox import Issue, Pull, Repository, Run, Sandbox, WorkflowJob
from bot.yamlfile import Strict

DAY = 24 * 3600
EARLIER_RUN_SECONDS = 11 * 60  # so that a flaky test has a cost


class Ci(Strict):
    name: str
    azure: bool = False
    jobs: tuple[WorkflowJob, ...] = ()


class Scene(Strict):
    caption: str
    title: str
    body: str = ""
    pull: bool = False  # from a fork
    on_base: tuple[Ci, ...] = ()
    ci: tuple[Ci, ...] = ()
    flaked_before: int = 0  # other pull requests on which `ci` failed, and passed a re-run
    tracked_in: str = ""  # the title of an open issue
    command: str = ""  # a maintainer's comment


class Earlier(Strict):
    """An issue from before the bot was installed."""

    title: str
    error: str = ""
    reports: tuple[tuple[int, str, str, str], ...]  # days ago, GPU, release and system


class Script(Strict):
    repository: str
    labels: tuple[str, ...]
    config: str
    scenes: tuple[Scene, ...]
    report: str  # the body of an earlier issue
    history: tuple[Earlier, ...]


def load() -> Script:
    return yamlfile.load(Script, (files(__package__) / "scenes.yaml").read_bytes(), "scenes.yaml")


def stage(box: Sandbox, script: Script) -> Repository:
    """The repository with its history, as the bot finds it."""
    earlier = sorted(
        ((report, issue) for issue in script.history for report in issue.reports), key=lambda it: -it[0][0]
    )
    today = box.clock.seconds()
    box.clock.advance(-DAY * (1 + earlier[0][0][0]))
    repo = box.repository(script.repository, labels=script.labels, files={PATH: script.config})
    repo.pipelines += yamlfile.load(Config, script.config.encode(), PATH).ci.pipelines
    for (days, gpu, release, system), issue in earlier:
        box.clock.advance(today - days * DAY - box.clock.seconds())
        body = script.report.format(gpu=gpu, release=release, system=system, error=issue.error) if issue.error else ""
        repo.open_issue(issue.title.format(gpu=gpu), body, by=f"reporter-{len(repo.issues) + 1}")
    box.clock.advance(today - box.clock.seconds())
    return repo


def _run_slowly(pull: Pull, ci: Ci) -> Run:
    run = pull.run(ci.name, *(WorkflowJob(job.name, None) for job in ci.jobs))
    pull.world.clock.advance(EARLIER_RUN_SECONDS)
    run.finish(*ci.jobs)
    return run


def play(scene: Scene, repo: Repository, settle: Callable[[], None]) -> Issue:
    if not scene.pull:
        issue = repo.open_issue(scene.title, scene.body)
        settle()
        return issue
    if scene.tracked_in:
        repo.open_issue(scene.tracked_in, by="maintainer")
    authors = [f"developer-{count + 1}" for count in range(scene.flaked_before)]
    repo.roles.update(dict.fromkeys(authors, "write"))
    earlier = [repo.open_pull("An earlier change", by=author) for author in authors]
    repo.world.clock.advance(-EARLIER_RUN_SECONDS * len(earlier))
    failed = [_run_slowly(pull, ci) for pull in earlier for ci in scene.ci]
    settle()
    for run in failed:
        run.rerun()
        run.finish()
    settle()
    pull = repo.open_pull(scene.title, scene.body, fork=True)
    for where, runs in ((repo, scene.on_base), (pull, scene.ci)):
        for ci in runs:
            (where.build if ci.azure else where.run)(ci.name, *ci.jobs)
    settle()
    if scene.command:
        pull.comment(scene.command)
        settle()
    for run in repo.runs:
        if run.head.pull is pull and not run.conclusion:  # the bot re-ran it, and now it passes
            run.finish()
            settle()
    return pull
