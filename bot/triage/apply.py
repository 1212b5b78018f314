"""Making GitHub, Azure and the store agree with a plan. Every write can be repeated, or is looked for first."""

from dataclasses import replace
from http import HTTPStatus
from itertools import filterfalse

import sqlalchemy as sa

from bot.analysis.analysis import Analysis
from bot.ci.reruns.apply import start_ci
from bot.ci.results.apply import keep_results
from bot.core import actions
from bot.core.actions import Action, Outcome, Plan
from bot.core.snapshot import APPROVED, Snapshot
from bot.core.storable import stored_text
from bot.errors import Refused
from bot.issues.acts.store import end_act
from bot.issues.drafts.store import keep_drafts, save_verdict
from bot.issues.llm.apply import queue_request
from bot.issues.related.read import issue_of
from bot.issues.related.store import Issue, mark_diagnosed, save_issues
from bot.issues.standing.store import save_issue, save_replies
from bot.store import decisions, memory, teaching
from bot.tasks.context import TaskContext
from bot.tasks.task import PartlyRefused, Task, WriteGuard
from bot.triage import journal

COUNT_THUMBS_AFTER = (2 * 86_400, 14 * 86_400)  # seconds; GitHub sends no event for a reaction


def _is_read_only(refusal: Refused) -> bool:
    """The thread was locked, archived or deleted since it was read: there is nothing left to do or to report."""
    words = refusal.message.lower()
    return refusal.status == HTTPStatus.GONE or "is locked" in words or "archived" in words


class _Applier:
    def __init__(self, context: TaskContext, snapshot: Snapshot, plan: Plan, guard: WriteGuard) -> None:
        self._context, self._snapshot, self._plan, self._guard = context, snapshot, plan, guard
        self._repository, self._number = context.repository, context.task.number
        self._memory, self._saved, self._revision = plan.memory, snapshot.memory, snapshot.memory_revision
        self._refusals: list[Refused] = []
        self._wanted_drafts, self.drafts = plan.drafts, snapshot.waiting_drafts  # the latter as they are stored
        self.follow_ups: list[Task] = []
        self.outcomes: dict[int, Outcome] = {}  # by an action's id

    @property
    def after(self) -> Snapshot:
        """With the comments that have been written."""
        return replace(self._snapshot, memory=self._memory)

    def _done(self, action: Action) -> None:
        self.outcomes.setdefault(id(action), Outcome("done"))

    def _refused(self, action: Action, why: object) -> None:
        self.outcomes.setdefault(id(action), Outcome("refused", str(why)))

    async def _remember(self, **changes: object) -> None:
        self._memory = self._memory.but(**changes)
        if self._memory != self._saved:
            key, stored = self._context.thread_key, self._memory.model_dump_json()
            self._revision = await self._context.store(memory.save, *key, stored, self._revision)
            self._saved = self._memory

    def _look_again(self, key: str, delay: float = 0, recheck: bool = False) -> None:
        task = self._context.task
        self.follow_ups.append(
            task.follow_up(f"{task.repo_id}:{task.number}:{key}", "follow_up", delay=delay, recheck=recheck, look=key)
        )

    async def _keep(self, action: Action) -> None:
        """What changes only the store. It comes first, so that a refusal does not lose it."""
        context, thread = self._context, self._snapshot.thread
        match action:
            case actions.Teach(problem, _, matched):
                await context.store(mark_diagnosed, context.task.repo_id, matched)
                await context.store(teaching.teach, context.task.repo_id, problem.id, problem.model_dump_json())
            case actions.SwitchProblem(id_, on):
                await context.store(teaching.switch, context.task.repo_id, id_, on)
            case actions.RecordFix(id_, fix):
                await context.store(teaching.record_fix, context.task.repo_id, id_, fix and fix._asdict())
            case actions.AnnounceFix(number, id_, key):
                task_id = f"{context.task.repo_id}:{number}:{key}"
                self.follow_ups.append(context.task.follow_up(task_id, "follow_up", number=number, fixed=id_))
            case actions.KeepExample(id_, verdict):
                texts = stored_text(thread.title), stored_text(thread.body)
                await context.store(teaching.keep_example, *context.thread_key, id_, verdict, *texts)
            case actions.RuleOnDraft():
                await context.store(save_verdict, *context.thread_key, action)
            case actions.AskLlm():
                self.follow_ups.append(await queue_request(context, self._snapshot, action))
            case actions.LookAgain(key, delay, _, recheck):
                self._look_again(key, delay, recheck)
            case _:
                return
        self._done(action)

    async def _add_labels(self, labels: list[actions.AddLabel]) -> None:
        for label in [label for label in labels if label.create]:
            await self._guard()
            try:
                await self._repository.create_label(label.name)
            except Refused as refusal:
                self._refusals.append(refusal)
                self._refused(label, refusal)
                labels.remove(label)
        if labels:
            await self._place_labels(labels)

    async def _place_labels(self, labels: list[actions.AddLabel]) -> None:
        names, noted = {label.name.lower() for label in labels}, self._memory.labels_added
        await self._guard()
        await self._remember(labels_added=noted | names)
        try:
            await self._repository.add_labels(self._number, tuple(label.name for label in labels))
        except Refused as refusal:
            if refusal.status != HTTPStatus.UNPROCESSABLE_ENTITY:
                raise
            await self._remember(labels_added=noted)
            for label in labels:  # one that is archived fails them all
                if len(labels) > 1:
                    await self._place_labels([label])
                else:
                    self._refused(label, refusal)
            return
        placed, removed = self._memory.labels_placed, self._memory.labels_removed
        await self._remember(labels_placed=placed | names, labels_removed=removed - names)

    async def _remove_label(self, name: str) -> None:
        lower, placed, removed = {name.lower()}, self._memory.labels_placed, self._memory.labels_removed
        await self._guard()
        await self._remember(labels_placed=placed - lower, labels_removed=removed | lower)
        await self._repository.remove_label(self._number, name)
        await self._remember(labels_added=self._memory.labels_added - lower)

    async def _set_comment(self, action: actions.SetComment) -> None:
        await self._guard()
        if own := self._snapshot.own_comments.get(action.slot):
            await self._repository.edit_comment(comment_id := own.post.id, action.body)
        else:
            comment_id = await self._repository.comment(self._number, action.body)
        self._snapshot = self.after.with_own_comment(action.slot, comment_id, action.body)
        notified = self._memory.notified | set(action.note.notified)
        await self._remember(comments=self._snapshot.memory.comments, notified=notified)
        is_advice = action.note.problems or action.note.approved_by
        for delay in COUNT_THUMBS_AFTER if is_advice and not self._snapshot.thread.is_pull else ():
            self._look_again(f"thumbs:{comment_id}:{delay}", delay)

    async def _assign(self, action: actions.Assign) -> None:
        await self._guard()
        if not await self._repository.assign(self._number, action.login):
            self._refused(action, f"GitHub does not let {action.login} be assigned here")
        await self._remember(assigned=self._memory.assigned | {action.login.lower()})

    async def _start(self, action: actions.StartCi) -> None:
        start = await start_ci(self._context, action.start, self._guard)
        if start.state != "sent":
            self._refused(action, start.refusal)
            self._look_again(f"report:{start.key}:{start.how}")

    async def _end(self, ending: actions.EndAct) -> None:
        slot = f"{APPROVED}{ending.act.id}"
        for comment in (one for one in self._plan.actions if isinstance(one, actions.SetComment) and one.slot == slot):
            if refusal := self.outcomes[id(comment)].refusal:
                ending, self._wanted_drafts = actions.EndAct(ending.act, "refused", f"{refusal}."), self.drafts
        await self._context.store(end_act, *self._context.thread_key, ending)

    async def _write(self, action: Action) -> None:
        match action:
            case actions.AddLabel():
                await self._add_labels([one for one in self._plan.actions if isinstance(one, actions.AddLabel)])
            case actions.RemoveLabel(name):
                await self._remove_label(name)
            case actions.SetComment():
                await self._set_comment(action)
            case actions.Assign():
                await self._assign(action)
            case actions.React(comment_id, content):
                await self._guard()
                await self._repository.react(comment_id, content)
            case actions.StartCi():
                await self._start(action)
            case actions.EndAct():
                await self._end(action)

    async def run(self) -> None:
        snapshot = self._snapshot
        found = {slot: own.post.id for slot, own in snapshot.own_comments.items()}
        await self._remember(comments=self._memory.comments | found)
        for action in self._plan.actions:
            await self._keep(action)
        self.follow_ups += await keep_results(self._context, self._plan.actions)
        additions = [action for action in self._plan.actions if isinstance(action, actions.AddLabel)]
        for action in (action for action in self._plan.actions if id(action) not in self.outcomes):
            together = additions if action in additions else [action]  # one request adds all labels
            try:
                await self._write(action)
            except Refused as refusal:  # a refused label must not cost the comment
                self._refusals.append(refusal)
                for one in together:
                    self._refused(one, refusal)
            for one in together:
                self._done(one)
        if self._wanted_drafts or self.drafts:  # last, since a released reply is owed while its draft waits
            await self._context.store(keep_drafts, *self._context.thread_key, self._wanted_drafts)
            self.drafts = list(self._wanted_drafts)
        for lasting in filterfalse(_is_read_only, self._refusals):
            raise PartlyRefused(lasting, self.follow_ups)
        if comment := snapshot.command_comment:
            await self._context.store(
                memory.note_handled, *self._context.thread_key, comment.post.id, comment.post.author
            )


async def apply(
    context: TaskContext, snapshot: Snapshot, analysis: Analysis, plan: Plan, guard: WriteGuard
) -> list[Task]:
    """Returns the tasks that should follow. The plan is recorded before the writes, and what came of it after them."""
    applier, thread = _Applier(context, snapshot, plan, guard), snapshot.thread

    def record(connection: sa.Connection, entry: decisions.Entry) -> None:
        decisions.record(connection, entry, snapshot.is_new, journal.in_place(snapshot))

    def save_plan(engine: sa.Engine) -> Issue | None:
        issue = None if thread.is_pull or snapshot.watched else issue_of(thread, analysis, plan.diagnoses)
        entry = journal.entry(context.task, snapshot, plan, {})
        with engine.begin() as connection:
            save_issues(connection, context.task.repo_id, [issue] if issue else [])
            record(connection, entry)
        return issue

    def save_outcome(engine: sa.Engine, issue: Issue | None) -> decisions.Entry:
        entry, after = journal.entry(context.task, snapshot, plan, applier.outcomes), applier.after
        with engine.begin() as connection:
            if applier.outcomes:
                record(connection, entry)
            if issue:
                save_issue(connection, context.task.repo_id, after, analysis, replace(plan, drafts=applier.drafts))
                save_replies(connection, context.task.repo_id, snapshot, after)
        return entry

    issue = await context.store(save_plan)
    try:
        await applier.run()
    finally:
        entry = await context.store(save_outcome, issue)
    journal.log_outcomes(entry, snapshot.has_store)
    return applier.follow_ups
