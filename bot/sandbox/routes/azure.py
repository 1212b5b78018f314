"""The build and test APIs of Azure DevOps. A build has one stage."""

from aiohttp import BasicAuth

from bot.sandbox.azure import PROJECT, PROJECT_ID, Build
from bot.sandbox.checks import FAILED, Check
from bot.sandbox.replies import Json, Refusal, Reply
from bot.sandbox.routes.call import Call, found, route

BUILD = "/{organization}/{project}/_apis/build/builds/{build_id}"
TEST_RUNS = "/{organization}/{project}/_apis/test/runs"
STAGE = "__default"
_RESULTS = {"success": "succeeded", "failure": "failed", "timed_out": "canceled", "cancelled": "canceled"}
_SET_UP_LOG = b"2020-01-01T00:00:00.0000000Z ##[section]Starting: Initialize job\n"


def _token(call: Call) -> str:
    header = call.headers.get("Authorization", "")
    try:
        return header.removeprefix("Bearer ") if header.startswith("Bearer ") else BasicAuth.decode(header).password
    except ValueError:
        return ""


def _builds(call: Call) -> list[Build]:
    azure, organization = call.world.azure, call.params["organization"]
    token = azure.token if organization == azure.organization else azure.other_tokens.get(organization)
    if (azure.private or call.writes or "Authorization" in call.headers) and _token(call) != token:
        if call.headers.get("X-TFS-FedAuthRedirect") == "Suppress":
            raise Refusal(401, "TF400813: The user is not authorized to access this resource.")
        raise Refusal(302, "Object moved", {"Location": f"{azure.url}/_signin"})
    if call.writes and azure.read_only:
        raise Refusal(401, "TF400813: The user is not authorized to access this resource.")
    if call.params["project"] not in (PROJECT, PROJECT_ID):
        raise Refusal(404, "TF200016: The project does not exist.")
    if call.writes and "api-version" not in call.query:
        raise Refusal(400, f'No api-version was supplied for the "{call.method}" request.')
    if call.writes and not call.headers.get("Content-Type", "").startswith("application/json"):
        raise Refusal(415, "The request's content type is not supported.")
    return [build for repo in call.world.repositories for build in repo.builds if build.organization == organization]


def _build(call: Call) -> Build:
    return found(build for build in _builds(call) if build.id == call.number("build_id"))


@route("GET", "/_signin", "azure")
def sign_in(call: Call) -> Reply:
    return Reply(b"<html><title>Azure DevOps Services | Sign In</title></html>", 203, {"Content-Type": "text/html"})


def _api_url(build: Build) -> str:
    return f"{build.project_url}/_apis/build/builds/{build.id}"


def _shape(build: Build) -> Json:
    pull = build.head.pull
    shape = {
        "id": build.id,
        "buildNumber": str(build.id),
        "status": "completed" if build.conclusion else "inProgress",
        "definition": {"id": build.definition_id, "name": build.name},
        "project": {"id": PROJECT_ID, "name": PROJECT},
        "repository": {"id": build.head.repo.full_name, "type": "GitHub"},
        "reason": "pullRequest" if pull else "individualCI",
        "sourceBranch": f"refs/pull/{pull.number}/merge" if pull else f"refs/heads/{build.head.branch}",
        "sourceVersion": build.head.sha[::-1] if pull else build.head.sha,  # a pull request is built as a merge commit
        "triggerInfo": {"pr.number": str(pull.number), "pr.sourceSha": build.head.sha} if pull else {},
        "validationResults": [{"result": "error", "message": build.invalid}] if build.invalid else [],
        "queueTime": build.created_at,
        "startTime": build.started_at,
        "url": _api_url(build),
        "_links": {"web": {"href": build.html_url}},
    }
    if build.conclusion:
        shape |= {"result": _RESULTS.get(build.conclusion, "none"), "finishTime": build.updated_at}
    return shape


@route("GET", BUILD, "azure")
def get_build(call: Call) -> Reply:
    return Reply(_shape(_build(call)))


def _log_link(build: Build, log_id: int) -> Json:
    return {"id": log_id, "type": "Container", "url": f"{_api_url(build)}/logs/{log_id}"}


def _record(build: Build, kind: str, name: str, key: str, parent: str | None, conclusion: str | None) -> Json:
    return {
        "id": build.guid(key),
        "parentId": parent and build.guid(parent),
        "type": kind,
        "name": name,
        "identifier": None if kind == "Task" else name,
        "state": "completed" if conclusion else "inProgress",
        "result": conclusion and _RESULTS.get(conclusion, "skipped"),
        "attempt": build.attempt,
        "log": None,
    }


def _later_logs(check: Check) -> dict[int, bytes]:
    return {check.id * 100 + index: log.encode() for index, log in enumerate(check.job.later_logs)}


def _job_records(build: Build, check: Check) -> list[Json]:
    """A job that failed without output, as when its agent is lost, carries the issues itself and has no log."""
    job, name = check.job, check.job.name
    phase = _record(build, "Phase", name, f"phase {name}", STAGE, job.conclusion)
    records = [phase, _record(build, "Job", name, name, f"phase {name}", job.conclusion)]
    if job.log:
        records.append(_record(build, "Task", "Initialize job", f"set-up {name}", name, "success"))
        records.append(_record(build, "Task", job.step, f"task {name}", name, job.conclusion))
        for record, log_id in zip(records[1:], (check.id, 1, check.id), strict=True):
            record["log"] = _log_link(build, log_id)
    for log_id in _later_logs(check):
        task = _record(build, "Task", "A later task", f"task {log_id}", name, "failure")
        records.append(task | {"log": _log_link(build, log_id)})
    records[1]["identifier"] = f"{name}.__default"
    if job.annotations:
        records[-1]["issues"] = [{"type": "error", "category": "General", "message": it} for it in job.annotations]
    times = {"startTime": check.started_at, "finishTime": check.completed_at}
    return [record | times | {"attempt": check.attempt, "order": order} for order, record in enumerate(records, 1)]


@route("GET", f"{BUILD}/timeline", "azure")
def get_timeline(call: Call) -> Reply:
    build = _build(call)
    if build.invalid:
        return Reply(status=204)
    records = [record for check in build.jobs for record in _job_records(build, check)]
    stage = _record(build, "Stage", STAGE, STAGE, None, build.conclusion)
    return Reply({"id": build.guid("timeline"), "records": [*records, stage]})


def _logs(build: Build) -> dict[int, bytes]:
    later = {log_id: log for check in build.jobs for log_id, log in _later_logs(check).items()}
    return {1: _SET_UP_LOG} | later | {it.id: it.log for it in build.jobs if it.job.log and not it.job.expired}


@route("GET", f"{BUILD}/logs/{{log_id}}", "azure")
def get_log(call: Call) -> Reply:
    log = found(log for log_id, log in _logs(_build(call)).items() if log_id == call.number("log_id"))
    if "json" in call.headers.get("Accept", ""):
        return Reply({"count": log.count(b"\n"), "value": log.decode(errors="replace").splitlines()})
    return Reply(log, headers={"Content-Type": "text/plain"})


@route("PATCH", BUILD, "azure")
def retry_build(call: Call) -> Reply:
    build = _build(call)
    if call.query.get("retry", "").lower() == "true":
        if call.data is not None:
            raise Refusal(400, "The request body must be empty when the retry parameter is specified.")
        if build.conclusion not in FAILED:
            raise Refusal(400, "Only a completed build with failed jobs can be retried.")
        build.retry()
    return Reply(_shape(build))


@route("GET", f"{BUILD}/artifacts", "azure")
def get_artifacts(call: Call) -> Reply:
    build = _build(call)
    uploads = {name: (id_, check) for id_, (check, name) in sorted(build.artifacts.items())}
    if wanted := call.query.get("artifactName"):
        content = found(check.job.artifacts[name] for name, (_, check) in uploads.items() if name == wanted)
        return Reply(content, headers={"Content-Type": "application/zip"})
    listed = [{"id": id_, "name": name, "source": build.guid(check.job.name)} for name, (id_, check) in uploads.items()]
    return Reply({"count": len(listed), "value": listed})


def _publishers(call: Call) -> list[tuple[Build, Check]]:
    """Each job that published results is one test run, with the id of its check."""
    if not call.world.azure.reads_tests:
        raise Refusal(401, "TF400813: The user is not authorized to access this resource.")
    return [(build, check) for build in _builds(call) for check in build.checks if check.job.failed_tests]


@route("GET", TEST_RUNS, "azure")
def list_test_runs(call: Call) -> Reply:
    runs = [
        {
            "id": check.id,
            "totalTests": len(check.job.failed_tests),
            "passedTests": 0,
            "pipelineReference": {
                "stageReference": {"stageName": STAGE},
                "phaseReference": {"phaseName": check.job.name},
                "jobReference": {"jobName": "__default", "attempt": check.attempt},
            },
        }
        for build, check in _publishers(call)
        if call.query.get("buildUri") == f"vstfs:///Build/Build/{build.id}"
    ]
    return Reply({"count": len(runs), "value": runs})


@route("GET", f"{TEST_RUNS}/{{run_id}}/results", "azure")
def list_test_results(call: Call) -> Reply:
    tests = found(check.job.failed_tests for _, check in _publishers(call) if check.id == call.number("run_id"))
    results = [{"automatedTestName": name, "outcome": "Failed", "errorMessage": text} for name, text in tests.items()]
    return Reply({"count": len(results), "value": results[: int(call.query.get("$top", 1000))]})
