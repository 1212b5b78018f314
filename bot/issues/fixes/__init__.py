"""Fixes that maintainers record with `/triage fixed`, and telling reporters of them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bot.analysis import conditions
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.document import Document
from bot.analysis.facts import extract
from bot.analysis.facts.model import Facts
from bot.analysis.listening.sentences import says_solved, sentences
from bot.analysis.packs import COMMON, shipped_homes
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.analysis.terms import STOP_WORDS, words_of
from bot.core import markup
from bot.core.actions import AnnounceFix, Decision, SetComment
from bot.core.snapshot import Fix, Snapshot
from bot.core.wording import say
from bot.issues.notices import is_notice

_VERSION = re.compile(r"(?:\b([A-Za-z][\w+-]{0,30}):? )?(?<![\w.=/-])v?(\d{1,3}(?:\.\d{1,3}){1,2})(?![\w%-]|\.\d)")
_LEADS_TO_VERSION = ("ed", "ing", "version", "release", "latest", "edit", "update")  # ends of the word before it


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


def _bare_versions(post: Document) -> Iterator[str]:
    """Those that no name goes with, as in "6.4.2 fails too" or "the same on 6.4.2"."""
    for word, version in _VERSION.findall("\n".join(sentences(post))):
        if not word or word.lower().endswith(_LEADS_TO_VERSION) or STOP_WORDS.issuperset(words_of(word)):
            yield version


def named_versions(analysis: Analysis, library: Library) -> dict[str, list[str]]:
    """Each product's most trusted version, and any other that the reporter may be on by now."""
    named = {product: [version] for product, version in versions(analysis.facts).items()}
    for place, post in enumerate(analysis.documents):
        stated, bare = versions(extract([post], library.kinds)) if place else {}, list(_bare_versions(post))
        for product, known in named.items():
            first = conditions.version_of(known[0])
            others = [one for one in bare if conditions.version_of(one)[0] - first[0] in (0, 1)]
            others = [one for one in others if _may_be_release(one, product, library)]
            others += [stated[product]] if product in stated else [] if place else _values(analysis.facts, product)
            others = [one for one in others if not conditions.within(known[0], "==", one)]
            known += [one for one in others if place or conditions.version_of(one) > first]
    return named


def _values(facts: Facts, kind: str) -> list[str]:
    return [fact.value for fact in facts[kind] if fact.value[:1].isdigit()]


def _needs_no_update(analysis: Analysis) -> bool:
    return analysis.is_solved or says_solved(analysis.documents[-1]) or analysis.kind in ("notice", "request")


def versions_to_update(snapshot: Snapshot, analysis: Analysis) -> dict[str, str]:
    """The reporter's newest of each product; none where nobody waits to be told of a fix."""
    if (
        _needs_no_update(analysis)
        or snapshot.by_maintainer
        or is_notice(snapshot.thread.labels, snapshot.config.issues.notices)
    ):
        return {}
    named = named_versions(analysis, snapshot.library)
    return {product: max(known, key=conditions.version_of) for product, known in named.items()}


def is_older(used: Mapping[str, str], fix: Fix) -> bool:
    return conditions.within(used.get(fix.product, ""), "<", fix.version)


def release(fix: Fix, library: Library) -> str:
    kind = library.kinds.get(fix.product)
    return f"{(kind and kind.name) or fix.product} {fix.version}"


def _sentence(problem: Problem, snapshot: Snapshot, used: Sequence[str]) -> str:
    """It says which version the reporter is on only where they have named no other."""
    fix = snapshot.fixes[problem.id]
    version = used[0] if len(used) == 1 and conditions.within(used[0], "<", fix.version) else ""
    return say("fixed_in", release=release(fix, snapshot.library), title=problem.title.rstrip("."), used=version)


def remarks(public: Sequence[Diagnosis], snapshot: Snapshot, analysis: Analysis) -> Iterator[str]:
    """For a reply, unless the reporter has the fix already or needs none. What was said before stays."""
    for problem in (one.problem for one in public if one.problem.id in snapshot.fixes):
        fix = snapshot.fixes[problem.id]
        used = named_versions(analysis, snapshot.library).get(fix.product, [])
        sentence = _sentence(problem, snapshot, used)
        is_said = any(sentence in own.post.body for own in snapshot.own_comments.values())
        has_it = any(conditions.within(one, ">=", fix.version) for one in used)
        if not has_it and (is_said or not _needs_no_update(analysis)):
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


def announcement(public: Sequence[Diagnosis], snapshot: Snapshot, analysis: Analysis) -> Decision:
    """A comment of its own, since an edit notifies nobody. The issue is judged again: it may have changed."""
    fix = snapshot.fixes.get(snapshot.announced_fix)
    shown = next((one.problem for one in public if one.problem.id == snapshot.announced_fix), None)
    if not (fix and shown and snapshot.thread.is_open and is_older(versions_to_update(snapshot, analysis), fix)):
        return Decision()
    slot = f"fixed:{shown.id}:{fix.version.replace('.', '-')}"
    used = named_versions(analysis, snapshot.library)[fix.product]
    body = f"{markup.mention(snapshot.thread.author)} {_sentence(shown, snapshot, used)}"
    told = slot in snapshot.own_comments
    return Decision([] if told else [SetComment(slot, body, f"a maintainer confirmed that {shown.id} is fixed")])
