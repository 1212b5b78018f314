"""Commands about the bot itself."""

from bot.commands.declaration import DECLARATIONS, Call, Result, command
from bot.core import explanations
from bot.core.actions import Decision
from bot.core.snapshot import Role, Snapshot
from bot.core.wording import render, say
from bot.errors import InputError
from bot.issues.diagnoses import corrected


def help_text() -> str:
    return render("help", declarations=sorted(DECLARATIONS.values(), key=lambda one: (one.role, one.name)))


@command("help", Role.ANYONE, "List these commands")
def help_(call: Call) -> Result:
    return Result(help_text())


@command("why", Role.AUTHOR, "Show what was read, what matched, and why the bot spoke or kept quiet")
def why(call: Call) -> Result:
    def explained(snapshot: Snapshot, decided: Decision) -> str:
        found = {
            "diagnoses": corrected(call.analysis, snapshot),
            "environment": explanations.environment(call.analysis.facts),
        }
        return render("why", snapshot=snapshot, analysis=call.analysis, decided=decided, **found)

    return Result(explained)


@command("recheck", Role.AUTHOR, "Read the thread, its links and its checks again")
def recheck(call: Call) -> Result:
    return Result()  # `read` has already done it, bypassing its caches


@command("mute", Role.AUTHOR, "Silence the bot on this thread", needs_store=True)
@command("unmute", Role.AUTHOR, "Let it speak here again", needs_store=True)
def mute(call: Call) -> Result:
    memory, comment_id, role = call.snapshot.memory, call.comment.post.id, min(call.comment.role, Role.TRIAGE)
    if (memory.muted_by or Role.ANYONE) > role:
        raise InputError(say("muted_by_maintainer"))
    if comment_id < memory.muted_at:  # deliveries can come out of order
        return Result()
    return Result(memory=memory.but(muted_by=role if call.command.name == "mute" else None, muted_at=comment_id))
