"""Commands that change a repository's problems: from a maintainer's comment to a rule that is safe to switch on."""

import re

from bot import yamlfile
from bot.analysis import commands, patterns, secrets
from bot.analysis.analysis import Analysis
from bot.analysis.document import parse
from bot.analysis.problem import ID_PATTERN, Problem
from bot.commands.back_test import back_test
from bot.commands.declaration import Call, Result, command
from bot.commands.matches import pattern_of, proposals, unquoted
from bot.core.actions import Decision, LookAgain, SwitchProblem, Teach
from bot.core.snapshot import Role, Snapshot
from bot.core.wording import render, say
from bot.errors import InputError

MOST_TAUGHT = 500
_YES, _NO = ("yes", "true", "on", "1"), ("no", "false", "off", "0")


def _thread_lines(snapshot: Snapshot, analysis: Analysis) -> list[str]:
    """The reporter's posts and files, the failed jobs' errors and tests, then other people's comments."""
    others = [parse("", post.body) for post in snapshot.people if not commands.parse(post.body)]
    verdicts = [job.verdict for job in snapshot.checks.jobs] if snapshot.checks else []
    return [
        *(line for one in verdicts for line in (one.error, *one.tests, *one.lines) if line),
        *(line.text for document in (*analysis.documents, *others) for line in document.lines),
    ]


def _problem(id_: str, pattern: str, fields: dict[str, str], example: str, snapshot: Snapshot, intent: str) -> Problem:
    thread = snapshot.thread
    area = "build" if thread.is_pull else intent if intent in ("build", "install") else "runtime"
    retry = fields.get("retry", "no").lower()
    if retry not in _YES + _NO:
        raise InputError(say("bad_rule", reason="retry: must be yes or no"))
    data: dict[str, object] = {
        "format": 3,
        "id": id_,
        "title": fields.get("title") or id_.replace("-", " "),
        "area": "ci" if retry in _YES else area,
        "signatures": [{"match": pattern}],
        "steps": [{"text": fields["reply"], "verbatim": True}],
        "labels": [name for label in fields.get("label", "").split(",") if (name := unquoted(label))],
        "retry": retry in _YES,
        "sources": [thread.url] if thread.url else [],
        "examples": {"match": [secrets.mask(example)]},
    }
    if "fixed-in" in fields:
        *product, version = fields["fixed-in"].lower().split() or [""]
        released = (name for name, kind in snapshot.library.kinds.items() if kind.releases)
        data["fixed_in"] = {" ".join(product) or next(released, "framework"): version.removeprefix("v")}
    try:
        return yamlfile.validate(Problem, data, id_)
    except InputError as error:
        raise InputError(say("bad_rule", reason=error)) from None


def _check_id(id_: str, snapshot: Snapshot) -> None:
    if not re.fullmatch(ID_PATTERN, id_):
        raise InputError(say("bad_id"))
    if id_ in snapshot.library.problems and id_ not in snapshot.taught:
        raise InputError(say("id_taken", id=id_))
    if len(snapshot.taught) >= MOST_TAUGHT and id_ not in snapshot.taught:
        raise InputError(say("bad_rule", reason=f"a repository can be taught at most {MOST_TAUGHT} problems"))


def lesson(id_: str, fields: dict[str, str], login: str, snapshot: Snapshot, analysis: Analysis) -> Result:
    """For `/triage learn`, and for a reply that is kept on the dashboard."""
    _check_id(id_, snapshot)
    pattern = pattern_of(fields)
    if not fields.get("reply"):
        raise InputError(say("reply_missing"))
    example = next((line for line in _thread_lines(snapshot, analysis) if patterns.found(pattern, line)), None)
    if example is None:
        raise InputError(say("match_not_here"))
    history = [issue for issue in snapshot.history if issue.number != snapshot.thread.number]
    problem = _problem(id_, pattern, fields, example[:2000], snapshot, analysis.intent)
    test = back_test(problem, history, snapshot.library, snapshot.classifier)
    answer = render("learnt", problem=problem, example=example, test=test)
    return Result(answer, [Teach(problem, f"taught by {login}", test.matched)])


@command("learn ID", Role.WRITE, "Teach a problem, with `match:` and `reply:` lines below", needs_store=True)
def learn(call: Call) -> Result:
    snapshot, analysis, post = call.snapshot, call.analysis, call.comment.post
    id_, fields = call.command.argument.strip("`").lower(), call.command.fields
    if not fields and (id_ in snapshot.forgotten or id_ in snapshot.library.problems):
        return Result(say("restored", id=id_), [SwitchProblem(id_, True, f"restored by {post.author}")])
    for key, value in fields.items():
        if key not in commands.FIELDS or ("\n" in value and key not in ("reply", "match", "pattern")):
            line = value.split("\n")[-1] if key in commands.FIELDS else f"{key}:"
            raise InputError(say("unknown_field", line=line, fields=commands.FIELDS))
    if "match" not in fields and "pattern" not in fields:
        _check_id(id_, snapshot)
        lines = proposals(_thread_lines(snapshot, analysis), analysis.failure.text if analysis.failure else "")
        return Result(render("proposals", id=id_, lines=lines))
    return lesson(id_, fields, post.author, snapshot, analysis)._replace(memory=snapshot.memory.but(taught_at=post.id))


def after_lesson(snapshot: Snapshot) -> Decision:
    """From the memory: a worker can die once the command counts as handled, and before it has queued this."""
    comment = snapshot.memory.taught_at
    is_that_look = snapshot.trigger == "recheck" and not snapshot.command_comment
    if is_that_look or not comment or comment != snapshot.new_comment:
        return Decision()
    return Decision([LookAgain(f"learn:{comment}", 0, "to apply the new rule here", recheck=True, needs="shadow")])


@command("forget ID", Role.WRITE, "Retire a taught problem, or switch off a shipped one here", needs_store=True)
def forget(call: Call) -> Result:
    id_ = call.problem_id(call.snapshot.forgotten)
    return Result(say("forgotten", id=id_), [SwitchProblem(id_, False, f"forgotten by {call.comment.post.author}")])
