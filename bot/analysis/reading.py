"""The analyse step. Whose words count for what: the reporter's earn a reply, other people's at most a label."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from bot.analysis import commands, related
from bot.analysis.analysis import Analysis, analyse, described_in, with_attachment, with_comment
from bot.analysis.classifier import Classifier
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.document import parse
from bot.analysis.failure.pasted import find_failure
from bot.analysis.labeller import Labeller
from bot.analysis.listening.symptoms import FAILURES
from bot.analysis.posts import diagnose
from bot.analysis.signatures import Library
from bot.analysis.thread import MAINTAINERS, Download, Post, Thread

ON_TOPIC = 5  # comments; after these an issue drifts to other people's troubles

Ranker = Callable[[related.Entry], Sequence[related.Related]]  # among the repository's earlier issues


def _without_commands(post: Post) -> str:
    """The lines that `learn` is given are no evidence."""
    body = post.body.replace("\r\n", "\n")
    for command in commands.parse(body):
        body = body.replace(command.text, "")
    return body


def _named_in(post: Post, thread: Thread, analysis: Analysis, library: Library) -> list[Diagnosis]:
    """A passer-by's log is usually another problem, so only maintainers count, and people of unknown standing."""
    if post.association not in (*MAINTAINERS, "CONTRIBUTOR", ""):
        return []
    earlier = sum(not other.is_bot and other.id < post.id for other in thread.comments)
    if not thread.is_pull and (earlier >= ON_TOPIC or analysis.intent in ("feature", "documentation")):
        return []
    body = _without_commands(post)
    # On an issue, prose about a problem is mostly a mere mention, unless a maintainer answers a failure with it.
    prose_counts = thread.is_pull or (post.association in MAINTAINERS and analysis.intent in FAILURES)
    if not prose_counts and not library.hits(body.encode(errors="replace"), 0, most=1, hedged=False):
        return []  # which spares most a parse
    comment = parse("", body)
    found = diagnose([comment], analysis.facts, library, hedged=prose_counts, in_ci=thread.is_pull)[0]
    return [one for one in found if one.recognised] or (described_in(comment, analysis) if prose_counts else [])


def with_post(analysis: Analysis, post: Post, thread: Thread, library: Library) -> Analysis:
    if thread.is_reporters(post):
        return (
            analysis if thread.is_pull else with_comment(analysis, post.id, parse("", _without_commands(post)), library)
        )
    named = _named_in(post, thread, analysis, library)
    return replace(analysis, named_by_others=(*analysis.named_by_others, *named)) if named else analysis


def entry_of(title: str, body: str, library: Library) -> related.Entry:
    opening = parse(title, body)
    return related.describe(opening, find_failure(opening, library.tools))


def analyse_thread(
    thread: Thread,
    people: Sequence[Post],
    downloads: Sequence[Download],
    library: Library,
    classifier: Classifier,
    labeller: Labeller | None = None,
    rank: Ranker = lambda entry: (),
    rank_notices: Ranker = lambda entry: (),
) -> Analysis:
    """The opening post, then each of the comments that `people` wrote, each with the files that it links."""
    opening = parse(thread.title, thread.body)
    opened = date.fromisoformat(thread.created_at[:10]) if thread.created_at else None
    analysis = replace(analyse([opening], library, classifier, opened), repository=thread.repo)
    if not thread.is_pull:
        entry = related.describe(opening, analysis.failure)
        suggestions = tuple(labeller.suggest(opening) if labeller else ())
        alike, notices = tuple(rank(entry)), tuple(rank_notices(entry))
        analysis = replace(analysis, entry=entry, related=alike, notices=notices, suggestions=suggestions)
    for post in (None, *people):
        if post:
            analysis = with_post(analysis, post, thread, library)
        for download in downloads:
            for file in download.files if download.post == (post.id if post else 0) else ():
                analysis = with_attachment(analysis, download.post, file)
    return analysis
