"""What arrives while a repository's configuration is broken is only shadowed, and so comes again once it is mended."""

from bot.store.queue import UNTIL_MENDED
from bot.tasks.task import Task

FIRST_WAIT = 600  # seconds, doubled each time; it ends early when a change in the repository's faults is seen
LONGEST_WAIT = 86_400


def is_repeat(task: Task) -> bool:
    return UNTIL_MENDED in task.id


def repeats(task: Task, now: float) -> list[Task]:
    """Its commands have been dealt with, and are left out."""
    if not task.event.startswith(("issues.", "issue_comment.")):
        return []
    delay = min(2 * task.delay, LONGEST_WAIT) if is_repeat(task) else FIRST_WAIT
    id_ = f"{task.id.partition(UNTIL_MENDED)[0]}{UNTIL_MENDED}{now:.3f}"
    return [task.model_copy(update={"id": id_, "delay": max(delay, FIRST_WAIT), "digests": (), "tries": 0})]
