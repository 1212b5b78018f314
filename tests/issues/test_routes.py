import pytest

from bot import yamlfile
from bot.core.config import Config
from bot.errors import InputError
from tests.support.bot import CONFIG, LINKER_LOG, OVERFLOW

ROUTES = """
issues: {ask: false}
routes:
  - labels: ["status: triage"]
  - when: {field: {ROCm Component: [MIOpen, rocm-smi*]}}
    labels: ["project: miopen"]
    assign: ["@alice", stranger]
    notify: [acme/miopen-team]
  - when: {title: '^\\[feature', body: windows}
    labels: "os: windows"
    notify: [acme/miopen-team, bob]
  - when: {problem: link-*, rocm: "<6.3"}
    labels: [linker]
"""


def form(component, text="It is slow, @mallory."):
    return f"### Problem Description\n\n{text}\n\n### ROCm Component\n\n{component}"


@pytest.fixture
def repo(box):
    return box.repository(roles={"maintainer": "write", "alice": "write"}, files={CONFIG: ROUTES})


def said(issue):
    return [comment.body.partition("\n")[0] for comment in issue.bot_comments]


@pytest.mark.parametrize(
    ("title", "body", "labels"),
    [
        ("Slow", form("HIP, miopen"), {"project: miopen"}),
        ("Slow", form("- [x] rocm-smi-lib"), {"project: miopen"}),
        ("Slow", form("- [ ] MIOpen\n- [x] HIP"), set()),
        ("Slow", form("MIOpenGEMM", "MIOpen"), set()),
        ("[Feature]: Port it", "To Windows", {"os: windows"}),
        ("[Feature]: Port it", "To BSD", set()),
        ("Link error", OVERFLOW, {"linker"}),
        ("Link error", OVERFLOW.replace("6.2.0", "6.4.0"), set()),
    ],
)
async def test_every_route_whose_keys_all_hold_applies(bot, repo, title, body, labels):
    issue = repo.open_issue(title, body)
    await bot.run()
    assert set(issue.labels) - {"build", "problem:link-relocation-overflow"} == {"status: triage", *labels}


async def test_people_are_assigned_and_mentioned_once_and_never_put_back(bot, repo):
    issue = repo.open_issue("Slow", form("MIOpen"))
    await bot.run()
    await bot.run_everything_again()
    assert (issue.assignees, said(issue)) == (["alice"], ["cc @acme/miopen-team"])
    issue.unassign("alice"), issue.unlabel("status: triage"), issue.bot_comments[0].delete()
    issue.edit(title="[Feature]: Faster", body=form("MIOpen", "On Windows"))
    await bot.run()
    await bot.run_everything_again()
    assert (issue.assignees, said(issue), issue.labels) == ([], ["cc @bob"], ["project: miopen", "os: windows"])
    issue.edit(body=form("HIP"))
    await bot.run()
    assert issue.labels == []


async def test_an_old_issue_is_routed_only_by_a_maintainers_recheck_and_a_pull_request_never(bot, box, repo):
    issue = repo.open_issue("Slow", form("MIOpen"))
    box.hooks.take()
    pull = repo.open_pull("Faster", form("MIOpen"))
    issue.edit(body=form("MIOpen", "Still slow."))
    await bot.say(issue, "/triage recheck", by="reporter")
    assert (issue.labels, issue.assignees, said(issue), pull.labels) == ([], [], [], [])
    await bot.say(issue, "/triage recheck")
    assert (issue.labels, issue.assignees) == (["project: miopen"], ["alice"])


LATER_ROUTES = """
routes:
  - {when: {field: {ROCm Component: MIOpen}}, notify: field}
  - {when: {problem: link-*}, notify: problem, assign: alice}
  - {when: {rocm: "<6.3"}, notify: fact}
"""


def notified(issue):
    return " ".join(line for line in said(issue) if line.startswith("cc "))


async def test_an_unrelated_event_on_an_old_issue_calls_nobody(bot, repo):
    issue = repo.open_issue("Link error", form("MIOpen", OVERFLOW))
    repo.commit({CONFIG: "routes: [{labels: new}]"})
    await bot.run()
    repo.commit({CONFIG: LATER_ROUTES})
    await bot.say(issue, "The same here, on ROCm 6.1.", by="passer-by")
    await bot.say(issue, "Any news?", by="reporter")
    await bot.say(issue, "/triage why")
    await bot.wait(15 * 86_400)
    assert (issue.assignees, notified(issue)) == ([], "")
    await bot.say(issue, "/triage recheck")
    assert (issue.assignees, notified(issue)) == (["alice"], "cc @field @problem @fact")


@pytest.mark.parametrize(
    ("text", "by", "name"),
    [
        (f"```\n{LINKER_LOG}\n```", "reporter", "problem"),
        ("/triage known link-relocation-overflow", "maintainer", "problem"),
        ("I am on ROCm 6.2.0.", "reporter", "fact"),
    ],
)
async def test_a_comment_that_makes_a_route_fit_calls_its_people(bot, repo, text, by, name):
    repo.commit({CONFIG: LATER_ROUTES})
    issue = repo.open_issue("It does not build", "It fails.")
    await bot.run()
    await bot.say(issue, text, by=by)
    assert notified(issue) == f"cc @{name}"


async def test_a_log_that_can_be_read_only_later_calls_its_routes_people(bot, box, repo):
    repo.commit({CONFIG: LATER_ROUTES})
    box.faults.add("error", "GET */build.log", times=None)
    issue = repo.open_issue("It does not build", box.attach("build.log", LINKER_LOG))
    await bot.run()
    box.faults.clear()
    await bot.wait(60)
    assert notified(issue) == "cc @problem"


@pytest.mark.parametrize(("mode", "labels"), [("shadow", []), ("labels", ["status: triage", "project: miopen"])])
async def test_routes_obey_the_modes(bot, repo, mode, labels):
    bot.restart({"TRIAGEBOT_MODE": mode})
    issue = repo.open_issue("Slow", form("MIOpen"))
    await bot.run()
    assert (issue.labels, issue.assignees, said(issue)) == (labels, [], [])


async def test_a_misspelt_key_is_reported_and_its_route_never_fits(bot, repo):
    repo.commit({CONFIG: "routes: [{when: {titel: '!x'}, labels: a}, {when: {problem: gpu-hnag}, labels: b}]"})
    issue = repo.open_issue("Slow", "Very.")
    answer = await bot.say(issue, "/triage why")
    assert "Did you mean 'title'?" in answer and "Did you mean 'gpu-hang'?" in answer
    assert issue.labels == []


@pytest.mark.parametrize(
    ("route", "fault"),
    [
        ("{when: {title: x}}", "needs labels, assign or notify"),
        ("{notify: 'a @everyone'}", "routes.0.notify"),
        ("{assign: acme/team}", "routes.0.assign"),
        ("{when: {body: '('}, labels: a}", "routes.0.when.body"),
        ("{when: {gpu: [a, b]}, labels: a}", "routes.0.when.gpu"),
        ("{label: a}", "did you mean 'labels'"),
    ],
)
def test_a_bad_route_is_refused_by_name(route, fault):
    with pytest.raises(InputError, match=fault):
        yamlfile.load(Config, f"routes: [{route}]".encode(), "triagebot.yml")
