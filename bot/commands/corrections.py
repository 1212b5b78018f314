"""Commands that overrule a diagnosis on one thread."""

from collections.abc import Sequence
from typing import Literal

from bot.commands.declaration import Call, Result, command
from bot.core import explanations
from bot.core.actions import Decision, KeepExample
from bot.core.snapshot import Memory, Role, Snapshot
from bot.core.wording import render, say
from bot.errors import InputError
from bot.issues.diagnoses import corrected


def noted(memory: Memory, ids: Sequence[str], verdict: Literal["known", "wrong"], comment_id: int) -> Result:
    ids = [id_ for id_ in ids if comment_id >= memory.corrected_at.get(id_, 0)]  # deliveries can come out of order
    verdicts = {"known": set(memory.known) - set(ids), "wrong": set(memory.wrong) - set(ids)}
    verdicts[verdict].update(ids)
    lists = {name: tuple(sorted(members)) for name, members in verdicts.items()}
    memory = memory.but(corrected_at=memory.corrected_at | dict.fromkeys(ids, comment_id), **lists)
    return Result("", [KeepExample(id_, verdict, f"a maintainer says that it is {verdict}") for id_ in ids], memory)


@command("known ID", Role.TRIAGE, "Post the reply for a problem, drafted or missed, and keep the example")
def known(call: Call) -> Result:
    id_, analysis = call.problem_id(), call.analysis

    def advice(snapshot: Snapshot, decided: Decision) -> str:
        named = [one for one in corrected(analysis, snapshot) if one.problem.id == id_ and one.recognised]
        return render(
            "explanations",
            explanations=[explanations.explain(one, analysis.facts)._replace(evidence="") for one in named],
        )

    result = noted(call.snapshot.memory, [id_], "known", call.comment.post.id)
    # A pull request's own comment is about its checks, so the advice goes into the answer.
    return result._replace(answer=advice) if call.snapshot.thread.is_pull else result


@command("wrong [ID]", Role.AUTHOR, "Retract a diagnosis for good. From the author: flag it", needs_store=True)
def wrong(call: Call) -> Result:
    snapshot, memory = call.snapshot, call.snapshot.memory
    shown = {one.problem.id for one in corrected(call.analysis, snapshot) if one.recognised}
    shown |= {id_ for own in snapshot.own_comments.values() for id_ in own.note.problems}
    shown |= {one.problem.id for one in call.analysis.named_by_others}
    jobs = snapshot.checks.jobs if snapshot.checks else ()  # only in live mode does a comment name their problems
    shown |= {job.verdict.problem for job in jobs} - {"", *memory.wrong}
    ids = [call.problem_id(shown)] if call.command.argument else sorted(shown)
    has_acted = memory.labels_retracted or memory.labels_added or snapshot.replies or snapshot.drafts
    if not (ids or memory.wrong or has_acted):
        raise InputError(say("nothing_to_retract"))
    if call.comment.role < Role.TRIAGE:
        flags = [KeepExample(id_, "flagged", "the author disputes it") for id_ in ids]
        return Result(say("flagged"), flags, memory.but(flagged=tuple(sorted({*memory.flagged, *ids}))))
    memory = memory.but(labels_retracted=memory.labels_retracted or not call.command.argument)
    return noted(memory, ids, "wrong", call.comment.post.id)
