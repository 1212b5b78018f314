"""Catching up: what reaches the queue, and what the triage then does with it."""

import aiohttp
import pytest

from bot.hosts.auth import Credentials
from bot.service.catch_up import CatchUp
from bot.settings import from_environment
from bot.store import queue
from bot.tasks.task import Task
from bot.triage.events import task_for
from bot.triage.handler import Triage
from tests.support.service import LINKER_OVERFLOW, LIVE, failing_build


class Bot:
    def __init__(self, environment, engine, session):
        settings = from_environment(environment | LIVE)
        self.engine, self.triage = engine, Triage(settings, session, engine)
        self.catch_up = CatchUp(settings, engine, Credentials(settings, session))

    async def handle(self, task):
        async def guard():
            pass

        await self.triage.handle(task, guard)

    async def round(self):
        """Catch up, do the work found, and return its ids."""
        await self.catch_up.run()
        with self.engine.connect() as connection:
            jobs = queue.in_state(connection, queue.State.WAITING)
        for job in jobs:
            await self.handle(Task.model_validate_json(job.task))
            with self.engine.begin() as connection:
                queue.finish(connection, job)
        return [job.id for job in jobs]


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


def report(repo):
    return repo.open_issue("Link fails", failing_build(LINKER_OVERFLOW))


async def test_an_app_fetches_its_failed_deliveries_in_order_across_pages_and_faults(box, repo, engine, session):
    bot = Bot(box.environment() | {"TRIAGEBOT_REPOSITORIES": "acme/*"}, engine, session)
    issues = [report(repo), report(repo), report(box.repository("other/widgets"))]
    first, second, not_served = box.hooks.take()
    for event in (first, second, *[not_served] * 120):
        box.hooks.miss(event)
    box.faults.add("error", "GET /app/hook/deliveries/2", times=None)
    assert await bot.round() == [first.guid]
    box.faults.clear()
    assert await bot.round() == [second.guid]
    assert await bot.round() == []
    assert [len(issue.bot_comments) for issue in issues] == [1, 1, 0]


async def test_polling_finds_new_reports_in_named_and_in_seen_repositories(box, repo, engine, session):
    named = {"TRIAGEBOT_REPOSITORIES": "acme/gone acme/widgets acme/s*"}
    bot = Bot(box.environment(token=True) | named, engine, session)
    seen, strange = box.repository("acme/seen", installed=False), box.repository("acme/strange", installed=False)
    seen.open_issue("Hello")
    (event,) = box.hooks.take()
    await bot.handle(task_for(event.guid, event.name, event.payload))
    assert await bot.round() == []
    issues = [report(repo), report(seen), report(strange)]
    await bot.round()
    await bot.round()
    assert [len(issue.bot_comments) for issue in issues] == [1, 1, 0]
    assert await bot.round() == []


async def test_a_polled_command_runs_once_and_an_edited_one_never(box, engine, session):
    repo = box.repository(files={".github/triagebot.yml": "ci: {pipelines: [Linux]}"}, installed=False)
    repo.pipelines.append("Linux")
    bot = Bot(box.environment(token=True, azp=True) | {"TRIAGEBOT_REPOSITORIES": repo.full_name}, engine, session)
    await bot.round()
    plain, edited = repo.open_pull(), repo.open_pull()
    box.hooks.take()
    plain.comment("/triage ci")
    (late,) = box.hooks.take()
    edited.comment("Thanks").edit("/triage ci")
    await bot.round()
    assert plain.azp_commands == ["/azp run Linux"]

    await bot.handle(task_for(late.guid, late.name, late.payload))
    await bot.round()
    assert (plain.azp_commands, edited.azp_commands) == (["/azp run Linux"], [])


async def test_polling_wakes_an_old_issue_for_an_edit_but_not_for_a_label_or_a_remark(box, repo, engine, session):
    bot = Bot(box.environment(token=True) | {"TRIAGEBOT_REPOSITORIES": repo.full_name}, engine, session)
    box.clock.advance(-1000)
    edited, labelled, remarked, untouched = (report(repo) for _ in range(4))
    box.clock.advance(1000)
    await bot.round()
    edited.edit(body=edited.body + "It still fails.")
    labelled.label("bug")
    remarked.comment("Any news?", by="bystander")
    await bot.round()
    assert [len(issue.bot_comments) for issue in (edited, labelled, remarked, untouched)] == [1, 0, 0, 0]


async def test_a_polled_command_does_not_approve_a_later_push(box, engine, session):
    repo = box.repository(files={".github/triagebot.yml": "ci: {pipelines: [Linux]}"}, installed=False)
    bot = Bot(box.environment(token=True, azp=True) | {"TRIAGEBOT_REPOSITORIES": repo.full_name}, engine, session)
    await bot.round()
    steady, pushed = repo.open_pull(fork=True), repo.open_pull(fork=True)
    await bot.round()
    steady.comment("/triage ci"), pushed.comment("/triage ci"), pushed.push()
    await bot.round()
    assert (steady.azp_commands, pushed.azp_commands) == (["/azp run Linux"], [])


@pytest.mark.parametrize("token", [False, True])
async def test_a_token_and_an_app_treat_updates_of_a_known_issue_alike(box, repo, engine, session, token):
    bot = Bot(box.environment(token=token) | {"TRIAGEBOT_REPOSITORIES": repo.full_name}, engine, session)

    async def deliver():
        for event in box.hooks.take():
            if task := task_for(event.guid, event.name, event.payload):
                await bot.handle(task)

    box.clock.advance(-1000)
    unseen = report(repo)
    box.hooks.take()
    unseen.comment("Any news?", by="bystander")
    repo.commit({".github/triagebot.yml": "routes: [{labels: new}]"})
    remarked, labelled, tidied, edited, reopened = issues = [repo.open_issue("Slow", "Is it meant?") for _ in range(5)]
    spam = tidied.comment("Buy now", by="bystander")
    reopened.close()
    await deliver()
    box.clock.advance(1000)
    await bot.round()
    repo.commit({".github/triagebot.yml": "routes: [{when: {title: slow}, notify: bob}]"})
    remarked.comment("+1", by="bystander"), labelled.label("bug"), unseen.label("bug"), spam.delete()
    edited.edit(body="Is it meant to take an hour?"), edited.comment("+1", by="bystander"), reopened.reopen()
    await (bot.round() if token else deliver())
    assert [len(issue.bot_comments) for issue in (unseen, *issues)] == [0, 0, 0, 0, 1, 1]


async def test_polling_follows_a_repository_whose_name_another_has_taken(box, repo, engine, session):
    bot = Bot(box.environment(token=True) | {"TRIAGEBOT_REPOSITORIES": "acme/widgets acme/v*"}, engine, session)
    await bot.round()
    repo.open_issue("Hello")
    await bot.round()
    repo.rename("vault")
    issues = [report(repo), report(box.repository())]
    await bot.round()
    assert [len(issue.bot_comments) for issue in issues] == [1, 1]
