import pytest

from bot.sandbox import WorkflowJob
from tests.support.bot import OVERFLOW, OVERFLOW_LABELS
from tests.support.ci_logs import lost_agent
from tests.support.llm import answer
from tests.support.service import MISSING_PIC, failing_build
from tests.support.terminal import triagebot


@pytest.fixture
def action(box, repo, tmp_path):
    """Runs the newest event of that name as a workflow would: a new process, with nothing stored."""

    def run(name, mode="live", **more):
        event = [event for event in box.hooks.take() if event.name == name.removesuffix("_target")][-1]
        (tmp_path / "event.json").write_bytes(event.body)
        variables = {"GITHUB_API_URL": box.api_url, "GITHUB_TOKEN": box.workflow_token("acme"), "TRIAGEBOT_MODE": mode}
        done = triagebot(
            tmp_path, variables | more | {"GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": "event.json"}, "action"
        )
        assert done.returncode == 0, done.stderr
        assert not (tmp_path / "db.sqlite").exists()
        return done

    return run


def said(thread):
    return [comment.body for comment in thread.comments if comment.author == "github-actions[bot]"]


def test_it_takes_its_state_from_the_thread(action, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    action("issues")
    assert set(issue.labels) == OVERFLOW_LABELS
    issue.unlabel("build")
    issue.edit(body=OVERFLOW.replace("6.2.0", "6.4.1"))
    action("issues")
    assert ["ROCm 6.4.1" in body for body in said(issue)] == [True]
    assert list(issue.labels) == ["problem:link-relocation-overflow"]
    issue.comment("/triage mute\n/triage ask dmesg", by="maintainer")
    action("issue_comment")
    assert "needs a database" in said(issue)[1]
    assert "needs-info" in issue.labels
    issue.edit(title="Never mind", body="My mistake.")
    action("issues")
    assert list(issue.labels) == ["needs-info"]


def test_shadow_mode_prints_what_it_would_do(action, box, repo):
    repo.open_issue("Link error", OVERFLOW)
    printed = action("issues", mode="shadow").stderr
    assert "add label problem:link-relocation-overflow" in printed
    assert "| **Known problem" in printed
    assert box.writes == []


def test_run_attempt_is_the_budget_of_a_forks_re_run(action, box, repo):
    pull = repo.open_pull("Add knobs", fork=True)
    run = pull.run("CI", lost_agent())
    action("workflow_run")
    assert ["See the checks for the re-run's result" in body for body in said(pull)] == [True]
    run.finish(lost_agent())
    assert "workflow_run" not in [event.name for event in box.hooks.take()]
    pull.run("Lint")
    action("workflow_run")
    assert "See the checks" not in said(pull)[0]
    assert run.attempt == 2
    assert ["has had its one re-run" in body for body in said(pull)] == [True]
    pull.push()
    action("pull_request_target")
    assert ["No job has failed" in body for body in said(pull)] == [True]


def test_its_own_workflow_is_no_ci(action, repo):
    own = {"GITHUB_WORKFLOW_REF": "acme/widgets/.github/workflows/triagebot.yml@refs/heads/main"}
    pull = repo.open_pull("Add knobs")
    blocked = pull.run("triagebot", WorkflowJob("triage", "failure"), event="pull_request_target")
    run = pull.run("CI", lost_agent())
    action("workflow_run", **own)
    run.finish()
    pull.run("Lint")
    action("workflow_run", **own)
    assert ["green again" in body for body in said(pull)] == [True]
    pull.comment("/triage ci")
    action("issue_comment", **own)
    assert blocked.attempt == 1


def test_a_missing_token_is_named(tmp_path):
    done = triagebot(tmp_path, {}, "action", "--event", "issues", "--payload", "event.json")
    assert (done.returncode, done.stderr.partition(": not set")[0]) == (2, "triagebot: GITHUB_TOKEN")


def test_it_says_what_the_configuration_asks_for_in_vain(action, repo):
    repo.commit({".github/triagebot.yml": "ci: {watch: CI}\nroutes: [{notify: [acme/core, bob]}]"})
    repo.run("CI", WorkflowJob("build", "failure"))
    assert "::warning title=triagebot::ci.watch has no effect" in action("workflow_run").stdout
    issue = repo.open_issue("A question", "Is this expected?")
    assert "cannot mention acme/core" in action("issues").stdout
    assert [("@bob" in body, "acme/core" in body) for body in said(issue)] == [(True, False)]


def test_a_draft_is_in_the_jobs_summary_until_a_maintainer_posts_it(action, repo, tmp_path):
    issue = repo.open_issue("Link fails", failing_build(MISSING_PIC))
    action("issues", GITHUB_STEP_SUMMARY="summary.md")
    summary = (tmp_path / "summary.md").read_text()
    assert ("-fPIC" in summary, "`/triage known missing-fpic`" in summary, said(issue)) == (True, True, [])
    issue.comment("/triage known missing-fpic")
    action("issue_comment")
    issue.edit(title="Link still fails")
    action("issues", GITHUB_STEP_SUMMARY="later.md")
    assert ["approved by maintainer. If it is wrong, please say so" in body for body in said(issue)] == [True]
    assert not (tmp_path / "later.md").exists()


def test_the_llm_is_asked_at_an_opening_or_a_recheck_and_its_words_stay_out_of_sight(action, repo, llm, tmp_path):
    settings = llm.environment | {"GITHUB_STEP_SUMMARY": "summary.md"}
    llm.says = answer("hold", "Its own words.")
    issue = repo.open_issue("Link error", OVERFLOW)
    done = action("issues", **settings)
    shown = done.stdout + done.stderr + (tmp_path / "summary.md").read_text()
    assert ("the LLM held it" in shown, "own words" in shown, "private reason" in shown) == (True, False, False)
    issue.edit(body=failing_build(MISSING_PIC))
    action("issues", **settings)
    assert (said(issue), len(llm.requests)) == ([], 1)
    llm.says = answer("post")
    issue.comment("/triage recheck")
    action("issue_comment", **settings)
    (released,) = said(issue)
    issue.edit(body=failing_build(MISSING_PIC, rocm="6.4.1"))
    action("issues", **settings)
    assert (said(issue), '"released":true' in released, len(llm.requests)) == ([released], True, 2)


def test_a_diagnosis_that_a_maintainer_replaced_stays_withdrawn(action, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    action("issues")
    issue.comment("/triage known missing-fpic")
    action("issue_comment")
    before = said(issue)
    issue.comment("Thanks, I will look.", by=issue.author)
    action("issue_comment")
    assert ("withdrawn" in before[0], said(issue)) == (True, before)
