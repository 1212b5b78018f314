"""Asking the LLM: the request is stored, a job of its own sends it, and the thread is looked at again."""

import json
import logging

import sqlalchemy as sa
from prometheus_client import Counter

from bot.core.actions import AskLlm
from bot.core.drafts import LlmAnswer
from bot.core.snapshot import Snapshot
from bot.errors import NoAnswer
from bot.hosts.llm import complete
from bot.issues.llm import answer, question, store
from bot.issues.related.store import endings
from bot.settings import Settings
from bot.store.tables import Row
from bot.tasks.context import TaskContext
from bot.tasks.task import Task

REQUESTS = Counter("triagebot_llm_requests", "Requests sent to the LLM.")
TOKENS = Counter("triagebot_llm_tokens", "Tokens, as the LLM's server counts them.", ["kind"])
FAILURES = Counter("triagebot_llm_failures", "Questions that the LLM did not answer.", ["cause"])

log = logging.getLogger(__name__)


async def queue_request(context: TaskContext, snapshot: Snapshot, action: AskLlm) -> Task:
    task = context.task
    if asked := action.question:
        request = question.request(asked, await context.store(endings, task.repo_id, asked.earlier))
        row = {"digest": action.digest, "at": snapshot.now, "author": snapshot.thread.author.lower()}
        row |= {"body": json.dumps(request), "shows_reply": bool(asked.rules_reply)}
        await context.store(store.add, *context.thread_key, row)
    job = task.follow_up(f"{task.repo_id}:{task.number}:{action.key}", "llm", look=action.key, question=action.digest)
    return job.model_copy(update={"kind": "llm"})


async def _answer(settings: Settings, request: Row) -> LlmAnswer:
    body = json.loads(request.body)
    REQUESTS.inc()
    completion = await complete(settings, body)
    TOKENS.labels("prompt").inc(completion.prompt_tokens)
    TOKENS.labels("completion").inc(completion.completion_tokens)
    return answer.checked(completion.text, body, request.shows_reply)


def _why_unsent(engine: sa.Engine, settings: Settings, author: str) -> str:
    by_all, by_author = store.sent_today(engine, author)
    if by_all > settings.llm_per_day:
        return "the day's budget is spent"
    if by_author > settings.llm_per_author:
        return "this author's budget for the day is spent"
    return "" if settings.llm_url else "the operator has switched it off"


async def ask_llm(context: TaskContext) -> list[Task]:
    task, settings = context.task, context.settings
    key = *context.thread_key, task.question
    if request := await context.store(store.take, *key):
        outcome: dict[str, object]
        if fault := await context.store(_why_unsent, settings, request.author):
            outcome = {"fault": fault, "sent_at": None}
        else:
            try:
                outcome = {"answer": (await _answer(settings, request)).model_dump_json()}
            except NoAnswer as failure:
                outcome = {"fault": (fault := failure.cause)}
        if fault:
            FAILURES.labels(fault).inc()
            log.warning("the LLM gave no answer: %s", fault)
        await context.store(store.settle, *key, outcome)
    return [task.follow_up(f"{task.id}:done", "follow_up", look=task.look)]
