"""Fixes that maintainers record with `/triage fixed`, and telling reporters of them."""

from collections.abc import Iterator, Mapping, Sequence

from bot.analysis import conditions
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.facts.model import Facts
from bot.analysis.packs import COMMON, shipped_homes
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.core import markup
from bot.core.actions import AnnounceFix, Decision, SetComment
from bot.core.snapshot import Fix, Snapshot
from bot.core.wording import say


def _may_be_release(version: str, product: str, library: Library) -> bool:
    """Of a series that its support table has, or of the next after one."""
    file = library.support.files.get(product)
    listed = [(*conditions.version_of(one), 0)[:2] for one in file.releases | file.previews] if file else []
    series = [*listed, *((major, minor + 1) for major, minor in listed), *((major + 1, 0) for major, _ in listed)]
    given = conditions.version_of(version)[:2]
    return not series or any(one[: len(given)] == given for one in series)


def product_of(version: str, problem: str, library: Library) -> str:
    """What a bare version is a release of; empty where it may be another product's."""
    signs = library.packs[shipped_homes().get(problem, COMMON)].applies
    backend = signs and signs.backend
    kinds = (name for name, kind in library.kinds.items() if kind.releases and (not backend or kind.backend == backend))
    return next((name for name in kinds if _may_be_release(version, name, library)), "")


def versions(facts: Facts) -> dict[str, str]:
    """The reporter's most trusted version of each product."""
    values = [(kind, found[0].value) for kind, found in facts.items() if found and found[0].value[:1].isdigit()]
    values += [(name, version) for name, _, version in (fact.value.partition(" ") for fact in facts["framework"])]
    return {name: version for name, version in reversed(values) if conditions.version_of(version)}


def is_older(used: Mapping[str, str], fix: Fix) -> bool:
    return conditions.within(used.get(fix.product, ""), "<", fix.version)


def release(fix: Fix, library: Library) -> str:
    kind = library.kinds.get(fix.product)
    return f"{(kind and kind.name) or fix.product} {fix.version}"


def _sentence(problem: Problem, snapshot: Snapshot, used: Mapping[str, str]) -> str:
    fix = snapshot.fixes[problem.id]
    version = used[fix.product] if is_older(used, fix) else ""
    return say("fixed_in", release=release(fix, snapshot.library), title=problem.title.rstrip("."), used=version)


def remarks(public: Sequence[Diagnosis], snapshot: Snapshot, analysis: Analysis) -> Iterator[str]:
    """For a reply, unless the reporter has the fix already or needs none. What was said before stays."""
    is_needless = analysis.is_solved or analysis.kind in ("notice", "request")
    for problem in (one.problem for one in public if one.problem.id in snapshot.fixes):
        fix, used = snapshot.fixes[problem.id], versions(analysis.facts)
        sentence = _sentence(problem, snapshot, used)
        is_said = any(sentence in own.post.body for own in snapshot.own_comments.values())
        if not conditions.within(used.get(fix.product, ""), ">=", fix.version) and (is_said or not is_needless):
            yield sentence


def confirmed(snapshot: Snapshot) -> Decision:
    """From the memory: a worker can die once the command counts as handled, and before it has queued these."""
    actions = [
        AnnounceFix(number, id_, f"fixed:{id_}:{one.comment}", f"confirmed by {one.author}")
        for id_, one in snapshot.memory.confirmed.items()
        if one.comment == snapshot.new_comment and snapshot.fixes.get(id_, ())[:2] == (one.product, one.version)
        for number in one.issues
    ]
    return Decision(actions)


def announcement(public: Sequence[Diagnosis], snapshot: Snapshot, facts: Facts) -> Decision:
    """A comment of its own, since an edit notifies nobody. The issue is judged again: it may have changed."""
    fix = snapshot.fixes.get(snapshot.announced_fix)
    shown = next((one.problem for one in public if one.problem.id == snapshot.announced_fix), None)
    if not (fix and shown and snapshot.thread.is_open and is_older(versions(facts), fix)):
        return Decision()
    slot = f"fixed:{shown.id}:{fix.version.replace('.', '-')}"
    body = f"{markup.mention(snapshot.thread.author)} {_sentence(shown, snapshot, versions(facts))}"
    told = slot in snapshot.own_comments
    return Decision([] if told else [SetComment(slot, body, f"a maintainer confirmed that {shown.id} is fixed")])
