"""An Actions run or job of this repository, or an Azure build, that a reporter links."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from yarl import URL

from bot.ci.results.read.jobs import actions_job, azure_jobs
from bot.core.checks import CiJob, Run
from bot.errors import Refused
from bot.hosts.azure import Azure, Project, project_of
from bot.hosts.downloads import status_fault
from bot.tasks.context import TaskContext

MOST_LOGS = 3
_ACTIONS = re.compile(r"/([^/]+/[^/]+)/actions/runs/(\d{1,18})(?:/attempts/(\d{1,4}))?(?:/jobs?/(\d{1,18}))?/?")


class LinkedRun(NamedTuple):
    id: int
    job: str = ""
    attempt: int = 0
    project: Project | None = None  # on Azure

    @property
    def name(self) -> str:
        return f"{'build' if self.project else 'run'} {self.id}"

    def needs_token(self, context: TaskContext) -> bool:
        """Whether the operator's token for Azure could show more of it than anyone can see."""
        return self.project is not None and self.project[0].lower() in context.azure.organizations


def linked_run(url: URL, context: TaskContext) -> LinkedRun | None:
    """Only ids are taken from the link: the requests go to the operator's own GitHub and Azure."""
    if not context.downloader.follows_links:
        return None
    run = _ACTIONS.fullmatch(url.path)
    if run and url.origin() == URL(context.web_url).origin() and run[1].lower() == context.repository.name.lower():
        return LinkedRun(int(run[2]), run[4] or "", int(run[3] or 0))
    build, project = url.query.get("buildId", ""), project_of(str(url))
    if context.azure.hosts(url) and re.fullmatch(r"[0-9]{1,12}", build) and all(project):
        return LinkedRun(int(build), url.query.get("j") or url.query.get("jobId") or "", project=project)
    return None


async def _actions_jobs(link: LinkedRun, context: TaskContext) -> Sequence[CiJob]:
    try:
        listed = await context.repository.items(f"actions/runs/{link.id}/jobs?filter=all", "jobs")
    except Refused as refusal:
        raise status_fault(refusal.status) from None
    failed = [job for job in listed if actions_job(job).state == "failed" and link.job in ("", str(job["id"]))]
    attempt = link.attempt or max((job.get("run_attempt", 1) for job in failed), default=0)  # it may have passed since
    return [actions_job(job) for job in failed if job.get("run_attempt", 1) == attempt]


async def _azure_for(project: Project, id_: int, context: TaskContext) -> Azure:
    """A writer vouches only for this repository, so the token reads only a build that has reported a check to it."""
    build = await context.azure.build(project, id_)
    sha = (build.get("triggerInfo") or {}).get("pr.sourceSha") or build.get("sourceVersion") or ""
    try:
        path = f"commits/{sha}/check-runs?filter=all"
        checks = await context.repository.items(path, "check_runs") if re.fullmatch(r"[0-9a-f]{40,64}", sha) else []
    except Refused:
        checks = []
    ending = f"|{id_}|{(build.get('project') or {}).get('id')}"
    of_azure = (check for check in checks if (check.get("app") or {}).get("slug") == "azure-pipelines")
    is_ours = any((check.get("external_id") or "").endswith(ending) for check in of_azure)
    return context.azure if is_ours else context.azure.anonymous()


async def failed_logs(
    link: LinkedRun, by_writer: bool, context: TaskContext
) -> tuple[TaskContext, Run, list[int | str]]:
    """The access to read it with, the run, and each failed job's logs: by id, or the host's messages if it has none."""
    run = Run("azure" if link.project else "actions", link.id, "", "failed", "", project=link.project or ("", ""))
    if link.project:
        azure = await _azure_for(link.project, link.id, context) if by_writer else context.azure.anonymous()
        context = replace(context, azure=azure)
        every = azure_jobs(await context.azure.timeline(link.project, link.id), run)
        jobs: Sequence[CiJob] = [job for job in every if job.state == "failed" and link.job.lower() in job.key]
    else:
        jobs = await _actions_jobs(link, context)
    logs: list[int | str] = [log for job in jobs for log in job.logs]
    return context, run, [*logs, *(job.messages for job in jobs if job.messages and not job.logs)][:MOST_LOGS]
