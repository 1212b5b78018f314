"""One task, along the one path: read, analyse, decide, apply."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

import aiohttp
import sqlalchemy as sa
from cachetools import LRUCache

from bot.analysis.analysis import Analysis, conclude
from bot.analysis.reading import gather
from bot.ci import watch
from bot.ci.events.read import PullFinder, instead_of_looking, note_event
from bot.ci.results.apply import recount
from bot.ci.results.verdicts import analyse_checks
from bot.ci.watch.apply import apply_branch
from bot.ci.watch.read import read_branch, watched_in
from bot.core.actions import Outcome, Plan
from bot.core.snapshot import Snapshot
from bot.hosts.auth import Credentials
from bot.hosts.azure import Azure
from bot.hosts.downloads import Downloader
from bot.hosts.repository import Gone, Moved, OutOfSight, Repository
from bot.issues.links.read import LinkReader
from bot.issues.llm.apply import ask_llm
from bot.issues.related.read import IssueIndex
from bot.library import shipped_library
from bot.model_files import Models
from bot.settings import Settings
from bot.store import decisions, erasure, repositories
from bot.tasks.context import MOST_TRIES, NotYet, TaskContext
from bot.tasks.models import ModelCache
from bot.tasks.rules import RuleCache, Rules
from bot.tasks.task import Task, WriteGuard
from bot.triage import journal, mending
from bot.triage.apply import apply
from bot.triage.decide import decide
from bot.triage.read import read

log = logging.getLogger(__name__)

MOST_INDEXES = 32
FIRST_WAIT = 2  # seconds, doubled for the next try


def _with_verdicts(snapshot: Snapshot) -> Snapshot:
    """The analyse step, for checks."""
    return replace(snapshot, checks=snapshot.checks and analyse_checks(snapshot.checks))


def _judge(engine: sa.Engine, snapshot: Snapshot, models: Models, index: IssueIndex) -> tuple[Analysis, Plan]:
    thread = snapshot.thread
    if not thread.is_pull:
        index.catch_up(engine)
    rank = partial(index.rank, thread.number)
    rank_notices = partial(index.compare, {number: one.entry for number, one in snapshot.notices.items()})
    judges = snapshot.library, models.classifier, models.labeller, rank, rank_notices
    analysis = conclude(
        *gather(thread, snapshot.people, snapshot.downloads, *judges), snapshot.memory.known, snapshot.commands
    )
    return analysis, decide(replace(snapshot, classifier=models.classifier), analysis)


async def _still_there(repository: Repository, guard: WriteGuard) -> None:
    await repository.check_name()
    await guard()


class Triage:
    def __init__(
        self,
        settings: Settings,
        session: aiohttp.ClientSession,
        engine: sa.Engine,
        has_store: bool = True,
        own_workflow: str = "",
    ) -> None:
        self._settings, self._engine, self._has_store = settings, engine, has_store
        self._own_workflow, self._pulls = own_workflow, PullFinder()
        self._credentials = Credentials(settings, session)
        self._azure, self._downloader = Azure(settings, session), Downloader(settings)
        self._rules, self._links = RuleCache(settings), LinkReader()
        self._indexes: LRUCache[int, IssueIndex] = LRUCache(MOST_INDEXES)
        self._models = ModelCache(settings.models)
        shipped_library()  # compiled now, so that the first event does not wait for it

    async def handle(self, task: Task, guard: WriteGuard) -> list[Task]:
        """Safe to run twice. Returns the tasks that should follow; raises `TryLater` or `Refused`."""
        if task.kind == "erase_repositories":
            whole = task.installation if task.event == "installation.deleted" else None
            await asyncio.to_thread(erasure.erase_repositories, self._engine, task.repo_ids, task.repo_names, whole)
            return []
        if task.kind == "put_back":
            await asyncio.to_thread(erasure.put_back, self._engine, task.repo_ids)
            return []
        if task.kind == "erase_thread":
            await self._carry_texts(task)
            return await self._erase(task, moved=task.event == "issues.transferred")
        try:
            context = await self._context(task)
            if task.kind == "llm":
                return await ask_llm(context)
            if (instead := await instead_of_looking(context)) is not None:
                return instead
            if task.background and self._has_store:
                context.repository.github.leave_reserve()
            if task.kind == "commit":
                return await self._pulls.looks(context)
            guard = partial(_still_there, context.repository, guard)
            return await (self._branch if task.kind == "branch" else self._thread)(context, guard)
        except Gone as gone:
            return await self._erase(task, moved=isinstance(gone, Moved))
        except (NotYet, OutOfSight) as fault:
            if isinstance(fault, OutOfSight) and task.tries >= MOST_TRIES:
                log.info("%s", fault)
                return []
            again = {"id": f"{task.id}:again", "tries": task.tries + 1, "delay": FIRST_WAIT << task.tries}
            return [task.model_copy(update=again)]

    async def read_rules(self, repo_id: int, name: str, installation: int | None) -> None:
        """Brings a repository's stored mode and faults up to date, with no event."""
        task = Task(id="rules", kind="branch", repo_id=repo_id, repo=name, installation=installation)
        context = await self._context(task)
        await context.repository.locate()
        await self._rules_of(context)

    async def _context(self, task: Task) -> TaskContext:
        repository = Repository(
            await self._credentials.client(task.installation), task.repo_id, task.repo, task.private
        )
        hosts = self._credentials, self._azure, self._downloader
        return TaskContext(task, repository, *hosts, self._engine, self._has_store, self._settings, self._own_workflow)

    async def _carry_texts(self, task: Task) -> None:
        """A private repository's stay behind, since the new one has other readers."""
        if task.transfer and task.transfer.was_public:
            await asyncio.to_thread(erasure.copy_texts, self._engine, task.transfer.old, task.transfer.new)

    async def _erase(self, task: Task, moved: bool) -> list[Task]:
        await asyncio.to_thread(erasure.erase_thread, self._engine, task.repo_id, task.repo, task.number, moved)
        return []

    async def _rules_of(self, context: TaskContext) -> tuple[Rules, Models]:
        task, name = context.task, context.repository.name
        rules = await self._rules.read(context)
        models, faults = self._models.shipped, list[str]()
        if self._settings.models:
            models, faults = await context.store(self._models.of, task.repo_id, name)
        for fault in (faults := [*rules.faults, *faults]):
            log.warning("%s", fault)
        shown = rules.mode, faults, rules.config
        await context.store(repositories.note, task.repo_id, name, task.installation, *shown)
        return rules, models

    async def _branch(self, context: TaskContext, guard: WriteGuard) -> list[Task]:
        await context.repository.locate()
        rules, _ = await self._rules_of(context)
        if (found := await read_branch(context, rules)) is None:
            return []
        snapshot, branch = found
        snapshot = await asyncio.to_thread(_with_verdicts, snapshot)
        plan, outcomes = await asyncio.to_thread(watch.decide_branch, snapshot, branch), dict[int, Outcome]()
        try:
            return await apply_branch(context, plan, guard, outcomes)
        finally:
            await context.store(decisions.record, journal.entry(context.task, snapshot, plan, outcomes), False)

    async def _thread(self, context: TaskContext, guard: WriteGuard) -> list[Task]:
        task, repository = context.task, context.repository
        issue = await repository.issue(task.number, task.issue_id)
        if issue is None:
            context.try_again_first()
            log.info("the thread cannot be seen: it is gone, or the bot has no access")
            return []
        await note_event(context, issue)
        watched, is_commanded = await watched_in(context, issue), task.may_hold_commands or task.act
        if watched and not is_commanded and task.event not in ("issues.opened", "issues.edited"):
            # Its failure should know that a person closed or reopened it, though its workflow may never run again.
            is_news = task.branch and task.event in ("issues.closed", "issues.reopened")
            return [recount(task, f"{task.id}:branch", task.branch)] if is_news else []
        rules, models = await self._rules_of(context)
        if watched and not is_commanded and not rules.config.routes:
            return []
        later = mending.repeats(task, context.now) if rules.is_broken and "pull_request" not in issue else []
        if later and mending.is_repeat(task):
            return later
        await self._carry_texts(task)

        snapshot = await read(context, issue, rules, self._links, watched)
        if snapshot is None:
            log.info("nothing to do: a command past its hourly limit, or a label that ends no request")
            return []
        index = self._indexes[repository.id] = self._indexes.get(repository.id) or IssueIndex(repository.id)
        snapshot = await asyncio.to_thread(_with_verdicts, snapshot) if snapshot.checks else snapshot
        analysis, plan = await context.store(_judge, snapshot, models, index)
        return await apply(context, snapshot, analysis, plan, guard) + later
