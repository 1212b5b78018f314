"""The records that `replay` writes. Their keys are relied on from outside, so keys are only ever added."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.analysis import patterns, secrets
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import EVIDENCE_WIDTH, Diagnosis
from bot.analysis.facts.model import Facts
from bot.analysis.related import Related
from bot.analysis.step import Step
from bot.analysis.thread import Post, Thread
from bot.ci import azp
from bot.commands.matches import telling_part
from bot.core.actions import AddLabel, Plan, SetComment
from bot.core.config import Config
from bot.core.drafts import Draft
from bot.core.markup import without_markers
from bot.core.snapshot import Snapshot, is_reply
from bot.history.hindsight import hindsight
from bot.issues.drafts import why_it_needs_a_reader
from bot.issues.replies.reply import MOST_RELATED

FORMAT = 1
EXCERPT_AROUND = 3
EXCERPT_WIDTH = 400


def _line_with(pattern: str, thread: Thread) -> str:
    written = [thread.title, thread.body, *(post.body for post in thread.comments if thread.is_reporters(post))]
    text = secrets.mask("\n".join(written)).encode(errors="replace")
    if not (match := patterns.compiled(pattern).search(text)):
        return ""
    start = max(text.rfind(b"\n", 0, match.start()) + 1, match.end() - EVIDENCE_WIDTH * 2 // 3)
    return text[start : start + EVIDENCE_WIDTH].partition(b"\n")[0].decode(errors="ignore").strip()


def _grounds(diagnosis: Diagnosis, facts: Facts, thread: Thread) -> list[dict[str, str]]:
    """For a diagnosis with no line of its own: the words and facts that met its conditions, and its first step's."""
    if diagnosis.evidence or not diagnosis.recognised:
        return []
    problem = diagnosis.problem
    parts = [problem, *diagnosis.advice.steps[:1]]
    lines = [
        _line_with(pattern, thread) for pattern in (*problem.in_title, *(p for one in parts for p in one.mentions))
    ]
    grounds = [{"name": "wording", "evidence": line} for line in dict.fromkeys(lines) if line]
    tests = [test for one in parts for conditions in (one.when, *one.also) for test in conditions.items()]
    for kind in dict.fromkeys(kind for kind, test in tests if not test.startswith("!")):
        name = kind.replace("_", " ")
        grounds += [{"name": f"{name}: {one.value}", "evidence": secrets.mask(one.evidence)} for one in facts[kind][:1]]
    return grounds


def _problem(diagnosis: Diagnosis, facts: Facts, snapshot: Snapshot) -> dict[str, Any]:
    return {
        "id": diagnosis.problem.id,
        "title": diagnosis.problem.title,
        "basis": diagnosis.basis,
        "confidence": round(diagnosis.confidence, 3),
        "public": diagnosis.recognised,
        "evidence": diagnosis.evidence,
        "grounds": _grounds(diagnosis, facts, snapshot.thread),
        "needs_reader": bool(why_it_needs_a_reader(diagnosis, snapshot)),
    }


def _advice(steps: Sequence[Step], asked: Sequence[str]) -> dict[str, Any]:
    return {
        "steps": [{"kind": step.kind, "text": without_markers(step.text), "link": step.link} for step in steps],
        "asked": list(dict.fromkeys((*(step.asks for step in steps if step.asks), *asked))),
    }


def _draft(draft: Draft, snapshot: Snapshot) -> dict[str, Any]:
    return {
        "comment": draft.body,
        **_advice(draft.steps, draft.asked),
        "by": draft.by,
        "why": draft.explanation,
        "problem_ids": list(draft.problems),
        "made_up_links": list(draft.made_up_links),
        "hindsight": hindsight(draft.body, draft.problems, snapshot),
    }


def _outcome(after: Snapshot, plan: Plan) -> dict[str, Any]:
    """`labels`, `assignees` and `notified` are whole, as they stand afterwards. A slot seen before is an edit."""
    comments = [action for action in plan.actions if isinstance(action, SetComment)]
    drafts = [_draft(draft, after) for draft in sorted(plan.drafts, key=lambda draft: draft.by != "llm")]
    flattering = (hindsight(one.body, one.note.problems, after) for one in comments if is_reply(one.slot))
    return {
        "labels": list(after.thread.labels),
        "comment": comments[0].body if comments else None,
        "comments": [comment.body for comment in comments],
        "hindsight": next(filter(None, flattering), ""),
        "draft": drafts[0] if drafts else None,
        "drafts": drafts,
        "slots": [comment.slot for comment in comments],
        "assignees": list(after.thread.assignees),
        "notified": [name for own in after.own_comments.values() for name in own.note.notified],
        "asked": list(plan.asked),
        "reasons": list(plan.reasons),
        "label_reasons": {action.name: action.reason for action in plan.actions if isinstance(action, AddLabel)},
    }


def _excerpt(analysis: Analysis, plan: Plan) -> list[dict[str, Any]]:
    lines = analysis.documents[0].lines
    hits = [one.line for one in plan.diagnoses if one.recognised and one.basis == "signature" and one.evidence]
    hits += [
        index
        for one in plan.diagnoses
        if one.recognised
        for index, line in enumerate(lines)
        if one.evidence and one.evidence in line.text
    ]
    hits += [index for index, line in enumerate(lines) if analysis.failure and line.number == analysis.failure.line]
    if not hits:
        return []
    shown = lines[max(0, hits[0] - EXCERPT_AROUND) : hits[0] + EXCERPT_AROUND + 1]
    texts = secrets.mask("\n".join(line.text[: 2 * EXCERPT_WIDTH] for line in shown)).split("\n")
    return [
        {"line": line.number, "text": text[:EXCERPT_WIDTH], "hit": line is lines[hits[0]]}
        for line, text in zip(shown, texts, strict=False)
    ]


def related(ranked: Sequence[Related], config: Config) -> list[dict[str, Any]]:
    public = [one for one in ranked if one.shared_error and config.issues.mention_related][:MOST_RELATED]
    return [{"number": one.number, "score": round(one.score, 3), "public": one in public} for one in ranked]


def opening(thread: Thread, after: Snapshot, analysis: Analysis, plan: Plan) -> dict[str, Any]:
    failure = analysis.failure
    steps = next((action.steps for action in plan.actions if isinstance(action, SetComment)), ())
    return {
        "format": FORMAT,
        "repo": thread.repo,
        "number": thread.number,
        "title": secrets.mask(thread.title),
        "url": thread.url,
        "author": thread.author,
        "created_at": thread.created_at,
        "is_pull": thread.is_pull,
        "intent": analysis.intent,
        "post": analysis.kind,
        "problems": [_problem(diagnosis, analysis.facts, after) for diagnosis in plan.diagnoses],
        "failure": failure
        and {
            "line": failure.line,
            "text": secrets.mask(failure.text),
            "telling": telling_part(secrets.mask(failure.text), [line.text for line in analysis.documents[0].lines]),
            "excerpt": list(failure.excerpt),
            "fingerprint": failure.fingerprint,
            "specific": failure.specific,
        },
        "facts": {
            kind: [
                {"value": fact.value, "source": fact.source, "evidence": secrets.mask(fact.evidence)} for fact in facts
            ]
            for kind, facts in analysis.facts.items()
        },
        **_outcome(after, plan),
        **_advice(steps, plan.asked),
        "excerpt": _excerpt(analysis, plan),
        "related": related(analysis.related, after.config),
        "suggested_labels": [
            {"name": one.name, "confidence": round(one.confidence, 3)} for one in analysis.suggestions
        ],
        "pipelines": list(dict.fromkeys(name for post in thread.comments for name in azp.names_in(post.body) or ())),
        "events": [],
    }


def event(post: Post, after: Snapshot, plan: Plan, named: Sequence[Diagnosis]) -> dict[str, Any]:
    """What one comment changed."""
    own = {diagnosis.problem.id for diagnosis in plan.diagnoses if diagnosis.recognised}
    others = {one.problem.id: replace(one, recognised=False) for one in named if one.problem.id not in own}
    diagnoses = [*(one for one in plan.diagnoses if one.problem.id not in others), *others.values()]
    return {
        "author": post.author,
        "after_wait": after.trigger == "other",
        "created_at": post.created_at,
        "problems": [_problem(diagnosis, diagnosis.advice.facts, after) for diagnosis in diagnoses],
        **_outcome(after, plan),
    }
