"""`/triage flaky`: a writer's word in place of the evidence."""

import re

from bot.analysis.commands import Command
from bot.ci.results import family
from bot.commands.declaration import Call, Result, command
from bot.core.actions import DeclareFlaky, LookAgain
from bot.core.checks import Declared
from bot.core.snapshot import Role
from bot.core.storable import stored_text
from bot.core.wording import say
from bot.errors import InputError

_ARGUMENT = re.compile(r"`?(.{1,400}?)`?,? +#([0-9]{1,9})\.?")


def flaky_issue(given: Command) -> int:
    named = _ARGUMENT.fullmatch(given.argument)
    return int(named[2]) if named else 0


@command("flaky TEST #ISSUE", Role.WRITE, "Call a test flaky, until that issue closes", needs_store=True)
def flaky(call: Call) -> Result:
    snapshot, post, named = call.snapshot, call.comment.post, _ARGUMENT.fullmatch(call.command.argument)
    if not named:
        raise call.misused()
    typed, issue = stored_text(named[1]), int(named[2])
    if issue not in snapshot.flaky_issues:
        raise InputError(say("flaky_needs_issue", number=issue))
    tests = (test for job in (snapshot.checks.jobs if snapshot.checks else ()) for test in job.verdict.tests.items())
    failing = {one: kind for name, kind in tests for one in (name, family(f"test:{name}").removeprefix("test:"))}
    meant = [typed] if typed in failing else [name for name in failing if name.endswith((f"::{typed}", f".{typed}"))]
    if len(meant) > 1:
        raise InputError(say("flaky_ambiguous", name=typed, choices=meant[:10]))
    test = meant[0] if meant else typed
    declared = Declared(issue, failing.get(test, ""))
    look = LookAgain(f"flaky:{post.id}", 0, "to go by the declaration here")
    actions = [DeclareFlaky(test, declared, f"declared by {post.author}"), *([look] if meant else ())]
    return Result(say("flaky_declared", test=test, declared=declared), actions)
