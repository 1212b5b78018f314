import pytest

from bot.sandbox import WorkflowJob
from tests.support.rest import Rest, as_installation

R = "/repos/acme/widgets"


@pytest.fixture
def bot(repo):
    return as_installation(repo)


@pytest.fixture
def pull(repo):
    return repo.open_pull(fork=True)


def checks(bot, ref, query=""):
    listed = bot.get(f"{R}/commits/{ref}/check-runs{query}")["check_runs"]
    return sorted((it["name"], it["conclusion"] or "") for it in listed)


def test_only_a_forks_events_lack_the_pull_request(box, repo, pull):
    for thread, numbers in ((pull, []), (repo.open_pull(), [2])):
        thread.run("CI")
        check, run = (event.payload[event.name] for event in box.hooks.take()[-2:])
        assert (
            [it["number"] for it in check["pull_requests"]] == [it["number"] for it in run["pull_requests"]] == numbers
        )


def test_a_rerun_makes_a_new_attempt_of_the_failed_jobs(bot, pull):
    run = pull.run("CI", WorkflowJob("build", "failure"), WorkflowJob("docs", None))
    path = f"{R}/actions/runs/{run.id}"
    assert bot("POST", f"{path}/rerun-failed-jobs").status_code == 403
    run.finish()
    assert bot("POST", f"{path}/rerun-failed-jobs").status_code == 201
    assert checks(bot, pull.sha) == [("build", ""), ("docs", "success")]
    run.finish()
    assert (bot.get(path)["run_attempt"], bot.get(path)["conclusion"], run.reruns) == (2, "success", ["failed"])
    assert ("build", "failure") in checks(bot, pull.sha, "?filter=all")
    assert checks(bot, "main") == []


def test_job_logs(box, repo, bot):
    run = repo.run("CI", WorkflowJob("build", "failure", log="one\ntwo"), WorkflowJob("old", "failure", expired=True))
    new, old = (bot("GET", f"{R}/actions/jobs/{job.id}/logs") for job in run.jobs)
    stamp = run.created_at.replace("Z", ".0000000Z")
    assert Rest(box)("GET", new.headers["Location"]).content.decode() == f"\ufeff{stamp} one\n{stamp} two\n"
    assert (bot("GET", new.headers["Location"]).status_code, old.status_code) == (403, 410)


def test_a_build_can_be_read_and_retried(box, bot, pull):
    build = pull.build("Linux CI", WorkflowJob("x64", "failure", log="one\ntwo\nthree"), WorkflowJob("arm"))
    url, anyone = f"{box.azure.url}/acme/widgets/_apis/build/builds/{build.id}", Rest(box)
    assert checks(bot, pull.sha) == [
        ("Linux CI", "failure"),
        ("Linux CI (arm)", "success"),
        ("Linux CI (x64)", "failure"),
    ]
    [task] = [it for it in anyone.get(f"{url}/timeline")["records"] if (it["type"], it["result"]) == ("Task", "failed")]
    assert anyone("GET", task["log"]["url"]).text.split()[1::2] == ["one", "two", "three"]
    assert anyone("PATCH", f"{url}?retry=true&api-version=7.1").status_code == 302
    owner = Rest(box, box.azure.token)
    assert (
        owner("PATCH", f"{url}?retry=true&api-version=7.1", Content_Type="application/json").json()["status"]
        == "inProgress"
    )
    assert checks(bot, pull.sha) == [("Linux CI", ""), ("Linux CI (arm)", "success"), ("Linux CI (x64)", "")]
    assert owner("PATCH", f"{url}?retry=true&api-version=7.1", Content_Type="application/json").status_code == 400


def test_a_private_project_shows_its_sign_in_page(box, pull):
    url = f"{box.azure.url}/acme/widgets/_apis/build/builds/{pull.build('Linux CI').id}"
    box.azure.private = True
    assert Rest(box)("GET", Rest(box)("GET", url).headers["Location"]).status_code == 203
    assert Rest(box)("GET", url, X_TFS_FedAuthRedirect="Suppress").status_code == 401
    assert Rest(box, box.azure.token).get(url)["result"] == "succeeded"


@pytest.mark.parametrize(
    ("body", "by", "started", "answer"),
    [
        ("/azp run P 1, p 2,", "maintainer", ["P 1", "P 2"], "successfully started running 2 pipeline(s)."),
        ("/AzurePipelines run P 3", "ci-machine", ["P 3"], "successfully started running 1 pipeline(s)."),
        ("/azp run P 1", "triagebot[bot]", [], "sufficient privileges for PR 1 in repo acme/widgets"),
        ("/azp run P 1", "contributor", [], "sufficient privileges"),
        ("/azp run", "maintainer", [], "(over 10)"),
        ("/azp run " + ", ".join(f"P {n}" for n in range(11)), "maintainer", [], "(over 10)"),
        ("/azp run P 1, P 2\n\n<!-- marker -->", "maintainer", [], "No pipelines are associated"),
        ("/azp run Unknown", "maintainer", [], "No pipelines are associated"),
        ("/azp run Nightly", "maintainer", [], "triggers exclude"),
        ("/azp retry", "maintainer", [], "Command 'retry' is not supported"),
    ],
)
def test_azures_comment_bot(repo, pull, body, by, started, answer):
    repo.pipelines += [f"P {n}" for n in range(11)]
    repo.excluded_pipelines.append("Nightly")
    pull.comment(body, by)
    assert (pull.started, pull.comments[-1].author) == (started, "azure-pipelines[bot]")
    assert answer in pull.comments[-1].body
    assert [check.status for check in repo.checks] == ["in_progress"] * 2 * len(started)


def test_a_command_older_than_the_last_push_is_refused(box, repo, pull):
    repo.pipelines.append("Linux CI")
    box.azure.hold = True
    pull.comment("/azp run Linux CI")
    pull.push()
    box.azure.release()
    assert pull.started == []
    assert "updated after the run command" in pull.comments[-1].body


def test_azure_can_refuse_on_demand_or_say_nothing(box, repo, pull):
    repo.pipelines.append("Linux CI")
    box.azure.refuse_next("no_pushed_date")
    pull.comment("/azp run Linux CI")
    assert "pushedDate could be found for PR 1" in pull.comments[-1].body
    box.azure.silent = True
    pull.comment("/azp run Linux CI")
    assert (pull.started, pull.comments[-1].author) == (["Linux CI"], "maintainer")
