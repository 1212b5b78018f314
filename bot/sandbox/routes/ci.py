"""Check runs, commit statuses and GitHub Actions."""

import codecs

from bot.sandbox.actions import Run
from bot.sandbox.checks import Check
from bot.sandbox.replies import Refusal, Reply
from bot.sandbox.routes.call import REPO, Call, found, route
from bot.sandbox.routes.contents import resolve
from bot.sandbox.routes.downloads import redirect_to_storage
from bot.sandbox.shapes import accounts, ci

COMMIT = f"{REPO}/commits/{{ref}}"
RUN = f"{REPO}/actions/runs/{{run_id}}"
JOB = f"{REPO}/actions/jobs/{{job_id}}"


def _sha(call: Call) -> str:
    if sha := resolve(call.repo, call.params["ref"]):
        return sha
    raise Refusal(422, f"No commit found for SHA: {call.params['ref']}")


def _matches(call: Call, **values: object) -> bool:
    return all(call.query.get(name, str(value)) == str(value) for name, value in values.items())


@route("GET", f"{COMMIT}/check-runs")
def list_checks(call: Call) -> Reply:
    call.need("checks")
    sha = _sha(call)
    checks = [check for check in call.repo.checks if check.head.sha == sha]
    if call.choice("filter", "latest", "all") == "latest":
        checks = list({(check.suite_id, check.name): check for check in checks}.values())
    checks = [it for it in checks if _matches(call, app_id=it.app.id, check_name=it.name, status=it.status)]
    return call.page(sorted(checks, key=lambda check: -check.id), ci.listed_check_run, "check_runs")


@route("GET", f"{REPO}/check-runs/{{check_run_id}}/annotations")
def list_annotations(call: Call) -> Reply:
    call.need("checks")
    check = found(check for check in call.repo.checks if check.id == call.number("check_run_id"))
    return call.page(list(check.job.annotations), lambda message: ci.annotation(check, message))


@route("GET", f"{COMMIT}/status")
def get_combined_status(call: Call) -> Reply:
    call.need("statuses")
    latest = list({status.context: status for status in call.repo.statuses if status.sha == _sha(call)}.values())
    states = {status.state for status in latest}
    state = "failure" if states & {"failure", "error"} else "success" if states == {"success"} else "pending"
    url = f"{call.repo.url}/commits/{_sha(call)}"
    reply = call.page(latest, lambda status: ci.status(call.repo, status), "statuses")
    reply.data |= {"state": state, "sha": _sha(call), "commit_url": url, "url": f"{url}/status"}
    reply.data["repository"] = accounts.repository(call.repo)
    return reply


@route("GET", f"{REPO}/commits")
def list_commits(call: Call) -> Reply:
    call.need("contents")
    line = [found(filter(None, [resolve(call.repo, call.query.get("sha", "HEAD"))]))]
    while parent := call.repo.parents[line[-1]]:
        line.append(parent)
    return call.page(line, lambda sha: ci.commit(call.repo, sha))


@route("GET", f"{REPO}/actions/workflows")
def list_workflows(call: Call) -> Reply:
    call.need("actions")
    return call.page(list({run.workflow_id: run for run in call.repo.runs}.values()), ci.workflow, "workflows")


@route("GET", f"{REPO}/actions/runs")
@route("GET", f"{REPO}/actions/workflows/{{workflow_id}}/runs")
def list_runs(call: Call) -> Reply:
    call.need("actions")
    runs = [
        run
        for run in reversed(call.repo.runs)
        if _matches(call, head_sha=run.head.sha, branch=run.head.branch, check_suite_id=run.suite_id)
        and _matches(call, event=run.event)
        and call.params.get("workflow_id") in (None, str(run.workflow_id))
        and call.query.get("status") in (None, run.conclusion, "completed" if run.conclusion else "in_progress")
    ]
    return call.page(runs, ci.run, "workflow_runs")


def _run(call: Call) -> Run:
    call.need("actions", role=call.writes)
    return found(run for run in call.repo.runs if run.id == call.number("run_id"))


def _job(call: Call) -> tuple[Run, Check]:
    call.need("actions", role=call.writes)
    job = found(check for check in call.repo.checks if check.id == call.number("job_id"))
    return found(run for run in call.repo.runs if run.suite_id == job.suite_id), job


@route("GET", RUN)
def get_run(call: Call) -> Reply:
    return Reply(ci.run(_run(call)))


@route("GET", f"{RUN}/jobs")
def list_jobs(call: Call) -> Reply:
    run = _run(call)
    jobs = run.jobs if call.choice("filter", "latest", "all") == "latest" else run.checks
    return call.page(jobs, lambda job: ci.job(run, job), "jobs")


@route("GET", JOB)
def get_job(call: Call) -> Reply:
    return Reply(ci.job(*_job(call)))


@route("GET", f"{JOB}/logs")
def get_log(call: Call) -> Reply:
    _, job = _job(call)
    if call.caller.kind == "anonymous":
        raise Refusal(403, "Must have admin rights to Repository.")
    if job.job.expired:
        raise Refusal(410, "Gone")
    if job.conclusion in (None, "skipped"):
        raise Refusal(404)
    path = f"actions-results/{job.id}/job-logs.txt"
    call.world.host(path, (codecs.BOM_UTF8 if isinstance(job.job.log, str) else b"") + job.log)
    return redirect_to_storage(call, path)


@route("GET", f"{RUN}/artifacts")
def list_artifacts(call: Call) -> Reply:
    uploads = _run(call).artifacts
    return call.page(list(uploads), lambda id_: ci.artifact(id_, *uploads[id_]), "artifacts")


@route("GET", f"{REPO}/actions/artifacts/{{artifact_id}}/{{archive_format}}")
def get_artifact(call: Call) -> Reply:
    call.need("actions")
    check, name = found(filter(None, (run.artifacts.get(call.number("artifact_id")) for run in call.repo.runs)))
    call.world.host(path := f"actions-results/{check.id}/{name}.zip", check.job.artifacts[name])
    return redirect_to_storage(call, path)


def _rerun(call: Call, run: Run, which: str) -> Reply:
    if not run.conclusion:
        raise Refusal(403, "This workflow is already running")
    if which == "failed" and not any(job.conclusion in ("failure", "timed_out") for job in run.jobs):
        raise Refusal(403, "This workflow run cannot be retried")
    run.rerun(which, call.caller.login)
    return Reply({}, 201)


@route("POST", f"{RUN}/rerun")
def rerun(call: Call) -> Reply:
    return _rerun(call, _run(call), "all")


@route("POST", f"{RUN}/rerun-failed-jobs")
def rerun_failed_jobs(call: Call) -> Reply:
    return _rerun(call, _run(call), "failed")
