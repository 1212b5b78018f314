"""Whether the head of a pull request is the commit that a writer saw when they wrote a command."""

from bot.core.checks import Checks
from bot.core.wording import say
from bot.errors import InputError


def check(checks: Checks, written_at: str, named_sha: str) -> None:
    """Goes by GitHub's own times, since commit dates can be forged. Raises an `InputError` worded for the thread.

    A short SHA proves nothing on a fork: its author can prepare two commits that share it.
    """
    if named_sha == checks.head:
        return
    last_before = max((head.at for head in checks.heads if head.at < written_at), default="")
    seen = {head.sha for head in checks.heads if head.at == last_before}
    since = [head for head in checks.heads if head.at >= written_at]
    moved = seen - {checks.head} or any(head.sha != checks.head or (head.pushed and not seen) for head in since)
    # The head may have left and come back while no event reached us.
    if moved or checks.force_pushed_at >= written_at or not checks.head.startswith(named_sha):
        raise InputError(say("ci_moved", head=checks.head))
    if checks.is_fork and not seen:
        raise InputError(say("ci_unproven", head=checks.head))
