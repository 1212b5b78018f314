import pytest
import sqlalchemy as sa

from bot.settings import from_environment
from bot.setup.doctor import examine
from bot.store.database import connect
from tests.support.llm import KEY, answer, completion
from tests.support.terminal import triagebot

CONFIG = ".github/triagebot.yml"


@pytest.fixture
def repo(box):
    config = "mode: live\nlabels: {map: {build: build issue}}\nci: {pipelines: [Linux ROCm CI]}"
    repo = box.repository(labels=["build issue"], files={CONFIG: config})
    repo.open_pull().build("Linux ROCm CI")
    box.hooks.url = f"{box.storage_url}/webhook"
    return repo


@pytest.fixture
def complaints(box, repo, tmp_path):
    """What is wrong, apart from the missing first delivery."""

    def run(token=False, **changes):
        variables = box.environment(token=token, azp=True, azure=True) | {"DATABASE_URL": f"sqlite:///{tmp_path}/db"}
        found = [it for _, part in examine(from_environment(variables | changes), ["acme/widgets"]) for it in part]
        assert box.writes == []
        return [" ".join(it) for it in found if it.level != "ok" and "Nothing was sent" not in it.text]

    return run


def only(complaints, level, *parts):
    assert len(complaints) == 1, complaints
    assert complaints[0].startswith(level)
    assert all(part in complaints[0] for part in parts), complaints


def test_the_command_finds_the_repositories_and_exits_1_on_a_failure(box, repo, tmp_path):
    result = triagebot(tmp_path, box.environment(azp=True, azure=True), "doctor")
    assert (result.returncode, "\nacme/widgets\n  ok    The App is installed.\n" in result.stdout) == (0, True)
    assert "Failed: 0. Warnings: 1." in result.stdout
    bare = triagebot(tmp_path, {"GITHUB_API_URL": box.api_url}, "doctor")
    assert (bare.returncode, "triagebot setup" in bare.stdout, "Failed: 2." in bare.stdout) == (1, True, True)


@pytest.mark.parametrize("token", [False, True])
def test_a_sound_installation(complaints, token):
    assert complaints(token) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"GITHUB_WEBHOOK_SECRET": ""}, ("fail", "GITHUB_WEBHOOK_SECRET")),
        ({"GITHUB_CLIENT_ID": "4242"}, ("fail", "not the App's id")),
        ({"GITHUB_CLIENT_SECRET": "old"}, ("fail", "incorrect_client_credentials")),
        ({"GITHUB_CLIENT_SECRET": ""}, ("fail", "GITHUB_CLIENT_SECRET is not set")),
        ({"token": True, "GITHUB_CLIENT_ID": "", "GITHUB_CLIENT_SECRET": ""}, ("warn", "OAuth App", "/callback")),
        ({"GITHUB_APP_ID": "7"}, ("fail", "credentials of App 7")),
        ({"GITHUB_PRIVATE_KEY": "key.pem"}, ("fail", "text of its .pem file")),
        ({"token": True, "GITHUB_TOKEN": "wrong"}, ("fail", "Bad credentials", "Check GITHUB_TOKEN")),
        ({"token": True, "GITHUB_TOKEN": "ghp_\nwrapped"}, ("fail", "line break", "Copy the token again")),
        ({"TRIAGEBOT_REPOSITORIES": "other/*"}, ("fail", "TRIAGEBOT_REPOSITORIES")),
        ({"TRIAGEBOT_MAX_MODE": "labels"}, ("warn", "The mode is labels", "TRIAGEBOT_MAX_MODE")),
        ({"AZP_COMMENT_TOKEN": ""}, ("warn", "to paste")),
        ({"AZP_COMMENT_TOKEN": "wrong"}, ("fail", "AZP_COMMENT_TOKEN")),
        ({"AZURE_DEVOPS_TOKEN": "wrong"}, ("fail", "Renew AZURE_DEVOPS_TOKEN")),
        ({"TRIAGEBOT_AZURE_ORGANIZATIONS": "other"}, ("warn", "add acme to")),
        ({"DATABASE_URL": "mysql://db"}, ("fail", "DATABASE_URL")),
    ],
)
def test_a_wrong_setting(complaints, changes, expected):
    only(complaints(**changes), *expected)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({CONFIG: "mdoe: live"}, ("fail", "did you mean 'mode'")),
        ({CONFIG: None, ".github/triagebot.yaml": "mode: live"}, ("fail", "Rename it")),
        ({CONFIG: "labels: {map: {build: build isue}}"}, ("warn", "Did you mean 'build issue'")),
        ({CONFIG: "labels: {map: {'gpu:*': 'arch: *'}}"}, ("warn", "never applied")),
        ({CONFIG: "ci: {groups: {rocm: [Linux ROC CI]}}"}, ("warn", "Did you mean 'Linux ROCm CI'")),
        ({CONFIG: "disabled_problems: [gpu-hnag]"}, ("warn", "Did you mean 'gpu-hang'")),
        ({".github/triagebot/problems/my problem.yml": "id: mine"}, ("fail", "my problem.yml", "title")),
    ],
)
def test_a_wrong_file(repo, complaints, files, expected):
    repo.commit(files)
    only(complaints(), *expected)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda box, repo: box.app.permissions.update(issues="read"), ("fail", "Issues: write")),
        (lambda box, repo: box.app.permissions.update(actions="read"), ("warn", "not re-run")),
        (lambda box, repo: box.app.permissions.update(contents="write"), ("warn", "more than it needs: contents")),
        (lambda box, repo: box.app.events.remove("check_run"), ("fail", "subscribe to check_run")),
        (lambda box, repo: repo.installation.withheld.add("actions"), ("fail", "not accepted yet: actions")),
        (lambda box, repo: repo.uninstall(), ("fail", "/installations/new")),
        (lambda box, repo: repo.archive(), ("fail", "archived")),
        (lambda box, repo: repo.roles.pop("ci-machine"), ("fail", "refuse `/azp run` from ci-machine")),
        (lambda box, repo: box.hooks.miss(box.hooks.events[0]), ("fail", "failed to connect")),
    ],
)
def test_a_fault_on_github(box, repo, complaints, change, expected):
    change(box, repo)
    only(complaints(), *expected)


def test_a_private_azure_project_needs_a_token(box, complaints):
    box.azure.private = True
    assert complaints() == []
    only(complaints(AZURE_DEVOPS_TOKEN=""), "warn", "TRIAGEBOT_AZURE_ORGANIZATIONS=acme")


def test_a_database_that_is_newer_or_none_at_all(complaints, tmp_path):
    engine = connect(f"sqlite:///{tmp_path}/db")
    assert complaints() == []
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    engine.dispose()
    only(complaints(), "fail", "newer release")
    (tmp_path / "db").write_text("This is a text file." * 10)
    only(complaints(), "fail", "not a database")


def test_support_tables_older_than_a_release_that_reporters_name(complaints, repo):
    repo.open_issue("Crash", "I use ROCm 12.1.0 on Ubuntu 24.04.")
    assert complaints() == []
    repo.open_issue("Hang", "My ROCm version is 12.0.0.")
    only(complaints(), "warn", "older than ROCm 12.1.0", "support.yaml")


def test_a_fine_grained_token_is_named(box, complaints):
    token = box.token("triagebot-user", fine_grained=True)
    only(complaints(token=True, GITHUB_TOKEN=token), "warn", "cannot read checks", "classic token")


def test_a_build_that_never_started_is_no_fault_of_the_token(complaints, repo):
    repo.open_pull().build("Docs", invalid="Unexpected value 'step'")
    repo.open_pull().build("Linux ROCm CI", invalid="Unexpected value 'step'")
    assert complaints() == []


def test_the_token_of_each_organisation_is_tried(complaints, box, repo):
    box.azure.other_tokens["labs"] = "right"
    repo.open_pull().build("Docs", organization="labs")
    only(complaints(), "warn", "labs=TOKEN")
    only(complaints(AZURE_DEVOPS_TOKEN=f"acme={box.azure.token},labs=wrong"), "fail", "TOKEN for labs")
    assert complaints(AZURE_DEVOPS_TOKEN=f"acme={box.azure.token},labs=right") == []


@pytest.mark.parametrize("token", [False, True])
def test_a_team_must_be_visible(complaints, box, repo, token):
    repo.commit({CONFIG: "routes: [{notify: [acme/core, bob]}]"})
    only(complaints(token), "fail", "cannot see @acme/core")
    box.teams.add("acme/core")
    assert complaints(token) == []


def test_an_app_without_members_fails_only_where_a_team_is_named(complaints, box, repo):
    box.teams.add("acme/core")
    del box.app.permissions["members"]
    only(complaints(), "warn", "cannot mention teams", "Members: read")
    repo.commit({CONFIG: "replies: {core: 'Over to @acme/core.'}"})
    only(complaints()[1:], "fail", "cannot see @acme/core", "Members: read")


@pytest.mark.parametrize(
    ("says", "expected"),
    [
        ((200, completion(answer(), prompt_tokens=2048)), ("fail", "too small", "2,048", "OLLAMA_CONTEXT_LENGTH")),
        ((400, {"error": {"message": "the request exceeds the available context size"}}), ("fail", "too small")),
        ((401, {"error": {"message": f"Incorrect key: {KEY}"}}), ("fail", "401", "Incorrect key: ***")),
        ("Hello!", ("fail", "made no sense")),
    ],
)
def test_it_tries_the_llm(complaints, llm, says, expected):
    assert (complaints(**llm.environment), len(llm.requests)) == ([], 1)
    llm.says = says
    only(complaints(**llm.environment), *expected)
