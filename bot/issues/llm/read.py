"""What one thread has of the LLM."""

from bot.core.config import Config
from bot.core.drafts import Llm
from bot.issues.llm import store
from bot.tasks.context import TaskContext

PATIENCE = 5  # times the limit for one request, since others may be ahead of it


async def read_llm(context: TaskContext, config: Config, is_recheck: bool) -> Llm | None:
    """An Action has no budgets, so there only an opening or a maintainer's recheck may ask."""
    settings, repository = context.settings, context.repository
    if not settings.llm_url or config.issues.llm == "none":
        return None
    await repository.locate()  # it may have been made private since the event
    if repository.private and not config.issues.llm:
        return None
    return Llm(
        reviews=config.issues.llm != "drafts",
        requests=await context.store(store.of_issue, *context.thread_key),
        patience=PATIENCE * settings.llm_seconds,
        may_ask=context.has_store or is_recheck or context.task.event == "issues.opened",
        has_audience=context.has_store or repository.private,
    )
