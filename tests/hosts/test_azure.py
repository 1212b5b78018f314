import aiohttp
import pytest

from bot.errors import InputError
from bot.settings import from_environment
from tests.support.bot import only_comment
from tests.support.ci_logs import lost_agent

BAD_YAML = "/azure-pipelines.yml (Line: 12, Col: 9): Mapping values are not allowed in this context."


async def test_a_retry_is_sent_as_json(bot, box, repo):
    bot.restart(azure=True)
    build = repo.open_pull().build("Linux CI", lost_agent())
    url = f"{build.project_url}/_apis/build/builds/{build.id}?api-version=7.1&retry=true"
    async with aiohttp.request("PATCH", url, headers={"Authorization": f"Bearer {box.azure.token}"}) as untyped:
        assert untyped.status == 415
    await bot.run()
    assert build.attempt == 2


@pytest.mark.parametrize("reason", [BAD_YAML, "The pipeline is not valid. Job Build: a pool named big does not exist."])
async def test_a_build_that_never_started_is_explained_by_its_reason(bot, repo, reason):
    pull = repo.open_pull()
    pull.build("Linux CI", invalid=reason)
    await bot.run()
    assert f"`{reason}`" in only_comment(pull)
    assert "unreadable" not in only_comment(pull)


@pytest.mark.parametrize("written", ["acme={acme}, Acme-Labs={labs}", "{acme}\nacme-labs = {labs}"])
async def test_each_organisation_gets_its_own_token(bot, box, repo, written):
    box.azure.private, box.azure.other_tokens = True, {"acme-labs": "labs-secret"}
    bot.restart({"AZURE_DEVOPS_TOKEN": written.format(acme=box.azure.token, labs="labs-secret")}, azure=True)
    pull = repo.open_pull()
    builds = [pull.build(f"CI of {name}", lost_agent(), organization=name) for name in ("acme", "acme-labs", "other")]
    await bot.run()
    assert [build.attempt for build in builds] == [2, 2, 1]
    assert not any("Authorization" in one.headers for one in box.requests if one.path.startswith("/other/"))


def test_tokens_are_masked_one_by_one_and_never_shown():
    assert set(from_environment({"AZURE_DEVOPS_TOKEN": "a=first,b=second"}).credentials) == {"first", "second"}
    with pytest.raises(InputError, match="once for each organisation") as refusal:
        from_environment({"AZURE_DEVOPS_TOKEN": "first second"})
    assert "first" not in str(refusal.value)


async def test_a_linked_build_that_never_started_gives_its_reason(bot, repo):
    build = repo.build("Nightly", invalid=BAD_YAML)
    issue = repo.open_issue("The nightly fails", f"See {build.html_url}")
    answer = await bot.say(issue, "/triage why")
    assert "Mapping values are not allowed" in answer and "unreadable" not in answer
