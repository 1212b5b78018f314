"""What one thread has of the LLM."""

from bot.core.config import Config
from bot.core.drafts import Llm
from bot.issues.llm import store
from bot.tasks.context import TaskContext

PATIENCE = 5  # times the limit for one request, since others may be ahead of it


async def read_llm(context: TaskContext, config: Config, is_recheck: bool) -> Llm | None:
    """An Action has no budgets, so there only an opening or a maintainer's recheck may ask."""
    settings, private = context.settings, context.repository.private
    part = config.issues.llm or ("none" if private else "review")
    if not settings.llm_url or part == "none":
        return None
    return Llm(
        reviews=part == "review",
        requests=await context.store(store.of_issue, *context.thread_key),
        patience=PATIENCE * settings.llm_seconds,
        may_ask=context.has_store or is_recheck or context.task.event == "issues.opened",
        has_audience=context.has_store or private,
    )
